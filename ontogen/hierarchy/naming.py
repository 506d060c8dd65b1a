"""A kind and its name side by side: "the hormone insulin"."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.heads import is_junk_drawer
from ontogen.index.tables import WHOLE
from ontogen.text.skeleton import BARE, DEFINITE

RULE = "close apposition"
EVERYDAY = 3.8
"""The Zipf frequency above which the last word is rather the head: "the drug treatment"."""


def close_appositions(usage: Usage) -> Iterator[Clue]:
    """After "the", a countable noun and then a word that elsewhere stands with no article."""
    index = usage.index
    plural = index.tagged_at(usage.end - 1, "S")
    name_like = usage.share((usage.determiner == BARE.encode()) & ~plural) > 0.7
    name_like &= usage.commonness < EVERYDAY
    phrases = index.mentions[
        (index.mentions["place"] == WHOLE) & (index.mentions["determiner"] == DEFINITE.encode())
    ]
    ends = phrases["first"] + phrases["length"]
    opens = dict(zip(ends.tolist(), phrases["first"].tolist(), strict=True))
    rows = name_like[usage.of_mention] & np.isin(usage.end, ends) & index.fresh[usage.sentence]
    rows &= ~plural & index.tagged_at(usage.first - 1, "N") & ~usage.is_whole
    for row in np.flatnonzero(rows).tolist():
        child, first = int(usage.of_mention[row]), int(usage.first[row])
        for parent in usage.heads_at((opens[usage.end[row]], first)):
            if usage.countable[parent] > 0.4 and not is_junk_drawer(usage.keys[parent][0]):
                yield Clue(child, parent, RULE, RULE, sentence=int(usage.sentence[row]))
