from dataclasses import replace

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from rdflib.compare import isomorphic

from ontogen.errors import InputError, OutputError
from ontogen.iris import mint
from ontogen.rdf.read import from_triples, load
from ontogen.rdf.write import to_triples, to_turtle
from ontogen.records import Evidence
from tests.support import assert_owl_dl, iri, link, ontology_of

AWKWARD = [
    "C",
    "C++",
    "C#",
    "R&D",
    "R and D",
    "TCP/IP",
    '3.5" disk',
    "35 disk",
    "café",
    "cafe",
    "日本",
]
USERS_FILE = """
@prefix : <http://example.com/zoo#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<http://example.com/zoo> a owl:Ontology .
:Animal a owl:Class ; rdfs:label "animal"@en, "Tier"@de .
:eats a owl:ObjectProperty .
:Cat a owl:Class ; rdfs:subClassOf :Animal,
    [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Animal ] .
"""


def test_load_after_save_loses_nothing(sample, tmp_path):
    sample.save(tmp_path / "a.ttl")
    assert load(tmp_path / "a.ttl") == sample


def test_awkward_labels_get_distinct_iris_and_the_file_is_owl_dl(sample, tmp_path):
    assert len({iri(label) for label in AWKWARD}) == len(AWKWARD)
    quote = Evidence("is a", quotation='He said "a\\b"\n\x00\x1b\t""" .')
    extra = ontology_of(AWKWARD, [link(label, "C", evidence=(quote,)) for label in AWKWARD[1:]])
    both = replace(
        sample, concepts=sample.concepts + extra.concepts, links=sample.links + extra.links
    )
    both.save(tmp_path / "a.ttl")
    assert load(tmp_path / "a.ttl") == both
    assert rdflib.Literal(quote.quotation, lang="en") in set(both.to_graph().objects())
    assert_owl_dl(tmp_path / "a.ttl")


@given(st.text(min_size=1), st.text(min_size=1))
def test_any_label_and_quotation_survive(label, quotation):
    child = link(label, "zzz", evidence=(Evidence("is a", quotation=quotation),))
    ontology = ontology_of([label, "zzz"], [child])
    assert from_triples(to_triples(ontology)) == ontology
    assert len(ontology.to_graph()) == len(set(to_triples(ontology)))


def test_a_taken_iri_is_not_minted_again():
    assert mint("urn:x:", "web-site", {"urn:x:WebSite"}).startswith("urn:x:WebSite_")


def test_dbpedia_iris_are_written_in_full(sample):
    assert b"<http://dbpedia.org/resource/Search_engine_(computing)>" in to_turtle(sample)


def test_a_users_file_is_read_and_saved_unchanged(tmp_path):
    (tmp_path / "zoo.owl").write_text(USERS_FILE)
    zoo = load(tmp_path / "zoo.owl")
    assert [parent.label for parent in zoo.parents("Cat")] == ["animal"]
    assert isomorphic(zoo.to_graph(), rdflib.Graph().parse(data=USERS_FILE))
    assert to_turtle(zoo) == to_turtle(load(tmp_path / "zoo.owl"))


def test_statements_without_a_record_are_carried(sample, tmp_path):
    note = f'<{iri("crawler")}> <http://www.w3.org/2000/01/rdf-schema#comment> "mine" .'
    (tmp_path / "a.ttl").write_bytes(to_turtle(sample) + note.encode())
    assert load(tmp_path / "a.ttl") == replace(sample, statements=(note,))


@pytest.mark.parametrize("content", [b"", b"plain words", b"\x00\xff\x01", b"<html><p>x</html>"])
def test_a_file_that_is_not_rdf_is_refused(tmp_path, content):
    (tmp_path / "a.ttl").write_bytes(content)
    with pytest.raises(InputError, match="not an RDF file"):
        load(tmp_path / "a.ttl")


def test_a_later_format_is_refused(sample, tmp_path):
    (tmp_path / "a.ttl").write_bytes(
        to_turtle(sample).replace(b"formatVersion 1", b"formatVersion 9")
    )
    with pytest.raises(InputError, match="Upgrade"):
        load(tmp_path / "a.ttl")


def test_turtle_is_not_saved_under_another_formats_name(sample, tmp_path):
    with pytest.raises(OutputError, match="export"):
        sample.save(tmp_path / "a.jsonld")


def test_a_concept_is_found_by_any_name_and_a_near_miss_gets_suggestions(sample):
    for name in ("SE", "Search Engine", "search-engines", "SearchEngine", iri("search engine")):
        assert sample.concept(name).label == "search engine"
    with pytest.raises(InputError, match="Did you mean 'search engine'"):
        sample.concept("serch engine")
