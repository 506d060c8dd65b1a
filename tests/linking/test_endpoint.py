import pytest

from ontogen.rdf.syntax import n_triples, read_triples
from ontogen.records import Match
from tests import stores
from tests.support import ontology_of, outside

DBR = "http://dbpedia.org/resource/"
GRAPH = "http://dbpedia.org"
PAGES = """
@base <http://dbpedia.org/resource/> .
@prefix dbo: <http://dbpedia.org/ontology/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<Search_engine> rdfs:label "Search engine"@en ; rdfs:comment "Users of it run no software."@en .
<Category:Search_engine> rdfs:label "Search engine"@en .
<Web_searcher> rdfs:label "Web searcher"@en ; dbo:wikiPageRedirects <Search_engine> ;
  dbo:wikiPageWikiLink <Search_engine> .
<A> dbo:wikiPageWikiLink <Search_engine>, <Web_searcher> ; rdfs:comment "Software users"@en .
<B> dbo:wikiPageWikiLink <Web_searcher> ; rdfs:comment "Only software."@en .
<Crane> rdfs:label "Crane"@en ; dbo:wikiPageDisambiguates <Crane_(bird)>, <Crane_(machine)> .
<Crane_(bird)> rdfs:label "Crane (bird)"@en .
<Crane_(machine)> rdfs:label "Crane (machine)"@en .
<Jay> rdfs:label "Jay"@en ; dbo:wikiPageDisambiguates <Blue_jay> .
<Ping> rdfs:label "Ping"@en ; dbo:wikiPageRedirects <Pong> .
<Pong> rdfs:label "Pong"@en ; dbo:wikiPageRedirects <Ping> .
<Q1> rdfs:label "Café"@en .
<Q2> rdfs:label "Eule"@de .
<Q3> rdfs:label "3.5\\" disk"@en .
""".replace("<Category:", f"<{DBR}Category:").encode()


@pytest.fixture(scope="module")
def oxigraph():
    with stores.oxigraph() as store:
        store.put(None, PAGES)
        yield store


@pytest.fixture(scope="module")
def virtuoso():
    with stores.virtuoso() as store:
        store.put(GRAPH, PAGES)
        yield store


@pytest.fixture(params=["oxigraph", "virtuoso"])
def store(request):
    return request.getfixturevalue(request.param)


def test_titles_redirects_and_senses_are_resolved_in_a_real_store(store, link):
    hostile = 'x"@en } ?page ?property ?value } # \\'
    names = ["search engine", "web searcher", "crane", "bird", "jay", "ping", "café", "Eule"]
    ontology = ontology_of([*names, '3.5" disk', hostile], [("crane", "bird")])
    result = link(ontology, "--sparql-url", store.query_url)
    assert result.exit_code == 0, result.stderr
    assert {name: match for name, match in result.matches.items() if match.resource} == {
        "search engine": Match("matched", DBR + "Search_engine", True, 2),
        "web searcher": Match("matched", DBR + "Search_engine", False, 2),
        "crane": Match("matched", DBR + "Crane_(bird)", False, 0),
        "café": Match("matched", DBR + "Q1", True, 0),
        '3.5" disk': Match("matched", DBR + "Q3", True, 0),
    }


def test_real_dbpedia_statements_are_matched(store, link):
    files = [outside(f"data/dbpedia/{name}") for name in ("berlin.rdf", "entities.nt")]
    # Some of DBpedia's literals claim a language and name none, which Oxigraph refuses.
    triples = [t for file in files for t in read_triples(file) if "#langString" not in str(t)]
    store.put("urn:x:real", n_triples(triples))
    ontology = ontology_of(["Berlin", "1967 italian grand prix", "Berlino", "grand prix"])
    result = link(ontology, "--sparql-url", store.query_url + "?default-graph-uri=urn:x:real")
    assert {name: match.resource for name, match in result.matches.items()} == {
        "Berlin": DBR + "Berlin",
        "1967 italian grand prix": DBR + "1967_Italian_Grand_Prix",
        "Berlino": None,
        "grand prix": None,
    }


def test_an_endpoint_that_shows_no_data_checks_nothing(store, link):
    url = store.query_url + "?default-graph-uri=urn:x:empty"
    result = link(ontology_of(["owl"]), "--sparql-url", url, "--drop-unmatched")
    assert (result.exit_code, result.matches) == (1, {"owl": Match("unchecked")})
    assert "shows no DBpedia resource" in result.stderr


def test_without_full_text_search_only_the_matches_are_known(oxigraph, link):
    ontology = ontology_of(["search engine", "software users"])
    result = link(ontology, "--sparql-url", oxigraph.query_url, "--text-hits", "--drop-unmatched")
    assert (result.exit_code, "no full-text search" in result.stderr) == (1, True)
    assert [match.status for match in result.matches.values()] == ["matched", "unchecked"]


def test_text_hits_confirm_a_phrase_without_linking_it_once_the_index_exists(virtuoso, link):
    ontology = ontology_of(["software users", "software wren", "rock 'n' roll and near", "café"])
    options = "--sparql-url", virtuoso.query_url, "--text-hits", "--drop-unmatched"
    assert link(ontology, *options).matches["software users"] == Match("unchecked")
    virtuoso.sql(
        "DB.DBA.RDF_OBJ_FT_RULE_ADD(null, null, 'all'); DB.DBA.VT_INC_INDEX_DB_DBA_RDF_OBJ();"
    )
    result = link(ontology, *options)
    assert result.matches == {
        "software users": Match("unmatched", text_hits=2),
        "café": Match("matched", DBR + "Q1", True, 0, 1),
    }, result.stderr
    assert "3 unmatched (1 of them confirmed by text hits)" in result.stdout


def test_a_count_that_timed_out_is_unknown_and_not_zero(server, link):
    def rows(**row):
        return {"results": {"bindings": [{k: {"value": v} for k, v in row.items()}]}}

    def answer(query):
        if "COUNT" in query:
            return 200, {"X-SQL-State": "S1TAT"}, rows(count="0")
        return rows(label="Owl", page=DBR + "Owl", property="rdfs:label", value="Owl")

    server.answer = answer
    result = link(ontology_of(["owl"]), "--sparql-url", server.url)
    assert result.matches["owl"] == Match("matched", DBR + "Owl", True, None)
    assert all(request["agent"].startswith("ontogen/") for request in server.seen)
