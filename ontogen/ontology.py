"""The result of a build, or the content of a loaded file."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ontogen.errors import InputError
from ontogen.graphs import adjacency
from ontogen.iris import PLACEHOLDER_BASE, last_part
from ontogen.records import HIERARCHICAL, RELATED, Concept, Decision, Evidence, Link, Run, Topic

if TYPE_CHECKING:
    import rdflib


@dataclass(frozen=True, kw_only=True, repr=False)
class Ontology:
    """Concepts, the links between them, and topics.

    The parts are put in one fixed order, so equal content compares equal and writes the same
    bytes. Concepts come best first.
    """

    iri: str = PLACEHOLDER_BASE.rstrip("/")
    base: str = PLACEHOLDER_BASE
    title: str = "Learned ontology"
    concepts: tuple[Concept, ...] = ()
    retired: tuple[Concept, ...] = ()
    """Deprecated concepts, which stand outside the hierarchy."""
    links: tuple[Link, ...] = ()
    topics: tuple[Topic, ...] = ()
    decisions: tuple[Decision, ...] = ()
    run: Run | None = None
    """None for a file that ontogen did not write."""
    statements: tuple[str, ...] = ()
    """What a loaded file says beyond these records, as lines of N-Triples."""

    def __post_init__(self) -> None:
        concepts = _ranked(self.concepts)
        ordered = {
            "concepts": concepts,
            "retired": _ranked(self.retired),
            "links": tuple(sorted(map(_tidy, self.links), key=_ends)),
            "topics": _best_first(self.topics, concepts),
            "decisions": tuple(sorted(set(self.decisions))),
            "statements": tuple(sorted(set(self.statements))),
        }
        for name, value in ordered.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"<Ontology {self.title!r}: {len(self.concepts)} concepts, {len(self.links)} links>"

    def concept(self, name: str | Concept) -> Concept:
        """The concept with this label or IRI. A miss raises `InputError` with suggestions."""
        if isinstance(name, Concept):
            name = name.iri
        if found := self._by_iri.get(name) or self._by_name.get(name.strip()):
            return found
        if found := self._by_name.get(" ".join(name.casefold().split())):
            return found
        from ontogen.text.keys import key

        wanted = key(name.lower())
        for text, concept in self._by_name.items():
            if text[:1] == wanted[:1] and key(text) == wanted:
                return concept
        raise InputError(f"There is no concept {name!r}. {self._suggestions(name.casefold())}")

    def parents(self, concept: str | Concept) -> list[Concept]:
        """The concepts directly above: superclasses, an individual's classes, broader ones."""
        return self._look_up(self._parents.get(self.concept(concept).iri, ()))

    def children(self, concept: str | Concept) -> list[Concept]:
        """The concepts directly below, individuals included."""
        return self._look_up(self._children.get(self.concept(concept).iri, ()))

    def links_of(self, concept: str | Concept, relation: str | None = None) -> list[Link]:
        """The links that start or end at a concept; only those of `relation` if it is given."""
        links = self._links_at.get(self.concept(concept).iri, ())
        return [link for link in links if relation in (None, link.relation)]

    def query(self, query: str, /, **bindings: str) -> list[dict[str, str]]:
        """Run a bundled query, a `.rq` file or SPARQL text, and return its rows."""
        from ontogen.rdf.query import query_ontology

        return query_ontology(self, query, bindings)

    def to_graph(self) -> rdflib.Graph:
        """The ontology as an rdflib graph."""
        import rdflib

        from ontogen.rdf.write import to_turtle

        return rdflib.Graph().parse(data=to_turtle(self), format="turtle")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the ontology as Turtle, whole or not at all."""
        from ontogen.rdf.write import save

        save(self, Path(path))

    @cached_property
    def _by_iri(self) -> Mapping[str, Concept]:
        return {concept.iri: concept for concept in (*self.concepts, *self.retired)}

    @cached_property
    def _by_name(self) -> Mapping[str, Concept]:
        """Preferred labels win over other names, and live concepts over retired ones."""
        names: dict[str, Concept] = {}
        for concepts in (self.concepts, self.retired):
            pairs = [(concept.label, concept) for concept in concepts]
            pairs += [(label, concept) for concept in concepts for label in concept.alt_labels]
            pairs += [(label.casefold(), concept) for label, concept in pairs]
            pairs += [(last_part(concept.iri), concept) for concept in concepts]
            for name, concept in pairs:
                names.setdefault(name, concept)
        return names

    @cached_property
    def _parents(self) -> Mapping[str, list[str]]:
        return adjacency((x.source, x.target) for x in self.links if x.relation in HIERARCHICAL)

    @cached_property
    def _children(self) -> Mapping[str, list[str]]:
        return adjacency((x.target, x.source) for x in self.links if x.relation in HIERARCHICAL)

    @cached_property
    def _links_at(self) -> Mapping[str, list[Link]]:
        links: dict[str, list[Link]] = {}
        for link in self.links:
            for end in {link.source, link.target}:
                links.setdefault(end, []).append(link)
        return links

    def _look_up(self, iris: Iterable[str]) -> list[Concept]:
        return [self._by_iri[iri] for iri in iris]

    def _suggestions(self, name: str) -> str:
        close = get_close_matches(name, self._by_name, n=8, cutoff=0.7)
        close += [concept.label for concept in self.concepts if name in concept.label.casefold()]
        labels = list(dict.fromkeys(self._by_name[text].label for text in close))[:5]
        if not labels:
            return "`ontogen tree FILE` lists the concepts."
        return "Did you mean " + ", ".join(map(repr, labels)) + "?"


def _ranked(concepts: Iterable[Concept]) -> tuple[Concept, ...]:
    tidied = (
        replace(
            concept,
            alt_labels=tuple(sorted(set(concept.alt_labels) - {concept.label})),
            evidence=_in_order(concept.evidence),
        )
        for concept in concepts
    )
    return tuple(sorted(tidied, key=lambda concept: (-(concept.score or 0), concept.iri)))


def _in_order(evidence: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
    if len(evidence) < 2:
        return evidence
    return tuple(
        sorted(set(evidence), key=lambda e: (e.rule, e.document or "", e.start or 0, repr(e)))
    )


def _tidy(link: Link) -> Link:
    source, target = link.source, link.target
    if link.relation == RELATED and target < source:  # symmetric, so it is held once
        source, target = target, source
    return Link(source, target, link.relation, link.confidence, _in_order(link.evidence))


def _ends(link: Link) -> tuple[str, str, str]:
    return link.source, link.relation, link.target


def _best_first(topics: Iterable[Topic], concepts: Iterable[Concept]) -> tuple[Topic, ...]:
    """A concept that many topics share says less about any one of them."""
    topics = sorted(topics, key=lambda topic: topic.number)
    shared = Counter(iri for topic in topics for iri in set(topic.concepts))
    worth = {c.iri: (c.score or 0) / shared[c.iri] for c in concepts if c.iri in shared}
    return tuple(
        Topic(
            topic.number,
            tuple(sorted(topic.words, key=lambda pair: (-pair[1], pair[0]))),
            tuple(sorted(worth.keys() & topic.concepts, key=lambda iri: (-worth[iri], iri))),
        )
        for topic in topics
    )
