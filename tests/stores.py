"""Real triple stores on loopback, each in a folder of its own that goes when it stops."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests
from requests.auth import HTTPDigestAuth

from tests.support import program, require

START_SECONDS = 120
VIRTUOSO_INI = """\
[Database]
DatabaseFile = virtuoso.db
ErrorLogFile = virtuoso.log
LockFile = virtuoso.lck
TransactionFile = virtuoso.trx
xa_persistent_file = virtuoso.pxa
TempStorage = TempDatabase

[TempDatabase]
DatabaseFile = virtuoso-temp.db
TransactionFile = virtuoso-temp.trx

[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
NumberOfBuffers = 10000

[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 4

[SPARQL]
ResultSetMaxRows = {max_rows}
"""


@dataclass(frozen=True)
class Server:
    query_url: str
    store_url: str
    user: str = ""
    password: str = ""
    sql_port: int | None = None

    def put(self, graph, data):
        """Replace a named graph with Turtle or N-Triples. None is Oxigraph's default graph."""
        response = requests.put(
            self.store_url,
            params={"graph": graph} if graph else "default",
            data=data,
            headers={"Content-Type": "text/turtle"},
            auth=HTTPDigestAuth(self.user, self.password) if self.user else None,
            timeout=120,
        )
        assert response.ok, response.text

    def sql(self, statements):
        """Run SQL on Virtuoso, such as the statements that start its full-text index."""
        address = f"127.0.0.1:{self.sql_port}"
        command = [program("isql-vt"), address, self.user, self.password, f"exec={statements}"]
        result = subprocess.run(command, capture_output=True, text=True, check=True)
        assert "*** Error" not in result.stdout + result.stderr, result.stdout + result.stderr


@contextmanager
def oxigraph():
    """An empty Oxigraph server. A query without a dataset sees only its default graph."""
    executable = Path(sys.executable).with_name("oxigraph")
    require(executable.exists(), "oxigraph is not installed")
    address = f"127.0.0.1:{_free_ports(1)[0]}"
    with _running([executable, "serve", "--bind", address], "Listening for requests"):
        yield Server(f"http://{address}/query", f"http://{address}/store")


@contextmanager
def virtuoso(max_rows=10_000):
    """A new Virtuoso server, which cuts every answer at `max_rows`."""
    sql_port, http_port = _free_ports(2)
    ini = VIRTUOSO_INI.format(sql_port=sql_port, http_port=http_port, max_rows=max_rows)
    command = [program("virtuoso-t"), "+foreground", "+configfile", "virtuoso.ini"]
    with _running(command, "Server online", {"virtuoso.ini": ini}):
        root = f"http://127.0.0.1:{http_port}"
        yield Server(f"{root}/sparql", f"{root}/sparql-graph-crud-auth", "dba", "dba", sql_port)


@contextmanager
def _running(command, ready, files=None):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (files or {}).items():
            Path(folder, name).write_text(text)
        log = Path(folder, "output.log")
        with log.open("wb") as output:
            process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + START_SECONDS
            while ready not in log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield
        finally:
            process.kill()
            process.wait()


def _free_ports(count):
    servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [server.getsockname()[1] for server in servers]
    for server in servers:
        server.close()
    return ports
