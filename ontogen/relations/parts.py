"""Part-of: what sentences and labels suggest, weighed as is-a evidence is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.concepts.vague import ROLES, VAGUE
from ontogen.hierarchy.clues import Clue, Measure, Source, Support
from ontogen.hierarchy.heads import is_junk_drawer, kinds_of_each
from ontogen.index.tables import Floats, Ints
from ontogen.records import PART_OF
from ontogen.text.patterns import PART_NOUNS
from ontogen.text.skeleton import BARE, DEFINITE

_ACT_OR_QUALITY = re.compile(r"(?:[ts]ion|ment|[ae]nc[ey]|ity|ness|ing|sis|ism|th|ship|ure)$")
_PLACES = PART_NOUNS | {"surface", "wall", "side", "end", "base", "edge", "top", "tip", "interior"}


def stated_parts(usage: Usage) -> Iterator[Clue]:
    """Sentences such as "is part of" and "consists of"."""
    findings = usage.index.found(PART_OF)
    listed = Counter(found.target for found in findings)
    for found in findings:
        part, whole = usage.at(found.source), usage.at(found.target)
        if part is not None and whole is not None and not is_junk_drawer(usage.keys[part][0]):
            kind = "stated" if found.sure and found.rule != "contains" else "holds"
            yield Clue(part, whole, kind, found.rule, sentence=found.sentence)
            if kind == "stated" and listed[found.target] > 1:
                yield Clue(part, whole, "list of parts", sentence=found.sentence)


def genitives(usage: Usage) -> Iterator[Clue]:
    """ "The cusp of the valve". A noun that goes with many wholes is part of none of them."""
    opens = np.isin(usage.determiner, (DEFINITE.encode(), BARE.encode()))
    rows = np.flatnonzero(opens & usage.index.tagged_at(usage.next, "F"))
    wholes = np.flatnonzero(usage.determiner == DEFINITE.encode())[::-1]
    whole_at = dict(
        zip(usage.first[wholes].tolist(), usage.of_mention[wholes].tolist(), strict=True)
    )
    said = [
        (part, whole_at.get(end + 2), sentence)
        for part, end, sentence in zip(
            *(column[rows].tolist() for column in (usage.of_mention, usage.end, usage.sentence)),
            strict=True,
        )
        if usage.index.fresh[sentence]
    ]
    of_any = Counter(part for part, _, _ in said)
    for (part, whole), count in Counter((part, whole) for part, whole, _ in said).items():
        if whole is not None:
            yield Clue(part, whole, "of no other whole", strength=count / (of_any[part] + 0.5))
    for part, whole, sentence in said:
        if whole is not None:
            yield Clue(part, whole, "of the", "the X of the Y", sentence=sentence)


def wording(usage: Usage) -> Iterator[Clue]:
    """Labels that name their whole: "head of femur", "stomach wall"."""
    solid = _solidity(usage)
    for part, concept in enumerate(usage.concepts):
        key = usage.keys[part][0]
        whole = usage.number.get(key.partition(" of ")[2] or key.rpartition(" ")[0])
        if whole is not None and solid[whole] > 0 and "-" not in concept.label:
            detail = f'"{concept.label}" names its whole, "{usage.concepts[whole].label}"'
            yield Clue(part, whole, "wording", "wording", detail)


def natures(usage: Usage, parts: Ints, wholes: Ints) -> Iterator[Measure]:
    """A whole is a thing with parts and sides. A part is one particular thing, and not an act."""
    heads = [keys[0].partition(" of ")[0].rpartition(" ")[2] for keys in usage.keys]
    abstract = np.array([bool(_ACT_OR_QUALITY.search(head)) for head in heads])
    vague = np.array([head in VAGUE or head in ROLES for head in heads])
    junk = np.array([is_junk_drawer(keys[0]) for keys in usage.keys])
    verbal = usage.index.each_word(lambda form: form.verb_odds > -0.5)[usage.end - 1]
    together = usage.presence[parts].multiply(usage.presence[wholes]).sum(axis=1)
    yield Measure("whole has parts", _solidity(usage)[wholes])
    yield Measure("part is one thing", usage.uniqueness[parts])
    yield Measure("part has kinds", np.log1p(kinds_of_each(usage)[parts]) / 3)
    yield Measure("everyday part", usage.everyday[parts])
    yield Measure("part is an act", (abstract | vague)[parts] | (usage.share(verbal)[parts] > 0.5))
    yield Measure("whole is an act", (abstract | junk)[wholes])
    yield Measure("part is found with whole", together / (usage.spread[parts] + 0.5))
    place = np.array([head in _PLACES for head in heads])
    worded = usage.contains(parts, wholes)
    yield Measure("place in any whole", place[parts] & ~worded)
    yield Measure("head is a part", _partness(usage, heads)[parts])
    yield Measure("part is wider", usage.spread[parts] > usage.spread[wholes])


def _partness(usage: Usage, heads: list[str]) -> Floats:
    """For each concept, up to 1, how often its head noun is a stated part or has parts itself."""
    seen: Counter[str] = Counter()
    for found in usage.index.found(PART_OF):
        if found.sure:
            seen[usage.index.key_of(*found.source).partition(" of ")[0].rpartition(" ")[2]] += 1
    for head, solid in zip(heads, _solidity(usage).tolist(), strict=True):
        seen[head] += solid > 0
    return (np.log1p([seen[head] for head in heads]) / 2).clip(max=1)


def _solidity(usage: Usage) -> Floats:
    """For each concept, up to 1, how often the text speaks of its parts or sides."""
    index = usage.index
    place = index.each_word(lambda form: form.key in _PLACES)
    owns = place[usage.first - 3] & index.tagged_at(usage.first - 2, "F") & usage.is_whole
    counts = np.bincount(usage.of_mention, owns, len(usage.concepts))
    return np.asarray((10 * counts / (usage.whole + 5)).clip(max=1))


SOURCES: tuple[Source, ...] = (stated_parts, genitives, wording)
SUPPORTS: tuple[Support, ...] = (natures,)

WEIGHTS = {
    "constant": -2.21,
    "stated": 1.56,
    "list of parts": 1.01,
    "holds": 1.05,
    "of the": -0.2,
    "of no other whole": 1.18,
    "wording": 0.05,
    "whole has parts": 0.83,
    "part is one thing": 1.25,
    "part has kinds": -1.55,
    "everyday part": -0.73,
    "part is an act": -0.45,
    "whole is an act": -1.11,
    "part is found with whole": 1.32,
    "part is wider": -0.31,
    "place in any whole": -0.65,
    "head is a part": 1.22,
}
"""Log odds, from `python -m benchmarks.weights`."""
