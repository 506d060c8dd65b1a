"""Shared heads: a mitral valve is a valve, if the head keeps its meaning."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.concepts.vague import ROLES, VAGUE
from ontogen.hierarchy.clues import Clue
from ontogen.index.tables import Ints, phrase_key
from ontogen.text.lexicon import word_set
from ontogen.text.patterns import PART_NOUNS

RULE = "shared head"

_DENIES = re.compile(
    r"(?:^| )(?:non|anti|pseudo|quasi|semi|ex|vice|deputy|assistant|shadow|fake|false|mock|sham|"
    r"imitation|counterfeit|toy|would be|near|no|pre|post|half)$"
)
"""A fake gun is no gun. Only the word next to the head counts: a non-stick pan is a pan."""
_DESIGNATOR = re.compile(r" (?:[a-z]|\d{1,2}[a-z]?|i{2,3}|iv|vi{1,3}|alpha|beta|gamma)$")
_POSITIONS = word_set(
    "upper lower inner outer middle central front rear back left right top bottom external "
    "internal northern southern eastern western anterior posterior superior inferior"
)
_ADJECTIVE = re.compile(r"(?:al|ic|ar|ary|ory|ous|ile|oid)$")
LEARNED = 3.7
"""The Zipf frequency below which such an adjective mostly says where a thing is."""
_NO_PARENTS = VAGUE | PART_NOUNS | ROLES


def is_junk_drawer(key: str) -> bool:
    """Whether a concept is too empty to be anything's parent."""
    return key in _NO_PARENTS


def tails(words: list[str]) -> Iterator[tuple[str, str]]:
    """Each way to cut a label's word keys into what is left out and a phrase with its head.

    A hyphen binds: "low-income country" is no "income country", though "T-cell" is a "cell".
    """
    stop = words.index("of") if "of" in words else len(words)
    for cut in range(1, stop):
        yield " ".join(words[:cut]), phrase_key(words[cut:])
    key = phrase_key(words)
    if stop < len(words):
        yield "", phrase_key(words[:stop])
        yield from tails(words[:stop]) if stop else ()
    elif (plain := _DESIGNATOR.sub("", key)) != key:
        yield "", plain
        yield from tails(words[:-1]) if " " not in words[-1] else ()
    elif " " in words[-1]:
        rest, _, head = key.rpartition(" ")
        yield rest, head


def heads_of(usage: Usage, concept: int) -> list[int]:
    """The concepts that are a head of this one's label, the longest first."""
    label = usage.concepts[concept].label
    if label.isalpha():
        return []
    heads = []
    for dropped, head in tails(usage.index.word_keys(label)):
        parent = usage.number.get(head)
        if parent is not None and not _DENIES.search(dropped):
            spelled_out = head.replace(" ", "") == usage.keys[parent][0].replace(" ", "")
            if spelled_out or head.upper() in label:  # "cat" is not the acronym CAT
                heads.append(parent)
    return heads


def names_a_place(usage: Usage, concept: int) -> bool:
    """Whether a label opens with a position ("inner") or a learned adjective ("thoracic")."""
    rows = usage.rows(concept)
    if rows.start == rows.stop:
        return False
    form = usage.index.forms[usage.index.words[usage.first[rows.start]]]
    return form.key in _POSITIONS or (form.zipf < LEARNED and bool(_ADJECTIVE.search(form.key)))


def shared_heads(usage: Usage) -> Iterator[Clue]:
    """Each class under every concept that is its head."""
    pairs = [
        (child, parent)
        for child, concept in enumerate(usage.concepts)
        if not concept.individual
        for parent in dict.fromkeys(heads_of(usage, child))
        if not is_junk_drawer(usage.keys[parent][0])
    ]
    if not pairs:
        return
    checks = _meaning_checks(usage, *np.array(pairs).T)
    for row, (child, parent) in enumerate(pairs):
        detail = f'"{usage.concepts[parent].label}" is the head of "{usage.concepts[child].label}"'
        yield Clue(child, parent, RULE, RULE, detail)
        for kind, values in checks.items():
            yield Clue(child, parent, kind, strength=values[row])


def _meaning_checks(usage: Usage, children: Ints, parents: Ints) -> dict[str, list[float]]:
    """Where a head keeps its meaning, writers use it alone for the same things.

    "Box office" and "office" belong to different topics.
    And the inner ear is a place in "the" ear, not a kind of it.
    """
    alone = usage.matrix(usage.passage, usage.index.passages, usage.is_whole)
    likeness = (usage.topics[children] * usage.themes_of(alone)[parents]).sum(axis=1)
    single = np.array([" " not in keys[0] for keys in usage.keys])[parents]
    everyday = single * (usage.commonness[parents] - 3).clip(0, 1.5) / 1.5
    mentions = usage.mentions[parents].clip(min=1)
    checks = {
        "head in other topics": everyday * (1 - likeness),
        "head builds many terms": 1 - usage.whole[parents] / mentions,
        "set expression": everyday * (usage.mentions[children] / mentions).clip(max=1),
        "place in one thing": usage.uniqueness[parents]
        * [names_a_place(usage, child) for child in children.tolist()],
        "side of one thing": (usage.definiteness[parents] * single)
        * [usage.keys[child][0].partition(" ")[0] in _POSITIONS for child in children.tolist()],
    }
    return {kind: values.tolist() for kind, values in checks.items()}


def kinds_of_each(usage: Usage) -> Ints:
    """For each concept, how many others have it as their head."""
    heads = [head for concept in range(len(usage.concepts)) for head in heads_of(usage, concept)]
    return np.bincount(np.array(heads, dtype=np.int64), minlength=len(usage.concepts))
