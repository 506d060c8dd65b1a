"""Which concepts fit `max_concepts`."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ontogen.records import HIERARCHICAL, Concept, Link

PER_DOUBLING = 0.6
"""What a concept gains, in log odds, for each doubling of the children that it would gather."""
PLACED = 0.3
"""What a concept gains for having a parent."""


def first_within(
    concepts: Sequence[Concept], budget: int, pinned: Collection[str], rejected: Collection[str]
) -> list[Concept]:
    """The pinned concepts and, in the places that are left, the first others.

    The user's own concepts take no place, nor do rejected ones, which stay for now.
    """
    places = budget - sum(concept.iri in pinned and not concept.foreign for concept in concepts)
    kept = []
    for concept in concepts:
        if concept.foreign or concept.iri in pinned or concept.iri in rejected:
            kept.append(concept)
        elif places > 0:
            places -= 1
            kept.append(concept)
    return kept


def best_within(
    concepts: Sequence[Concept], links: Iterable[Link], budget: int, pinned: Collection[str]
) -> list[Concept]:
    """The same, after the parents of many good concepts have moved up the ranking."""
    upward = [link for link in links if link.relation in HIERARCHICAL]
    good = {concept.iri for concept in first_within(concepts, budget, pinned, ())}
    children = Counter(link.target for link in upward if link.source in good)
    placed = {link.source for link in upward}

    def worth(concept: Concept) -> float:
        score = min(max(concept.score or 0, 1e-4), 1 - 1e-4)
        gain = PER_DOUBLING * math.log2(1 + children[concept.iri]) + PLACED * (
            concept.iri in placed
        )
        return math.log(score / (1 - score)) + gain

    ranked = sorted(concepts, key=worth, reverse=True)
    classes = {c.iri for c in first_within(ranked, budget, pinned, ()) if not c.individual}
    typed = {link.source for link in upward if link.target in classes}
    usable = [
        c for c in ranked if not c.individual or c.iri in typed or c.iri in pinned or c.foreign
    ]
    return first_within(usable, budget, pinned, ())
