"""The file under check, and the views of it that several checks share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from pyoxigraph import NamedNode, Triple

from ontogen.rdf.index import Index, Term
from ontogen.rdf.terms import OWL, RDF, RDFS, SKOS, XSD

Edge = tuple[Term, Term]
_BUILT_IN = (RDF.iri, RDFS.iri, OWL.iri, XSD.iri)
# A message stays readable, and a cycle through 20,000 concepts stays one line.
_MOST_NAMES = 20


class Subject(Index):
    """The statements as the file has them, before any reader has tidied them."""

    def __init__(self, triples: Sequence[Triple]) -> None:
        super().__init__(triples)
        self.triples = triples

    def edges(self, *predicates: NamedNode) -> set[Edge]:
        """The pairs of named things that any of the properties joins."""
        return {
            (source, target)
            for predicate in predicates
            for source, target in self.pairs(predicate)
            if isinstance(source, NamedNode) and isinstance(target, NamedNode)
        }

    @cached_property
    def broader(self) -> set[Edge]:
        """Child and parent, whichever way round SKOS says it."""
        return self.edges(SKOS.broader) | turned(self.edges(SKOS.narrower))

    @cached_property
    def subclasses(self) -> set[Edge]:
        """Child and parent, `owl:Thing` and its like aside."""
        return {edge for edge in self.edges(RDFS.subClassOf) if not any(map(is_built_in, edge))}

    @cached_property
    def concepts(self) -> set[Term]:
        """The named classes and SKOS concepts, but not the terms that the file only borrows."""
        kinds = (SKOS.Concept, OWL.Class, RDFS.Class)
        return {
            node
            for kind in kinds
            for node in self.instances(kind)
            if isinstance(node, NamedNode) and not node.value.startswith((*_BUILT_IN, SKOS.iri))
        }

    def name(self, node: Term) -> str:
        """A label, if there is one, and the IRI."""
        labels = self.english(node, SKOS.prefLabel) or self.english(node, RDFS.label)
        shown = str(node) if isinstance(node, NamedNode) else "an unnamed node"
        return f'"{labels[0]}" {shown}' if labels else shown

    def names(self, nodes: Iterable[Term]) -> str:
        """Several nodes, in a fixed order."""
        names = sorted(map(self.name, nodes))
        more = len(names) - _MOST_NAMES
        return ", ".join(names[:_MOST_NAMES]) + (f" and {more:,} more" if more > 0 else "")


def turned(edges: Iterable[Edge]) -> set[Edge]:
    """Each edge the other way round."""
    return {(target, source) for source, target in edges}


def is_built_in(term: Term) -> bool:
    """Whether RDF, RDFS, OWL or XML Schema defines the term."""
    return isinstance(term, NamedNode) and term.value.startswith(_BUILT_IN)


def components(edges: set[Edge]) -> list[list[Term]]:
    """The groups of nodes that lie on a cycle together."""
    if not edges:
        return []
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    number = {node: n for n, node in enumerate({node for edge in edges for node in edge})}
    ends = [number[source] for source, _ in edges], [number[target] for _, target in edges]
    matrix = coo_array(([1] * len(edges), ends), shape=(len(number), len(number)))
    count, group_of = connected_components(matrix, connection="strong")
    groups: list[list[Term]] = [[] for _ in range(count)]
    for node, group in zip(number, group_of, strict=True):
        groups[group].append(node)
    return [group for group in groups if len(group) > 1 or (group[0], group[0]) in edges]
