import json
import random
import socket
from base64 import b64encode
from dataclasses import replace
from itertools import pairwise
from urllib.parse import parse_qs

import pytest

from ontogen.rdf import stores as client
from ontogen.rdf.sparql import bundled_queries
from ontogen.rdf.syntax import read_triples
from ontogen.records import Evidence
from tests import stores
from tests.support import concept, iri, link, ontogen, ontology_of, outside

GRAPH = "https://example.com/graphs/web?v=1&x#y"
MAX_ROWS = 500
COUNT = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"
NO_ROWS = '{"head": {"vars": ["s"]}, "results": {"bindings": []}}'
PASSWORD = "sésame-9"


@pytest.fixture(scope="module")
def oxigraph():
    with stores.oxigraph() as server:
        yield server


@pytest.fixture(scope="module")
def virtuoso():
    with stores.virtuoso(MAX_ROWS) as server:
        yield server


@pytest.fixture(params=["oxigraph", "virtuoso"])
def store(request, monkeypatch):
    server = request.getfixturevalue(request.param)
    log_in(monkeypatch, server.user, server.password)
    return server


def log_in(monkeypatch, user, password):
    monkeypatch.setenv("ONTOGEN_STORE_USER", user)
    monkeypatch.setenv("ONTOGEN_STORE_PASSWORD", password)


def publish(path, store, *options):
    result = ontogen("publish", path, store.store_url, *options)
    assert result.exit_code == 0, result.stderr


def rows(source, query, *options):
    result = ontogen("query", source, query, "--format", "json", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def count(store, graph):
    return int(rows(store.query_url, COUNT, "--graph", graph)[0]["n"])


@pytest.fixture
def tangled(sample, tmp_path):
    """Enough concepts with two parents for a store's join order and duplicates to matter."""
    chance, names = random.Random(0), ["software", *(f"Café {n}" for n in range(1, 150))]
    quoted = (Evidence("is a", document="é.txt", quotation='He said "a\\b"\n\t日本 😀'),)
    pairs = {(name, chance.choice(names[:n])) for n, name in enumerate(names) if n for _ in "ab"}
    replace(
        sample,
        concepts=(*sample.concepts, *map(concept, names[1:])),
        links=(*sample.links, *(link(*pair, "is-a", 0.00005, quoted) for pair in pairs)),
    ).save(tmp_path / "tangled.ttl")
    return tmp_path / "tangled.ttl"


def test_every_bundled_query_gives_the_same_rows_as_on_the_file(store, tangled, turtle):
    tagged = ("Findex", "Café 3", "Café 149", "crawler")
    tags = turtle(
        "".join(f'[] dcterms:identifier "{x}.txt" ; dcterms:subject <{iri(x)}> .' for x in tagged)
    )
    publish(tangled, store, "--graph", GRAPH)
    publish(tags, store, "--graph", "urn:x:tags")
    cases = {
        "roots": [None],
        "ancestors": ["concept=findex", "concept=CAFÉ 149"],
        "descendants": ["concept=software", "concept=café 2"],
        "documents-about": ["concept=software", "concept=crawler"],
        "concepts-of-topic": ["topic=2"],
        "search": ["text=É 1"],
        "definitions": [None, "concept=se"],
        "parts": [None, "concept=se"],
        "relations": [None, "concept=web page"],
        "evidence": [None, "concept=se"],
    }
    assert cases.keys() == bundled_queries().keys()
    for name, bindings in cases.items():
        for binding in bindings:
            bind = ["--bind", binding] if binding else []
            local = rows(tangled, name, *bind, "--with", tags)
            remote = rows(store.query_url, name, *bind, "--graph", GRAPH, "--graph", "urn:x:tags")
            assert local and remote == local, (name, binding)


def test_a_multilingual_ontology_gives_the_same_rows_as_on_the_file(store):
    path = outside("data/dbpedia/ontology.owl")
    publish(path, store)
    for name, label in (("ancestors", "actor"), ("descendants", "person")):
        bind = ("--bind", f"concept={label}")
        remote = rows(store.query_url, name, *bind, "--graph", "http://dbpedia.org/ontology/")
        assert remote == rows(path, name, *bind)


def test_ask_construct_and_awkward_values_give_the_same_rows_as_on_the_file(store, file):
    publish(file, store, "--graph", GRAPH)
    label = "<http://www.w3.org/2000/01/rdf-schema#label>"
    for query, value in (
        (f"ASK {{ ?c {label} ?v }}", "crawler"),
        (f"ASK {{ ?c {label} ?v }}", 'a" } \\ #\n'),
        (f"CONSTRUCT {{ ?c a <urn:x:Hit> }} WHERE {{ ?c {label} ?v }}", "crawler"),
        (
            f"SELECT ?o {{ ?c {label} ?v ; ?p ?o FILTER isLiteral(?o) }} ORDER BY STR(?p)",
            "web presence",
        ),
        (
            f"SELECT ?o {{ ?c {label} ?v ; ?p ?o FILTER CONTAINS(STR(?p), 'close') }}",
            "search engine",
        ),
    ):
        bind = ("--bind", f"v={value}")
        assert rows(store.query_url, query, *bind, "--graph", GRAPH) == rows(file, query, *bind)


def test_publishing_replaces_one_graph_and_leaves_the_others(store, file, tangled):
    store.put("urn:x:other", b"<urn:x:a> <urn:x:b> <urn:x:c> .")
    for path in (tangled, file, file):
        publish(path, store, "--graph", GRAPH)
    assert count(store, GRAPH) == len(read_triples(file))
    assert count(store, "urn:x:other") == 1


def test_the_graph_is_the_ontologys_iri_and_the_default_graph_is_untouched(oxigraph, tmp_path):
    oxigraph.put(None, b"<urn:x:a> <urn:x:b> <urn:x:c> .")
    ontology_of(["cat"], iri="https://example.com/zoo").save(tmp_path / "a.ttl")
    publish(tmp_path / "a.ttl", oxigraph)
    assert count(oxigraph, "https://example.com/zoo") == len(read_triples(tmp_path / "a.ttl"))
    assert rows(oxigraph.query_url, COUNT) == [{"n": "1"}]
    assert "--graph" in ontogen("query", oxigraph.query_url, "roots").stderr


def test_publishing_to_what_is_not_a_graph_store_fails(oxigraph, mock, file):
    mock.answer = lambda request: (200, {"Content-Type": "text/html"}, "<html>Log in</html>")
    for url in (oxigraph.query_url, mock.url):
        result = ontogen("publish", file, url, "--graph", "urn:x:nowhere")
        assert result.exit_code == 1 and "URL" in result.stderr


def test_a_deep_hierarchy_with_a_billion_routes_is_walked(store, tmp_path):
    levels = [[f"a {n}", f"b {n}"] for n in range(31)]
    links = [(x, y) for upper, lower in pairwise(levels) for x in lower for y in upper]
    ontology_of([x for level in levels for x in level], links).save(tmp_path / "a.ttl")
    publish(tmp_path / "a.ttl", store, "--graph", GRAPH)
    for name, bind in (("ancestors", "concept=a 30"), ("descendants", "concept=a 0")):
        found = rows(store.query_url, name, "--bind", bind, "--graph", GRAPH)
        assert len(found) == 60 and found == rows(tmp_path / "a.ttl", name, "--bind", bind)


def test_a_stores_syntax_error_is_passed_on(store):
    result = ontogen("query", store.query_url, "SELECT ?s { ?s }")
    assert result.exit_code == 1 and "400: " in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_truncated_answer_is_reported_and_not_shown(virtuoso):
    result = ontogen("query", virtuoso.query_url, "SELECT * { ?s ?p ?o }")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"limit of {MAX_ROWS} rows" in result.stderr


def test_wrong_digest_credentials_are_reported_and_not_printed(virtuoso, file, monkeypatch):
    log_in(monkeypatch, "nobody", PASSWORD)
    result = ontogen("publish", file, virtuoso.store_url, "--graph", GRAPH)
    assert result.exit_code == 1 and "ONTOGEN_STORE_PASSWORD" in result.stderr
    assert PASSWORD not in result.output


def test_basic_credentials_are_sent_when_asked_for_and_never_printed(mock, file, monkeypatch):
    log_in(monkeypatch, "ann", PASSWORD)
    token = b64encode(f"ann:{PASSWORD}".encode()).decode()
    challenge = (401, {"WWW-Authenticate": 'Basic realm="store"'}, "")
    for answer, status in (((201, {}, ""), 0), ((500, {}, f"bad {token} {PASSWORD}"), 1)):
        mock.answer = lambda request, answer=answer: (
            answer if request.headers["Authorization"] == f"Basic {token}" else challenge
        )
        result = ontogen("publish", file, mock.url, "--graph", GRAPH)
        assert result.exit_code == status
        assert token not in result.output and PASSWORD[-4:] not in result.output
    assert "Authorization" not in mock.seen[0].headers


@pytest.mark.parametrize(
    ("url", "options", "message"),
    [
        ("http://HOST/store", [], "placeholder"),
        ("http://HOST/store", ["--graph", ""], "absolute IRI"),
        ("http://HOST/store", ["--graph", "default"], "absolute IRI"),
        ("http://HOST/store?default", ["--graph", GRAPH], "itself names a graph"),
        ("http://HOST/store?graph=urn:x:a", ["--graph", GRAPH], "itself names a graph"),
        ("http://ann:secret@HOST/store", ["--graph", GRAPH], "credentials out of the URL"),
        ("HOST/store", ["--graph", GRAPH], "http://"),
    ],
)
def test_a_doubtful_target_is_refused_before_any_request(mock, file, url, options, message):
    result = ontogen("publish", file, url.replace("HOST", mock.url[len("http://") :]), *options)
    assert (result.exit_code, mock.seen) == (1, [])
    assert message in result.stderr and "secret" not in result.output


def test_a_redirect_that_could_lose_the_graph_is_not_followed(mock, file):
    mock.answer = lambda request: (307, {"Location": f"{mock.url}/store"}, "")
    result = ontogen("publish", file, mock.url, "--graph", GRAPH)
    assert (result.exit_code, len(mock.seen)) == (1, 1)
    assert f"redirect to {mock.url}/store" in result.stderr


def test_an_update_is_never_sent_as_a_query(mock):
    result = ontogen("query", mock.url, "INSERT { ?s a ?o } WHERE { SELECT * { ?s ?p ?o } }")
    assert (result.exit_code, mock.seen) == (1, [])


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, {"X-SQL-State": "S1TAT"}, NO_ROWS), "timed out"),
        ((206, {}, NO_ROWS), "timed out"),
        ((200, {}, NO_ROWS[:-3]), "whole SPARQL results"),
        ((200, {"Content-Type": "text/html"}, "<html>Log in</html>"), "whole SPARQL results"),
        ((503, {}, "Down\x1b[2J"), "503: Down\ufffd"),
    ],
)
def test_an_answer_that_is_not_whole_is_reported(mock, answer, message):
    mock.answer = lambda request: answer
    result = ontogen("query", mock.url, "roots")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_graphdb_is_asked_for_no_inferred_statements(mock):
    mock.answer = lambda request: (200, {}, NO_ROWS)
    ontogen("query", f"{mock.url}/repositories/terms", "roots")
    assert parse_qs(mock.seen[0].body)["infer"] == ["false"]


def test_a_server_that_hangs_or_is_down_gets_a_plain_message(monkeypatch):
    monkeypatch.setattr(client, "ANSWER_SECONDS", 0.1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/query"
        assert "Cannot reach" in ontogen("query", url, "roots").stderr
        silent.listen()
        assert "timed out" in ontogen("query", url, "roots").stderr
