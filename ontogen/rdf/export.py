"""An ontology in the format that a file's extension names."""

from __future__ import annotations

import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from pyoxigraph import RdfFormat, Triple, serialize

from ontogen.errors import OutputError, SettingsError
from ontogen.files import check_writable, write_whole
from ontogen.ontology import Ontology
from ontogen.rdf.profiles import plain_owl, plain_skos, without_evidence
from ontogen.rdf.read import load
from ontogen.rdf.syntax import FORMATS, in_order, n_triples, turtle
from ontogen.rdf.terms import PREFIXES, RDF
from ontogen.rdf.write import to_triples
from ontogen.records import BUILT_IN_RELATIONS, IS_A, RELATED
from ontogen.tables import format_csv

_PROFILES = {None: to_triples, "owl": plain_owl, "skos": plain_skos}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_XML_NAME_AT_END = re.compile(r"[^\W\d][\w.-]*$")

_log = logging.getLogger("ontogen")


def export(source: Path, output: Path, profile: str | None = None, evidence: bool = True) -> None:
    """Write the ontology of `source` to `output`, whole or not at all."""
    suffix = output.suffix.lower()
    if suffix != ".csv" and suffix not in FORMATS:
        raise SettingsError(
            f"The format follows the extension, and {output.name} has none of "
            f"{', '.join(FORMATS)} or .csv."
        )
    if suffix == ".csv" and profile:
        raise SettingsError("--profile applies to RDF, not to a CSV. Leave it out.")
    check_writable(output)
    if output.exists() and source.exists() and output.samefile(source):
        raise OutputError(f"The export would replace {source} itself. Give it another name.")
    ontology = load(source)
    if not evidence:
        ontology = without_evidence(ontology)
    if suffix == ".csv":
        # Without the byte order mark, Excel reads UTF-8 as a legacy code page.
        data = format_csv(_concept_rows(ontology)).encode("utf-8-sig")
    else:
        data = _serialised(_PROFILES[profile](ontology), FORMATS[suffix], ontology.base)
    write_whole(output, data)


def _serialised(triples: Sequence[Triple], syntax: RdfFormat, base: str) -> bytes:
    if syntax == RdfFormat.TURTLE:
        return turtle(triples, base)
    if syntax == RdfFormat.N_TRIPLES:
        return n_triples(triples)
    if syntax == RdfFormat.RDF_XML:
        return _rdf_xml(triples)
    return _json_ld(triples)


def _json_ld(triples: Sequence[Triple]) -> bytes:
    """Expanded JSON-LD, which needs no context, with types where its readers look for them."""
    nodes = json.loads(serialize(in_order(triples), format=RdfFormat.JSON_LD) or b"[]")
    for node in nodes:
        kinds = node.get(RDF.type.value, [])
        if kinds and all("@id" in kind for kind in kinds):
            node["@type"] = [kind["@id"] for kind in node.pop(RDF.type.value)]
    return (json.dumps(nodes, indent=1, ensure_ascii=False, sort_keys=True) + "\n").encode()


def _rdf_xml(triples: Sequence[Triple]) -> bytes:
    for name in sorted({triple.predicate.value for triple in triples}):
        if not _XML_NAME_AT_END.search(name):
            raise OutputError(f"RDF/XML cannot name the property {name}. Export to another format.")
    data = serialize(in_order(triples), format=RdfFormat.RDF_XML, prefixes=PREFIXES) or b""
    text, replaced = _NOT_XML.subn("\ufffd", data.decode())
    if replaced:
        _log.warning(
            "XML cannot hold control characters, so %d became U+FFFD. The other formats keep them.",
            replaced,
        )
    # An XML parser would read a bare carriage return as a line feed.
    return (text.replace("\r", "&#13;") + "\n").encode()


def _concept_rows(ontology: Ontology) -> Iterator[Sequence[object]]:
    """One row for each concept, by label. Several values in a cell are joined with a bar."""
    everything = (*ontology.concepts, *ontology.retired)
    labels = {concept.iri: concept.label for concept in everything}
    cells: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for link in ontology.links:
        if link.relation in BUILT_IN_RELATIONS:
            cells[link.source, link.relation].append(labels[link.target])
        else:
            cells[link.source, "relations"].append(f"{link.relation} {labels[link.target]}")
        if link.relation == RELATED:
            cells[link.target, RELATED].append(labels[link.source])
    for topic in ontology.topics:
        for iri in topic.concepts:
            cells[iri, "topics"].append(str(topic.number))
    linked = (*BUILT_IN_RELATIONS, "relations", "topics")
    yield (
        *("label", "kind", "other labels", "definition"),
        *("parents" if column == IS_A else column for column in linked),
        *("match", "replaced by", "documents", "mentions", "score", "iri"),
    )
    for c in sorted(everything, key=lambda c: (c.label.casefold(), c.iri)):
        yield (
            c.label,
            "retired" if c.deprecated else "individual" if c.individual else "concept",
            " | ".join(c.alt_labels),
            c.definition.text if c.definition else None,
            *(" | ".join(cells[c.iri, column]) for column in linked),
            c.match.resource if c.match else None,
            labels.get(c.replaced_by or "", c.replaced_by),
            *(c.document_count, c.mention_count, c.score, c.iri),
        )
