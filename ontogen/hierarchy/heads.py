"""Shared heads: a mitral valve is a valve, if the head keeps its meaning."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.concepts.vague import VAGUE
from ontogen.hierarchy.clues import Clue
from ontogen.text.patterns import PART_NOUNS

RULE = "shared head"

_DENIES = re.compile(
    r"(?:^| )(?:non|anti|pseudo|quasi|semi|ex|vice|fake|false|mock|sham|imitation|counterfeit|"
    r"toy|would be|near|no|pre|post|half)$"
)
"""A fake gun is no gun. Only the word next to the head counts: a non-stick pan is a pan."""
_DESIGNATOR = re.compile(r" (?:[a-z]|\d{1,2}[a-z]?|i{2,3}|iv|vi{1,3}|alpha|beta|gamma)$")
_NO_PARENTS = VAGUE | PART_NOUNS


def is_junk_drawer(key: str) -> bool:
    """Whether a concept is too empty to be anything's parent."""
    return key in _NO_PARENTS


def tails(key: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a key into what is left out and a shorter phrase with the same head."""
    before, of, after = key.partition(" of ")
    words = before.split()
    for cut in range(1, len(words)):
        yield " ".join(words[:cut]), " ".join(words[cut:]) + of + after
    if of:
        yield "", before
        yield from tails(before)
    elif (plain := _DESIGNATOR.sub("", key)) != key:
        yield "", plain
        yield from tails(plain)


def shared_heads(usage: Usage) -> Iterator[Clue]:
    """Each concept under every concept that is its head."""
    pairs: dict[tuple[int, int], str] = {}
    for child, keys in enumerate(usage.keys):
        for key in keys[:1] if not usage.concepts[child].individual else ():
            for dropped, head in tails(key):
                parent = usage.number.get(head)
                if parent is None or is_junk_drawer(head) or _DENIES.search(dropped):
                    continue
                if (len(head) > 2 and head.replace(" ", "") == usage.keys[parent][0].replace(
                    " ", ""
                )) or head.upper() in usage.concepts[child].label.split():
                    pairs.setdefault((child, parent), key)
    if not pairs:
        return
    children, parents = np.array(list(pairs)).T
    checks = _meaning_checks(usage, children, parents)
    for row, ((child, parent), key) in enumerate(pairs.items()):
        ends = usage.concepts[parent].label, usage.concepts[child].label
        yield Clue(child, parent, RULE, RULE, '"{}" is the head of "{}"'.format(*ends))
        if " of " in key:
            yield Clue(child, parent, "head before of")
        for kind, values in checks.items():
            yield Clue(child, parent, kind, strength=values[row])


def _meaning_checks(
    usage: Usage, children: np.ndarray, parents: np.ndarray
) -> dict[str, list[float]]:
    """Where a head keeps its meaning, writers use it alone for the same things.

    "Box office" and "office" belong to different topics, and one never stands for the other.
    """
    alone = usage.matrix(usage.passage, usage.index.passages, usage.is_whole)
    nearby = usage.presence[children].multiply(alone[parents]).sum(axis=1)
    likeness = (usage.topics[children] * usage.themes_of(alone)[parents]).sum(axis=1)
    everyday = usage.commonness[parents]
    single = np.array([" " not in keys[0] for keys in usage.keys])[parents]
    seen = np.log1p(usage.spread[children]) / 4
    apart = 1 - (nearby + 0.5) / (usage.spread[children] + 1)
    checks = {
        "head elsewhere": single * (1 - likeness),
        "everyday head elsewhere": single * (1 - likeness) * (everyday - 3.5).clip(0, 1.5) / 1.5,
        "head never nearby": single * apart * seen.clip(max=1),
        "head seldom alone": 1 - usage.whole[parents] / usage.mentions[parents].clip(min=1),
        "everyday head": single * (everyday - 3.5).clip(0, 2) / 2,
    }
    return {kind: values.tolist() for kind, values in checks.items()}
