"""Phrase vectors: a child and its parent are near in meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Measure
from ontogen.index.tables import Floats, Ints
from ontogen.records import Evidence

USUAL, USUAL_WITH_SHARED_WORDS = 0.4, 0.65
"""The cosine of a typical proposal, which neither helps nor harms it."""


def likeness(
    encode: Callable[[Sequence[str]], Floats], usage: Usage, children: Ints, parents: Ints
) -> Iterator[Measure]:
    """The cosine of the two labels' vectors."""
    needed, places = np.unique([children, parents], return_inverse=True)
    vectors = encode([usage.concepts[concept].label for concept in needed.tolist()])
    lower, upper = vectors[places.reshape(2, -1)]
    cosine, worded = (lower * upper).sum(axis=1), usage.contains(children, parents)

    def near(link: int) -> Evidence | None:
        helps = not worded[link] and cosine[link] > USUAL
        return Evidence("phrase vectors", f"cosine {cosine[link]:.2f}") if helps else None

    yield Measure("near in meaning", ~worded * (cosine - USUAL) * 4, near)
    yield Measure("head near in meaning", worded * (cosine - USUAL_WITH_SHARED_WORDS) * 4)
