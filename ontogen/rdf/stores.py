"""Triple stores: the Graph Store Protocol to publish, and the SPARQL protocol to query."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import requests
from pyoxigraph import NamedNode, QueryResultsFormat, RdfFormat, parse, parse_query_results
from requests.auth import HTTPBasicAuth, HTTPDigestAuth

from ontogen.errors import InputError, ServiceError
from ontogen.iris import PLACEHOLDER_BASE
from ontogen.rdf.answers import Answer, answer_of, truth
from ontogen.rdf.sparql import bundled_queries, prepare
from ontogen.rdf.syntax import excerpt, n_triples, read_triples
from ontogen.rdf.terms import OWL, RDF
from ontogen.version import __version__

USER_VARIABLE = "ONTOGEN_STORE_USER"
PASSWORD_VARIABLE = "ONTOGEN_STORE_PASSWORD"
CONNECT_SECONDS = 10
# DBpedia allows a query two minutes, and loading a large graph takes as long.
ANSWER_SECONDS = 150
_HIERARCHY_PATH = re.compile(r"\?start (\(\S+\))([+*]) \?found")

_log = logging.getLogger("ontogen")


def publish(path: Path, url: str, graph: str | None = None) -> tuple[str, int]:
    """Replace one named graph with the file's statements. Return its IRI and their number."""
    if _parameters(url) & {"graph", "graph-uri", "default"}:
        raise InputError("The URL itself names a graph. Leave that out, and use --graph.")
    triples = set(read_triples(path))
    if graph is None:
        headers = [
            t.subject for t in triples if (t.predicate, t.object) == (RDF.type, OWL.Ontology)
        ]
        if len(headers) != 1 or not isinstance(headers[0], NamedNode):
            raise InputError(f"{path} has no single ontology IRI. Name the graph with --graph.")
        graph = headers[0].value
        if graph.rstrip("/") == PLACEHOLDER_BASE.rstrip("/"):
            raise InputError(
                f"{path} still has the placeholder IRI {graph}, under which ontologies would "
                "replace each other. Name the graph with --graph, or build with --base-iri."
            )
    # N-Triples is Turtle without prefixed names, whose escapes Virtuoso would store.
    response = _send(
        "PUT",
        url,
        {"Content-Type": "text/turtle"},
        params={"graph": _graph_iri(graph)},
        data=n_triples(triples),
    )
    if response.status_code == 200 and response.content.strip() and _is_page(response):
        raise ServiceError(
            f"{_shown(url)} answered with a web page, so it is not a graph store and nothing "
            "was published. Give the store's Graph Store Protocol URL."
        )
    return graph, len(triples)


def query_endpoint(
    url: str, query: str, bindings: Mapping[str, str], graphs: Sequence[str] = ()
) -> Answer:
    """An endpoint's whole answer, with `graphs` together as the default graph."""
    form: dict[str, Any] = {"default-graph-uri": [_graph_iri(graph) for graph in graphs]}
    # GraphDB and other RDF4J servers add inferred statements unless told not to.
    if "infer" not in _parameters(url) and "/repositories/" in url:
        form["infer"] = "false"
    prepared = prepare(query, bindings)
    gives_graph = prepared.form in ("CONSTRUCT", "DESCRIBE")
    accept = "text/turtle" if gives_graph else "application/sparql-results+json"
    text = prepared.text
    if query in bundled_queries() and _HIERARCHY_PATH.search(text) and _is_virtuoso(url):
        text = _HIERARCHY_PATH.sub(_visiting_once, text)
    response = _send("POST", url, {"Accept": accept}, data={"query": text, **form})
    _require_whole(response, url)
    try:
        if gives_graph:
            return answer_of(quad.triple for quad in parse(response.content, RdfFormat.TURTLE))
        answer = answer_of(parse_query_results(response.content, QueryResultsFormat.JSON))
    except (SyntaxError, OSError) as error:
        raise ServiceError(
            f"{_shown(url)} did not answer with whole SPARQL results. "
            "Check that this is the URL for queries."
        ) from error
    if answer.columns == ("__ASK_RETVAL",):  # Virtuoso's way to answer ASK
        return truth(answer.rows[:1] == (("1",),))
    if not answer.rows and not graphs:
        _log.warning("No rows. Some stores search a named graph only when --graph names it.")
    return answer


def _is_virtuoso(url: str) -> bool:
    accept = {"Accept": "application/sparql-results+json"}
    response = _send("POST", url, accept, data={"query": "ASK {}"})
    return "Virtuoso" in response.headers.get("Server", "") or b"__ASK_RETVAL" in response.content


def _visiting_once(path: re.Match[str]) -> str:
    """The same path in Virtuoso's dialect.

    Given the standard form, it walks every route to a concept. Each link is stated three times
    over, so that takes time and memory that treble with every level.
    """
    return (
        f"{{ SELECT ?start ?found WHERE {{ ?start {path[1]} ?found }} }} OPTION (TRANSITIVE, "
        f"t_distinct, t_in(?start), t_out(?found), t_min({int(path[2] == '+')}))"
    )


def _require_whole(response: requests.Response, url: str) -> None:
    """Virtuoso gives status 200 to an answer that it has cut short."""
    if response.status_code == 206 or response.headers.get("X-SQL-State") == "S1TAT":
        raise ServiceError(
            f"The query timed out at {_shown(url)}, and the incomplete answer is not shown. "
            "Narrow the query."
        )
    if limit := response.headers.get("X-SPARQL-MaxRows"):
        raise ServiceError(
            f"{_shown(url)} truncated the answer at its limit of {excerpt(limit)} rows, and the "
            "incomplete answer is not shown. Narrow the query, or raise the server's limit."
        )


def _send(method: str, url: str, headers: dict[str, str], **content: Any) -> requests.Response:
    """Make a request, with credentials only once the server has said which kind it takes."""
    user, password = os.environ.get(USER_VARIABLE), os.environ.get(PASSWORD_VARIABLE, "")
    options = {
        "headers": {"User-Agent": f"ontogen/{__version__}", **headers},
        "timeout": (CONNECT_SECONDS, ANSWER_SECONDS),
        # A redirect can drop `graph`, and Oxigraph then replaces the whole store.
        "allow_redirects": False,
        **content,
    }
    try:
        response = requests.request(method, url, **options)
        if response.status_code == 401 and user:
            digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
            basic = HTTPBasicAuth(user.encode(), password.encode())
            auth = HTTPDigestAuth(user, password) if digest else basic
            response = requests.request(method, url, auth=auth, **options)
    except requests.Timeout as error:
        raise ServiceError(f"{_shown(url)} timed out. Check the URL and the server.") from error
    except requests.exceptions.SSLError as error:
        raise ServiceError(
            f"Cannot make a secure connection to {_shown(url)}. If its certificate is your "
            "organisation's own, name the authority's file in REQUESTS_CA_BUNDLE."
        ) from error
    except (requests.RequestException, ValueError) as error:
        raise ServiceError(
            f"Cannot reach {_shown(url)}, or the connection broke. "
            "Check the URL and that the server is running."
        ) from error
    if response.status_code >= 300:
        raise ServiceError(f"{_shown(url)} answered {_refusal(response, password)}")
    return response


def _refusal(response: requests.Response, password: str) -> str:
    status = response.status_code
    if status in (401, 403):
        return (
            f"{status}: it refuses access. Set {USER_VARIABLE} and {PASSWORD_VARIABLE} to the "
            "credentials of an account that may do this."
        )
    if status < 400:
        target = _shown(response.headers.get("Location", "another URL"))
        return f"{status}: a redirect to {target}. If that is the store, give that URL."
    if status in (404, 405, 415) or _is_page(response):
        return f"{status}. Check the URL: most stores have one to load and another to query."
    said = response.content.decode(errors="replace")
    # A server may quote the request in its complaint.
    sent = str(response.request.headers.get("Authorization", "")).partition(" ")[2]
    for secret in filter(None, (sent, password)):
        said = said.replace(secret, "***")
    return f"{status}: {excerpt(said.partition('SPARQL query:')[0]) or 'no reason given'}."


def _is_page(response: requests.Response) -> bool:
    return "html" in response.headers.get("Content-Type", "")


def _parameters(url: str) -> set[str]:
    """The names of the URL's parameters, once it is known to be one that can be used."""
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise InputError("The store's URL is malformed.") from error
    if "@" in parts.netloc:
        raise InputError(
            f"Leave the credentials out of the URL, and set {USER_VARIABLE} and "
            f"{PASSWORD_VARIABLE} in the environment."
        )
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise InputError("The store's URL must start with http:// or https://.")
    return set(parse_qs(parts.query, keep_blank_values=True))


def _graph_iri(graph: str) -> str:
    try:
        return NamedNode(graph.removeprefix("<").removesuffix(">")).value
    except ValueError as error:
        raise InputError(
            f"The graph must be an absolute IRI such as https://example.com/terms, not {graph!r}."
        ) from error


def _shown(url: str) -> str:
    """Parameters are left out, since one may be a key."""
    return excerpt(url.partition("?")[0])
