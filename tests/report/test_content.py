"""What goes into the page, without a browser."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.outline import outline
from ontogen.records import Concept, Decision, Definition, Evidence
from ontogen.report.highlight import highlight
from ontogen.report.names import Names, addresses
from ontogen.report.overview import confidence_charts
from ontogen.report.queue import review_queue
from tests.support import concept, iri, link, ontogen, ontology_of


@pytest.mark.parametrize(
    ("sentence", "child", "parent", "marked"),
    [
        ("Valves such as the mitral valve.", "mitral valve", "valve", ["Valves", "mitral valve"]),
        ("Tumour-cells are cells.", "tumor cell", "cell", ["Tumour-cells", "cells"]),
        ("The head of the femur is round.", "head of femur", "bone", ["head of the femur"]),
        (
            "Both ganglia hold Broca’s cells.",
            "ganglion",
            "Broca cell",
            ["ganglia", "Broca’s cells"],
        ),
        ("C++ and C# outgrew C.", "C++", "C", ["C++", "C"]),
        ("AS is as common as MS.", "AS", "disease", ["AS"]),
        ("It left the heart. Valves shut.", "heart valve", "part", []),
        ("Take St. John’s wort.", "St. John's wort", "herb", ["St. John’s wort"]),
        ("An earring is no ring.", "ear", "ring", ["ring"]),
    ],
)
def test_labels_are_found_as_the_sentence_spells_them(sentence, child, parent, marked):
    parts = highlight(sentence, {"source": [child], "target": [parent]})
    assert [text for text, role in parts if role] == marked


@given(st.text("ab of's-.😀é\n"), st.lists(st.text("ab of's-.é"), max_size=3))
def test_highlighting_never_changes_the_sentence(sentence, labels):
    assert "".join(text for text, _ in highlight(sentence, {"source": labels})) == sentence


def test_the_queue_starts_with_doubtful_links_that_affect_most():
    ontology = ontology_of(
        ["top", "big", "sure", "leaf", "settled", *"abcdefghijklmnopqrstuvwxyz"],
        [
            link("big", "top", confidence=0.7),
            link("leaf", "top", confidence=0.5),
            link("sure", "top", confidence=0.9),
            link("a", "z", "related", confidence=0.1),
            link("settled", "top", confidence=0.1, evidence=(Evidence("decision"),)),
            *(link(letter, "big", confidence=1.0) for letter in "abc"),
            *(link(letter, "sure", confidence=1.0) for letter in "defghijklmnopqrstuvwxyz"),
        ],
    )
    queue = review_queue(ontology, outline(ontology).descendants)
    order = [(ontology.links[item.index].source, item.affected) for item in queue]
    assert order[:3] == [(iri("big"), 4), (iri("leaf"), 1), (iri("sure"), 24)]
    assert queue[-1].kind == "related"
    assert iri("settled") not in dict(order)


def test_statements_of_an_extended_file_are_not_queued():
    theirs = concept("rib", foreign=True, definition=Definition("A curved bone."))
    ontology = ontology_of([theirs, "bone", "true rib"], [("rib", "bone"), ("true rib", "rib")])
    [item] = review_queue(ontology, outline(ontology).descendants)
    assert ontology.links[item.index].source == iri("true rib")


def test_each_link_falls_in_one_bar_and_a_bar_starts_at_its_lower_bound():
    confidences = {"a": 0.0, "b": 0.3, "c": 0.79, "d": 0.8, "e": 1.0, "f": None}
    links = [link(name, "top", confidence=value) for name, value in confidences.items()]
    [bars] = confidence_charts(ontology_of(["top", *confidences], links)).values()
    assert [bar.count for bar in bars] == [1, 0, 0, 1, 0, 0, 0, 1, 1, 1]
    assert [bar.doubtful for bar in bars[7:9]] == [True, False]


def test_namesakes_get_their_own_addresses_and_are_named_by_iri():
    other = Concept("http://example.com/music#Bass", "Bass")
    ontology = ontology_of([other, "bass", "cello"])
    assert addresses(ontology) == {iri("bass"): "Bass", other.iri: "Bass~2", iri("cello"): "Cello"}
    names = Names(ontology)
    assert [names.name_of(x) for x in (other.iri, iri("cello"))] == [other.iri, "cello"]


def test_a_renamed_concept_keeps_the_name_that_the_corpus_gave_it():
    renamed = replace(concept("fiddle"), label="violin", alt_labels=("fiddle",))
    ontology = ontology_of([renamed], decisions=(Decision("rename", "fiddle", "violin"),))
    assert Names(ontology).name_of(renamed.iri) == "fiddle"


def test_the_page_is_the_same_whatever_the_hash_seed(sample, tmp_path):
    sample.save(tmp_path / "web.ttl")
    for seed in "12":
        command = [sys.executable, "-m", "ontogen", "report", "web.ttl", "-o", f"{seed}.html"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "2.html").read_bytes()


def test_a_file_without_a_header_is_known_by_its_name(tmp_path):
    (tmp_path / "farm.ttl").write_text("<urn:x:hen> a <http://www.w3.org/2002/07/owl#Class> .")
    ontogen("report", tmp_path / "farm.ttl", "-o", tmp_path / "farm.html")
    assert "<title>farm.ttl</title>" in (tmp_path / "farm.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "output", "message"),
    [
        ("this is not RDF", "page.html", "in.ttl"),
        ("<urn:a> <urn:b> <urn:c> .", "page.html", "has no concepts"),
        (None, "in.ttl", "would replace"),
        (None, "absent/page.html", "no folder"),
    ],
)
def test_a_failure_is_explained_and_loses_nothing(sample, tmp_path, content, output, message):
    source = tmp_path / "in.ttl"
    source.write_text(content) if content else sample.save(source)
    (tmp_path / "page.html").write_text("the last report")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = ontogen("report", source, "-o", tmp_path / output)
    assert result.exit_code == 1
    assert message in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
