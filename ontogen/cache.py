"""Results kept between builds, in one SQLite file in the user's cache folder."""

from __future__ import annotations

import logging
import pickle
import sqlite3
import sys
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any

MAX_BYTES = 1 << 30
"""Past this, the entries that were used longest ago go."""

_CODE = ("text", "index", "topics")
_LIBRARIES = ("lemminflect", "numpy", "PyStemmer", "simplemma", "textblob", "wordfreq")
_SCHEMA = """
    PRAGMA auto_vacuum = FULL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, used REAL, size INTEGER, value BLOB);
"""
_TRIM = """
    DELETE FROM entries WHERE key IN (
        SELECT key FROM (SELECT key, SUM(size) OVER (ORDER BY used DESC, key) AS kept FROM entries)
        WHERE kept > ?)
"""
_ROW_OVERHEAD = 80
_WAIT_SECONDS = 30
_DAMAGE = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
"""Result codes that blame the file, not the disk or a lock. Undecodable text has no code."""


def digest(*parts: bytes | str) -> bytes:
    """A key that changes with any of the parts."""
    state = blake2b(digest_size=16)
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        state.update(len(data).to_bytes(8, "little") + data)
    return state.digest()


@cache
def code_version() -> bytes:
    """A digest of the code and libraries whose results are cached."""
    package = Path(__file__).parent
    files = [path for name in _CODE for path in sorted((package / name).glob("*.py"))]
    sources = (path.read_bytes() for path in (*files, package / "records.py", Path(__file__)))
    return digest(str(sys.version_info[:2]), *map(version, _LIBRARIES), *sources)


def pack(value: object) -> bytes:
    """A value as it is stored. The compression brings a checksum."""
    return zlib.compress(pickle.dumps(value, protocol=5), 1)


def unpack(data: bytes | None) -> Any:
    """The stored value, or None where there is none or it is damaged."""
    try:
        return None if data is None else pickle.loads(zlib.decompress(data))
    except (zlib.error, TypeError):
        return None


class Cache:
    """Packed values by key. A cache that fails costs time and never a result."""

    def __init__(self, folder: Path | None, max_bytes: int = MAX_BYTES) -> None:
        """With no folder, nothing is read or written."""
        self._path = folder and folder / "builds.sqlite"
        self._max_bytes = max_bytes

    @property
    def enabled(self) -> bool:
        """Whether it is worth packing a value for `put`."""
        return self._path is not None

    def get(self, keys: Sequence[bytes]) -> list[bytes | None]:
        """The value of each key, or None."""
        rows = [(digest(code_version(), key),) for key in keys if self.enabled]
        found = self._run("SELECT value FROM entries WHERE key = ?", rows)
        hits = [(time.time(), *row) for row, value in zip(rows, found, strict=False) if value]
        self._run("UPDATE entries SET used = ? WHERE key = ?", hits)
        return found or [None] * len(keys)

    def put(self, values: Mapping[bytes, bytes]) -> None:
        """Store values, except any that would push most others out."""
        rows = [
            (digest(code_version(), key), time.time(), len(value) + _ROW_OVERHEAD, value)
            for key, value in values.items()
            if self.enabled and len(value) < self._max_bytes // 4
        ]
        self._run("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)", rows)
        if self._path and rows and self._size() > self._max_bytes:
            self._run(_TRIM, [(self._max_bytes * 3 // 4,)])

    def _size(self) -> int:
        pages = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        return sum(self._run(pages, [()]))

    def _run(self, statement: str, rows: Sequence[tuple[object, ...]]) -> list[Any]:
        """The first value that the statement gives for each row, in one transaction."""
        if self._path is None or not rows:
            return []
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as database, database:
                database.executescript(_SCHEMA + "BEGIN;")
                return [(database.execute(statement, row).fetchone() or [None])[0] for row in rows]
        except (OSError, sqlite3.DatabaseError) as error:
            self._recover(self._path, error)
        return []

    def _recover(self, path: Path, error: Exception) -> None:
        """Delete a damaged file, so that the next write starts a new one; else do without."""
        if not isinstance(error, OSError) and getattr(error, "sqlite_errorcode", None) in _DAMAGE:
            with suppress(OSError):
                path.unlink(missing_ok=True)
                return
        logging.getLogger("ontogen").warning(
            "The cache %s cannot be used (%s), so this build does without.", path, error
        )
        self._path = None
