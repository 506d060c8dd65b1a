"""The SKOS Reference's integrity conditions on classes and relations, by their numbers there."""

from __future__ import annotations

from collections.abc import Iterator

from ontogen.graphs import adjacency, reachable
from ontogen.rdf.checks.subject import Subject, components, turned
from ontogen.rdf.index import Term
from ontogen.rdf.terms import RDF, SKOS

_UP = (SKOS.broader, SKOS.broaderTransitive, SKOS.broadMatch)
_DOWN = (SKOS.narrower, SKOS.narrowerTransitive, SKOS.narrowMatch)
_ACROSS = (SKOS.related, SKOS.relatedMatch)


def schemes_that_are_concepts(file: Subject) -> Iterator[str]:
    """S9: a concept scheme is not a concept."""
    for node in _schemes(file) & _concepts(file):
        yield f"{file.name(node)} is a concept scheme, but is typed or linked as a concept."


def collections_that_are_more(file: Subject) -> Iterator[str]:
    """S37: a collection is neither a concept nor a concept scheme."""
    collections = file.instances(SKOS.Collection) | file.instances(SKOS.OrderedCollection)
    collections |= {node for node, _ in file.pairs(SKOS.member)}
    for node in collections & (_concepts(file) | _schemes(file)):
        yield f"{file.name(node)} is a collection, but is typed or linked as a concept or scheme."


def related_ancestors(file: Subject) -> Iterator[str]:
    """S27: no concept is related to one of its ancestors."""
    parents = adjacency(file.edges(*_UP) | turned(file.edges(*_DOWN)))
    related = file.edges(*_ACROSS)
    for concept, others in adjacency(related | turned(related)).items():
        for ancestor in reachable(concept, parents).intersection(others):
            yield f"{file.name(concept)} is related to its ancestor {file.name(ancestor)}."


def clashing_matches(file: Subject) -> Iterator[str]:
    """S46: an exact match, which is symmetric and transitive, is not a broad or related one."""
    exact = file.edges(SKOS.exactMatch)
    group = {node: n for n, nodes in enumerate(components(exact | turned(exact))) for node in nodes}
    for one, other in file.edges(SKOS.broadMatch, SKOS.narrowMatch, SKOS.relatedMatch):
        if one in group and group[one] == group.get(other):
            yield f"{file.names((one, other))} match exactly, and also as broader or related."


def undeclared_concepts(file: Subject) -> Iterator[str]:
    """A link to something that has no type is most often a typing mistake."""
    links = file.broader | file.subclasses | file.edges(SKOS.related)
    for node in {node for edge in links for node in edge}:
        if not file.objects(node, RDF.type):
            yield f"{file.name(node)} is linked as a concept, but the file does not declare it."


def _concepts(file: Subject) -> set[Term]:
    """Declared, or implied by the domain or range of a property."""
    links = file.edges(*_UP, *_DOWN, *_ACROSS, SKOS.exactMatch, SKOS.closeMatch)
    tops = file.edges(SKOS.topConceptOf) | turned(file.edges(SKOS.hasTopConcept))
    linked = {node for edge in links for node in edge}
    return file.instances(SKOS.Concept) | linked | {concept for concept, _ in tops}


def _schemes(file: Subject) -> set[Term]:
    edges = file.edges(SKOS.inScheme, SKOS.topConceptOf) | turned(file.edges(SKOS.hasTopConcept))
    return file.instances(SKOS.ConceptScheme) | {scheme for _, scheme in edges}
