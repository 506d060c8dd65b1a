"""A text as sentences, and a sentence as words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from ontogen.text.lexicon import zipf

MAX_SENTENCE = 700
"""Characters. A longer run is a table or a list, and is too long to quote."""
POSSESSIVE = "'s"

_TITLES = "Mrs?|Ms|Dr|Prof|St|Mt|Sr|Jr|Gen|Sen|Rep|Gov|Rev|Lt|Col|Capt|Sgt|Messrs"
_SHORT_FORMS = "[Ff]igs?|[Ee]qs?|Nos?|[Vv]ol|pp|vs|cf|viz|approx|ca|al"
_ABBREVIATED = re.compile(rf"(?:\b(?:{_TITLES}|{_SHORT_FORMS})|\b[A-Za-z]\.[A-Za-z])$")
_INITIAL = re.compile(r"(?:^|\b[A-Z][a-z]*\.?\s|\bby\s)[A-Z]$")
_STOP = re.compile(r"[.!?]+[\"'’”)\]]*(?=\s+[\"'‘“(\[]?(?:[^\Wa-z_]|[a-z]+[A-Z0-9])|\s*$)")
_BLOCK = re.compile(r"\S(?:[^\n]|\n(?![^\S\n]*(?:\n|$)))*")
_LINE_START = re.compile(r"\s*(?:([-*•●▪–]|\d{1,2}[.)])\s|[^\sa-z]\S*)")
_TOKEN = re.compile(
    r"""[A-Za-z]+(?=[\s,;)]|\Z)
      | (?:https?://|ftp://|www\.)\S*[\w/]
      | [\w.+-]{1,64}@\w[\w.-]*\w
      | (?:[A-Za-z]\.){2,} | [A-Z]\.(?=\s[A-Z][a-z]) | \\[nrt](?![a-z])
      | [^\W_]+(?:(?:[-‐‑]\n[ \t]*|[-‐‑&/_]|(?<=\d),(?=\d)|\.(?=[a-z\d])|['’](?![sS]\b))[^\W_]+)*
        (?:\+\+?(?!\w)|\#(?!\w))?
      | (?<=\w)['’][sS]\b | (?<=s)['’](?=\s[a-z])
      | --+ | \S""",
    re.VERBOSE,
)
_BROKEN = re.compile(r"[-‐‑]\n[ \t]*")
_PLAIN = str.maketrans("’‘“”‐‑", "''\"\"--", "\u00ad\u200b\ufeff")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence. A heading or a list item is a sentence too."""
    for start, end in _runs_of_prose(text):
        for stop in _STOP.finditer(text, start, end):
            before = text[max(start, stop.start() - 24) : stop.start()]
            if not (stop[0] == "." and (_ABBREVIATED.search(before) or _INITIAL.search(before))):
                yield from _trimmed(text, start, stop.end())
                start = stop.end()
        yield from _trimmed(text, start, end)


def _runs_of_prose(text: str) -> Iterator[tuple[int, int]]:
    """Blocks, cut at each line break that wrapping cannot explain: the next word would fit."""
    for block in _BLOCK.finditer(text):
        start = position = block.start()
        lines = block[0].split("\n")
        width = max(map(len, lines))
        for line, following in zip(lines, lines[1:], strict=False):  # noqa: RUF007
            position += len(line) + 1
            opening = _LINE_START.match(following)
            if opening and (opening[1] or len(line) + len(opening[0]) < 0.8 * width):
                yield start, position - 1
                start = position
        yield start, block.end()


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        cut = min(end, start + MAX_SENTENCE)
        if cut < end:
            gap = max(text.rfind(" ", start, cut), text.rfind("\n", start, cut))
            cut = gap if gap > start else cut
        piece = text[start:cut]
        if piece.strip():
            yield cut - len(piece.lstrip()), start + len(piece.rstrip())
        start = cut


def tokens(sentence: str) -> list[str]:
    """Words and punctuation. A hyphenated word, a URL and "'s" are one token each."""
    if not sentence.isascii():
        sentence = unicodedata.normalize("NFKC", sentence).translate(_PLAIN)
    found = _TOKEN.findall(sentence)
    return [_rejoined(word) for word in found] if "-\n" in sentence else found


def _rejoined(word: str) -> str:
    if "\n" not in word:
        return word
    whole = _BROKEN.sub("", word)
    rest = _BROKEN.split(word)[-1]
    return whole if zipf(whole) or not (zipf(rest) or rest[0].isdigit()) else _BROKEN.sub("-", word)


def joined(words: list[str]) -> str:
    """The inverse of `tokens`, for a phrase."""
    return " ".join(words).replace(" " + POSSESSIVE, POSSESSIVE)
