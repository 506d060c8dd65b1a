"""Words as typesetting leaves them: broken across lines, with ligatures and hidden marks."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

_TYPESET = {
    **{"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"},
    **{"\xa0": " ", "\u2010": "-", "\u2011": "-"},
}
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
"""What output pasted from a terminal brings along."""
_MARK = re.compile(
    rf"{COLOUR_CODE.pattern}|\xad\n?|[{''.join(_TYPESET)}\u200b\u2060\ufeff\x00-\x08\x0e-\x1f]"
)
_BROKEN = re.compile(r"\b(\w+)-\n(?!(?:and|or)\b)(\w+)")
_WORD = re.compile(r"\w+(?:-\w+)*")
# On the Zipf scale. Below 2 lie misspellings such as "wellknown"; above 3, words that all know.
_RARE, _COMMON = 2.0, 3.0


def plain_letters(text: str) -> str:
    """`text` with no ligature, soft hyphen or invisible character."""
    return _MARK.sub(lambda mark: _TYPESET.get(mark[0], ""), text)


def word_mender(document: str) -> Callable[[str], str]:
    """A function that rejoins the broken words in any part of `document`.

    "hier-archy" loses its hyphen and "well-known" keeps it. The document's own spelling decides,
    and general English where the document has the word nowhere else.
    """

    @cache
    def vocabulary() -> frozenset[str]:
        return frozenset(_WORD.findall(document.lower()))

    def rejoin(match: re.Match[str]) -> str:
        left, right = match.groups()
        whole, hyphenated = left + right, f"{left}-{right}"
        if whole.lower() in vocabulary():
            return whole
        if hyphenated.lower() in vocabulary() or not whole.isalpha():
            return hyphenated
        return hyphenated if _is_compound(left, right) else whole

    return lambda text: _BROKEN.sub(rejoin, text) if "-\n" in text else text


def _is_compound(left: str, right: str) -> bool:
    from wordfreq import zipf_frequency

    if left[-1].isupper() != right[0].isupper():
        return True
    halves = min(zipf_frequency(half, "en") for half in (left, right))
    return halves >= _COMMON and len(right) > 3 and zipf_frequency(left + right, "en") < _RARE
