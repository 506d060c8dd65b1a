"""The usual ways in which a file falls outside OWL 2 DL. Plain SKOS is not held to these."""

from __future__ import annotations

from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode

from ontogen.rdf.checks.subject import Subject, is_built_in
from ontogen.rdf.index import Term
from ontogen.rdf.terms import OWL, RDF, RDFS, XSD

_KINDS = {
    "an object": OWL.ObjectProperty,
    "a data": OWL.DatatypeProperty,
    "an annotation": OWL.AnnotationProperty,
}
_BETWEEN_CLASSES = (RDFS.subClassOf, OWL.equivalentClass, OWL.disjointWith)
_TO_A_CLASS = (RDF.type, OWL.someValuesFrom, OWL.allValuesFrom, OWL.onClass)
# The dates and times of XML Schema that OWL 2's datatype map leaves out.
_NOT_IN_OWL = {
    *(XSD.date, XSD.time, XSD.duration),
    *(XSD.gYear, XSD.gYearMonth, XSD.gMonth, XSD.gMonthDay, XSD.gDay),
}


def undeclared_terms(file: Subject) -> Iterator[str]:
    """An import, which is never fetched, may declare anything, so such a file is passed over."""
    if not _is_owl(file) or file.pairs(OWL.imports):
        return
    classes = {node for edge in file.edges(*_BETWEEN_CLASSES) for node in edge}
    classes |= {node for predicate in _TO_A_CLASS for _, node in file.pairs(predicate)}
    classes -= file.instances(OWL.Class) | file.instances(RDFS.Datatype)
    properties: set[Term] = {triple.predicate for triple in file.triples}
    properties |= {node for _, node in file.pairs(OWL.onProperty)}
    properties -= {node for kind in _KINDS.values() for node in file.instances(kind)}
    for nodes, role in ((classes, "class"), (properties, "property")):
        for node in nodes:
            if isinstance(node, NamedNode) and not is_built_in(node):
                yield f"{file.name(node)} is used as a {role}, but is not declared as one."


def misused_properties(file: Subject) -> Iterator[str]:
    """A property has one kind, and only values of that kind."""
    declared = {words: file.instances(kind) for words, kind in _KINDS.items()}
    for node in {node for nodes in declared.values() for node in nodes}:
        kinds = [words for words, nodes in declared.items() if node in nodes]
        if len(kinds) > 1:
            yield f"{file.name(node)} is declared as {' and as '.join(kinds)} property."
        elif isinstance(node, NamedNode) and kinds != ["an annotation"]:
            takes_text = kinds == ["a data"]
            wrong = {s for s, value in file.pairs(node) if isinstance(value, Literal) != takes_text}
            if wrong:
                found = "a resource" if takes_text else "a literal"
                yield f"{node} is {kinds[0]} property, but has {found} on {file.names(wrong)}."


def constructs_outside_dl(file: Subject) -> Iterator[str]:
    """Reification, and dates that crash HermiT."""
    if not _is_owl(file):
        return
    if reified := file.instances(RDF.Statement):
        about = {subject for node in reified for subject in file.objects(node, RDF.subject)}
        yield f"rdf:Statement is used on {file.names(about or reified)}. Use owl:Axiom."
    for node in file.instances(OWL.DatatypeProperty):
        if isinstance(node, NamedNode):
            used = {value.datatype for _, value in file.pairs(node) if isinstance(value, Literal)}
            for datatype in _NOT_IN_OWL.intersection([*used, *file.objects(node, RDFS.range)]):
                yield f"{file.name(node)} uses {datatype}, which OWL 2 lacks. Use xsd:dateTime."


def _is_owl(file: Subject) -> bool:
    """A thesaurus often has an `owl:Ontology` header too, but no class of its own."""
    return bool(file.instances(OWL.Ontology) and file.instances(OWL.Class) & file.concepts)
