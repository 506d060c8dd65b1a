"""A graph's statements, looked up by subject or by property."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontogen.rdf.terms import NUMBERS, OWL, RDF, XSD

Term = NamedNode | BlankNode | Literal | Triple


class Index:
    """Read-only access to triples."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        self._about: defaultdict[Term, dict[NamedNode, list[Term]]] = defaultdict(dict)
        self._pairs: defaultdict[NamedNode, list[tuple[Term, Term]]] = defaultdict(list)
        for triple in dict.fromkeys(triples):
            subject, predicate, value = triple.subject, triple.predicate, triple.object
            self._about[subject].setdefault(predicate, []).append(value)
            self._pairs[predicate].append((subject, value))

    def about(self, subject: Term) -> Mapping[NamedNode, list[Term]]:
        """Each property of a subject, with its values."""
        return self._about.get(subject, {})

    def objects(self, subject: Term, predicate: NamedNode) -> list[Term]:
        """The values of one property of a subject."""
        return self.about(subject).get(predicate, [])

    def pairs(self, predicate: NamedNode) -> list[tuple[Term, Term]]:
        """Each subject and object that a property joins."""
        return self._pairs.get(predicate, [])

    def instances(self, kind: NamedNode) -> set[Term]:
        """The subjects that have this `rdf:type`."""
        return {subject for subject, value in self.pairs(RDF.type) if value == kind}

    def value(self, subject: Term, predicate: NamedNode) -> Any:
        """A property's value as a Python value or an IRI, or None; the least if it has several."""
        values = self.objects(subject, predicate)
        found = plain(min(values, key=str)) if values else None
        return None if isinstance(found, str) and predicate in NUMBERS else found

    def fields(self, subject: Term, properties: Mapping[str, NamedNode]) -> dict[str, Any]:
        """The values that a subject has for a record's fields."""
        about = self.about(subject)
        return {name: self.value(subject, p) for name, p in properties.items() if p in about}

    def texts(self, subject: Term, *predicates: NamedNode) -> set[Literal]:
        """The literal values of some properties, in any language."""
        values = (value for predicate in predicates for value in self.objects(subject, predicate))
        return {value for value in values if isinstance(value, Literal)}

    def is_retired(self, subject: Term) -> bool:
        """Whether a subject is `owl:deprecated`."""
        return self.value(subject, OWL.deprecated) in ("true", "1")

    def english(self, subject: Term, predicate: NamedNode) -> list[str]:
        """A property's English and untagged texts, sorted."""
        return sorted(
            value.value
            for value in self.objects(subject, predicate)
            if isinstance(value, Literal) and (value.language or "en").partition("-")[0] == "en"
        )


def plain(term: Term) -> Any:
    """A literal as a Python value, or the IRI of a node."""
    if isinstance(term, Triple):
        return str(term)
    if isinstance(term, Literal):
        try:
            if term.datatype == XSD.integer:
                return int(term.value)
            if term.datatype in (XSD.decimal, XSD.double):
                return float(term.value)
        except ValueError:
            return None
    return term.value
