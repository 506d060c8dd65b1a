"""Document subsumption and shared topics: support for a link, and alone `skos:related`."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Measure
from ontogen.hierarchy.subsumption import RULE, subsumes
from ontogen.index.tables import Ints
from ontogen.records import RELATED, Evidence, Link

RELATED_EACH = 3
"""The most `skos:related` links that one concept gets."""
MIN_TOGETHER = 3
MIN_OVERLAP = 0.25
"""Dice's coefficient over passages, below which two concepts merely share a theme."""
NEARLY = 0.8
"""Sanderson and Croft's threshold for subsumption."""
_ROWS = 500


def company(usage: Usage, children: Ints, parents: Ints) -> Iterator[Measure]:
    """A parent is found where its child is, in the same topics, and in more places."""
    both = usage.presence[children].multiply(usage.presence[parents]).sum(axis=1)
    lower, upper = usage.spread[children], usage.spread[parents]
    holds = subsumes(both, upper, lower.clip(min=1), NEARLY) & (lower > 1)
    worded = usage.contains(children, parents)

    def counts(link: int) -> Evidence | None:
        if not holds[link] or worded[link]:
            return None
        return Evidence(
            RULE,
            f"{both[link]} of the child's {lower[link]} passages mention the parent, "
            f"which is in {upper[link]}",
        )

    yield Measure(RULE, ~worded * both / (lower + 1), counts)
    near = usage.matrix(usage.sentence, len(usage.index.sentences))
    yield Measure(
        "same sentences", ~worded * np.log1p(near[children].multiply(near[parents]).sum(axis=1)) / 3
    )
    yield Measure(
        "shared topics", ~worded * (usage.topics[children] * usage.topics[parents]).sum(axis=1)
    )


def related(usage: Usage, budget: int) -> Iterator[Link]:
    """Pairs that occur together far more than apart, and share no word that would explain it."""
    classes = [i for i, c in enumerate(usage.concepts) if not (c.foreign or c.individual)]
    kept = np.array(classes[:budget], dtype=np.int64)
    kept = kept[usage.spread[kept] >= MIN_TOGETHER]
    kept = kept[usage.spread[kept] <= max(usage.index.passages / 4, MIN_TOGETHER)]
    presence, spread = usage.presence[kept], usage.spread[kept]
    pairs: list[tuple[float, int, int, int]] = []
    for start in range(0, len(kept), _ROWS):
        together = (presence[start : start + _ROWS] @ presence.T).tocoo()
        row, column, both = together.row + start, together.col, together.data
        overlap = 2 * both / (spread[row] + spread[column])
        good = (row < column) & (both >= MIN_TOGETHER) & (overlap >= MIN_OVERLAP)
        sureness = overlap * both / (both + 1)
        columns = (-sureness, kept[row], kept[column], both)
        pairs += zip(*(values[good].tolist() for values in columns), strict=True)
    links = np.zeros(len(usage.concepts), dtype=int)
    for doubt, one, other, both in sorted(pairs):
        if max(links[one], links[other]) >= RELATED_EACH:
            continue
        if set(usage.keys[one][0].split()).isdisjoint(usage.keys[other][0].split()):
            links[[one, other]] += 1
            either = usage.spread[one] + usage.spread[other] - both
            detail = f"{both} of the {either} passages that mention either mention both"
            ends = usage.concepts[one].iri, usage.concepts[other].iri
            yield Link(*ends, RELATED, round(-doubt, 2), (Evidence("occurs with", detail),))
