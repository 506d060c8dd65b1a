"""Smaller views of an ontology: without evidence, as plain OWL and as plain SKOS."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontogen.ontology import Ontology
from ontogen.rdf import terms
from ontogen.rdf.index import Index, Term
from ontogen.rdf.read import from_triples, learned_properties
from ontogen.rdf.terms import DCTERMS, OG, OWL, RDF, RDFS, SKOS
from ontogen.rdf.write import declarations, to_triples
from ontogen.records import BROADER, DECISION, HIERARCHICAL

_MEASURES = {
    *terms.EVIDENCE_FIELDS.values(),
    *terms.CONCEPT_FIELDS.values(),
    *(OG.confidence, OG.weight, OG.linkCount, OG.textHits, OG.wordCount, OG.candidateCount),
}
# The words that make up a topic's label.
_NAMING_WORDS = 3
_SKOS_STRUCTURE = {
    *(SKOS.broader, SKOS.narrower, SKOS.inScheme, SKOS.topConceptOf, SKOS.hasTopConcept),
    SKOS.prefLabel,
}


def without_evidence(ontology: Ontology) -> Ontology:
    """The ontology with no sentence of the corpus, document name, count or confidence."""
    topics = tuple(
        replace(topic, words=tuple((word, 0.0) for word, _ in topic.words[:_NAMING_WORDS]))
        for topic in ontology.topics
    )
    # Working on statements also reaches evidence that an editor has parted from its link.
    triples = to_triples(replace(ontology, topics=topics))
    index = Index(triples)
    axioms = {node for node in index.instances(OWL.Axiom) if _MEASURES & index.about(node).keys()}
    quoted = {_annotated(index, node) for node in axioms if _quotes_a_definition(index, node)}
    kept = [
        triple
        for triple in triples
        if triple.subject not in axioms
        and triple.subject not in _MEASURES
        and triple.predicate not in _MEASURES
        and (triple.subject, triple.predicate, triple.object) not in quoted
    ]
    return from_triples(kept)


def plain_owl(ontology: Ontology) -> list[Triple]:
    """Classes and individuals, none of them both, with SKOS terms only as annotations."""
    triples = to_triples(ontology)
    index = Index(triples)
    grouping = index.instances(SKOS.ConceptScheme) | index.instances(SKOS.Collection)
    grouping |= {decision for _, decision in index.pairs(OG.decision)}
    verbs = learned_properties(index)
    classes = {
        NamedNode(c.iri) for c in (*ontology.concepts, *ontology.retired) if not c.individual
    }
    punned = index.instances(SKOS.Concept) | {NamedNode(c.iri) for c in ontology.retired}
    punned &= classes

    def wanted(t: Triple) -> bool:
        if t.subject in grouping or t.object in grouping or t.predicate in _SKOS_STRUCTURE:
            return False
        if t.predicate == RDF.type:
            return not (
                _within(t.subject, SKOS, OG)
                or t.subject in verbs
                or t.object == SKOS.Concept
                or (t.subject in punned and t.object == OWL.NamedIndividual)
            )
        # Without its format version the file is read as anyone's, and so never gains SKOS again.
        return t.predicate not in (OG.formatVersion, OG.baseIri)

    kept = [*filter(wanted, triples), Triple(NamedNode(ontology.iri), RDF.type, OWL.Ontology)]
    kept += [Triple(node, RDF.type, OWL.Class) for node in classes]
    for concept in (*ontology.concepts, *ontology.retired):
        kept += _copied_labels(index, NamedNode(concept.iri), SKOS.prefLabel, RDFS.label)
    kept += [
        Triple(NamedNode(link.source), SKOS.broader, NamedNode(link.target))
        for link in ontology.links
        if link.relation == BROADER
    ]
    stated = {(t.subject, t.predicate, t.object) for t in kept}
    loose = {node for node in index.instances(OWL.Axiom) if _annotated(index, node) not in stated}
    kept = [triple for triple in kept if triple.subject not in loose]
    typed = {triple.subject for triple in kept if triple.predicate == RDF.type}
    borrowed = [t for t in declarations(kept) if t.subject not in typed]
    return [
        *kept,
        *(Triple(verb, RDF.type, OWL.AnnotationProperty) for verb in verbs),
        *(
            Triple(t.subject, RDF.type, OWL.AnnotationProperty)
            if t.object == OWL.ObjectProperty
            else t
            for t in borrowed
        ),
    ]


def plain_skos(ontology: Ontology) -> list[Triple]:
    """A thesaurus: named individuals become concepts, and the evidence, which is OWL, goes."""
    triples = to_triples(ontology)
    index = Index(triples)
    verbs = learned_properties(index)
    header = NamedNode(ontology.iri)
    schemes = sorted(
        (node for node in index.instances(SKOS.ConceptScheme) if isinstance(node, NamedNode)),
        key=lambda node: (node != terms.scheme_of(ontology.base), node.value),
    )
    scheme = schemes[0] if schemes else terms.scheme_of(ontology.base)
    nodes = {NamedNode(concept.iri) for concept in (*ontology.concepts, *ontology.retired)}
    described = {*nodes, *schemes, *index.instances(SKOS.Collection)}
    notes = {RDFS.comment, RDFS.seeAlso, OWL.deprecated, *verbs}
    kept = [
        triple
        for triple in triples
        if triple.subject in described
        and not isinstance(triple.object, BlankNode)
        and (
            triple.predicate in notes
            or _within(triple.predicate, SKOS, DCTERMS)
            or (triple.predicate == RDF.type and _within(triple.object, SKOS))
        )
    ]
    kept += [t for t in triples if t.subject in verbs and t.predicate != RDF.type]
    kept += [Triple(verb, RDF.type, RDF.Property) for verb in verbs]
    kept += [
        Triple(scheme, t.predicate, t.object)
        for t in triples
        if t.subject == header and _within(t.predicate, DCTERMS)
        if not isinstance(t.object, BlankNode)
    ]
    if not schemes:
        kept.append(Triple(scheme, RDF.type, SKOS.ConceptScheme))
        kept.append(Triple(scheme, SKOS.prefLabel, Literal(ontology.title, language="en")))
    for node in nodes:
        kept.append(Triple(node, RDF.type, SKOS.Concept))
        kept += _copied_labels(index, node, RDFS.label, SKOS.prefLabel)
    return [*kept, *_thesaurus_structure(ontology, index, scheme)]


def _thesaurus_structure(ontology: Ontology, index: Index, scheme: NamedNode) -> Iterator[Triple]:
    below = set()
    for link in ontology.links:
        if link.relation in HIERARCHICAL:
            below.add(link.source)
            yield Triple(NamedNode(link.source), SKOS.broader, NamedNode(link.target))
            yield Triple(NamedNode(link.target), SKOS.narrower, NamedNode(link.source))
    for concept in ontology.concepts:
        node = NamedNode(concept.iri)
        if not index.objects(node, SKOS.inScheme):
            yield Triple(node, SKOS.inScheme, scheme)
            if concept.iri not in below:
                yield Triple(node, SKOS.topConceptOf, scheme)
                yield Triple(scheme, SKOS.hasTopConcept, node)


def _copied_labels(
    index: Index, node: NamedNode, source: NamedNode, target: NamedNode
) -> Iterator[Triple]:
    """One label for each language in which the node has none under `target`."""
    languages = {label.language for label in index.texts(node, target)}
    for label in sorted(index.texts(node, source), key=str):
        if label.language not in languages:
            languages.add(label.language)
            yield Triple(node, target, label)


def _annotated(index: Index, axiom: Term) -> tuple[Term, ...]:
    return tuple(term for end in terms.AXIOM_ENDS for term in index.objects(axiom, end)[:1])


def _quotes_a_definition(index: Index, axiom: Term) -> bool:
    defines = SKOS.definition in index.objects(axiom, OWL.annotatedProperty)
    return defines and index.value(axiom, OG.rule) != DECISION


def _within(term: Term, *namespaces: terms.Namespace) -> bool:
    return isinstance(term, NamedNode) and term.value.startswith(tuple(n.iri for n in namespaces))
