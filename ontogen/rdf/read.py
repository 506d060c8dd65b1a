"""RDF as an `Ontology`: ontogen's own files, and anyone's SKOS or OWL."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontogen.errors import InputError
from ontogen.iris import PLACEHOLDER_BASE, last_part, local_name, namespace
from ontogen.ontology import Ontology
from ontogen.rdf import terms
from ontogen.rdf.index import Index, Term, plain
from ontogen.rdf.syntax import read_triples, to_lines, with_stable_blank_nodes
from ontogen.rdf.terms import AXIOM_ENDS, DCTERMS, OG, OWL, RDF, RDFS, SKOS
from ontogen.rdf.write import declarations, to_triples
from ontogen.records import (
    BROADER,
    IS_A,
    PART_OF,
    RELATED,
    Concept,
    Decision,
    Definition,
    Evidence,
    Link,
    Match,
    Run,
    Topic,
)

_AXIOM_PROPERTIES = {
    *(RDF.type, OG.confidence, OG.weight),
    *AXIOM_ENDS,
    *terms.EVIDENCE_FIELDS.values(),
}
_VOCABULARIES = tuple(terms.PREFIXES.values())


def load(path: str | os.PathLike[str]) -> Ontology:
    """Read an ontology from an RDF file: one that ontogen wrote, or any SKOS or OWL file."""
    return from_triples(read_triples(Path(path)), str(path))


def from_triples(triples: Sequence[Triple], name: str = "The graph") -> Ontology:
    """Make records of what the triples say, and carry the rest unread."""
    reader = _Reader(Index(triples), name)
    ontology = reader.ontology()
    written = set(to_triples(ontology))
    rest = [t for t in triples if t not in written and t.subject not in reader.read_axioms]
    rest = [triple for triple in rest if not reader.is_outdated(triple)]
    if reader.ours:
        declared = set(declarations(rest))
        rest = [triple for triple in rest if triple not in declared]
    return replace(ontology, statements=to_lines(with_stable_blank_nodes(rest)))


class _Reader:
    def __init__(self, index: Index, name: str) -> None:
        self.index = index
        self.read_axioms: set[Term] = set()
        self.axioms: defaultdict[tuple[Term, ...], list[Term]] = defaultdict(list)
        ours = sorted((node for node, _ in index.pairs(OG.formatVersion)), key=str)
        headers = ours or sorted(index.instances(OWL.Ontology), key=str)
        named = [node for node in headers if isinstance(node, NamedNode)]
        self.header = named[0] if named else NamedNode(PLACEHOLDER_BASE.rstrip("/"))
        self.base = index.value(self.header, OG.baseIri) or namespace(self.header.value)
        self.ours = bool(ours)
        if not ours:
            return
        version = index.value(ours[0], OG.formatVersion)
        if version != terms.FORMAT_VERSION:
            raise InputError(
                f"{name} has format version {version}, and this ontogen reads version "
                f"{terms.FORMAT_VERSION}. Upgrade ontogen."
            )
        for node in index.instances(OWL.Axiom):
            about = index.about(node)
            if isinstance(node, BlankNode) and {*AXIOM_ENDS} <= about.keys() <= _AXIOM_PROPERTIES:
                self.axioms[tuple(about[end][0] for end in AXIOM_ENDS)].append(node)

    def ontology(self) -> Ontology:
        index, header = self.index, self.header
        concepts = self.concepts()
        live = {node: concept for node, concept in concepts.items() if not concept.deprecated}
        titles = index.english(header, DCTERMS.title) or index.english(header, RDFS.label)
        run = None
        if self.ours:
            settings = tuple(index.english(header, OG.setting))
            run = Run(
                **{"version": "", **index.fields(header, terms.RUN_FIELDS)}, settings=settings
            )
        return Ontology(
            iri=header.value,
            base=self.base,
            title=titles[0] if titles else last_part(header.value),
            concepts=tuple(live.values()),
            retired=tuple(concept for concept in concepts.values() if concept.deprecated),
            links=tuple(self.links(live)),
            topics=tuple(
                self.topic(node)
                for node, _ in index.pairs(OG.topicNumber)
                if index.value(node, OG.topicNumber) is not None
            ),
            decisions=tuple(
                Decision(**fields)
                for node in index.objects(header, OG.decision)
                if {"action", "concept"}
                <= (fields := index.fields(node, terms.DECISION_FIELDS)).keys()
            ),
            run=run,
        )

    def concepts(self) -> dict[Term, Concept]:
        index = self.index
        classes = index.instances(OWL.Class) | index.instances(RDFS.Class)
        classes |= index.instances(SKOS.Concept)
        for relation in (RDFS.subClassOf, SKOS.broader, SKOS.narrower):
            classes |= {subject for subject, _ in index.pairs(relation)}
        classes = {node for node in classes if _is_own_name(node)}
        individuals = {node for node, kind in index.pairs(RDF.type) if kind in classes}
        individuals |= index.instances(OWL.NamedIndividual)
        individuals -= classes | index.instances(SKOS.Collection)
        individuals -= index.instances(SKOS.ConceptScheme) | index.instances(OWL.Ontology)
        return {
            node: self.concept(node, individual=node in individuals)
            for node in classes | individuals
            if isinstance(node, NamedNode) and (node in classes or self.labels(node))
        }

    def labels(self, node: Term) -> list[str]:
        index = self.index
        preferred, shown = index.english(node, SKOS.prefLabel), index.english(node, RDFS.label)
        # Protégé's rename changes rdfs:label alone. So where ontogen wrote both and they differ,
        # that one leads, unless it is still the label from which the IRI was made.
        edited = self.is_native(node) and not {*preferred} & {*shown}
        first = [x for x in shown[:1] if edited and local_name(x) != last_part(plain(node))]
        names = [*first, *preferred, *shown, *index.english(node, SKOS.altLabel)]
        if not names:  # a vocabulary in another language
            texts = index.texts(node, SKOS.prefLabel) or index.texts(node, RDFS.label)
            names = [text.value for text in sorted(texts, key=lambda x: (x.language, x.value))]
        return list(dict.fromkeys(names))

    def is_outdated(self, triple: Triple) -> bool:
        """Whether a statement that the writer would not repeat is one that an edit has overtaken.

        Kept, it would give a renamed concept two preferred labels, or leave a moved one on top.
        """
        if triple.predicate == SKOS.prefLabel:
            english = isinstance(triple.object, Literal) and triple.object.language == "en"
            return english and self.is_native(triple.subject)
        scheme = terms.scheme_of(self.base) if self.ours else None
        if triple.predicate == SKOS.topConceptOf:
            return triple.object == scheme and self.is_native(triple.subject)
        if triple.predicate == SKOS.hasTopConcept:
            return triple.subject == scheme and self.is_native(triple.object)
        return False

    def is_native(self, node: Term) -> bool:
        """Whether ontogen wrote this concept, rather than carried it from a user's file."""
        marks = self.index.objects(node, SKOS.inScheme) + self.index.objects(node, RDFS.isDefinedBy)
        return self.ours and terms.scheme_of(self.base) in marks

    def concept(self, node: NamedNode, *, individual: bool) -> Concept:
        index, native = self.index, self.is_native(node)
        label, *others = self.labels(node) or [last_part(node.value)]
        definition = None
        if texts := index.english(node, SKOS.definition):
            confidence, source = self.evidence(node, SKOS.definition, _english(texts[0]), native)
            definition = Definition(texts[0], confidence, source[0] if source else None)
        return Concept(
            iri=node.value,
            label=label,
            alt_labels=tuple(others),
            individual=individual,
            evidence=self.evidence(node, RDFS.label, _english(label), native)[1],
            definition=definition,
            match=self.match(node),
            deprecated=index.is_retired(node),
            replaced_by=next(iter(self.iris(node, DCTERMS.isReplacedBy)), None),
            foreign=not native,
            **index.fields(node, terms.CONCEPT_FIELDS),
        )

    def iris(self, node: Term, predicate: NamedNode) -> list[str]:
        values = self.index.objects(node, predicate)
        return sorted(value.value for value in values if isinstance(value, NamedNode))

    def match(self, node: NamedNode) -> Match | None:
        fields = self.index.fields(node, terms.MATCH_FIELDS)
        if "status" not in fields:
            return None
        exact = self.iris(node, SKOS.exactMatch)
        mapped = exact + self.iris(node, SKOS.closeMatch)
        if fields["status"] == "matched" and mapped:
            # A mapping that was added by hand is seldom to an IRI of DBpedia's shape.
            resource = min(mapped, key=lambda iri: "/resource/" not in iri)
            fields |= {"resource": resource, "exact": resource in exact}
        return Match(**fields)

    def links(self, concepts: dict[Term, Concept]) -> Iterator[Link]:
        relations = {RDFS.subClassOf: IS_A, RDF.type: IS_A, SKOS.broader: BROADER}
        relations |= {SKOS.related: RELATED, DCTERMS.isPartOf: PART_OF}
        relations |= learned_properties(self.index)
        seen = set()
        for predicate, relation in relations.items():
            pairs = self.index.pairs(predicate)
            if relation == BROADER:
                pairs = pairs + [(b, a) for a, b in self.index.pairs(SKOS.narrower)]
            for source, target in pairs:
                if source not in concepts or target not in concepts:
                    continue
                if predicate == RDF.type and not concepts[source].individual:
                    continue
                if relation == RELATED and concepts[target].iri < concepts[source].iri:
                    source, target = target, source
                statement = (source, target, IS_A if relation == BROADER else relation)
                if statement not in seen:
                    seen.add(statement)
                    ends = concepts[source].iri, concepts[target].iri
                    yield Link(*ends, relation, *self.evidence(source, predicate, target))

    def topic(self, node: Term) -> Topic:
        words = []
        for word in self.index.objects(node, OG.word):
            axioms = self.axioms.get((node, OG.word, word), [])
            self.read_axioms.update(axioms)
            weight = self.index.value(axioms[0], OG.weight) if axioms else None
            words.append((plain(word), weight or 0.0))
        number = self.index.value(node, OG.topicNumber)
        return Topic(number, tuple(words), tuple(self.iris(node, SKOS.member)))

    def evidence(
        self, source: Term, predicate: NamedNode, target: Term, wanted: bool = True
    ) -> tuple[float | None, tuple[Evidence, ...]]:
        """The confidence and the evidence that annotate a statement."""
        axioms = self.axioms.get((source, predicate, target), []) if wanted else []
        self.read_axioms.update(axioms)
        confidences = [self.index.value(node, OG.confidence) for node in axioms]
        pieces = [self.index.fields(node, terms.EVIDENCE_FIELDS) for node in axioms]
        return (
            max((value for value in confidences if value is not None), default=None),
            tuple(Evidence(**fields) for fields in pieces if "rule" in fields),
        )


def learned_properties(index: Index) -> dict[NamedNode, str]:
    """Each property that stands for a verb. A decision has `og:relation` too, but no type."""
    return {
        node: str(index.value(node, OG.relation))
        for node, _ in index.pairs(OG.relation)
        if isinstance(node, NamedNode) and index.objects(node, RDF.type)
    }


def _is_own_name(node: Term) -> bool:
    return isinstance(node, NamedNode) and not node.value.startswith(_VOCABULARIES)


def _english(text: str) -> Literal:
    return Literal(text, language="en")
