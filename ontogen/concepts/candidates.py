"""What either method hands to the rest of the pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ontogen.concepts.variants import labels
from ontogen.index.search import Search
from ontogen.index.tables import Index
from ontogen.iris import local_name, mint
from ontogen.records import Concept

POOL = 2
"""Candidates for each place in the budget, so that parents and replacements are at hand."""


@dataclass(frozen=True)
class Candidates:
    """The best candidates, best first, and how many there were in all."""

    concepts: list[Concept]
    total: int
    topics: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """By key, the topics of each concept, where the method itself assigns them."""


def with_iris(concepts: Iterable[Concept], base: str) -> list[Concept]:
    """Give each concept its IRI. Where two labels give one name, rank does not decide."""
    concepts = list(concepts)
    iris: dict[str, str] = {}
    taken: set[str] = set()
    for label in sorted({c.label for c in concepts}, key=lambda text: (local_name(text), text)):
        iris[label] = mint(base, label, taken)
        taken.add(iris[label])
    first = {concept.label: concept for concept in reversed(concepts)}
    return [replace(c, iri=iris[c.label]) for c in concepts if first[c.label] is c]


class Finder:
    """The concept for any label that the corpus mentions, whatever its rank."""

    def __init__(self, candidates: Candidates, index: Index, search: Search, base: str) -> None:
        self._candidates, self._index, self._search, self._base = candidates, index, search, base
        self._known: dict[str, Concept] = {}

    def __call__(self, label: str) -> Concept | None:
        index = self._index
        if not self._known:
            ranked = self._candidates.concepts[::-1]
            self._known = {index.key(text): c for c in ranked for text in c.labels}
        if known := self._known.get(index.key(label)):
            return known
        hits = self._search.find([label])
        if not len(hits.first):
            return None
        name = index.tagged_at(hits.end - 1, "P").mean() > 0.5
        best, *others = labels(index, hits.first, hits.end - hits.first, name=name)
        return Concept(
            mint(self._base, best), best, tuple(others), individual=bool(name), score=0.0
        )
