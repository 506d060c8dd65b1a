"""Step 7: document subsumption (Sanderson and Croft, 1999), the paper's only source of links."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from ontogen.concepts.usage import Usage
from ontogen.graphs import adjacency
from ontogen.index.tables import Flags, Ints
from ontogen.records import Evidence, Link
from ontogen.settings import Settings

RULE = "document subsumption"
_ROWS = 500
"""Concepts compared at a time, which bounds memory."""


def subsumes(both: Ints, with_a: Ints, with_b: Ints, threshold: float = 1.0) -> Flags:
    """A subsumes B when P(A|B) reaches the threshold and P(B|A) < P(A|B).

    At the paper's threshold of 1 that is P(A|B) = 1 and P(B|A) < 1.
    """
    return (both / with_b >= threshold) & (with_a > with_b)


def subsumption_links(usage: Usage, settings: Settings) -> Iterator[Link]:
    """Concepts in the same documents are compared once, and do not subsume each other."""
    presence = usage.presence
    alike = adjacency(
        (presence.indices[presence.indptr[i] : presence.indptr[i + 1]].tobytes(), i)
        for i in np.flatnonzero(usage.spread >= settings.min_child_documents).tolist()
    )
    groups: list[Any] = list(alike.values())
    if not groups:
        return
    sets = presence[[group[0] for group in groups]]
    below = vstack([_below(sets, start, settings) for start in range(0, len(groups), _ROWS)])
    steps = below.astype(bool)
    direct = (below - below.multiply(steps @ steps)).tocoo()
    for lower, upper, both in zip(direct.row, direct.col, direct.data, strict=True):
        for child in groups[lower] if both else ():
            for parent in groups[upper] if not usage.concepts[child].foreign else ():
                ends = usage.concepts[child].iri, usage.concepts[parent].iri
                yield Link(*ends, evidence=_evidence(usage, child, parent, both))


def _below(sets: Any, start: int, settings: Settings) -> Any:
    """Some rows of the matrix that has, where a column subsumes a row, their shared documents."""
    sizes = np.diff(sets.indptr)
    both = (sets[start : start + _ROWS] @ sets.T).tocoo()
    threshold = settings.subsumption_threshold
    holds = subsumes(both.data, sizes[both.col], sizes[start + both.row], threshold)
    return csr_array((both.data[holds], (both.row[holds], both.col[holds])), shape=both.shape)


def _evidence(usage: Usage, child: int, parent: int, both: int) -> tuple[Evidence, ...]:
    """The counts, and the sentences with which one document mentions the two."""
    lower, upper = usage.rows(child), usage.rows(parent)
    _, ours, theirs = np.intersect1d(
        usage.passage[lower], usage.passage[upper], return_indices=True
    )
    first, second = usage.sentence[lower][ours[0]], usage.sentence[upper][theirs[0]]
    detail = (
        f"{both} of the child's {usage.spread[child]} documents mention the parent, "
        f"which is in {usage.spread[parent]}"
    )
    counted = replace(usage.quote(RULE, first), detail=detail)
    return (counted,) if first == second else (counted, usage.quote(RULE, second))
