"""Which phrases name one person, place, organisation or product, rather than a kind."""

from __future__ import annotations

import re

import numpy as np

from ontogen.concepts.statistics import Statistics
from ontogen.index.tables import Flags
from ontogen.text.lexicon import word_set
from ontogen.text.skeleton import DEFINITE, INDEFINITE

CAPITALISED = 0.7
"""A name has its capital nearly always; a term has one now and then, in titles."""
COUNTED = 0.1
"""The share of mentions after "a" from which a phrase is a kind."""
ACTS, UNIQUE = 0.03, 0.6
"""The shares of "IBM said" or "IBM's", and of "the BBC", from which an acronym is a name."""
SURNAME = 0.1
"""How often a word must end a longer name for its bare mentions to be ambiguous."""

_BRAND = re.compile(r"(?:[a-z]|[A-Z][a-z]+)(?:[A-Z][a-z]{2,})+")
_SPEECH = word_set("said say told announced")
_MONTHS = word_set(
    """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec"""
)
_TITLES = word_set("mr mrs ms miss dr sir dame lord lady prof")


def is_name(phrases: Statistics) -> Flags:
    """Capitals tell for most words. For acronyms and brands, the way they are used does."""
    index, head = phrases.index, phrases.head
    small = index.each_word(lambda form: form.text[0].islower())
    proper, common = (
        phrases.total(index.tagged("P")[phrases.lasts]),
        phrases.total(small[phrases.lasts]),
    )
    by_capitals = proper > CAPITALISED * (proper + common)
    # A word that no dictionary has, and that the corpus never writes small, is taken for a name.
    unknown = np.bincount(phrases.word_keys, weights=small)[phrases.word_keys[head]] == 0
    unknown &= ~index.each_word(lambda form: form.common)[head] & ~index.tagged("AL")[head]

    acts = phrases.share(phrases.beside(index.tagged("'") | phrases.written(_SPEECH), 1)) > ACTS
    unique = phrases.share(phrases.has_determiner(DEFINITE)) > UNIQUE
    acronym = (phrases.total(index.tagged("A")[phrases.lasts]) == phrases.count) & (acts | unique)
    brand = index.each_word(lambda form: bool(_BRAND.fullmatch(form.text)))[head]
    brand &= phrases.length == 1
    model = phrases.over_words(index.tagged("P")) == phrases.length - 1  # "Windows XP"
    model &= (phrases.length > 1) & index.tagged("AL")[phrases.last] & (common + proper == 0)
    counted = phrases.share(phrases.has_determiner(INDEFINITE)) > COUNTED
    return np.asarray(by_capitals | unknown | ((acronym | brand | model) & ~counted))


def is_full_name(phrases: Statistics) -> Flags:
    """Not a month, "Mr Smith", or a bare "Smith" where the corpus often has more of the name."""
    proper, words = phrases.index.tagged("P"), phrases.word_keys
    ends_a_name = np.bincount(words, weights=proper & np.roll(proper, 1))[words[phrases.last]]
    date = phrases.written(_MONTHS)[phrases.last]
    surname = (phrases.length == 1) & (ends_a_name > SURNAME * phrases.count)
    return np.asarray(~surname & ~phrases.written(_TITLES)[phrases.first] & ~date)
