"""An `Ontology` as RDF that is valid OWL 2 DL and valid SKOS at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from hashlib import sha256
from pathlib import Path

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontogen.errors import OutputError
from ontogen.files import check_writable, write_whole
from ontogen.iris import property_name
from ontogen.ontology import Ontology
from ontogen.rdf import terms
from ontogen.rdf.syntax import FORMATS, from_lines, turtle
from ontogen.rdf.terms import DCTERMS, OG, OWL, RDF, RDFS, SKOS, XSD
from ontogen.records import (
    BROADER,
    HIERARCHICAL,
    IS_A,
    PART_OF,
    RELATED,
    Concept,
    Evidence,
    Link,
    Run,
    Topic,
)

_Pairs = list[tuple[NamedNode, NamedNode | Literal]]
_PROPERTIES = {BROADER: SKOS.broader, RELATED: SKOS.related, PART_OF: DCTERMS.isPartOf}


def check_output(path: Path) -> None:
    """Fail now if `save` could not write `path`, or its name promises another syntax."""
    if path.suffix.lower() in {*FORMATS, ".csv"} - {".ttl", ".owl"}:
        raise OutputError(
            f"An ontology is saved as Turtle, so name it {path.with_suffix('.ttl').name}. "
            "`ontogen export` converts it to other formats."
        )
    check_writable(path)


def save(ontology: Ontology, path: Path) -> None:
    """Write the ontology as Turtle, whole or not at all."""
    check_output(path)
    write_whole(path, to_turtle(ontology))


def to_turtle(ontology: Ontology) -> bytes:
    """The bytes of the ontology's file."""
    return turtle(to_triples(ontology), ontology.base)


def to_triples(ontology: Ontology) -> list[Triple]:
    """Every statement of the ontology, in no particular order."""
    carried = from_lines(ontology.statements)
    if ontology.run is None:
        return carried
    own = list(_records(ontology, ontology.run))
    declared = {triple.subject for triple in carried if triple.predicate == RDF.type}
    triples = own + carried
    return triples + [t for t in declarations(triples) if t.subject not in declared]


def declarations(triples: Iterable[Triple]) -> list[Triple]:
    """The declaration of each borrowed term that the triples use."""
    kind = RDF.type
    used = {triple.object if triple.predicate == kind else triple.predicate for triple in triples}
    return [
        Triple(term, kind, declared)
        for term in used
        if isinstance(term, NamedNode) and (declared := terms.declared_kind(term))
    ]


def _records(ontology: Ontology, run: Run) -> Iterator[Triple]:
    header, scheme = NamedNode(ontology.iri), terms.scheme_of(ontology.base)
    concepts = {concept.iri: concept for concept in ontology.concepts}
    yield from _header(header, ontology, run)
    yield from _about(scheme, [*_types(SKOS.ConceptScheme), *_labels(ontology.title)])
    below = {link.source for link in ontology.links if link.relation in HIERARCHICAL}
    for concept in (*ontology.concepts, *ontology.retired):
        if concept.foreign:
            continue
        node = NamedNode(concept.iri)
        yield from _concept(node, concept)
        if concept.individual or concept.deprecated:
            yield Triple(node, RDFS.isDefinedBy, scheme)
            continue
        yield Triple(node, SKOS.inScheme, scheme)
        if concept.iri not in below:
            yield Triple(node, SKOS.topConceptOf, scheme)
            yield Triple(scheme, SKOS.hasTopConcept, node)
    for link in ontology.links:
        source, target = concepts[link.source], concepts[link.target]
        if link.evidence or not (source.foreign or (link.relation == RELATED and target.foreign)):
            yield from _link(link, source, target, ontology.base)
    for topic in ontology.topics:
        yield from _topic(topic, ontology.base)


def _header(header: NamedNode, ontology: Ontology, run: Run) -> Iterator[Triple]:
    yield from _about(
        header,
        [
            (RDF.type, OWL.Ontology),
            (DCTERMS.title, _english(ontology.title)),
            (OG.formatVersion, _literal(terms.FORMAT_VERSION)),
            (OG.baseIri, Literal(ontology.base)),
            *((OG.setting, Literal(line)) for line in run.settings),
            *_fields(run, terms.RUN_FIELDS),
        ],
    )
    for decision in ontology.decisions:
        pairs = _fields(decision, terms.DECISION_FIELDS)
        node = NamedNode(f"{ontology.base}decision-{_digest(pairs)}")
        yield Triple(header, OG.decision, node)
        yield from _about(node, pairs)


def _concept(node: NamedNode, concept: Concept) -> Iterator[Triple]:
    pairs = [*_labels(concept.label), *_fields(concept, terms.CONCEPT_FIELDS)]
    pairs += [(SKOS.altLabel, _english(label)) for label in concept.alt_labels]
    if concept.individual:
        pairs += _types()
    elif concept.deprecated:
        pairs.append((RDF.type, OWL.Class))
    else:
        pairs += _types(OWL.Class, SKOS.Concept)
    if concept.deprecated:
        pairs.append((OWL.deprecated, Literal(True)))
    if concept.replaced_by:
        pairs.append((DCTERMS.isReplacedBy, NamedNode(concept.replaced_by)))
    if match := concept.match:
        pairs += _fields(match, terms.MATCH_FIELDS)
        if match.resource:
            relation = SKOS.exactMatch if match.exact else SKOS.closeMatch
            pairs.append((relation, NamedNode(match.resource)))
    yield from _about(node, pairs)
    yield from _evidence(Triple(node, RDFS.label, _english(concept.label)), concept.evidence)
    if definition := concept.definition:
        statement = Triple(node, SKOS.definition, _english(definition.text))
        yield statement
        source = [definition.evidence] if definition.evidence else []
        yield from _evidence(statement, source, definition.confidence)


def _link(link: Link, source: Concept, target: Concept, base: str) -> Iterator[Triple]:
    start, end = NamedNode(link.source), NamedNode(link.target)
    if link.relation == IS_A:
        predicate = RDF.type if source.individual else RDFS.subClassOf
        yield Triple(end, RDF.type, OWL.Class)  # a user's SKOS concept is not yet one
    elif link.relation in _PROPERTIES:
        predicate = _PROPERTIES[link.relation]
    else:
        predicate = NamedNode(base + property_name(link.relation))
        yield Triple(predicate, RDF.type, OWL.ObjectProperty)
        yield Triple(predicate, RDFS.label, _english(link.relation))
        yield Triple(predicate, OG.relation, Literal(link.relation))
    if link.relation in HIERARCHICAL and not source.individual:
        yield Triple(start, SKOS.broader, end)
        if not target.foreign:
            yield Triple(end, SKOS.narrower, start)
    if link.relation == RELATED:
        yield Triple(end, SKOS.related, start)
    statement = Triple(start, predicate, end)
    yield statement
    yield from _evidence(statement, link.evidence, link.confidence)


def _topic(topic: Topic, base: str) -> Iterator[Triple]:
    node = NamedNode(f"{base}topic-{topic.number}")
    pairs = [*_types(SKOS.Collection), *_labels(topic.label)]
    pairs.append((OG.topicNumber, _literal(topic.number)))
    yield from _about(node, pairs + [(SKOS.member, NamedNode(iri)) for iri in topic.concepts])
    for word, weight in topic.words:
        statement = Triple(node, OG.word, _english(word))
        yield statement
        if weight:
            yield from _axiom(statement, [(OG.weight, _literal(weight))])


def _evidence(
    statement: Triple, evidence: Iterable[Evidence], confidence: float | None = None
) -> Iterator[Triple]:
    sure: _Pairs = [] if confidence is None else [(OG.confidence, _literal(confidence))]
    pieces = [_fields(piece, terms.EVIDENCE_FIELDS) for piece in evidence]
    for pairs in pieces or ([[]] if sure else []):
        yield from _axiom(statement, pairs + sure)


def _axiom(statement: Triple, annotations: _Pairs) -> Iterator[Triple]:
    node = BlankNode("e" + _digest(annotations, str(statement)))
    yield Triple(node, RDF.type, OWL.Axiom)
    yield Triple(node, OWL.annotatedSource, statement.subject)
    yield Triple(node, OWL.annotatedProperty, statement.predicate)
    yield Triple(node, OWL.annotatedTarget, statement.object)
    yield from _about(node, annotations)


def _about(node: NamedNode | BlankNode, pairs: _Pairs) -> list[Triple]:
    return [Triple(node, predicate, value) for predicate, value in pairs]


def _types(*classes: NamedNode) -> _Pairs:
    return [(RDF.type, kind) for kind in (OWL.NamedIndividual, *classes)]


def _labels(label: str) -> _Pairs:
    return [(RDFS.label, _english(label)), (SKOS.prefLabel, _english(label))]


def _fields(record: object, properties: Mapping[str, NamedNode]) -> _Pairs:
    return [
        (predicate, _english(value) if name == "quotation" else _literal(value))
        for name, predicate in properties.items()
        if (value := getattr(record, name)) not in (None, "")
    ]


def _english(text: str) -> Literal:
    return Literal(text, language="en")


def _literal(value: str | float) -> Literal:
    if isinstance(value, float):
        return Literal(format(Decimal(str(value)), "f"), datatype=XSD.decimal)
    return Literal(value)


def _digest(pairs: _Pairs, prefix: str = "") -> str:
    content = prefix + "".join(f"{predicate}{value}" for predicate, value in pairs)
    return sha256(content.encode()).hexdigest()[:16]
