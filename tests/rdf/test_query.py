import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.errors import InputError
from ontogen.rdf.read import load
from ontogen.rdf.sparql import bundled_queries
from tests.support import concept, iri, ontogen, ontology_of, outside


def labels(rows):
    return [row["label"] for row in rows]


def rows_of(*arguments):
    result = ontogen("query", *arguments, "--format", "json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("name", "bindings", "expected"),
    [
        ("roots", {}, ["crawler", "internet", "software"]),
        ("ancestors", {"concept": "findex"}, ["search engine", "software"]),
        ("ancestors", {"concept": "Search Engines"}, ["software"]),
        ("ancestors", {"concept": "WebPage"}, ["internet"]),
        ("ancestors", {"concept": f"<{iri('web page')}>"}, ["internet"]),
        ("descendants", {"concept": "SOFTWARE"}, ["Findex", "news search engine", "search engine"]),
        ("concepts-of-topic", {"topic": 1}, ["crawler", "search engine"]),
        ("concepts-of-topic", {"topic": "page"}, ["internet", "software", "web page"]),
        ("search", {"text": "WEB"}, ["web page"]),
        ("search", {"text": "engines"}, ["search engine"]),
        ("search", {"text": ".*"}, []),
        ("definitions", {}, ["search engine"]),
        ("definitions", {"concept": "crawler"}, []),
    ],
)
def test_a_bundled_query_gives_its_concepts(sample, name, bindings, expected):
    assert labels(sample.query(name, **bindings)) == expected


def test_parts_and_relations_are_found_from_either_end(sample):
    part = {"part": "crawler", "whole": "search engine", "confidence": "0.7"}
    verb = {"subject": "crawler", "relation": "reads from", "object": "web page"}
    for bindings in ({}, {"concept": "crawler"}, {"concept": "se"}):
        assert sample.query("parts", **bindings) == [part]
    for bindings in ({}, {"concept": "crawler"}, {"concept": "web page"}):
        assert sample.query("relations", **bindings) == [verb | {"confidence": "0.8"}]
    assert sample.query("parts", concept="internet") == []
    assert sample.query("relations", concept="internet") == []


def test_evidence_gives_the_rule_the_document_and_the_sentence(sample):
    rows = {row["relation"]: row for row in sample.query("evidence", concept="se")}
    assert rows.keys() == {"definition", "label", "related", "subClassOf"}
    assert list(rows["subClassOf"].values())[2:] == [
        *("software", "0.9", "is a", "", "notes/web.pdf"),
        "A search engine is software that finds web pages.",
    ]


def test_documents_about_a_concept_include_those_about_its_descendants(file, turtle):
    tags = turtle(
        f"""[] dcterms:identifier "a.txt" ; dcterms:subject <{iri("Findex")}> .
            [] dcterms:identifier "b.txt" ; dcterms:subject <{iri("search engine")}> .
            [] dcterms:identifier "c.txt" ; dcterms:subject <{iri("software")}> ."""
    )
    rows = rows_of(file, "documents-about", "--bind", "concept=se", "--with", tags)
    assert [(row["document"], row["label"]) for row in rows] == [
        ("a.txt", "Findex"),
        ("b.txt", "search engine"),
    ]
    assert "--with" in ontogen("query", file, "documents-about", "--bind", "concept=se").stderr


def test_blank_nodes_of_two_files_stay_apart(turtle):
    one, other = turtle("_:a :p 1 .", "one.ttl"), turtle("_:a :p 2 .", "other.ttl")
    query = "SELECT (COUNT(DISTINCT ?s) AS ?n) { ?s ?p ?o }"
    assert rows_of(one, query, "--with", other) == [{"n": "2"}]


def test_queries_work_on_a_thesaurus_with_a_cycle_and_on_owl_with_restrictions(turtle):
    users = load(
        turtle(
            """:a a skos:Concept ; skos:prefLabel "Äpfel"@de ; skos:narrower :b .
            :b a skos:Concept ; skos:prefLabel "b" ; skos:narrower :c .
            :c a skos:Concept ; skos:prefLabel "sea"@en-GB, "mer"@fr ; skos:narrower :b .
            :Animal a owl:Class ; rdfs:subClassOf owl:Thing .
            :Cat a owl:Class ; rdfs:subClassOf :Animal, [ a owl:Restriction ] ."""
        )
    )
    animal = "http://example.com/x#Animal"
    assert labels(users.query("descendants", concept="äpfel")) == ["b", "sea"]
    assert labels(users.query("ancestors", concept="mer")) == ["b", "Äpfel"]
    assert labels(users.query("ancestors", concept="Cat")) == [animal]
    assert labels(users.query("roots")) == [animal, "Äpfel"]


def test_the_dbpedia_ontology_works_in_query_and_tree():
    path = outside("data/dbpedia/ontology.owl")
    rows = rows_of(path, "ancestors", "--bind", "concept=Actor")
    assert labels(rows) == ["agent", "artist", "person"]
    assert "artist" in ontogen("tree", path, "person").stdout


@given(st.text())
def test_a_bound_value_stays_one_term(text):
    value = f'x"}} \\u0022 #{text}'
    assert ontology_of([]).query("SELECT ?v {}", v=value) == [{"v": value}]


@pytest.mark.parametrize(
    ("pattern", "value", "expected"),
    [
        ("?c skos:prefLabel ?v", "crawler", ["crawler"]),
        ("?c skos:prefLabel ?v", '"crawler"@en', ["crawler"]),
        ("?c skos:prefLabel ?v", '"crawler"@de', []),
        ("?c rdfs:subClassOf $v", iri("software"), ["search engine"]),
        ("?c og:score ?n FILTER (?n > ?v)", "0.85", ["software"]),
        (
            "{ ?c rdfs:label ?l FILTER (STR(?l) = ?v) } UNION { ?c a og:None }",
            "crawler",
            ["crawler"],
        ),
        ("{ SELECT ?c { ?c og:documentCount ?v } }", "40", ["software"]),
        ("VALUES ?v { 2 12 } ?c og:documentCount ?v # { ?v\n", "12", ["search engine"]),
    ],
)
def test_a_value_is_bound_wherever_its_variable_stands(sample, pattern, value, expected):
    rows = sample.query(f"SELECT ?c WHERE {{ {pattern} }}", v=value)
    assert rows == [{"c": iri(label)} for label in expected]


def test_a_bundled_query_takes_a_number_as_text():
    assert labels(ontology_of(["web 2.0", "web 2"]).query("search", text="2.0")) == ["web 2.0"]


def test_ask_and_construct_give_rows(sample):
    assert sample.query("ASK { ?c skos:prefLabel ?v }", v="crawler") == [{"answer": "true"}]
    assert sample.query("ASK { ?c skos:prefLabel ?v }", v="nothing") == [{"answer": "false"}]
    rows = sample.query("CONSTRUCT { ?c <urn:x:n> ?v } { ?c og:documentCount ?v }", v="40")
    assert rows == [{"subject": iri("software"), "predicate": "urn:x:n", "object": "40"}]


@pytest.mark.parametrize(
    "clause",
    [
        "SERVICE <URL> { ?s ?p ?o }",
        "?s ?p ?o.sErViCe<URL>{?s ?p ?o}",
        "SERVICESILENT <URL> { ?s ?p ?o }",
        "\\u0053ERVICE <URL> { ?s ?p ?o }",
        "FILTER EXISTS { SERVICE SILENT <URL> { ?s ?p ?o } }",
    ],
)
def test_a_query_on_a_file_never_reaches_the_network(file, mock, clause):
    result = ontogen("query", file, f"SELECT * {{ {clause.replace('URL', mock.url)} }}")
    assert (result.exit_code, mock.seen) == (1, [])


def test_service_is_an_ordinary_word_elsewhere():
    query = 'SELECT ?service { ?service skos:prefLabel "web service"@en } # SERVICE'
    assert ontology_of(["web service"]).query(query) == [{"service": iri("web service")}]
    with pytest.raises(InputError, match="never reaches the network"):
        ontology_of([]).query("SELECT * { SERVICE ?x {} }")


@pytest.mark.parametrize(
    ("text", "options", "status", "message"),
    [
        ("SELECT ?s\nWHERE { ?s ?p }", [], 1, "syntax error at or before line 2"),
        ("SELECT ?s { ?s ex:p ?o }", [], 1, "prefixes"),
        ("DELETE WHERE { ?s ?p ?o }", [], 1, "update"),
        ("", [], 1, "syntax error"),
        ("SELECT (<urn:x:f>(1) AS ?x) {}", [], 1, "cannot be run"),
        ("SELECT ?s { ?s ?p ?o }", ["--bind", "x=1"], 1, "no variable ?x. Its variables: o, p, s"),
        ("ASK {}", ["--bind", "x"], 2, "VAR=TEXT"),
        ("ASK {}", ["--graph", "urn:x:g"], 2, "--graph is for"),
    ],
)
def test_a_bad_query_gets_one_plain_message(file, tmp_path, text, options, status, message):
    (tmp_path / "q.rq").write_text(text)
    result = ontogen("query", file, tmp_path / "q.rq", *options)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_wrong_name_says_what_there_is(file):
    assert "ancestors, concepts-of-topic" in ontogen("query", file, "ancestor").stderr
    assert "--bind concept=TEXT" in ontogen("query", file, "ancestors").stderr
    assert "Cannot read" in ontogen("query", file, "absent.rq").stderr
    for near in ("serch engine", "search-engine"):
        result = ontogen("query", file, "ancestors", "--bind", f"concept={near}")
        assert "Did you mean 'search engine'" in result.stderr
    assert ontogen("query", file, "ancestors", "--bind", "concept=software").stderr == ""


def test_labels_stay_text_in_a_table_and_in_a_spreadsheet(sample, tmp_path):
    path = tmp_path / "a.ttl"
    replace(sample, concepts=(*sample.concepts, concept("=1+1"), concept("a\x1b[2J\nb"))).save(path)
    table = ontogen("query", path, "roots").stdout
    assert "a\ufffd[2J b" in table and len(table.splitlines()) == 6
    cells = csv.reader(io.StringIO(ontogen("query", path, "roots", "--format", "csv").stdout))
    assert [row[0] for row in cells][:3] == ["label", "'=1+1", "a\x1b[2J\nb"]


def test_the_help_names_every_bundled_query():
    text = ontogen("query", "--help").stdout
    assert [name for name in bundled_queries() if name not in text] == []
