"""Which concepts fit `max_concepts`. The user's own concepts take no place."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable

from ontogen.concepts.usage import Usage
from ontogen.records import HIERARCHICAL, Concept, Link

PER_DOUBLING = 0.7
"""What a concept gains, in log odds, for each doubling of the children that it would gather."""
PLACED = 1.5
"""What a concept gains for having a parent, once it is mentioned a few times."""
FEW = 3
WEAK = -1.0
"""Log odds below which a phrase is more often noise than a term."""
UNCONDITIONAL = 2 / 3
"""The share of the budget that weak phrases may fill. The rest stays empty without others."""
SMALL = 150
"""Most phrases of a small corpus are noise, so weak ones fill only a third, or this many places."""


def first_within(concepts: Iterable[Concept], budget: int, rejected: Collection[str]) -> list[str]:
    """The IRIs of the first concepts that are wanted."""
    return [c.iri for c in concepts if not c.foreign and c.iri not in rejected][:budget]


def best_within(
    usage: Usage,
    links: Iterable[Link],
    budget: int,
    rejected: Collection[str],
) -> list[str]:
    """The same, after concepts that make the hierarchy have moved up the ranking.

    A name is worth a place only under a class.
    """
    concepts = usage.concepts
    upward = [link for link in links if link.relation in HIERARCHICAL]
    good = set(first_within(concepts, budget, rejected))
    children = Counter(link.target for link in upward if link.source in good)
    placed = {link.source for link in upward}
    worth = {
        concept.iri: _log_odds(concept.score or 0)
        + PER_DOUBLING * math.log2(1 + children[concept.iri])
        + PLACED * (concept.iri in placed) * min(mentions - 1, FEW - 1) / (FEW - 1)
        for concept, mentions in zip(concepts, usage.mentions.tolist(), strict=True)
    }
    open_places = min(UNCONDITIONAL * budget, max(len(concepts) / 3, SMALL))

    def cut(ranked: Iterable[Concept]) -> list[str]:
        first = enumerate(first_within(ranked, budget, rejected))
        return [iri for place, iri in first if place < open_places or worth[iri] >= WEAK]

    ranked = sorted(concepts, key=lambda concept: -worth[concept.iri])
    classes = {*cut(ranked), *(concept.iri for concept in concepts if concept.foreign)}
    typed = {link.source for link in upward if link.target in classes}
    return cut(concept for concept in ranked if not concept.individual or concept.iri in typed)


def _log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))
