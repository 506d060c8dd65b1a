"""What stored files and others' tools depend on."""

import re
from dataclasses import replace
from pathlib import Path

from ontogen.files import bundled
from ontogen.rdf import terms
from ontogen.rdf.checks import check
from ontogen.rdf.index import Index
from ontogen.rdf.read import load
from ontogen.rdf.syntax import read_triples
from ontogen.rdf.terms import OG, OWL, RDFS
from ontogen.rdf.write import to_triples
from tests.support import ROOT, assert_owl_dl, iri

VOCABULARY = bundled("ontologies/ontogen.ttl")


def test_a_stored_file_of_format_version_1_loads_whole():
    """Never regenerate this file: every later release must open it."""
    path = Path(__file__).with_name("format-1.ttl")
    stored = load(path)
    assert stored.statements == ()
    assert set(to_triples(stored)) == set(read_triples(path))
    parts = (stored.concepts, stored.retired, stored.links, stored.topics, stored.decisions)
    assert list(map(len, parts)) == [7, 1, 7, 2, 1]
    assert stored.concept("SE").definition.evidence.document == "notes/web.pdf"


def test_the_vocabulary_documents_exactly_the_terms_that_are_written(sample):
    vocabulary = Index(read_triples(VOCABULARY))
    defined = {x for x in vocabulary.instances(OWL.AnnotationProperty) if OG.iri in x.value}
    source = "".join(path.read_text("utf-8") for path in (ROOT / "ontogen").rglob("*.py"))
    assert defined == {getattr(OG, name) for name in re.findall(r"\bOG\.(?!iri)(\w+)", source)}
    assert defined == {t.predicate for t in to_triples(sample) if OG.iri in t.predicate.value}
    page = (ROOT / "docs/output-format.md").read_text("utf-8")
    for term in defined:
        assert vocabulary.english(term, RDFS.label) and vocabulary.english(term, RDFS.comment)
        assert f"`og:{term.value.removeprefix(OG.iri)}`" in page
    for triple in to_triples(sample):
        for datatype in vocabulary.objects(triple.predicate, RDFS.range):
            assert triple.object.datatype == datatype
    assert [x.value for _, x in vocabulary.pairs(OWL.versionInfo)] == [str(terms.FORMAT_VERSION)]


def test_the_vocabulary_is_owl_dl():
    assert_owl_dl(VOCABULARY)


def edited(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    ontology = load(file)
    ontology.save(file)
    assert list(check(file)) == []
    return ontology


def test_a_rename_of_rdfs_label_alone_is_read_and_saved_soundly(file):
    ontology = edited(file, 'rdfs:label "crawler"', 'rdfs:label "spider"')
    assert ontology.concept(iri("crawler")).labels == ("spider", "crawler")


def test_a_rename_of_the_preferred_label_alone_is_read_and_saved_soundly(file):
    ontology = edited(file, 'skos:prefLabel "crawler"', 'skos:prefLabel "spider"')
    assert ontology.concept(iri("crawler")).labels == ("spider", "crawler")


def test_a_top_concept_that_an_editor_gave_a_parent_is_no_longer_on_top(file):
    ontology = edited(
        file, '\trdfs:label "crawler"', 'rdfs:subClassOf :Software ; rdfs:label "crawler"'
    )
    assert [parent.label for parent in ontology.parents("crawler")] == ["software"]


def test_a_count_that_is_not_a_number_is_carried_unread(file):
    ontology = edited(file, "og:score 0.4", 'og:score "high"')
    assert ontology.concept("crawler").score is None and len(ontology.statements) == 1


def test_skos_terms_that_only_a_users_statements_use_are_declared(sample, file):
    note = f'<{iri("crawler")}> <{terms.SKOS.iri}scopeNote> "mine" .'
    noted = replace(sample, statements=(note,))
    noted.save(file)
    assert list(check(file)) == [] and load(file) == noted


def test_a_concept_with_no_english_label_takes_another_languages(turtle):
    assert load(turtle(':c1 a skos:Concept ; skos:prefLabel "Katze"@de .')).concept("katze")
