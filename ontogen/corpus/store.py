"""A corpus on disk: documents in a fixed order, with unique ids."""

from __future__ import annotations

import re
import tempfile
import threading
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple, Self

from ontogen.errors import OutputError
from ontogen.records import Document

_NUMBER = re.compile(r"[0-9]+")
_WHITE_SPACE = b" \t\n\r\f\v"


class _Entry(NamedTuple):
    """Where a document lies. Entries sort by what they hold, never by when they were read."""

    order: str
    id: str
    file: str
    digest: bytes
    checksum: int
    pages: tuple[int, ...]
    start: int
    size: int


class Corpus:
    """Documents in order of id. The texts stay in a temporary file until `close`."""

    def __init__(
        self, documents: Iterable[tuple[str, Document]], *, keep_duplicates: bool = False
    ) -> None:
        """Store `documents`, each given with the name of the file that it comes from."""
        self._lock = threading.Lock()
        self._spool = tempfile.TemporaryFile(prefix="ontogen-")  # noqa: SIM115
        try:
            entries = sorted(self._write(documents))
        except BaseException:
            self.close()
            raise
        self._entries = entries if keep_duplicates else _first_of_each_text(entries)
        self.ids: Sequence[str] = _unique_ids(self._entries)
        self.duplicates = len(entries) - len(self._entries)
        """How many documents were left out as copies of another."""
        self.skipped = 0
        """How many files could not be read."""

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> Document:
        entry = self._entries[index]
        with self._lock:
            self._spool.seek(entry.start)
            data = self._spool.read(entry.size)
        return Document(self.ids[index], data.decode(), entry.pages)

    def __iter__(self) -> Iterator[Document]:
        return map(self.__getitem__, range(len(self)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Delete the stored texts."""
        with suppress(OSError):  # Closing flushes, which fails again on a full disk.
            self._spool.close()

    def _write(self, documents: Iterable[tuple[str, Document]]) -> Iterator[_Entry]:
        start = 0
        try:
            for file, document in documents:
                data = document.text.encode(errors="replace")
                name = document.id.encode(errors="replace").decode()
                digest = blake2b(data.translate(None, _WHITE_SPACE), digest_size=16).digest()
                size = self._spool.write(data)
                checksum = zlib.crc32(data)
                yield _Entry(
                    _order(name), name, file, digest, checksum, document.pages, start, size
                )
                start += size
            self._spool.flush()
        except OSError as error:
            raise OutputError(
                f"Cannot keep the corpus in {tempfile.gettempdir()}: {error.strerror}. "
                "Set TMPDIR to a folder with room for it."
            ) from error


def _order(name: str) -> str:
    """Row 9 sorts before row 10, so that an added empty row does not reorder a table."""
    return _NUMBER.sub(lambda number: number[0].zfill(12), name)


def _first_of_each_text(entries: list[_Entry]) -> list[_Entry]:
    first: dict[bytes, _Entry] = {}
    for entry in entries:
        first.setdefault(entry.digest, entry)
    return list(first.values())


def _unique_ids(entries: list[_Entry]) -> list[str]:
    """Documents that share an id are told apart by their file, or else by a number."""
    uses = Counter(entry.id for entry in entries)
    if len(uses) == len(entries):
        return [entry.id for entry in entries]
    uses_in_file = Counter((entry.id, entry.file) for entry in entries)
    taken = {name for name, count in uses.items() if count == 1}
    numbers: Counter[str] = Counter()
    ids = []
    for entry in entries:
        name = stem = entry.id
        if uses[name] > 1:
            if entry.file and uses_in_file[name, entry.file] < uses[name]:
                name = stem = f"{name} ({entry.file})"
            while name in taken:
                numbers[stem] += 1
                name = f"{stem} ({numbers[stem] + 1})"
            taken.add(name)
        ids.append(name)
    return ids
