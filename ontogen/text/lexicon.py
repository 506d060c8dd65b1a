"""What general English dictionaries say about a word."""

from __future__ import annotations

import re
from functools import cache

_LATIN_PLURAL = re.compile(r"(?:a|i|ae|ices|ges)$")
_NOT_A_PLURAL = re.compile(r"(?:ss|us|is|ics|itas)$")
_PLURAL_ONLY = {"arms", "customs", "damages", "earnings", "means", "news", "premises", "savings"}
"""Their singulars mean something else."""


def word_set(text: str) -> frozenset[str]:
    """A list of words, written with spaces between them."""
    return frozenset(text.split())


@cache
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """For a lower-case word, its base forms under each of NOUN, VERB, ADJ and ADV."""
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


@cache
def singular(word: str) -> str:
    """The singular of a noun, with its capitals. "News" and "physics" stay whole."""
    if word.endswith("s") and len(word) > 2 and (word[-2].isupper() or word[-2].isdigit()):
        return word[:-1]
    lower = word.lower()
    base = _singular(lower) if len(word) > 2 and not word.isupper() else lower
    return (
        "".join(a if a.lower() == b else b for a, b in zip(word, base, strict=False))
        + base[len(word) :]
    )


def _singular(word: str) -> str:
    if not word.endswith(("s", "a", "i", "ae", "men", "ren", "ice", "eet", "eeth", "eese")):
        return word
    latin = bool(_LATIN_PLURAL.search(word))
    if nouns := lemmas(word).get("NOUN"):
        if word in nouns and not (latin and nouns[0].endswith("on")):
            base = word.removesuffix("s")
            # "Movies" is listed as a noun of its own, as "goods" and "economics" rightly are.
            commoner = zipf(base) - zipf(word)
            adjective = "ADJ" in lemmas(base) and commoner > 0.5
            plain = base in nouns and commoner > -0.5 and not adjective
            return base if plain and not word.endswith("ics") and word not in _PLURAL_ONLY else word
        return next((noun for noun in nouns if noun.endswith("f")), nouns[0])
    if not latin and (not word.endswith("s") or _NOT_A_PLURAL.search(word)):
        return word
    from simplemma import is_known, lemmatize

    if is_known(word, lang="en"):
        return lemmatize(word, lang="en").lower()
    if not word.endswith("s"):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "uses")) else word[:-1]


@cache
def zipf(word: str) -> float:
    """How common a word is in general English: 3 is once in a million words, 6 once in 1,000."""
    from math import log10

    frequency = _frequencies().get(word.lower())
    return log10(frequency) + 9 if frequency else 0.0


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("en")
