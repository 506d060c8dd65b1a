"""Putting DBpedia's answers into an ontology."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontogen.graphs import adjacency, reachable
from ontogen.hierarchy.removal import without_concepts
from ontogen.linking.link import is_confirmed
from ontogen.ontology import Ontology
from ontogen.rdf.syntax import from_lines, to_lines
from ontogen.rdf.terms import MATCH_FIELDS, RDF, SKOS
from ontogen.rdf.write import declarations
from ontogen.records import DECISION, Match
from ontogen.text.keys import key


def with_matches(ontology: Ontology, matches: Mapping[str, Match]) -> Ontology:
    """The ontology with each concept's match."""
    concepts = tuple(replace(c, match=matches.get(c.iri, c.match)) for c in ontology.concepts)
    # Someone else's concepts are written from their statements, so their matches go among those.
    foreign = {NamedNode(c.iri): c.match for c in concepts if c.foreign and c.match}
    if not foreign:
        return replace(ontology, concepts=concepts)
    kept = [
        triple
        for triple in from_lines(ontology.statements)
        if not (triple.subject in foreign and triple.predicate in MATCH_FIELDS.values())
    ]
    mappings = (SKOS.exactMatch, SKOS.closeMatch, SKOS.broadMatch, SKOS.narrowMatch)
    mapped = {(t.subject, t.object) for t in kept if t.predicate in (*mappings, SKOS.relatedMatch)}
    added = [
        triple
        for node, match in foreign.items()
        for triple in _statements(node, match)
        if (triple.subject, triple.object) not in mapped  # the owner's own mapping stands
    ]
    declared = {triple.subject for triple in kept if triple.predicate == RDF.type}
    added += [triple for triple in declarations(added) if triple.subject not in declared]
    return replace(ontology, concepts=concepts, statements=to_lines(kept + added))


def without_unmatched(ontology: Ontology) -> Ontology:
    """Remove the concepts that nothing confirms; their children move up.

    An unchecked concept stays, as do someone else's and one that a user's decision keeps.
    """
    decided = {
        key(name)
        for decision in ontology.decisions
        if decision.action != "reject"
        for name in (decision.concept, decision.target)
        if name
    }
    gone = {
        concept.iri
        for concept in ontology.concepts
        if concept.match and concept.match.status == "unmatched" and not is_confirmed(concept.match)
        if not concept.foreign and all(piece.rule != DECISION for piece in concept.evidence)
        if decided.isdisjoint(map(key, (concept.iri, *concept.labels)))
    }
    labels = {concept.iri: concept.label for concept in ontology.concepts}
    return replace(
        ontology,
        concepts=tuple(concept for concept in ontology.concepts if concept.iri not in gone),
        retired=tuple(
            replace(concept, replaced_by=None) if concept.replaced_by in gone else concept
            for concept in ontology.retired
        ),
        links=tuple(without_concepts(ontology.links, gone, labels.__getitem__)),
        statements=_not_about(ontology.statements, gone),
    )


def _statements(node: NamedNode, match: Match) -> Iterator[Triple]:
    for name, predicate in MATCH_FIELDS.items():
        if (value := getattr(match, name)) is not None:
            yield Triple(node, predicate, Literal(value))
    if match.resource:
        relation = SKOS.exactMatch if match.exact else SKOS.closeMatch
        yield Triple(node, relation, NamedNode(match.resource))


def _not_about(statements: tuple[str, ...], gone: Collection[str]) -> tuple[str, ...]:
    """A restriction or an annotation that names a removed concept goes as a whole."""
    triples = from_lines(statements)
    edges = [(str(t.subject), str(t.object)) for t in triples if isinstance(t.object, BlankNode)]
    edges += [(str(t.object), str(t.subject)) for t in triples if isinstance(t.subject, BlankNode)]
    removed = {f"<{iri}>" for iri in gone}
    blank_neighbours = adjacency(edges)
    for node in list(removed):
        removed |= reachable(node, blank_neighbours)
    return to_lines(t for t in triples if removed.isdisjoint((str(t.subject), str(t.object))))
