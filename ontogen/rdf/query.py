"""SPARQL on files and on an `Ontology`, with no network and no change to anything."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pyoxigraph import BlankNode, Quad, Store, Triple

from ontogen.errors import InputError
from ontogen.ontology import Ontology
from ontogen.rdf.answers import Answer, answer_of
from ontogen.rdf.read import from_triples
from ontogen.rdf.sparql import Query, bundled_queries, keywords, prepare
from ontogen.rdf.syntax import excerpt, read_triples
from ontogen.rdf.terms import DCTERMS, PREFIXES
from ontogen.rdf.write import to_triples

_log = logging.getLogger("ontogen")


def query_ontology(
    ontology: Ontology, query: str, bindings: Mapping[str, str]
) -> list[dict[str, str]]:
    """The rows of a bundled query, a `.rq` file or SPARQL text."""
    return _run(_local(str(query), bindings), to_triples(ontology)).records()


def query_file(
    path: Path, query: str, bindings: Mapping[str, str], others: Sequence[Path] = ()
) -> Answer:
    """The answer of an RDF file, read together with `others`."""
    prepared = _local(query, bindings)
    triples = read_triples(path)
    extra = [t for n, other in enumerate(others) for t in _kept_apart(read_triples(other), n)]
    answer = _run(prepared, [*triples, *extra])
    if not answer.rows and query in bundled_queries():
        _explain_no_rows(query, bindings.get("concept"), triples, extra)
    return answer


def _local(query: str, bindings: Mapping[str, str]) -> Query:
    """A query that is valid and has no SERVICE clause, which the engine would obey.

    The engine's own parser decides: once the word is misspelt wherever it occurs, a query still
    parses only if it was never the keyword.
    """
    prepared = prepare(query, bindings)
    disarmed = re.sub("(?i)(servic)e", r"\1x", prepared.text)
    try:
        Store().query(disarmed, prefixes=PREFIXES)
    except SyntaxError as error:
        if "SERVICE" in keywords(prepared.text):
            raise InputError(
                f"{prepared.name} uses SERVICE, and a query on a file never reaches the network. "
                "Give the endpoint's URL in place of the file."
            ) from error
        raise InputError(f"{prepared.name} has a SPARQL syntax error {_place(error)}.") from error
    except (OSError, RuntimeError) as error:
        raise InputError(f"{prepared.name} cannot be run: {excerpt(error)}.") from error
    return prepared


def _run(query: Query, triples: Iterable[Triple]) -> Answer:
    store = Store()
    store.extend(Quad(t.subject, t.predicate, t.object) for t in triples)
    try:
        return answer_of(store.query(query.text, prefixes=PREFIXES))
    except (SyntaxError, OSError, RuntimeError) as error:
        raise InputError(f"{query.name} cannot be run: {excerpt(error)}.") from error


def _kept_apart(triples: Iterable[Triple], number: int) -> Iterable[Triple]:
    """Two files may give the same name to different blank nodes."""
    for t in triples:
        subject, value = t.subject, t.object
        if isinstance(subject, BlankNode):
            subject = BlankNode(f"with{number}-{subject.value}")
        if isinstance(value, BlankNode):
            value = BlankNode(f"with{number}-{value.value}")
        yield Triple(subject, t.predicate, value)


def _explain_no_rows(
    query: str, concept: str | None, triples: Sequence[Triple], extra: Sequence[Triple]
) -> None:
    if query == "documents-about" and all(
        triple.predicate != DCTERMS.subject for triple in (*triples, *extra)
    ):
        _log.warning("No document is tagged. Give the output of `ontogen tag` to --with.")
    if concept:
        try:
            found = from_triples(triples).concept(concept.strip("<>"))
        except InputError as error:
            _log.warning("%s", error)
            return
        if concept.strip("<> ").lower() not in map(str.lower, (found.iri, *found.labels)):
            _log.warning("No concept has the label %r. Did you mean %r?", concept, found.label)


def _place(error: Exception) -> str:
    """Binding moves the columns, and the parser's "expected" is only the last thing it tried."""
    found = re.match(r"error at (\d+):", str(error))
    if not found:
        return f"({excerpt(error)})"
    return f"at or before line {found[1]}. Check its spelling, brackets and prefixes"
