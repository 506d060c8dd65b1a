"""Build, correct, add documents, rebuild and compare, as a user runs the commands."""

import json

import pytest

from ontogen.rdf.read import load
from tests.curation.rebuild import labels, parents
from tests.support import assert_owl_dl, ontogen

FIRST = """
Instruments such as string instruments and drums are played in every band.
A string instrument is an instrument. A drum is an instrument. The drum keeps the beat.
String instruments such as violins, fiddles and guitars need tuning.
A violin is a string instrument. A guitar is a string instrument. A fiddle is a string instrument.
The violin has a bow. The guitar has a neck. The fiddle has a bow. The band has a drum.
A snare drum is a drum. The snare drum is loud. An electric guitar is a guitar.
The electric guitar needs an amplifier. The amplifier is loud.
"""
LATER = """
A flute is an instrument. The flute has a mouthpiece. Every flute needs air.
A bass drum is a drum. The bass drum is large. The band has a flute and a bass drum.
"""
DECISIONS = """action,concept,target,relation,note
reject,string instrument,,,too broad
merge,fiddle,violin,,
rename,snare drum,side drum,,
add,theremin,instrument,,
move,amplifier,instrument,broader,
accept,violin,guitar,related,
define,drum,A skin over a shell.,,
"""
THEIRS = """
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
<urn:music:1> a skos:Concept ; skos:prefLabel "Drums"@en .
"""


def build(folder, *options):
    result = ontogen("build", folder / "docs", "--jobs", 1, *options)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loop")
    (folder / "docs").mkdir()
    for n, line in enumerate(FIRST.strip().splitlines()):
        (folder / "docs" / f"first{n}.txt").write_text(line)
    build(folder, "-o", folder / "v1.ttl")
    for n, line in enumerate(LATER.strip().splitlines()):
        (folder / "docs" / f"later{n}.txt").write_text(line)
    (folder / "decisions.csv").write_text(DECISIONS)
    given = "--decisions", folder / "decisions.csv", "--previous", folder / "v1.ttl"
    build(folder, "-o", folder / "v2.ttl", *given)
    return folder


def test_every_decision_holds_after_documents_are_added(folder):
    built = load(folder / "v2.ttl")
    assert {concept.label for concept in built.retired} == {"string instrument", "fiddle"}
    for name in ("violin", "theremin", "amplifier"):
        assert parents(built, name) == {"instrument"}
    assert built.concept("side drum").iri == load(folder / "v1.ttl").concept("snare drum").iri
    assert any(link.decided for link in built.links_of("violin", "related"))
    assert built.concept("drum").definition.text == "A skin over a shell."
    assert_owl_dl(folder / "v2.ttl")


def test_diff_reports_the_new_documents_and_the_decisions(folder):
    result = ontogen("diff", folder / "v1.ttl", folder / "v2.ttl", "--format", "json")
    found = {kind: {x.get("label") for x in y} for kind, y in json.loads(result.stdout).items()}
    assert {"flute", "theremin"} <= found["added"]
    assert (found["merged"], found["renamed"]) == ({"fiddle"}, {"side drum"})


def test_the_previous_file_may_be_the_output_and_then_stays_the_same(folder, tmp_path):
    output = tmp_path / "v.ttl"
    output.write_bytes((folder / "v2.ttl").read_bytes())
    build(folder, "-o", output, "--previous", output, "--decisions", folder / "decisions.csv")
    assert output.read_bytes() == (folder / "v2.ttl").read_bytes()


def test_published_concepts_leave_the_budget_to_the_best_ones(folder, tmp_path):
    build(folder, "-o", tmp_path / "best.ttl", "--max-concepts", 8)
    build(folder, "-o", tmp_path / "both.ttl", "--max-concepts", 8, "--previous", folder / "v1.ttl")
    best, published = labels(load(tmp_path / "best.ttl")), labels(load(folder / "v1.ttl"))
    assert best - published
    assert labels(load(tmp_path / "both.ttl")) == best | published


def test_a_contradiction_leaves_the_output_as_it_was(folder, tmp_path):
    (tmp_path / "v.ttl").write_text("precious")
    (tmp_path / "other.csv").write_text("action,concept,target\nreject,violins\n")
    files = "--decisions", folder / "decisions.csv", "--decisions", tmp_path / "other.csv"
    result = ontogen("build", folder / "docs", "-o", tmp_path / "v.ttl", *files)
    assert (result.exit_code, (tmp_path / "v.ttl").read_text()) == (1, "precious")
    assert "decisions.csv, row" in result.stderr
    assert "other.csv, row 2" in result.stderr


def test_learned_concepts_hang_under_the_extended_files(folder, tmp_path):
    (tmp_path / "ours.ttl").write_text(THEIRS)
    build(folder, "-o", tmp_path / "v.ttl", "--extend", tmp_path / "ours.ttl")
    built = load(tmp_path / "v.ttl")
    assert (parents(built, "snare drum"), parents(built, "urn:music:1")) == ({"Drums"}, set())
    assert "drum" not in labels(built)
