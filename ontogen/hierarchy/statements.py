"""Sentences that say what kind of thing a concept is. `text/patterns.py` lists the patterns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.heads import heads_of, is_junk_drawer, kinds_of_each
from ontogen.index.tables import Found
from ontogen.records import IS_A, PART_OF
from ontogen.text.patterns import DEFINITION

USUAL_CLASS = 0.2
"""A name is called many things in passing. Its class has this share of the sentences on it."""

_WEIGHED_AS = {
    **dict.fromkeys(("such as", "and other"), "example"),
    **dict.fromkeys(("is a", "is the", "called"), "is a"),
    "type of": "type of",
    **dict.fromkeys(("including", "list", "aside", "like"), "list"),
    "apposition": "apposition",
    "named": "named",
}


def stated(usage: Usage) -> Iterator[tuple[int, int, Found]]:
    """The child must be the whole phrase. The parent may be any head of its phrase."""
    for found in usage.index.found(IS_A):
        child = usage.at(found.source)
        if child is None or (found.rule == "named" and not usage.concepts[child].individual):
            continue
        concept = usage.concepts[child]
        if concept.label.islower() and usage.index.tags[found.source[1] - 1] == ord("P"):
            continue  # Turkey, not the turkey
        for parent in usage.heads_at(found.target):
            if not is_junk_drawer(usage.keys[parent][0]) and child not in heads_of(usage, parent):
                yield child, parent, found


def statements(usage: Usage) -> Iterator[Clue]:
    """What sentences say for a link, and what they say against it."""
    sentences: defaultdict[tuple[int, int], dict[int, Found]] = defaultdict(dict)
    for child, parent, found in stated(usage):
        if found.sure or found.sentence not in sentences[child, parent]:
            sentences[child, parent][found.sentence] = found
    defining = {  # "A tariff is a tax that..."
        (found.source, found.target)
        for found in usage.index.found(DEFINITION)
        if usage.index.tags[found.target[1] : found.target[1] + 1] in (b"K", b"W", b"E", b"G")
    }
    kinds = kinds_of_each(usage)
    # Some nouns are there to classify ("enzyme", "country"); others only stand near a list.
    classifying: defaultdict[int, set[int]] = defaultdict(set)
    classified: defaultdict[int, set[int]] = defaultdict(set)
    for (child, parent), said in sentences.items():
        classifying[parent].update(said)
        classified[child].update(said)
    for (child, parent), said in sentences.items():
        if usage.concepts[child].individual and len(said) < USUAL_CLASS * len(classified[child]):
            continue
        for sentence, found in said.items():
            kind = _WEIGHED_AS[found.rule] if found.sure else "doubtful sentence"
            yield Clue(child, parent, kind, found.rule, sentence=sentence)
            yield Clue(parent, child, "said the other way", sentence=sentence)
            if (found.source, found.target) in defining:
                yield Clue(child, parent, "genus of a definition", sentence=sentence)
        others = len(classifying[parent]) - len(said)
        yield Clue(child, parent, "parent often classifies", strength=min(np.log1p(others) / 4, 1))
        yield Clue(child, parent, "in a sentence")
        yield Clue(child, parent, "child has kinds", strength=min(np.log1p(kinds[child]) / 4, 1))
        habit = (others + 0.2) / (usage.mentions[parent] + 5)
        yield Clue(child, parent, "parent classifies", strength=min(np.log10(habit) + 1.5, 1))
    for found in usage.index.found(PART_OF):
        part, whole = usage.at(found.source), usage.at(found.target)
        if part is not None and whole is not None:
            yield Clue(part, whole, "said to be a part", sentence=found.sentence)
