import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, program

PIP = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")
SOURCES = ("ontogen", "queries", "ontologies", "pyproject.toml", "README.md", "LICENSE")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo_and_a_bundled_query(tmp_path, route):
    source, target = tmp_path / "source", tmp_path / "installed"
    source.mkdir()
    for name in (*SOURCES, ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    if route == "wheel":
        run(*PIP, "wheel", "--no-deps", "-w", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = program("git"), "-C", source, "-c", "user.name=T", "-c", "user.email=t@example.org"
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            run(*git, *step)
        package = f"git+{source.as_uri()}"
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", target, package)
    shutil.rmtree(source)

    there = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}
    where = "from ontogen.files import bundled; print(bundled('queries'))"
    assert run(sys.executable, "-c", where, **there).startswith(str(target))
    assert "Wrote demo.ttl" in run(target / "bin" / "ontogen", "demo", **there)
    roots = run(target / "bin" / "ontogen", "query", "demo.ttl", "roots", **there)
    assert len(roots.splitlines()) > 2
