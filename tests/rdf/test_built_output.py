"""What a real build writes, put through the tools that users run."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import rdflib

from ontogen.linking import service
from ontogen.rdf.read import load
from ontogen.rdf.terms import PREFIXES
from tests.support import ROOT, assert_owl_dl, ontogen, program

CORPUS = ROOT / "ontogen/demo/corpus.jsonl"
OPTIONS = {"paper": [], "evidence": ["--relations"]}
# Each finds a breach of the SKOS Reference's condition, independently of `ontogen check`.
BREACHES = {
    "S9": "?x a skos:ConceptScheme, skos:Concept",
    "S13": "?x skos:prefLabel ?label ; skos:altLabel ?label",
    "S14": "?x skos:prefLabel ?a, ?b FILTER (?a != ?b && LANG(?a) = LANG(?b))",
    "S27": "?x skos:related ?y . ?x skos:broader+ ?y",
    "S37": "?x a skos:Collection . { ?x a skos:Concept } UNION { ?y skos:broader ?x }",
    "S46": "?x skos:exactMatch ?y ; skos:broadMatch|skos:relatedMatch ?y",
}


@pytest.fixture(scope="module", params=OPTIONS)
def built(request, tmp_path_factory):
    path = tmp_path_factory.mktemp(request.param) / "built.ttl"
    options = ["--method", request.param, "--max-concepts", 200, "--topics", 8]
    result = ontogen("build", CORPUS, "-o", path, *options, *OPTIONS[request.param])
    assert result.exit_code == 0, result.stderr
    assert len(load(path).links) >= 30
    return path


def lookup(request):
    """A page for every second label, under a name that a prefixed name would have to escape."""
    label = parse_qs(urlsplit(request.path).query)["query"][0]
    resource = f"http://dbpedia.org/resource/{quote(label)}_(music)"
    hit = {"resource": [resource], "label": [label], "refCount": ["7"]}
    return 200, {}, json.dumps({"docs": [hit] if len(label) % 2 else []})


@pytest.fixture(params=["plain", "linked"])
def output(request, built, mock, monkeypatch, tmp_path):
    if request.param == "plain":
        return built
    monkeypatch.setattr(service, "PAUSE_SECONDS", 0)
    mock.answer = lookup
    result = ontogen("link", built, "-o", tmp_path / "linked.ttl", "--lookup-url", mock.url)
    assert result.exit_code == 0, result.stderr
    statuses = {c.match.status for c in load(tmp_path / "linked.ttl").concepts if c.match}
    assert statuses == {"matched", "unmatched"}
    return tmp_path / "linked.ttl"


def skosify_warnings(path, tmp_path):
    """Skosify exits 0 whatever it finds."""
    command = [Path(sys.executable).with_name("skosify"), path, "-o", tmp_path / "skosified.ttl"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return [line for line in log.splitlines() if not line.startswith("INFO")]


def test_the_output_passes_the_reasoner_the_owl_api_and_skosify(output, tmp_path):
    program("java")
    result = ontogen("check", output, "--reasoner")
    assert result.stdout == f"{output}: 0 errors, 0 warnings. HermiT finds it consistent.\n"
    assert_owl_dl(output)
    assert skosify_warnings(output, tmp_path) == []
    graph = rdflib.Graph().parse(output)
    asked = {
        name: graph.query(f"ASK {{ {text} }}", initNs=PREFIXES) for name, text in BREACHES.items()
    }
    assert [name for name, answer in asked.items() if answer.askAnswer] == []


def test_skosifys_warnings_are_noticed(file, tmp_path):
    file.write_text(file.read_text() + ":Software skos:related :SearchEngine .")
    assert "skos:related" in "".join(skosify_warnings(file, tmp_path))


def test_every_link_has_evidence_and_the_file_is_read_whole(built, tmp_path):
    ontology = load(built)
    assert all(link.evidence for link in ontology.links) and ontology.statements == ()
    assert all(topic.words and topic.words[0][1] > 0 for topic in ontology.topics)
    ontology.save(tmp_path / "again.ttl")
    assert (tmp_path / "again.ttl").read_bytes() == built.read_bytes()


@pytest.mark.parametrize("option", ["--profile=owl", "--profile=skos", "--no-evidence"])
def test_a_plainer_export_has_no_fault(built, tmp_path, option):
    assert ontogen("export", built, "-o", tmp_path / "a.ttl", option).exit_code == 0
    assert "0 errors, 0 warnings" in ontogen("check", tmp_path / "a.ttl").stdout


def test_the_bytes_do_not_depend_on_the_hash_seed_or_the_order_of_records(built, tmp_path):
    method = "evidence" if "evidence" in built.parent.name else "paper"
    lines = CORPUS.read_text("utf-8").splitlines(keepends=True)
    (tmp_path / CORPUS.name).write_text("".join(reversed(lines)), "utf-8")
    options = ["--method", method, "--max-concepts", "200", "--topics", "8", *OPTIONS[method]]
    command = [sys.executable, "-m", "ontogen", "build", CORPUS.name, "-o", "a.ttl", *options]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert (tmp_path / "a.ttl").read_bytes() == built.read_bytes()
