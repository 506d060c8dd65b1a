"""The figures and charts of the report's first view."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ontogen.ontology import Ontology
from ontogen.report.queue import DOUBTFUL_BELOW, KINDS, kind_of

# Tenths: a bar is wide enough for its count on a narrow screen, and none straddles the doubt line.
_BARS = 10


@dataclass(frozen=True, slots=True)
class Bar:
    """The links whose confidence is from `low` up to `high`."""

    low: float
    high: float
    count: int

    @property
    def doubtful(self) -> bool:
        """Whether the review queue puts these links first."""
        return self.high <= DOUBTFUL_BELOW


def confidence_charts(ontology: Ontology) -> dict[str, list[Bar]]:
    """A histogram for each kind of link that has confidences, by the kind's title."""
    counts = Counter(
        (kind_of(link.relation), min(int(link.confidence * _BARS), _BARS - 1))
        for link in ontology.links
        if link.confidence is not None and 0 <= link.confidence <= 1
    )
    present = {kind for kind, _ in counts}
    return {
        title: [Bar(bar / _BARS, (bar + 1) / _BARS, counts[kind, bar]) for bar in range(_BARS)]
        for kind, title in KINDS.items()
        if kind in present
    }


def totals(ontology: Ontology) -> dict[str, int]:
    """The size of the corpus and of the ontology, without what it has none of."""
    run = ontology.run
    kinds = Counter(kind_of(link.relation) for link in ontology.links)
    kinds["definition"] = sum(concept.definition is not None for concept in ontology.concepts)
    individuals = sum(concept.individual for concept in ontology.concepts)
    counts = {
        "Documents": run.documents if run else None,
        "Words": run.words if run else None,
        "Concepts": len(ontology.concepts) - individuals,
        "Individuals": individuals,
        **{title: kinds[kind] for kind, title in KINDS.items()},
        "Retired": len(ontology.retired),
    }
    return {title: count for title, count in counts.items() if count}
