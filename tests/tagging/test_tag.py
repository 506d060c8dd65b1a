import csv

import pytest
import rdflib
from rdflib import DCTERMS

from ontogen.records import Concept, Document
from ontogen.tagging.tag import tag_documents
from tests.support import concept, iri, link, ontogen, ontology_of

SKOS = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://x.example/> .
:1 a skos:Concept ; skos:prefLabel "Birds"@en, "Oiseaux"@fr .
:2 a skos:Concept ; skos:prefLabel "Owls"@en ; skos:broader :1 .
"""


def tags(ontology, *texts):
    found = tag_documents(ontology, [Document(str(n), text) for n, text in enumerate(texts)])
    return [[tag.concept.label for tag in document] for document in found.values()]


@pytest.mark.parametrize(
    ("label", "text", "mentioned"),
    [
        ("tumor cell", "Tumour-cells divide.", True),
        ("head of femur", "the head of the\nfemur", True),
        ("search engine", "SEARCH ENGINES ARE HERE", True),
        ("search engine", "They search. Engines run.", False),
        ("St. Louis", "in St. Louis, today", True),
        ("Carcinoma, Squamous", "a carcinoma, squamous in kind", True),
        ("bank (finance)", "The bank lends.", True),
        ("ELECTRIC POWER", "Electric power is dear.", True),
        ("art", "a party", False),
        ("IT", "The IT budget grew.", True),
        ("IT", "It grew, and so did its cost, as it does.", False),
        ("IT", "IT IS TIME TO GO", False),
        ("CPU", "Two CPUs ran.", True),
        ("C++", "written in C", False),
        ("C", "written in C++", False),
        (concept("Apple", individual=True), "an apple a day", False),
        (concept("information technology", alt_labels=("IT",)), "Use IT well.", True),
    ],
)
def test_what_counts_as_a_mention(label, text, mentioned):
    assert bool(tags(ontology_of([label]), text)[0]) == mentioned


def test_the_longest_label_wins():
    assert tags(ontology_of(["engine", "search", "search engine"]), "a search engine") == [
        ["search engine"]
    ]


def test_a_specific_concept_replaces_its_ancestor_unless_that_is_the_main_subject():
    ontology = ontology_of(["bird", "owl"], [("owl", "bird")])
    assert tags(ontology, "A bird, a bird: the owl, the owl.") == [["owl"]]
    assert tags(ontology, "Birds. " * 6 + "Owls. " * 3) == [["bird", "owl"]]


def test_a_concept_that_every_document_mentions_counts_for_less():
    others = ["A heron."] * 8
    assert (
        tags(ontology_of(["heron", "wren"]), "See a heron, heron, heron, wren, wren.", *others)[0][
            0
        ]
        == "wren"
    )


def test_a_document_gets_few_tags_and_none_for_a_passing_mention():
    names = ["owl", "wren", "heron", "finch", "gull", "tern", "rook"]
    assert len(tags(ontology_of(names), ", ".join(names))[0]) == 5
    assert tags(ontology_of(names), "Owls. " * 20 + "A rook.") == [["owl"]]


def test_a_label_of_two_concepts_means_the_one_whose_neighbours_are_near():
    cranes = [Concept(iri(name), name) for name in ("crane (bird)", "crane (machine)")]
    ontology = ontology_of([*cranes, "marsh"], [link("crane (bird)", "marsh", "related")])
    assert tags(ontology, "Cranes in a marsh.", "Cranes.") == [["crane (bird)", "marsh"], []]


@pytest.fixture
def inputs(tmp_path):
    (tmp_path / "birds.ttl").write_text(SKOS)
    (tmp_path / "docs.jsonl").write_text(
        '{"key": "=a b", "story": "The owl hunts at night."}\n'
        '{"key": "https://x.example/copy", "story": "The owl hunts at night."}\n'
        '{"key": "none", "story": "There is nothing of interest here."}\n'
    )
    fields = "--text-field", "story", "--id-field", "key"
    return "tag", tmp_path / "birds.ttl", tmp_path / "docs.jsonl", *fields


def test_rdf_tags_cover_duplicates_and_answer_the_bundled_query(inputs, tmp_path):
    assert "Tagged 2 of 3 documents" in ontogen(*inputs, "-o", tmp_path / "tags.ttl").stdout
    graph = rdflib.Graph().parse(tmp_path / "tags.ttl")
    assert {(str(a), str(b)) for a, b in graph.subject_objects(DCTERMS.subject)} == {
        ("urn:ontogen:document:%3Da%20b", "http://x.example/2"),
        ("https://x.example/copy", "http://x.example/2"),
    }
    query = "documents-about", "--bind", "concept=birds", "--with", tmp_path / "tags.ttl"
    assert "=a b" in ontogen("query", inputs[1], *query).stdout


def test_a_csv_has_a_row_for_each_tag_and_no_formula(inputs, tmp_path):
    ontogen(*inputs, "-o", tmp_path / "tags.CSV")
    rows = list(csv.reader((tmp_path / "tags.CSV").read_text().splitlines()))
    assert rows[1] == ["'=a b", "Owls", "http://x.example/2", "1", "1.0"]
    assert len(rows) == 3


@pytest.mark.parametrize(("name", "message"), [("birds.ttl", "replace"), ("t.doc", "format")])
def test_a_wrong_output_is_refused_and_the_ontology_survives(inputs, tmp_path, name, message):
    result = ontogen(*inputs, "-o", tmp_path / name)
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert inputs[1].read_text() == SKOS
