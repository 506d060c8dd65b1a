"""Step 1: a text as the bag of stems that the topic model sees."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from ontogen.index.tables import Ints
from ontogen.index.tally import numbering
from ontogen.settings import Settings
from ontogen.text.word_classes import CLOSED

_MARKUP = re.compile(
    r"</?[a-z][^<>]{0,200}>|&#?\w{1,8};|(?:https?://|www\.)\S+|(?<!\S)\S{1,64}@\S+"
)
_SIGNS_OF_MARKUP = ("<", "&", "://", "www.", "@")
"""Few texts have any, and looking for them is far quicker than the pattern."""
_WORD = re.compile(r"[^\W\d_][^\W_]*(?:['’][a-z]+)?")
_LIGHT_WORDS = (
    "say says said get gets got go goes going went make makes made take takes took come came "
    "use uses used using see seen told mr mrs ms dr done doing way thing things lot really"
)
STOP_WORDS = frozenset((*CLOSED, *_LIGHT_WORDS.split()))


@dataclass(frozen=True)
class Bags:
    """Cleaned texts."""

    stems: list[str]
    shown: list[str]
    """For each stem, its commonest word."""
    texts: list[Ints]


def stemmer(settings: Settings) -> Callable[[str], str]:
    """The function from a lower-case word to its stem."""
    from Stemmer import Stemmer

    return Stemmer("english").stemWord if settings.stem else str


def clean(texts: Iterable[str], settings: Settings) -> Bags:
    """Drop markup, URLs, symbols and stop words, and stem the rest."""
    stop = STOP_WORDS | {word.lower() for word in settings.stop_words}
    words: dict[str, int] = numbering()
    bags = [np.fromiter(map(words.__getitem__, _words(text)), np.int32) for text in texts]
    counts = np.bincount(np.concatenate(bags), minlength=len(words)).tolist()
    stem, stems = stemmer(settings), dict[str, dict[str, int]]()
    numbers: dict[str, int] = numbering()
    stem_of = np.full(len(words), -1, dtype=np.int32)
    for number, written in enumerate(words):
        whole = written.replace("’", "'")
        word = whole.partition("'")[0]
        if len(word) >= settings.min_word_length and word not in stop and whole not in stop:
            root = stem(word)
            forms = stems.setdefault(root, {})
            forms[word] = forms.get(word, 0) + counts[number]
            stem_of[number] = numbers[root]
    shown = [max(forms, key=forms.__getitem__) for forms in stems.values()]
    return Bags(list(stems), shown, [bag[bag >= 0] for bag in (stem_of[bag] for bag in bags)])


def _words(text: str) -> list[str]:
    text = text.lower()
    marked = any(sign in text for sign in _SIGNS_OF_MARKUP)
    return _WORD.findall(_MARKUP.sub(" ", text) if marked else text)
