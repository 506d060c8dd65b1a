"""The RDF terms that ontogen writes, and the kind that each is declared as."""

from __future__ import annotations

from pyoxigraph import NamedNode

FORMAT_VERSION = 1


class Namespace:
    """`Namespace(iri).name` is the term `name` in that namespace."""

    def __init__(self, iri: str) -> None:
        self.iri = iri

    def __getattr__(self, name: str) -> NamedNode:
        if name.startswith("__"):
            raise AttributeError(name)
        term = NamedNode(self.iri + name)
        setattr(self, name, term)
        return term


RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
RDFS = Namespace("http://www.w3.org/2000/01/rdf-schema#")
OWL = Namespace("http://www.w3.org/2002/07/owl#")
XSD = Namespace("http://www.w3.org/2001/XMLSchema#")
SKOS = Namespace("http://www.w3.org/2004/02/skos/core#")
DCTERMS = Namespace("http://purl.org/dc/terms/")
OG = Namespace("urn:ontogen:vocab#")

PREFIXES = {
    "dcterms": DCTERMS.iri,
    "og": OG.iri,
    "owl": OWL.iri,
    "rdf": RDF.iri,
    "rdfs": RDFS.iri,
    "skos": SKOS.iri,
    "xsd": XSD.iri,
}

# Fields of a record, and the property that holds each.
EVIDENCE_FIELDS = {
    "rule": OG.rule,
    "detail": OG.detail,
    "document": OG.document,
    "page": OG.page,
    "start": OG.start,
    "end": OG.end,
    "quotation": OG.quotation,
}
CONCEPT_FIELDS = {
    "score": OG.score,
    "document_count": OG.documentCount,
    "mention_count": OG.mentionCount,
}
MATCH_FIELDS = {"status": OG.matchStatus, "link_count": OG.linkCount, "text_hits": OG.textHits}
RUN_FIELDS = {
    "version": OG.toolVersion,
    "documents": OG.documentCount,
    "words": OG.wordCount,
    "candidates": OG.candidateCount,
}
DECISION_FIELDS = {
    "action": OG.action,
    "concept": OG.concept,
    "target": OG.target,
    "relation": OG.relation,
    "note": OG.note,
}

# The properties whose values are numbers.
NUMBERS = {
    *CONCEPT_FIELDS.values(),
    *(OG.page, OG.start, OG.end, OG.confidence, OG.weight, OG.topicNumber),
    *(OG.linkCount, OG.textHits, OG.wordCount, OG.candidateCount),
}
AXIOM_ENDS = (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget)

_OBJECT_PROPERTIES = {
    *(SKOS.broader, SKOS.narrower, SKOS.related, SKOS.member, SKOS.exactMatch, SKOS.closeMatch),
    *(SKOS.inScheme, SKOS.topConceptOf, SKOS.hasTopConcept),
    *(SKOS.broadMatch, SKOS.narrowMatch, SKOS.relatedMatch),
    *(SKOS.broaderTransitive, SKOS.narrowerTransitive),
}


def declared_kind(term: NamedNode) -> NamedNode | None:
    """What OWL 2 DL needs a borrowed term declared as, in a file that imports nothing."""
    if term in _OBJECT_PROPERTIES:
        return OWL.ObjectProperty
    for start in (SKOS.iri, DCTERMS.iri, OG.iri):
        if term.value.startswith(start):
            is_class = term.value.removeprefix(start)[:1].isupper()
            return OWL.Class if is_class else OWL.AnnotationProperty
    return None


def scheme_of(base: str) -> NamedNode:
    """The concept scheme of the ontology whose names start with `base`."""
    return NamedNode(base + "concept-scheme")
