"""What several test modules share."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from ontogen.cli.main import main
from ontogen.iris import PLACEHOLDER_BASE, mint
from ontogen.ontology import Ontology
from ontogen.records import Concept, Evidence, Link, Run

ROOT = Path(__file__).parent.parent
SHARED_HEAD = (Evidence("shared head"),)


def require(present, reason):
    """Skip the test when something from outside is absent; in CI, fail."""
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def program(name):
    """The path of a system program that the test needs."""
    path = shutil.which(name)
    require(path, f"{name} is not installed")
    return path


def outside(relative):
    """A file of the outside material: corpora under data/, replies and tools."""
    folder = os.environ.get("ONTOGEN_MATERIAL")
    require(folder and Path(folder, relative).exists(), f"ONTOGEN_MATERIAL lacks {relative}")
    return Path(folder, relative).resolve()


def ontogen(*arguments):
    """Run the command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def assert_owl_dl(path):
    program("javac")
    require(Path("/usr/share/java/owlapi-api.jar").exists(), "libowlapi-java is not installed")
    command = ["bash", outside("tools/owl-dl-check"), path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def iri(label):
    return mint(PLACEHOLDER_BASE, label)


def concept(label, **fields):
    return Concept(iri(label), label, **fields)


def link(source, target, relation="is-a", confidence=0.9, evidence=SHARED_HEAD):
    return Link(iri(source), iri(target), relation, confidence, evidence)


def ontology_of(concepts, links=(), **fields):
    """An ontology from labels or concepts, and from (source, target, ...) tuples or links."""
    return Ontology(
        concepts=tuple(concept(c) if isinstance(c, str) else c for c in concepts),
        links=tuple(link(*x) if isinstance(x, tuple) else x for x in links),
        **{"run": Run("0.1.0"), **fields},
    )
