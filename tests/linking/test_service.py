import socket
import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from ontogen.linking import service
from ontogen.records import Match
from tests.support import concept, ontogen, ontology_of

BIRDS = ontology_of(["auk", "emu", "gull", "owl", "rook", "tern", "wren"])
OWL = {"docs": [{"resource": ["http://dbpedia.org/resource/Owl"]}]}
NO_ROWS = {"head": {"vars": []}, "results": {"bindings": []}}
BOTH = pytest.mark.parametrize("flag", ["--lookup-url", "--sparql-url"])


def assert_all_unchecked(result, message):
    assert result.exit_code == 1
    assert message in result.stderr
    assert result.matches == {bird.label: Match("unchecked") for bird in BIRDS.concepts}


@BOTH
@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((503, {}, b"Service Unavailable"), "status 503"),
        ((500, {}, b"Error"), "status 500"),
        ((404, {}, b""), "status 404"),
        ((429, {"Retry-After": "3600"}, b""), "a pause of 3600 seconds"),
        (b"<html>Under maintenance</html>", "HTML"),
        (b'{"docs": [', "something other than its results"),
        ({"error": "overloaded"}, "something other than its results"),
        ((200, {"X-SQL-State": "S1TAT"}, NO_ROWS), "incomplete"),
        ((200, {"X-SPARQL-MaxRows": "10000"}, NO_ROWS), "incomplete"),
        ((206, {}, NO_ROWS), "incomplete"),
    ],
)
def test_a_failing_service_is_soon_given_up_and_nothing_is_dropped_or_cached(
    server, link, tmp_path, flag, answer, message
):
    server.answer = lambda query: answer
    assert_all_unchecked(link(BIRDS, flag, server.url, "--drop-unmatched"), message)
    assert len(server.seen) <= 9
    assert not list(tmp_path.glob("cache/**/*.gz"))


@BOTH
def test_a_closed_port_leaves_the_concepts_unchecked(link, flag):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/?key=secret"
        result = link(BIRDS, flag, url)
    assert_all_unchecked(result, "cannot be reached")
    assert "secret" not in result.output


@BOTH
@pytest.mark.parametrize("trickles", [False, True])
def test_a_server_that_hangs_or_trickles_is_given_up(server, link, monkeypatch, flag, trickles):
    monkeypatch.setattr(service, "ANSWER_SECONDS", 0.15)
    monkeypatch.setattr(service, "PATIENCE_SECONDS", 0.3)

    def trickle(query):
        return (time.sleep(0.05) or b" " for _ in range(40))

    server.answer = trickle if trickles else lambda query: time.sleep(2) or OWL
    assert_all_unchecked(link(BIRDS, flag, server.url), "no answer in time")
    assert len(server.seen) <= 2


@pytest.mark.parametrize("header", [lambda: "1", lambda: formatdate(time.time() + 2, usegmt=True)])
def test_a_retry_waits_as_long_as_the_server_asks(server, link, header):
    server.answer = lambda query: OWL if server.seen[1:] else (429, {"Retry-After": header()}, b"")
    assert link(ontology_of(["owl"]), "--lookup-url", server.url).matches["owl"].resource
    assert server.seen[1]["at"] - server.seen[0]["at"] >= 0.99


def test_requests_are_paced(server, link, monkeypatch):
    monkeypatch.setattr(service, "PAUSE_SECONDS", 0.1)
    server.answer = lambda query: {"docs": []}
    link(BIRDS, "--lookup-url", server.url)
    gaps = sorted(b["at"] - a["at"] for a, b in pairwise(server.seen))
    assert gaps[len(gaps) // 2] > 0.07


def test_one_failure_spoils_one_concept_and_the_next_run_asks_only_for_that(server, link):
    server.answer = lambda query: (500, {}, b"") if query == "gull" else OWL
    first = link(BIRDS, "--lookup-url", server.url, "--drop-unmatched")
    assert (first.exit_code, set(first.matches)) == (1, {"gull", "owl"})
    server.answer, server.seen = lambda query: OWL, []
    assert link(BIRDS, "--lookup-url", server.url).exit_code == 0
    assert [request["query"] for request in server.seen] == ["gull"]


def test_the_cache_is_not_shared_between_services_and_survives_damage(server, link, tmp_path):
    server.answer = lambda query: OWL
    for url in (server.url, server.url, server.url + "2"):
        link(ontology_of(["owl"]), "--lookup-url", url)
    assert len(server.seen) == 2
    for path in tmp_path.glob("cache/**/*.gz"):
        path.write_bytes(path.read_bytes()[:20])
    assert link(ontology_of(["owl"]), "--lookup-url", server.url).matches["owl"].resource


def test_a_cache_that_cannot_be_written_is_one_warning(server, link, tmp_path):
    (tmp_path / "cache").touch()
    server.answer = lambda query: OWL
    result = link(BIRDS, "--lookup-url", server.url)
    assert (result.exit_code, result.stderr.count("Cannot keep answers")) == (0, 1)


def test_an_earlier_match_outlasts_an_outage(server, link):
    server.answer = lambda query: (503, {}, b"")
    match = Match("matched", "http://dbpedia.org/resource/Owl", True, 3)
    result = link(ontology_of([concept("owl", match=match)]), "--lookup-url", server.url)
    assert (result.exit_code, result.matches["owl"]) == (1, match)


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("-o {0}/out.ttl --lookup-url {1} --sparql-url {1}", 2),
        ("-o {0}/out.ttl --lookup-url {1} --text-hits", 2),
        ("-o {0}/absent/out.ttl --lookup-url {1}", 1),
        ("-o {0}/out.ttl --sparql-url file://{0}/in.ttl", 1),
    ],
)
def test_wrong_arguments_are_refused_before_any_request(server, tmp_path, options, status):
    BIRDS.save(tmp_path / "in.ttl")
    arguments = [part.format(tmp_path, server.url) for part in options.split()]
    assert ontogen("link", tmp_path / "in.ttl", *arguments).exit_code == status
    assert not server.seen and not (tmp_path / "out.ttl").exists()
