import csv
import io
import os
import subprocess
import sys
from dataclasses import replace

import owlready2
import pytest
import rdflib
from rdflib import OWL, RDF, RDFS, SKOS, URIRef
from rdflib.compare import isomorphic

from ontogen.rdf.checks import check
from ontogen.rdf.read import load
from ontogen.records import Definition, Evidence
from tests.support import assert_owl_dl, concept, iri, link, ontogen

SYNTAXES = {"ttl": "turtle", "nt": "nt", "rdf": "xml", "owl": "xml", "jsonld": "json-ld"}
ZOO = """
:Animal a owl:Class ; rdfs:label "animal"@en, "Tier"@de . :eats a owl:ObjectProperty .
:Cat a owl:Class ; rdfs:label "cat"@en ; rdfs:subClassOf :Animal,
    [ a owl:Restriction ; owl:onProperty :eats ;
      owl:someValuesFrom [ owl:unionOf (:Cat :Animal) ] ] .
"""


def export(source, name, *options):
    result = ontogen("export", source, "-o", source.with_name(name), *options)
    assert result.exit_code == 0, result.stderr
    return source.with_name(name)


def graph(path):
    return rdflib.Graph().parse(data=path.read_bytes(), format=SYNTAXES[path.suffix[1:]])


def statements(ontology):
    return {(x.source, x.relation, x.target) for x in ontology.links}


def with_quotation(sample, path, text):
    extra = link("C++ & <café>", "software", evidence=(Evidence("is a", quotation=text),))
    concepts = (*sample.concepts, concept("C++ & <café>"))
    replace(sample, concepts=concepts, links=(*sample.links, extra)).save(path)
    return path


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("suffix", SYNTAXES)
def test_an_export_reads_back_to_the_same_graph_in_both_parsers(sample, tmp_path, suffix):
    source = with_quotation(sample, tmp_path / "in.ttl", ' He said "a\\b" <&> ]]>\r\n\t日本 😀 ')
    exported = export(source, f"out.{suffix}")
    assert isomorphic(graph(exported), graph(source))
    assert load(exported) == load(source)


def test_a_character_that_xml_cannot_hold_is_replaced_with_a_warning(sample, tmp_path):
    source = with_quotation(sample, tmp_path / "in.ttl", "end\x03")
    assert "U+FFFD" in ontogen("export", source, "-o", tmp_path / "a.rdf").stderr
    assert rdflib.Literal("end\ufffd", lang="en") in set(graph(tmp_path / "a.rdf").objects())


@pytest.mark.parametrize("options", [[], ["--profile", "owl"]])
def test_rdf_xml_loads_in_owlready2_with_the_same_classes_and_parents(sample, file, options):
    data = export(file, "a.rdf", *options).read_bytes()
    loaded = owlready2.World().get_ontology("urn:x:a#").load(fileobj=io.BytesIO(data))
    own = [x for x in loaded.classes() if x.iri.startswith(sample.base)]
    classes = {c.iri for c in (*sample.concepts, *sample.retired) if not c.individual}
    assert {x.iri for x in own} == classes
    assert {(x.iri, p.iri) for x in own for p in x.is_a if p in own} == {
        (iri("search engine"), iri("software")),
        (iri("news search engine"), iri("search engine")),
    }


def test_every_export_has_the_same_bytes_whatever_the_hash_seed(file, turtle, tmp_path):
    script = """if True:
        import sys, pathlib
        from ontogen.rdf.export import export
        folder, *sources = map(pathlib.Path, sys.argv[1:])
        folder.mkdir()
        for source in sources:
            export(source, folder / f"{source.stem}.csv")
            for suffix in ("ttl", "nt", "rdf", "jsonld"):
                for profile in (None, "owl", "skos"):
                    for kept in (True, False):
                        name = f"{source.stem}-{profile}-{kept}.{suffix}"
                        export(source, folder / name, profile, kept)
    """
    runs = []
    for seed in "12":
        command = [sys.executable, "-c", script, tmp_path / seed, file, turtle(ZOO)]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        runs.append({path.name: path.read_bytes() for path in (tmp_path / seed).iterdir()})
    assert len(runs[0]) == 50 and runs[0] == runs[1]


def test_the_csv_has_every_relation_and_no_formula(sample, tmp_path):
    concepts = (*sample.concepts, concept("=1+1", alt_labels=("@x",)))
    replace(sample, concepts=concepts, links=(*sample.links, link("internet", "=1+1"))).save(
        tmp_path / "in.ttl"
    )
    text = export(tmp_path / "in.ttl", "a.csv").read_text("utf-8-sig")
    rows = {row["label"]: row for row in csv.DictReader(io.StringIO(text))}
    assert (rows["'=1+1"]["other labels"], rows["internet"]["parents"]) == ("'@x", "'=1+1")
    assert rows["crawler"]["part-of"] == "search engine"
    assert rows["crawler"]["relations"] == "reads from web page"
    assert rows["search engine"]["definition"].startswith("A search engine is")
    assert rows["web presence"]["replaced by"] == "web page"


def test_the_owl_profile_is_owl_dl_without_punning_and_keeps_every_link(sample, file):
    path = export(file, "a.ttl", "--profile", "owl")
    plain = graph(path)
    assert set(plain.subjects(RDF.type, OWL.NamedIndividual)) == {URIRef(iri("Findex"))}
    assert (None, RDF.type, SKOS.Concept) not in plain and (None, SKOS.member, None) not in plain
    assert statements(load(path)) == statements(sample)
    assert load(path).query("relations") == sample.query("relations")
    assert load(path).query("evidence") == sample.query("evidence")
    assert_owl_dl(path)


def test_the_skos_profile_is_a_sound_thesaurus_without_owl(sample, file):
    path = export(file, "a.ttl", "--profile", "skos")
    plain = graph(path)
    assert {t for triple in plain for t in triple if t.startswith(str(OWL))} == {OWL.deprecated}
    assert (None, RDFS.subClassOf, None) not in plain
    assert statements(load(path)) == {
        (a, relation.replace("is-a", "broader"), b) for a, relation, b in statements(sample)
    }
    assert load(path).concept("SE").definition.text == sample.concept("SE").definition.text
    assert list(check(path)) == []


def test_a_users_owl_becomes_skos_in_all_its_languages(turtle):
    path = export(turtle(ZOO), "a.ttl", "--profile", "skos")
    assert {str(x) for x in graph(path).objects(None, SKOS.prefLabel)} > {"animal", "Tier", "cat"}
    assert [parent.label for parent in load(path).parents("cat")] == ["animal"]
    assert list(check(path)) == []


@pytest.mark.parametrize("name", ["a.ttl", "a.jsonld", "a.csv"])
def test_no_evidence_leaves_nothing_of_the_corpus(file, name):
    # An editor that removes a link can leave its evidence behind.
    file.write_text(file.read_text().replace("\trdfs:subClassOf :Software ;\n", ""))
    text = export(file, name, "--no-evidence").read_text("utf-8")
    for private in (
        "finds web pages",
        "ranks pages",
        "web.pdf",
        "9 of 12",
        "0.9",
        "Count",
        "Axiom",
    ):
        assert private not in text


def test_no_evidence_keeps_the_ontology_and_a_users_own_definition(sample, tmp_path):
    mine = Definition("My words.", 1.0, Evidence("decision"))
    full = replace(sample, concepts=(*sample.concepts, concept("cache", definition=mine)))
    full.save(tmp_path / "in.ttl")
    path = export(tmp_path / "in.ttl", "a.ttl", "--no-evidence")
    bare = load(path)
    assert statements(bare) == statements(full) and bare.statements == ()
    assert bare.concept("cache").definition == Definition("My words.")
    assert bare.concept("SE").match.resource == full.concept("SE").match.resource
    assert export(path, "b.ttl", "--no-evidence").read_bytes() == path.read_bytes()


def test_every_command_accepts_a_file_without_evidence(file, tmp_path):
    path = export(file, "a.ttl", "--no-evidence")
    (tmp_path / "doc.txt").write_text("A crawler reads pages. The crawler feeds a search engine.")
    for command in (
        ["tree", path],
        ["topics", path],
        ["explain", path, "search engine"],
        ["query", path, "roots"],
        ["check", path],
        ["diff", file, path],
        ["report", path, "-o", tmp_path / "a.html"],
        ["tag", path, tmp_path / "doc.txt", "-o", tmp_path / "tags.csv"],
    ):
        assert ontogen(*command).exit_code == 0, command


@pytest.mark.parametrize(
    ("name", "options", "status", "message"),
    [
        ("a.docx", [], 2, "extension"),
        ("a.csv", ["--profile", "owl"], 2, "--profile"),
        ("absent/a.nt", [], 1, "no folder"),
        ("sample.ttl", ["--no-evidence"], 1, "itself"),
    ],
)
def test_a_wrong_output_is_refused_and_nothing_is_lost(file, name, options, status, message):
    before = file.read_bytes()
    result = ontogen("export", file, "-o", file.parent / name, *options)
    assert result.exit_code == status and message in result.stderr
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]
