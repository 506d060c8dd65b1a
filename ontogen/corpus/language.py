"""Whether a corpus is English, judged by its commonest words."""

from __future__ import annotations

import re

from ontogen.corpus.store import Corpus

_SAMPLE_DOCUMENTS = 200
_SAMPLE_CHARACTERS = 600
# Fewer documents than this in another language hardly touch the result.
_NOTABLE_SHARE = 0.2
# The words of _ENGLISH make up a fifth of English prose, and some of even the tersest notes.
_MIN_ENGLISH_SHARE = 0.02
_MIN_WORDS_TO_JUDGE = 100

_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = frozenset(
    re.findall(
        r"\w+",
        """the and of that with for this from are were have has not it be by which or at you they
        but its their when after can""",
    )
)
# Function words of other languages in the Latin alphabet that are not English words too.
_OTHER = frozenset(
    re.findall(
        r"\w+",
        """der das und ist nicht ein eine mit von zu den dem wird sind le les des est une et du
        dans pour qui que el los las una por para del de la en il di che della sono não uma os
        het een niet zijn och att är og ikke på się jest nie że ve bir ile yang dengan""",
    )
)


def language_warning(corpus: Corpus) -> str | None:
    """What to tell the user where much of the corpus is not English."""
    step = -(-len(corpus) // _SAMPLE_DOCUMENTS)
    samples = [_words(corpus[index].text) for index in range(0, len(corpus), step)]
    share = sum(map(_is_foreign, samples)) / len(samples)
    words = [word for sample in samples for word in sample]
    english = sum(word in _ENGLISH for word in words)
    if len(words) >= _MIN_WORDS_TO_JUDGE and english < _MIN_ENGLISH_SHARE * len(words):
        share = 1
    if share < _NOTABLE_SHARE:
        return None
    part = "The corpus" if share > 1 - _NOTABLE_SHARE else f"About {share:.0%} of the corpus"
    return f"{part} is not English, it seems. ontogen reads only English, so expect poor concepts."


def _words(text: str) -> list[str]:
    # From the middle, which is past any title page or abstract in another language.
    start = max(len(text) - _SAMPLE_CHARACTERS, 0) // 2
    return _WORD.findall(text[start : start + _SAMPLE_CHARACTERS].lower())


def _is_foreign(words: list[str]) -> bool:
    other = sum(word in _OTHER or not word.isascii() for word in words)
    # One such word, as in "café", says nothing unless it is most of the text.
    return other > sum(word in _ENGLISH for word in words) and (other > 1 or other == len(words))
