import os
import pty
import signal
import subprocess
import time
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest
from click.testing import CliRunner

from ontogen import Document, load
from ontogen.cli.build import summary
from ontogen.cli.main import main
from ontogen.pipeline import Build
from tests.corpora import COMMAND, DEMO, themed, write_jsonl
from tests.support import concept, ontogen, ontology_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_jsonl(tmp_path / "corpus.jsonl", themed(10))
    (tmp_path / "out.ttl").write_text("earlier")
    return tmp_path


def test_the_summary_counts_and_gives_a_next_step():
    result = ontogen("build", "corpus.jsonl", "-o", "out.ttl", "--max-concepts", 3)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Read 10 documents" in result.stdout
    assert f"Kept 3 classes of {load('out.ttl').run.candidates} candidates" in result.stdout
    assert "Next: ontogen tree out.ttl" in result.stdout
    assert "decision" not in result.stdout


def test_the_summary_mentions_decisions_and_retired_concepts(sample, folder):
    lines = summary(Build(sample, 0, 0), folder)
    assert {"Applied 1 decision.", "Carried 1 retired concept."} <= set(lines)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("missing.txt", 1, "missing.txt"),
        ("empty", 1, "empty"),
        ("bad.jsonl", 1, "line 2"),
        ("bad.jsonl -o nowhere/out.ttl", 1, "no folder nowhere"),
        ("bad.jsonl -o empty", 1, "it is a folder"),
        ("bad.jsonl -o loop.ttl", 1, "Cannot write"),
        (f"bad.jsonl -o {'x' * 300}.ttl", 1, "Cannot write"),
        ("corpus.jsonl --extend out.ttl", 2, "is an input too"),
        ("corpus.jsonl --previous bad.jsonl", 1, "bad.jsonl"),
        ("corpus.jsonl --topics 0", 2, "topics must be"),
        ("corpus.jsonl --min-confidence nan", 2, "min_confidence must be"),
        ("corpus.jsonl --base-iri http://host:port/", 2, "absolute IRI"),
        ("corpus.jsonl --method paper --relations", 2, "only to the evidence method"),
        ("corpus.jsonl --config bad.jsonl", 2, "not valid TOML"),
        ("corpus.jsonl --config typo.toml", 2, "Did you mean topics?"),
        ("corpus.jsonl --config \x1b[2J.toml", 1, "Cannot read \ufffd"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(folder, arguments, status, message):
    (folder / "empty").mkdir()
    (folder / "loop.ttl").symlink_to("loop.ttl")
    (folder / "bad.jsonl").write_text('{"text": "The piano is here."}\n{"text": oops\n')
    (folder / "typo.toml").write_text("topic = 3")
    result = ontogen("build", "-o", "out.ttl", *arguments.split())
    assert (result.exit_code, result.stdout, result.stderr.count("Error:")) == (status, "", 1)
    assert message in result.stderr
    assert (folder / "out.ttl").read_text() == "earlier"


def test_a_flag_wins_over_the_config(folder):
    (folder / "c.toml").write_text('title = "Mine"\nmax-concepts = 2\nseed = 5\nquotes = true')
    options = "--config", "c.toml", "--seed", 0, "--no-quotes"
    ontogen("build", "corpus.jsonl", "-o", "out.ttl", *options)
    ontology = load("out.ttl")
    assert (ontology.title, len(ontology.concepts)) == ("Mine", 2)
    assert "seed = 0" in ontology.run.settings
    assert "is near the" not in (folder / "out.ttl").read_text()


@pytest.mark.parametrize("method", ["evidence", "paper"])
def test_the_bytes_do_not_depend_on_the_hash_seed_or_the_order(folder, method):
    lines, results = DEMO.read_bytes().splitlines(keepends=True), set()
    for seed, step in (("1", 1), ("2", -1)):
        (folder / "a.jsonl").write_bytes(b"".join(lines[:10][::step]))
        (folder / "b.jsonl").write_bytes(b"".join(lines[10:20][::step]))
        files, options = ["a.jsonl", "b.jsonl"][::step], ["--no-cache", "--method", method]
        command = [*COMMAND, "build", *files, "-o", "out.ttl", *options]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        results.add((folder / "out.ttl").read_bytes())
    assert len(results) == 1


@pytest.mark.parametrize(("stop", "delay"), [("ctrl-c", 0.05), ("ctrl-c", 1.5), ("kill", 1.5)])
def test_a_stopped_build_leaves_the_output_and_no_process(folder, stop, delay):
    write_jsonl(folder / "corpus.jsonl", themed(1200))
    (folder / "slow.toml").write_text("iterations = 10_000_000\njobs = 2\ncache = false")
    build = psutil.Popen(
        [*COMMAND, "build", "corpus.jsonl", "-o", "out.ttl", "--config", "slow.toml"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while sum("LokyProcess" in " ".join(x.cmdline()) for x in build.children()) < 2:
            assert build.poll() is None
            time.sleep(0.01)
        time.sleep(delay)
        build.terminate() if stop == "kill" else os.killpg(build.pid, signal.SIGINT)
        errors = build.communicate(timeout=20)[1]  # The pipe stays open while any worker lives.
    finally:
        with suppress(ProcessLookupError):
            os.killpg(build.pid, signal.SIGKILL)
    assert stop == "kill" or (build.returncode, errors) == (130, b"Interrupted.\n")
    assert (folder / "out.ttl").read_text() == "earlier"
    assert not list(folder.glob(".*"))


def test_a_terminal_shows_progress():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "build", "corpus.jsonl", "-o", "out.ttl"]
    environment = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "cp1252"}
    build = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment)
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert build.communicate()[0].startswith(b"Read 10 documents")
    assert b"Writing out.ttl" in shown
    assert b"\\u" not in shown


@pytest.mark.parametrize(
    "arguments",
    [
        *("tree α.ttl", "topics α.ttl", "explain α.ttl β-blocker", "query α.ttl roots"),
        *("diff old.ttl α.ttl", "check α.ttl", "export α.ttl -o γ.nt", "report α.ttl -o γ.html"),
        *("tag α.ttl corpus.jsonl -o γ.csv", "build corpus.jsonl -o γ.ttl"),
    ],
)
def test_a_legacy_code_page_crashes_no_command(folder, sample, arguments):
    ontology_of(["drug"]).save("old.ttl")
    replace(sample, concepts=(*sample.concepts, concept("β-blocker", score=1.0))).save("α.ttl")
    write_jsonl(folder / "corpus.jsonl", [*themed(4), Document("δ", "The β-blocker is a drug.")])
    result = CliRunner(charset="cp1252").invoke(main, arguments.split(), catch_exceptions=False)
    assert "Error" not in result.stderr
    assert result.output
