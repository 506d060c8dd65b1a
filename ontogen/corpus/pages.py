"""Running headers and footers: the lines that recur at the edges of pages."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

# A header or footer has up to this many lines.
EDGE_LINES = 3
# Two pages of a long book can start alike by chance; three hardly do.
_MIN_PAGES = 3
_NUMBER = re.compile(r"\d+|^[ivxlc]+$")
# A line that differs from page to page only in a number, yet is a sentence, is the page's text.
_SENTENCE = re.compile(r"(?:\b[a-z]+ ){4}.*[a-z][.?!]$")

Edge = tuple[int, str]
"""A line's place on its page, and its text."""


def running_lines(pages: Sequence[Sequence[Edge]]) -> list[set[int]]:
    """For each page, the places of its running lines, given the lines at its edges."""
    keys = [{(place, _pattern(text)) for place, text in page} for page in pages]
    counts = Counter(key for page in keys for key in page)
    needed = 2 if len(pages) <= _MIN_PAGES else _MIN_PAGES
    return [{key[0] for key in page if counts[key] >= needed} for page in keys]


def _pattern(text: str) -> str:
    text = " ".join(text.split())
    return text if _SENTENCE.search(text[:200]) else _NUMBER.sub("#", text.lower())
