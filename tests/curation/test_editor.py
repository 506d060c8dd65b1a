"""Files that the OWL API, the library inside Protégé, has edited and saved."""

import subprocess
from pathlib import Path

import pytest

from ontogen.curation.decisions import read_decisions
from ontogen.rdf.read import load
from tests.curation.rebuild import labels, parents, rebuild
from tests.support import iri, ontogen, program, require

JARS = Path("/usr/share/java")
LIBRARIES = (
    *(f"owlapi-{name}" for name in ("api", "apibinding", "impl", "parsers", "rio", "tools")),
    *(f"rdf4j-{name}" for name in ("model", "model-api", "model-vocabulary", "util")),
    *(f"rdf4j-rio-{name}" for name in ("api", "datatypes", "languages", "turtle")),
    *("atinject-jsr330-api", "caffeine", "commons-io", "commons-rdf-api", "guava", "hppcrt"),
    *("jsr305", "slf4j-api", "slf4j-nop", "xz"),
)
PATELLA = "https://example.org/ontology#OWLClass_4f2a"
EDITS = (
    ("move", iri("heart"), iri("organ")),
    ("label", iri("muscle"), "muscle organ"),
    ("altLabel", iri("heart"), "cor"),
    ("definition", iri("femur"), "The longest bone."),
    ("delete", iri("long bone")),
    ("deprecate", iri("figure")),
    ("label", PATELLA, "patella"),
    ("move", PATELLA, iri("bone")),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    program("javac")
    require((JARS / "owlapi-api.jar").exists(), "libowlapi-java is not installed")
    folder = tmp_path_factory.mktemp("editor")
    rebuild().save(folder / "built.ttl")
    classpath = ":".join(str(JARS / f"{name}.jar") for name in LIBRARIES)
    java = [program("java"), "-XX:TieredStopAtLevel=1", "-cp", classpath]
    arguments = [folder / "built.ttl", folder, *map("|".join, EDITS)]
    subprocess.run([*java, Path(__file__).with_name("Edit.java"), *arguments], check=True)
    return folder


def decisions(folder, name):
    result = ontogen("diff", folder / "built.ttl", folder / name, "--format", "decisions")
    assert (result.exit_code, result.stderr) == (0, "")
    (folder / "edits.csv").write_text(result.stdout, encoding="utf-8")
    return read_decisions([folder / "edits.csv"])


def test_saving_alone_changes_nothing(folder):
    assert decisions(folder, "unedited.ttl") == ()


@pytest.mark.parametrize("name", ["edited.ttl", "edited.owl"])
def test_each_edit_becomes_its_decisions(folder, name):
    assert {(x.action, x.concept, x.target) for x in decisions(folder, name)} == {
        ("move", "heart", "organ"),
        ("rename", "muscle", "muscle organ"),
        ("label", "heart", "cor"),
        ("define", "femur", "The longest bone."),
        ("reject", "long bone", ""),
        # The editor leaves the children of a deleted class at the top; a build would lift them.
        ("reject", "femur", "bone"),
        ("reject", "femur", "organ"),
        ("reject", "figure", ""),
        ("add", "patella", "bone"),
        ("move", "patella", "bone"),
    }


def test_a_rebuild_keeps_the_edits_and_the_iri_that_the_editor_gave(folder):
    built = rebuild(decisions=decisions(folder, "edited.owl"), previous=load(folder / "edited.owl"))
    assert (built.concept("patella").iri, parents(built, "patella")) == (PATELLA, {"bone"})
    assert (parents(built, "heart"), parents(built, "femur")) == ({"organ"}, set())
    assert built.concept("muscle organ").iri == iri("muscle")
    assert {c.iri for c in built.retired} == {iri("long bone"), iri("figure")}
    assert not labels(built) & {"long bone", "figure"}
