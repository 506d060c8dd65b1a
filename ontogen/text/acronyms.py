"""Acronyms that a sentence defines, in either order (after Schwartz and Hearst, 2003)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_SHORT_LAST = re.compile(r"(?<=[NSPAL])\([AP][),;]")
_SHORT_FIRST = re.compile(r"A\(([JNSPALFI&'GE]{2,8})\)")


def acronyms(words: Sequence[str], tags: str) -> Iterator[tuple[int, tuple[int, int]]]:
    """The position of each acronym, with the span of its expansion."""
    if "(" not in tags:
        return
    for match in _SHORT_LAST.finditer(tags):
        end = match.start()
        short = words[end + 1]
        for start in range(end - 1, max(end - len(short) - 3, -1), -1):
            if tags[start] in ",;:()":
                break
            if tags[start] in "JNSPALGE" and abbreviates(short, words[start:end]):
                yield end + 1, (start, end)
                break
    for match in _SHORT_FIRST.finditer(tags):
        if abbreviates(words[match.start()], words[match.start(1) : match.end(1)]):
            yield match.start(), match.span(1)


def abbreviates(short: str, words: Sequence[str]) -> bool:
    """Whether the letters of `short` occur in order in the words, starting with the first."""
    letters = [c for c in short.removesuffix("s").lower() if c.isalnum()]
    long = " ".join(words).lower()
    if not 2 <= len(letters) <= 8 or len(long) < 2 * len(letters) or long[0] != letters[0]:
        return False
    if short.istitle() and len(short) > 4:
        return False
    rest = iter(long)
    return all(letter in rest for letter in letters)
