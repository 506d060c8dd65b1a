"""Heads inside one word: a glycoprotein is a protein."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.heads import is_junk_drawer

SHORTEST_HEAD = 5
FAMILY = 3
EVERYDAY = 3.5
"""Above this Zipf frequency a word has a life of its own: a network is no work."""

# Greek and Latin combining forms end in o. Those that give a place or deny make another thing.
_COMBINING = re.compile(r"[a-z]{3,}o|poly|multi")
_DISPLACING = re.compile(r"(?:hypo|pseudo|endo|ecto|meso|peri|anti|semi|hemi|quasi|retro|proto)$")


def solid_compounds(usage: Usage) -> Iterator[Clue]:
    """A rare word under the concept that it ends with, after a combining form."""
    vocabulary = sorted({form.key for form in usage.index.forms if form.key.isalpha()})

    def is_productive(start: str) -> bool:
        """The corpus has other words in "glyco", but none in the "xylo" of "xylophone"."""
        family = vocabulary[bisect(vocabulary, start) : bisect(vocabulary, start + "~")]
        return len({word[: len(start) + 2] for word in family}) >= FAMILY

    for child, (key, *_) in enumerate(usage.keys):
        if " " in key or usage.commonness[child] > EVERYDAY or usage.concepts[child].individual:
            continue
        for cut in range(4, len(key) - SHORTEST_HEAD + 1):
            start, parent = key[:cut], usage.number.get(key[cut:])
            if parent is None or usage.keys[parent][0] != key[cut:] or is_junk_drawer(key[cut:]):
                continue
            if (
                _COMBINING.fullmatch(start)
                and not _DISPLACING.match(start)
                and is_productive(start)
            ):
                detail = f'"{usage.concepts[child].label}" ends in "{usage.concepts[parent].label}"'
                yield Clue(child, parent, "solid compound", "solid compound", detail)
                yield Clue(child, parent, "place in one thing", strength=usage.uniqueness[parent])
