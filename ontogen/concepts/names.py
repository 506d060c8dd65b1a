"""Which phrases name one person, place, organisation or product, rather than a kind."""

from __future__ import annotations

import numpy as np

from ontogen.concepts.statistics import Statistics
from ontogen.index.tables import Flags
from ontogen.text.skeleton import DEFINITE, INDEFINITE

CAPITALISED = 0.7
"""A name has its capital nearly always; a term has one now and then, in titles."""
_SPEECH = frozenset(("said", "say", "told", "announced"))
_TITLES = frozenset(("mr", "mrs", "ms", "miss", "dr", "sir", "dame", "lord", "lady", "prof"))


def is_name(phrases: Statistics) -> Flags:
    """Capitals tell for most words. An acronym is a name if it acts: "IBM said", "the BBC's"."""
    index = phrases.index
    in_capitals = index.tagged("A")[phrases.lasts]
    proper = index.tagged("P")[phrases.lasts]
    small = index.each_word(lambda form: form.text[0].islower())
    capitalised, common = phrases.total(proper), phrases.total(small[phrases.lasts])
    known = index.each_word(lambda form: form.common)[phrases.head]
    # A word that no dictionary has, and that the corpus never writes small, is taken for a name.
    never_small = (
        np.bincount(phrases.word_keys, weights=small)[phrases.word_keys[phrases.head]] == 0
    )
    unknown = never_small & ~known & ~index.tagged("AL")[phrases.head]
    by_capitals = (capitalised > CAPITALISED * (capitalised + common)) | unknown
    acts = phrases.beside(index.tagged("'") | phrases.written(_SPEECH), 1)
    counted = phrases.share(phrases.has_determiner(INDEFINITE)) > 0.1
    unique = phrases.share(phrases.has_determiner(DEFINITE)) > 0.6
    acronym = (phrases.total(in_capitals) == phrases.count) & ~counted
    speaks = phrases.share(acts) > 0.03
    after_name = phrases.over_words(index.tagged("P")) == phrases.length - 1
    after_name &= (phrases.length > 1) & index.tagged("AL")[phrases.last] & (common == 0)
    return (
        by_capitals | (acronym & (speaks | unique)) | (after_name & (capitalised == 0) & ~counted)
    )


def is_full_name(phrases: Statistics) -> Flags:
    """Not "Mr Smith", nor a bare "Smith" where the corpus often has more of the name."""
    index = phrases.index
    proper = index.tagged("P")
    continues = np.bincount(
        phrases.word_keys[1:],
        weights=proper[1:] & proper[:-1],
        minlength=len(phrases.nominal_share),
    )
    word = phrases.word_keys[phrases.last]
    surname = (phrases.length == 1) & (continues[word] > 0.1 * phrases.count)
    return ~surname & ~phrases.written(_TITLES)[phrases.first]
