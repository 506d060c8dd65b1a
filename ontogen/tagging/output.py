"""Tags as a file: RDF to query beside the ontology, or CSV for a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Triple

from ontogen.errors import OutputError
from ontogen.files import check_writable, write_whole
from ontogen.rdf.syntax import n_triples, turtle
from ontogen.rdf.terms import DCTERMS
from ontogen.tables import format_csv
from ontogen.tagging.tag import Tag

# Not the ontology's namespace: that may be someone else's, and a document is not its concept.
DOCUMENTS = "urn:ontogen:document:"

_SUFFIXES = (".ttl", ".nt", ".csv")
_Tags = Mapping[str, Sequence[Tag]]


def check_output(path: Path, inputs: Iterable[Path]) -> None:
    """Fail now if `save_tags` could not write `path`, or would replace an input."""
    if path.suffix.lower() not in _SUFFIXES:
        raise OutputError(f"Cannot tell the format of {path}. End its name in .ttl, .nt or .csv.")
    if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
        raise OutputError(f"The tags would replace the input {path}. Give another output.")
    check_writable(path)


def save_tags(tags: _Tags, path: Path) -> None:
    """Write the tags in the format that the name's ending gives."""
    if path.suffix.lower() == ".csv":
        # Without the byte order mark, Excel reads UTF-8 as a legacy code page.
        write_whole(path, format_csv(_rows(tags)).encode("utf-8-sig"))
    else:
        write_whole(path, (n_triples if path.suffix.lower() == ".nt" else turtle)(_triples(tags)))


def _rows(tags: _Tags) -> Iterator[Sequence[object]]:
    yield "document", "concept", "iri", "mentions", "weight"
    for name, found in tags.items():
        for tag in found:
            yield name, tag.concept.label, tag.concept.iri, tag.mentions, round(tag.weight, 2)


def _triples(tags: _Tags) -> Iterator[Triple]:
    for name, found in tags.items():
        document = _document_iri(name)
        yield Triple(document, DCTERMS.identifier, Literal(name))
        for tag in found:
            yield Triple(document, DCTERMS.subject, NamedNode(tag.concept.iri))


def _document_iri(name: str) -> NamedNode:
    if name.startswith(("http://", "https://")):
        with suppress(ValueError):
            return NamedNode(name)
    return NamedNode(DOCUMENTS + quote(name))
