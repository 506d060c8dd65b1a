"""Sentences that say what kind of thing a concept is. `text/patterns.py` lists the patterns."""

from __future__ import annotations

from collections.abc import Iterator

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.heads import is_junk_drawer, tails
from ontogen.records import IS_A, PART_OF

_WEIGHED_AS = {
    **dict.fromkeys(("such as", "like", "and other", "type of"), "example"),
    **dict.fromkeys(("is a", "called"), "is a"),
    **dict.fromkeys(("including", "list"), "list"),
    **dict.fromkeys(("apposition", "is the"), "apposition"),
    "named": "named",
}


def statements(usage: Usage) -> Iterator[Clue]:
    """The child must be the whole phrase. The parent may be any head of its phrase."""
    for found in usage.index.found(IS_A):
        child = usage.at(found.source)
        if child is None or (found.rule == "named" and not usage.concepts[child].individual):
            continue
        kind = _WEIGHED_AS[found.rule] if found.sure else "doubtful sentence"
        for parent in usage.heads_at(found.target):
            if not is_junk_drawer(usage.keys[parent][0]) and not _shares_head(usage, parent, child):
                yield Clue(child, parent, kind, found.rule, sentence=found.sentence)
                yield Clue(parent, child, "said the other way", sentence=found.sentence)
    for found in usage.index.found(PART_OF):
        part, whole = usage.at(found.source), usage.at(found.target)
        if part is not None and whole is not None:
            yield Clue(part, whole, "said to be a part", sentence=found.sentence)


def _shares_head(usage: Usage, longer: int, shorter: int) -> bool:
    return any(head in usage.keys[shorter] for _, head in tails(usage.keys[longer][0]))
