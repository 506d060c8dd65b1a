"""Triples to and from the text of a file."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from pyoxigraph import (
    BlankNode,
    CanonicalizationAlgorithm,
    Dataset,
    NamedNode,
    Quad,
    RdfFormat,
    Triple,
    parse,
    serialize,
)

from ontogen.errors import InputError
from ontogen.files import read_bytes
from ontogen.rdf.terms import OWL, PREFIXES, RDF

FORMATS = {
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".rdf": RdfFormat.RDF_XML,
    ".owl": RdfFormat.RDF_XML,
    ".xml": RdfFormat.RDF_XML,
    ".jsonld": RdfFormat.JSON_LD,
    ".json": RdfFormat.JSON_LD,
}
# What a file's relative IRIs resolve against. Its own path would end up in the output.
_RELATIVE_BASE = "https://example.org/file"
_EXCERPT_LENGTH = 240
_PLAIN_NAME = re.compile(r"(?:\w[\w-]*)?")


def read_triples(path: Path) -> list[Triple]:
    """The statements of an RDF file. Protégé saves any syntax as `.owl`, so each is tried."""
    data = read_bytes(path).removeprefix(b"\xef\xbb\xbf")
    expected = FORMATS.get(path.suffix.lower(), RdfFormat.TURTLE)
    errors = []
    for syntax in dict.fromkeys((expected, RdfFormat.TURTLE, RdfFormat.RDF_XML)):
        try:
            triples = [quad.triple for quad in parse(data, syntax, base_iri=_RELATIVE_BASE)]
        except (SyntaxError, ValueError, OSError) as error:
            errors.append(getattr(error, "msg", str(error)))
        else:
            if triples:
                return triples
            errors.append("it holds no statement")
    raise InputError(
        f"{path} is not an RDF file (Turtle, RDF/XML, N-Triples or JSON-LD): {excerpt(errors[0])}."
    )


def excerpt(complaint: object) -> str:
    """The start of what a parser or a server said, fit to stand in a one-line message."""
    text = " ".join(str(complaint)[:_EXCERPT_LENGTH].split())
    return "".join(c if c.isprintable() else "\ufffd" for c in text).rstrip(".")


def from_lines(lines: Iterable[str]) -> list[Triple]:
    """The triples of N-Triples lines, such as `Ontology.statements`."""
    return [quad.triple for quad in parse("\n".join(lines), RdfFormat.N_TRIPLES)]


def to_lines(triples: Iterable[Triple]) -> tuple[str, ...]:
    """Triples as lines of N-Triples."""
    return tuple(f"{triple} ." for triple in triples)


def with_stable_blank_nodes(triples: Iterable[Triple]) -> list[Triple]:
    """The same statements, each blank node named after its content."""
    named, blank = [], Dataset()
    for triple in triples:
        if isinstance(triple.subject, BlankNode) or isinstance(triple.object, BlankNode):
            blank.add(Quad(triple.subject, triple.predicate, triple.object))
        else:
            named.append(triple)
    blank.canonicalize(CanonicalizationAlgorithm.RDFC_1_0)
    return named + [quad.triple for quad in blank]


def in_order(triples: Iterable[Triple]) -> list[Triple]:
    """Each statement once: the header, then other subjects by IRI, each with its types first."""
    lines = {str(triple): triple for triple in triples}
    kind = f" {RDF.type} "
    ordered = [lines[line] for line in sorted(lines, key=lambda line: line.replace(kind, "  ", 1))]
    headers = {line.partition(" ")[0] for line in lines if line.endswith(f"{kind}{OWL.Ontology}")}
    return sorted(ordered, key=lambda triple: str(triple.subject) not in headers)


def n_triples(triples: Iterable[Triple]) -> bytes:
    """Sorted N-Triples."""
    return "".join(line + "\n" for line in to_lines(in_order(triples))).encode()


def turtle(triples: Iterable[Triple], base: str | None = None) -> bytes:
    """Sorted Turtle, with `base` as the empty prefix."""
    ordered = in_order(triples)
    prefixes = PREFIXES | ({"": base} if base else {})
    # Virtuoso stores the backslashes of escaped prefixed names, and the OWL API's older parser
    # rejects them, so a prefix that would need one is not bound.
    terms = (
        {t.subject for t in ordered} | {t.predicate for t in ordered} | {t.object for t in ordered}
    )
    iris = [term.value for term in terms if isinstance(term, NamedNode)]
    for prefix, start in list(prefixes.items()):
        names = (iri[len(start) :] for iri in iris if iri.startswith(start))
        if not all(map(_PLAIN_NAME.fullmatch, names)):
            del prefixes[prefix]
    data = serialize(ordered, format=RdfFormat.TURTLE, prefixes=prefixes) or b""
    return re.sub(rb" \.\n(?!@prefix)", b" .\n\n", data)[:-1]
