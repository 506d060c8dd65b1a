import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from ontogen.rdf.terms import PREFIXES

HEAD = "".join(
    f"@prefix {name}: <{iri}> .\n"
    for name, iri in {**PREFIXES, "": "http://example.com/x#"}.items()
)


@pytest.fixture
def file(sample, tmp_path):
    sample.save(tmp_path / "sample.ttl")
    return tmp_path / "sample.ttl"


@pytest.fixture
def turtle(tmp_path):
    """Write statements to a file that has the usual prefixes."""

    def write(text, name="users.ttl"):
        (tmp_path / name).write_text(HEAD + text, "utf-8")
        return tmp_path / name

    return write


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = SimpleNamespace(path=self.path, headers=self.headers, body=body.decode())
        self.server.seen.append(request)
        status, headers, text = self.server.answer(request)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = do_PUT = respond

    def log_message(self, *_):
        pass


@pytest.fixture
def mock():
    """A loopback server. Set `answer` to a function from a request to (status, headers, text)."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.answer = lambda request: (204, {}, "")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
