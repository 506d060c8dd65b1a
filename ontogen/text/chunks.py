"""The noun phrases of a tagged sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ontogen.text.lexicon import zipf

MAX_WORDS = 5
"""A longer run of nouns and adjectives is several phrases run together."""

EVERYDAY = 3.6
"""A plural modifies a word this common ("sales tax"), and names a rarer ("hormones secretin")."""

_PLURAL_FIRST = re.compile(r"(?<![NS])S(?=[NS](?![NS]))")
# A name after a common noun is a phrase of its own ("oil giant Brex"), and a single capital stays
# ("vitamin D", "T cell").
_PHRASE = re.compile(r"J*(?:[PAL]+J*)?[JNAL]*(?:S|[NA]L?)|[JAPL]*PL?")
_NAME_LINK = re.compile(r"P+FP+")


def noun_phrases(words: Sequence[str], tags: str) -> list[tuple[int, int]]:
    """The first and past-the-last word of each phrase, without determiners or empty modifiers."""
    marked = _PLURAL_FIRST.sub(lambda m: "N" if zipf(words[m.end()]) > EVERYDAY else "S", tags)
    return [match.span() for match in _PHRASE.finditer(marked)]


def longer_phrases(
    words: Sequence[str], tags: str, phrases: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, int]]:
    """Two phrases that may be one term: "angle of attack", "Parkinson's disease"."""
    for (start, gap), (rest, end) in zip(phrases, phrases[1:], strict=False):  # noqa: RUF007
        between = " ".join(words[gap:rest]) if rest - gap < 3 else ""
        if between in ("of", "of the") and gap - start + end - rest <= 4:
            if tags[gap - 1] != "P" or _NAME_LINK.fullmatch(tags, start, end):
                yield start, end
        elif between == "'s" and tags[gap - 1] == "P" and tags[end - 1] in "NS":
            yield gap - 1, end
