"""Checks of the hierarchy's shape."""

from __future__ import annotations

from collections.abc import Iterator

from ontogen.graphs import adjacency, implied
from ontogen.rdf.checks.subject import Edge, Subject, components, turned
from ontogen.rdf.terms import DCTERMS, SKOS


def cycles(file: Subject) -> Iterator[str]:
    """A reasoner accepts a cycle, and silently makes its classes equivalent."""
    for group in components(file.subclasses | file.broader):
        yield f"Each of these is its own ancestor: {file.names(group)}."


def part_cycles(file: Subject) -> Iterator[str]:
    """Nothing is a part of itself."""
    for group in components(_parts(file)):
        yield f"Each of these is a part of itself: {file.names(group)}."


def implied_links(file: Subject) -> Iterator[str]:
    """A link to a parent that is also an ancestor by a longer path of the same property."""
    for edges in (file.subclasses, file.broader):
        on_cycle = {node for group in components(edges) for node in group}
        for child, parent in implied(adjacency(e for e in edges if on_cycle.isdisjoint(e))):
            yield f"Other links imply the one from {file.name(child)} to {file.name(parent)}."


def parts_that_are_kinds(file: Subject) -> Iterator[str]:
    """A wheel is a part of a car, and so not a kind of car."""
    for part, whole in _parts(file) & file.subclasses:
        yield f"{file.name(part)} is both a part and a kind of {file.name(whole)}."


def top_concepts_with_parents(file: Subject) -> Iterator[str]:
    """A parent in another scheme is no fault."""
    tops, parents = _top_concepts(file), adjacency(file.broader)
    for concept, scheme in tops:
        above = [
            parent
            for parent in parents.get(concept, ())
            if (parent, scheme) in tops
            or scheme in (file.objects(parent, SKOS.inScheme) or [scheme])
        ]
        if above:
            yield f"{file.name(concept)} is a top concept but stands under {file.names(above)}."


def unmarked_top_concepts(file: Subject) -> Iterator[str]:
    """A SKOS browser starts from the top concepts, so it never shows these."""
    if not file.instances(SKOS.ConceptScheme):
        return
    placed = {concept for concept, _ in file.broader | _top_concepts(file)}
    for concept in file.instances(SKOS.Concept) - placed:
        if not file.is_retired(concept):
            yield f"{file.name(concept)} has no broader concept and is not a top concept."


def _parts(file: Subject) -> set[Edge]:
    return file.edges(DCTERMS.isPartOf) | turned(file.edges(DCTERMS.hasPart))


def _top_concepts(file: Subject) -> set[Edge]:
    return file.edges(SKOS.topConceptOf) | turned(file.edges(SKOS.hasTopConcept))
