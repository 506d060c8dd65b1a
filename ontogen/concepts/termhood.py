"""How much a phrase belongs to the field: a few measures of its use, weighed together."""

from __future__ import annotations

import numpy as np

from ontogen.concepts.statistics import Statistics
from ontogen.concepts.vague import EMPTY, VAGUE
from ontogen.index.tables import Flags, Floats
from ontogen.text.chunks import MAX_WORDS
from ontogen.text.patterns import GROUP_NOUNS, KIND_NOUNS, PART_NOUNS
from ontogen.text.skeleton import BARE, INDEFINITE
from ontogen.topics.fitting import Themes

RAREST = 1.5
"""The Zipf frequency given to a word that general English lacks."""

WEIGHTS = {
    "constant": -4.0,
    "whole mentions": 0.8,
    "keyness of head": 0.5,
    "keyness of first word": 0.3,
    "plain adjective": -0.8,
}
"""Log odds for each measure, from `python -m benchmarks.weights`."""


def is_well_formed(phrases: Statistics) -> Flags:
    """Not a fragment, a number, a lapse of the tagger or an empty phrase."""
    index = phrases.index
    head = phrases.word_keys[phrases.head]
    single, has_of = phrases.length == 1, phrases.head < phrases.last - 1
    letters = np.array([sum(map(str.isalpha, form.text)) for form in index.forms])[index.words]
    possessive = phrases.over_words(index.tagged("'")) > 0
    owner = np.bincount(phrases.word_keys)[phrases.word_keys[phrases.first]]
    partitive = phrases.written(KIND_NOUNS | GROUP_NOUNS | PART_NOUNS)[phrases.head]
    coded = phrases.written(frozenset(form.key for form in index.forms if form.text[-1] in "+#"))
    faults = [
        (phrases.whole == 0) & (phrases.final < 3),
        phrases.over_words(~index.tagged("DF'")) > MAX_WORDS,
        phrases.written(EMPTY)[phrases.head] | phrases.written(EMPTY)[phrases.last],
        phrases.written(EMPTY)[phrases.first] & (phrases.count < 3),
        single & phrases.written(VAGUE)[phrases.head],
        single & (letters[phrases.head] < 3) & (phrases.whole < 5) & ~coded[phrases.head],
        single & (letters[phrases.head] < 3) & ~index.tagged("AL")[phrases.head],
        phrases.nominal_share[head] < np.where(phrases.whole > 2, 0.1, 0.3),
        has_of & (partitive | (phrases.count < 2)),
        possessive & ((phrases.count < 2) | (phrases.count < owner / 2)),
    ]
    return np.asarray(~np.logical_or.reduce(faults))


def measures(phrases: Statistics, themes: Themes) -> dict[str, Floats]:
    """Each measure, for every phrase."""
    index = phrases.index
    zipf = np.array([max(form.zipf, RAREST) for form in index.forms], dtype=np.float32)[index.words]
    counts = np.bincount(phrases.word_keys, weights=index.fresh[index.sentence_at])
    frequency = np.log10(counts.clip(min=1)).astype(np.float32)[phrases.word_keys]
    keyness = (frequency - np.log10(len(index.words)) + 9 - zipf).clip(0, 3.5)
    first, head = phrases.first, phrases.head
    several = phrases.length > 1
    adjective = index.tagged("J")[first] & several
    participle = np.array([form.text.endswith(("ed", "ing")) for form in index.forms])[index.words]
    set_phrase = phrases.beside(index.tagged("IT"), -1) & phrases.beside(index.tagged("FT,"), 1)
    focus = _focus(phrases, themes)
    named = np.zeros(len(phrases))
    for found in (*index.found("is-a"), *index.found("acronym"), *index.found("definition")):
        if (phrase := phrases.number.get(index.key_of(*found.source))) is not None:
            named[phrase] = 1
    return {
        "constant": np.ones(len(phrases)),
        "whole mentions": np.log1p(phrases.whole),
        "nested mentions": np.log1p(phrases.count - phrases.whole),
        "stands alone": phrases.whole / phrases.count,
        "seen once": phrases.count == 1,
        "one word": ~several,
        "words past two": (phrases.length - 2).clip(0, 3),
        "of phrase": head < phrases.last - 1,
        "keyness of head": keyness[head],
        "keyness of first word": keyness[first] * several,
        "keyness of one word": keyness[first] * ~several,
        "commonness of head": zipf[head] - 4,
        "commonness of one word": (zipf[head] - 4) * ~several,
        "frequency of first word": frequency[first] * several,
        "adjective": adjective,
        "plain adjective": adjective * (zipf[first] - 3).clip(0),
        "participle": adjective & participle[first],
        "name inside": phrases.over_words(index.tagged("P")) > 0,
        "code": index.tagged("AL")[head],
        "code inside": index.tagged("AL")[first] & several,
        "vague head": phrases.written(VAGUE)[head],
        "before of": phrases.share(phrases.beside(index.tagged("F"), 1)),
        "set phrase": phrases.share(set_phrase & phrases.has_determiner(BARE)),
        "counted": phrases.share(
            phrases.has_determiner(INDEFINITE) | index.tagged("S")[phrases.lasts]
        ),
        "head is a noun": phrases.nominal_share[phrases.word_keys[head]],
        "classified": named,
        "focus of head": focus[phrases.word_keys[head]],
        "focus of first word": focus[phrases.word_keys[first]],
    }


def termhood(values: dict[str, Floats]) -> Floats:
    """The log odds that each phrase is a term of the field."""
    return np.asarray(sum(weight * values[name].astype(float) for name, weight in WEIGHTS.items()))


def _focus(phrases: Statistics, themes: Themes) -> Floats:
    """For each word key, how far its topics are from the corpus's: an empty word is everywhere."""
    from scipy.sparse import csr_array

    index = phrases.index
    passage = index.sentences["passage"][index.sentence_at]
    ones = np.ones(len(passage), dtype=np.float32)
    shape = len(phrases.nominal_share), index.passages
    mass = csr_array((ones, (phrases.word_keys, passage)), shape=shape) @ themes.shares
    overall = mass.sum(axis=0) / mass.sum() + 1e-9
    mixture = mass + 5 * overall  # a word that is seen a few times shows little
    mixture /= mixture.sum(axis=1, keepdims=True)
    return np.asarray((mixture * np.log(mixture / overall)).sum(axis=1))
