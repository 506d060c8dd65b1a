"""Asking a web service politely: paced, with retries, a limit to patience, and a cache."""

from __future__ import annotations

import gzip
import json
import logging
import re
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from ontogen.errors import InputError, OutputError, ServiceError
from ontogen.files import cache_folder, write_whole
from ontogen.rdf.syntax import excerpt
from ontogen.version import __version__

T = TypeVar("T")

USER_AGENT = f"ontogen/{__version__} (ontology learning; checks labels against DBpedia)"
# One request at a time, at a fifth of the 100 a second that DBpedia's endpoint allows.
PAUSE_SECONDS = 0.05
ANSWER_SECONDS = 20.0
RETRY_SECONDS = (0.5, 1.0, 2.0)
# Time lost to failures since the last answer; with loading and saving, that stays under a minute.
PATIENCE_SECONDS = 40.0
# One label can upset a server. Several in a row mean that it is down.
FAILURES_IN_A_ROW = 3
# DBpedia changes slowly, but "no such page" must not be remembered for ever.
CACHE_SECONDS = 30 * 24 * 3600
# Far above any real answer, and far below what would exhaust memory.
MAX_ANSWER_BYTES = 20_000_000

_log = logging.getLogger("ontogen")


@dataclass(frozen=True)
class Reply:
    """An HTTP response."""

    status: int
    headers: Message
    body: bytes


class Refused(ServiceError):
    """The service is up but has no whole answer to this request, so a retry would not help."""


class Service:
    """One server. `send` makes a request, given as text, and returns the reply."""

    def __init__(self, url: str, send: Callable[[str], Reply]) -> None:
        self.name = _checked_name(url)
        self.gave_up: str | None = None
        """Why no more requests are made. Cached answers are still given."""
        self._send = send
        self._cache = cache_folder() / "link" / _digest(url)
        self._can_store = True
        self._not_before = 0.0
        self._lost = 0.0
        self._failures = 0

    def ask(self, request: str, read: Callable[[Any], T]) -> T:
        """What `read` makes of the JSON answer. One that it cannot read is a failure."""
        path = self._cache / f"{_digest(request)}.json.gz"
        try:
            if time.time() - path.stat().st_mtime < CACHE_SECONDS:
                value = self._read(gzip.decompress(path.read_bytes()), read)
                self._failures = 0
                return value
        except (OSError, EOFError, zlib.error, ServiceError):
            pass  # absent or damaged, so it is asked for again
        if self.gave_up:
            raise ServiceError(self.gave_up)
        try:
            body = self._fetch(request)
            value = self._read(body, read)
        except ServiceError as error:
            self._failures += 1
            if self._failures >= FAILURES_IN_A_ROW or self._lost >= PATIENCE_SECONDS:
                self.gave_up = str(error)
            raise
        self._failures, self._lost = 0, 0.0
        self._store(path, body)
        return value

    def _fetch(self, request: str) -> bytes:
        retries = list(RETRY_SECONDS)
        while True:
            started = time.monotonic()
            time.sleep(max(0.0, self._not_before - started))
            seconds = min(ANSWER_SECONDS, PATIENCE_SECONDS - self._lost - _since(started))
            self._not_before = time.monotonic() + PAUSE_SECONDS
            asked = 0.0
            try:
                reply = _within(seconds, lambda: self._send(request))
            except (OSError, HTTPException, ValueError) as error:
                timed_out = isinstance(error, TimeoutError) or _since(started) >= seconds
                problem = "gave no answer in time" if timed_out else "cannot be reached"
            else:
                if reply.status != 429 and reply.status < 500:
                    self._lost += _since(started)
                    return self._whole_body(reply)
                problem = f"answered with status {reply.status}"
                asked = _retry_after(reply.headers.get("Retry-After", ""))
            self._lost += _since(started)
            wait = max(asked, retries[0] if retries else PAUSE_SECONDS)
            self._not_before = time.monotonic() + wait
            if self._lost + wait >= PATIENCE_SECONDS:
                problem += f" and asks for a pause of {asked:.0f} seconds" if asked else ""
                self.gave_up = f"{self.name} {problem}"
            if self.gave_up or not retries:
                raise ServiceError(f"{self.name} {problem}")
            retries.pop(0)

    def _whole_body(self, reply: Reply) -> bytes:
        # Virtuoso gives status 200 to an answer that it has cut short.
        cut = reply.headers.get("X-SQL-State") == "S1TAT" or "X-SPARQL-MaxRows" in reply.headers
        if cut or reply.status == 206 or len(reply.body) > MAX_ANSWER_BYTES:
            raise Refused(f"{self.name} gave an incomplete answer")
        if reply.status != 200:
            raise Refused(f"{self.name} answered with status {reply.status}")
        return reply.body

    def _read(self, body: bytes, read: Callable[[Any], T]) -> T:
        try:
            return read(json.loads(body))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            markup = body.lstrip().startswith(b"<")
            what = "HTML or XML instead of JSON" if markup else "something other than its results"
            raise ServiceError(f"{self.name} answered with {what}") from error

    def _store(self, path: Path, body: bytes) -> None:
        if self._can_store:
            try:
                self._cache.mkdir(parents=True, exist_ok=True)
                write_whole(path, gzip.compress(body))
            except (OSError, OutputError):
                self._can_store = False
                _log.warning(
                    f"Cannot keep answers in {self._cache}, so another run will ask again. "
                    "Set ONTOGEN_CACHE_DIR to a folder that can be written."
                )


def _within(seconds: float, work: Callable[[], T]) -> T:
    """A socket's time-out starts again at each byte, so it never stops a server that trickles."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future.result(seconds)


def _retry_after(header: str) -> float:
    """The header holds a number of seconds or a date (RFC 9110, section 10.2.3)."""
    if re.fullmatch(r"\s*[0-9]+(\.[0-9]+)?\s*", header):
        return float(header)
    try:
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time()) if date else 0.0
    except (ValueError, OverflowError):
        return 0.0


def _checked_name(url: str) -> str:
    """The URL as messages show it: without its parameters, since one may be a key."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The service's URL must be of the form http(s)://HOST[:PORT]/PATH.")
    if "@" in parts.netloc:
        raise InputError("`link` sends no credentials. Leave them out of the URL.")
    return excerpt(url.partition("?")[0])


def _since(moment: float) -> float:
    return time.monotonic() - moment


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
