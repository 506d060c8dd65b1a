"""How much a phrase belongs to the field: a few measures of its use, weighed together."""

from __future__ import annotations

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from ontogen.concepts.statistics import RAREST, Statistics
from ontogen.concepts.vague import EMPTY, VAGUE
from ontogen.index.passages import PASSAGE, Passages
from ontogen.index.tables import Flags, Floats
from ontogen.records import IS_A
from ontogen.text.chunks import MAX_WORDS
from ontogen.text.patterns import ACRONYM, DEFINITION, GROUP_NOUNS, KIND_NOUNS, PART_NOUNS
from ontogen.text.skeleton import DEFINITE

UNIT = 0.7
"""A word that follows a number this often is a unit of measure."""
BOUND = 0.85
"""A noun that follows a modifier this often belongs with it: "(low) income country"."""
PLAIN = 4.8
"""Above this Zipf frequency, a word before a letter points into a figure: "point B"."""
_MARKER = re.compile(r"[A-Z]\d?")

WEIGHTS = {
    "constant": 0.15,
    "whole mentions": 0.9,
    "never nested": -0.92,
    "never whole": -1.23,
    "seen once": -0.44,
    "before of": -1.01,
    "definite": 0.32,
    "classified": 1.06,
    "keyness of phrase": 0.43,
    "one word": -1.4,
    "keyness of one word": 0.47,
    "everyday word": -0.65,
    "word heads many phrases": -0.37,
    "head mostly alone": -1.2,
    "modifier in many phrases": 0.19,
    "frequent modifier": -0.27,
    "everyday adjective": -0.55,
    "hyphen": 0.79,
    "of phrase": -2.07,
    "vague head": -0.45,
    "code": -0.29,
    "unknown head": -0.7,
    "short head": -0.51,
    "context": 0.53,
    "short documents": 0.52,
}
"""Log odds for each measure, from `python -m benchmarks.weights`."""


def is_well_formed(phrases: Statistics) -> Flags:
    """Not a fragment, a number, a lapse of the tagger or an empty phrase."""
    index = phrases.index
    head = phrases.word_keys[phrases.head]
    single, has_of = phrases.length == 1, phrases.head < phrases.last - 1
    letters = index.each_word(lambda form: sum(map(str.isalpha, form.text)))
    possessive = phrases.over_words(index.tagged("'")) > 0
    uses = np.bincount(phrases.word_keys)
    owner = uses[phrases.word_keys[phrases.first]]
    partitive = phrases.written(KIND_NOUNS | GROUP_NOUNS | PART_NOUNS)[phrases.head]
    coded = index.each_word(lambda form: form.text[-1] in "+#" or "&" in form.text)
    verb = index.each_word(lambda form: form.verb_odds)
    nominal = phrases.nominal_share[phrases.word_keys]
    verbal = index.tagged("NS") & (verb > -2) & (nominal < np.where(verb > 0, 0.75, 0.5))
    after_number = np.bincount(phrases.word_keys, np.roll(index.tagged("C"), 1))
    unit = (after_number > UNIT * (uses + 5))[phrases.word_keys]
    as_verb = np.bincount(phrases.word_keys, index.tagged("VZ")) / uses.clip(min=1)
    verbs = index.tagged("NS") & (as_verb > 0.7)[phrases.word_keys]
    modified = phrases.total(phrases.beside(index.tagged("QJCN"), -1)) / phrases.count
    marker = index.each_word(lambda form: bool(_MARKER.fullmatch(form.text)))
    plain = index.each_word(lambda form: form.zipf > PLAIN)
    faults = [
        ~single & marker[phrases.last] & plain[phrases.last - 1],
        (phrases.over_words(verbs) > verbs[phrases.head]),  # "keep prices"
        ~single & index.tagged("N")[phrases.first] & (phrases.count > 1) & (modified > BOUND),
        phrases.final == 0,
        unit[phrases.first] | unit[phrases.head],
        (phrases.whole == 0) & (~single | ((phrases.final < 2) & (phrases.count < 4))),
        ~single & (phrases.count < 3) & (verbal[phrases.first] | verbal[phrases.head]),
        (phrases.count < 3) & (phrases.head > phrases.first) & index.tagged("S")[phrases.first],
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


def measures(phrases: Statistics, passages: Passages) -> dict[str, Floats]:
    """Each measure, for every phrase."""
    values = _of_use(phrases) | _of_words(phrases) | _of_setting(phrases, passages)
    return {name: np.asarray(value, dtype=np.float32) for name, value in values.items()}


def termhood(values: Mapping[str, Floats]) -> Floats:
    """The log odds that each phrase is a term of the field."""
    return np.asarray(sum(weight * values[name].astype(float) for name, weight in WEIGHTS.items()))


def _of_use(phrases: Statistics) -> dict[str, ArrayLike]:
    """A term is used as a whole phrase and within longer ones, and is defined and classified."""
    index = phrases.index
    classified = np.zeros(len(phrases))
    for found in (*index.found(IS_A), *index.found(ACRONYM), *index.found(DEFINITION)):
        if (phrase := phrases.number.get(index.key_of(*found.source))) is not None:
            classified[phrase] = 1
    return {
        "constant": np.ones(len(phrases)),
        "whole mentions": np.log1p(phrases.whole),
        "never nested": phrases.whole / phrases.count,
        "never whole": phrases.whole == 0,
        "seen once": phrases.count == 1,
        "before of": phrases.share(phrases.beside(index.tagged("F"), 1)),
        "definite": phrases.share(phrases.has_determiner(DEFINITE)),
        "classified": classified,
    }


def _of_words(phrases: Statistics) -> dict[str, ArrayLike]:
    """Its words are commoner here than in general English, and build other phrases."""
    index, first, head = phrases.index, phrases.first, phrases.head
    words, keyness, several = phrases.word_keys, phrases.keyness, phrases.length > 1
    zipf = index.each_word(lambda form: max(form.zipf, RAREST))
    size, stands = len(phrases.frequency), phrases.whole > 0
    as_head = np.bincount(words[head], stands, size)[words[head]]
    as_modifier = np.bincount(words[first], stands & several, size)[words[first]]
    alone = np.bincount(words[head], phrases.whole * ~several, size) / phrases.frequency
    return {
        "keyness of phrase": np.minimum(keyness[first], keyness[head]) * several,
        "one word": ~several,
        "keyness of one word": keyness[head] * ~several,
        "everyday word": (zipf[head] - 4) * ~several,
        "word heads many phrases": np.log1p(as_head) * ~several,
        "head mostly alone": alone[words[head]] * several,
        "modifier in many phrases": np.log1p(as_modifier) * several,
        "frequent modifier": np.log10(phrases.frequency[words[first]]) * several,
        "everyday adjective": (index.tagged("J")[first] & several) * (zipf[first] - 3).clip(0),
        "hyphen": index.each_word(lambda form: "-" in form.text)[first],
        "of phrase": head < phrases.last - 1,
        "vague head": phrases.written(VAGUE)[head],
        "code": index.tagged("AL")[head],
        "unknown head": index.each_word(lambda form: form.zipf == 0)[head],
        "short head": index.each_word(lambda form: len(form.key) < 4 and not form.common)[head],
    }


def _of_setting(phrases: Statistics, passages: Passages) -> dict[str, ArrayLike]:
    """It stands among the field's words. A mention says more in an abstract than in a book."""
    index = phrases.index
    sentence, content = index.sentence_at, index.tagged("NSJ")
    weight = phrases.keyness * np.log10(phrases.frequency)[phrases.word_keys] * content
    density = np.bincount(sentence, weight) / (np.bincount(sentence, index.tagged("NSJPAXCL")) + 3)
    context = phrases.total(density[sentence[phrases.firsts]]) / phrases.count
    document = np.array([span.document for span in passages.spans])
    sizes = np.bincount(document, [span.end - span.start for span in passages.spans])
    size = sizes[document[index.sentences["passage"][sentence[phrases.firsts]]]]
    return {
        "context": context / max(context.mean(), 1e-9),
        "short documents": np.log(
            phrases.total(PASSAGE / size.clip(min=PASSAGE / 4)) / phrases.count
        ),
    }
