"""The concepts of a build while guidance reshapes them, and the names that they go by."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ontogen.errors import InputError
from ontogen.iris import last_part, local_name, mint
from ontogen.records import Concept
from ontogen.text.keys import key

Find = Callable[[str], Concept | None]
"""The corpus's concept for a label, whatever its rank."""

_IRI = re.compile(r"<?((?:[a-z][a-z0-9+.-]*://|urn:|tag:|:)[^\s<>]+)>?")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])|_")


def is_iri(name: str) -> bool:
    """Whether a name is an IRI rather than a label."""
    return bool(_IRI.fullmatch(name))


def spelled_out(name: str) -> str:
    """The words of a name such as SearchEngine or search_engine."""
    return _WORD_START.sub(" ", name).strip()


def with_labels(concept: Concept, labels: Iterable[str]) -> Concept:
    """The concept with these labels, the first preferred."""
    label, *others = dict.fromkeys(labels)
    return replace(concept, label=label, alt_labels=tuple(others))


class Pool:
    """The working copy inside `curate_concepts`. Concepts are held and passed by IRI."""

    def __init__(
        self, candidates: Sequence[Concept], find: Find, base: str, reserved: Iterable[str]
    ) -> None:
        self.concepts: dict[str, Concept] = {}
        self.dormant: set[str] = set()
        """Published concepts that the corpus lacks. They have names, but only a decision
        brings them into the build."""
        self.joined: dict[str, str] = {}
        self.reserved = frozenset(reserved)
        """IRIs that are spoken for, and that no new concept may take."""
        self._find, self._base = find, base
        self._candidate_ranks = {concept.label: n for n, concept in enumerate(candidates)}
        self._last = len(candidates)
        self._ranks: dict[str, int] = {}
        self._taken = set(self.reserved)
        self._entered: dict[str, str] = {}
        self._holders: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def put(self, concept: Concept) -> str:
        """Add a concept, or replace the one with its IRI."""
        self._forget_labels(concept.iri)
        self.concepts[concept.iri] = concept
        self._taken.add(concept.iri)
        for label in concept.labels:
            self._holders[key(label)][concept.iri] = None
        return concept.iri

    def create(self, concept: Concept) -> str:
        """Add a concept under a new IRI."""
        return self.put(replace(concept, iri=mint(self._base, concept.label, self._taken)))

    def enter(self, found: Concept, published_iri: str | None = None) -> str:
        """Add a concept of the corpus, unless it is here already."""
        if found.label not in self._entered:
            if published_iri or found.iri not in self._taken:
                iri = self.put(replace(found, iri=published_iri or found.iri))
            else:
                iri = self.create(found)
            self._entered[found.label] = iri
            self._ranks[iri] = self._candidate_ranks.get(found.label, self._last)
        return self.follow(self._entered[found.label])

    def relabel(self, iri: str, labels: Iterable[str]) -> None:
        """Give a concept these labels, the first preferred."""
        self.put(with_labels(self.concepts[iri], labels))

    def join(self, iri: str, target: str) -> None:
        """Merge a concept into another, which gains its labels and the better of their ranks."""
        self._forget_labels(iri)
        gone, kept = self.concepts.pop(iri), self.concepts[target]
        scores = [concept.score for concept in (gone, kept) if concept.score is not None]
        kept = replace(kept, score=max(scores, default=None))
        self.put(with_labels(kept, (*kept.labels, *gone.labels)))
        self._ranks[target] = min(self._ranks.get(x, self._last) for x in (iri, target))
        if iri not in self.dormant:
            self.dormant.discard(target)
        self.joined[iri] = target

    def follow(self, iri: str) -> str:
        """The concept that this one has become."""
        passed = []
        while iri in self.joined:
            passed.append(iri)
            iri = self.joined[iri]
        self.joined.update(dict.fromkeys(passed, iri))
        return iri

    def holders(self, label: str) -> list[str]:
        """The concepts that have this label, in any spelling."""
        return list(self._holders.get(key(label), ()))

    def listed(self, name: str) -> str | None:
        """The concept of the pool with this IRI or label. A preferred label wins."""
        written = _IRI.fullmatch(name)
        names = [written[1], self._base + last_part(written[1])] if written else [name]
        for iri in names:
            if iri in self.concepts or iri in self.joined:
                return self.follow(iri)

        def distance(iri: str) -> tuple[bool, bool, bool]:
            concept = self.concepts[iri]
            return iri in self.dormant, key(concept.label) != key(name), name not in concept.labels

        holders = sorted(self.holders(name), key=distance)
        if len(holders) > 1 and distance(holders[0]) == distance(holders[1]):
            raise InputError(f"{name!r} names both {holders[0]} and {holders[1]}. Write the IRI.")
        return holders[0] if holders else None

    def mentioned(self, name: str) -> str | None:
        """The corpus's concept with this label, or whose label gives this IRI, once entered."""
        if not is_iri(name):
            found = self._find(name)
            return self.enter(found) if found else None
        part = last_part(name.strip("<>"))
        found = self._find(spelled_out(part))
        return self.enter(found) if found and part in map(local_name, found.labels) else None

    def named(self, name: str) -> str | None:
        """The concept that a name stands for, in the pool or else in the corpus."""
        return self.listed(name) or self.mentioned(name)

    def ranked(self) -> list[Concept]:
        """The concepts of the build: the candidates in their order, then the rest by score."""
        live = (concept for iri, concept in self.concepts.items() if iri not in self.dormant)
        return sorted(
            live, key=lambda c: (self._ranks.get(c.iri, self._last), -(c.score or 0), c.iri)
        )

    def _forget_labels(self, iri: str) -> None:
        for label in self.concepts[iri].labels if iri in self.concepts else ():
            self._holders[key(label)].pop(iri, None)
