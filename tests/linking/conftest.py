import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from ontogen.linking import service
from ontogen.rdf.read import load
from tests.support import ontogen


@pytest.fixture(autouse=True)
def _fresh_cache_and_short_waits(monkeypatch, tmp_path):
    monkeypatch.setenv("ONTOGEN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(service, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(service, "RETRY_SECONDS", (0.01, 0.01))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        asked = dict(parse_qsl(urlsplit(self.path).query))
        self.server.seen.append(
            {**asked, "path": self.path, "agent": self.headers["User-Agent"], "at": time.time()}
        )
        answer = self.server.answer(asked["query"])
        status, headers, body = answer if isinstance(answer, tuple) else (200, {}, answer)
        try:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            body = json.dumps(body).encode() if isinstance(body, dict) else body
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)
        except ConnectionError:
            pass

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    """Set `answer` to a function from the query to a body, or to (status, headers, body)."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.seen, running.url = [], f"http://127.0.0.1:{running.server_port}/api/search"
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def link(tmp_path):
    """Run the command. The result has the written `ontology` and its `matches` by label."""

    def run(ontology, flag, url, *options):
        assert flag in ("--lookup-url", "--sparql-url") and url.startswith("http://127.0.0.1:")
        ontology.save(tmp_path / "in.ttl")
        result = ontogen(
            "link", tmp_path / "in.ttl", "-o", tmp_path / "out.ttl", flag, url, *options
        )
        result.ontology = load(tmp_path / "out.ttl")
        result.matches = {concept.label: concept.match for concept in result.ontology.concepts}
        return result

    return run
