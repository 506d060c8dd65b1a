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


class Spool:
    """Documents in the order in which they were read, with their texts in a temporary file."""

    def __init__(self) -> None:
        self.entries: list[_Entry] = []
        self._lock = threading.Lock()
        self._file = tempfile.TemporaryFile(prefix="ontogen-")  # noqa: SIM115
        self._size = 0

    def add(self, file: str, documents: Iterable[Document]) -> int:
        """Keep all the documents of `file`, or none if reading them fails. Return how many."""
        try:
            entries = [self._write(file, each) for each in documents if each.text.strip()]
            self._file.flush()
        except OSError as error:
            raise OutputError(
                f"Cannot keep the corpus in {tempfile.gettempdir()}: {error.strerror}. "
                "Set TMPDIR to a folder with room for it."
            ) from error
        self.entries += entries
        return len(entries)

    def text(self, entry: _Entry) -> str:
        """The text of one of `entries`."""
        with self._lock:
            self._file.seek(entry.start)
            return self._file.read(entry.size).decode()

    def close(self) -> None:
        """Delete the texts."""
        with suppress(OSError):  # Closing flushes, which fails again on a full disk.
            self._file.close()

    def _write(self, file: str, document: Document) -> _Entry:
        # Half of a surrogate pair, which JSON and file names can hold, becomes "?".
        data = document.text.encode(errors="replace")
        name = document.id.encode(errors="replace").decode()
        # A copy that is only wrapped differently is still a copy.
        digest = blake2b(data.translate(None, _WHITE_SPACE), digest_size=16).digest()
        start, size = self._size, self._file.write(data)
        self._size += size
        checksum = zlib.crc32(data)
        return _Entry(_order(name), name, file, digest, checksum, document.pages, start, size)


class Corpus:
    """Documents in order of id. Their texts stay on disk until `close`."""

    def __init__(self, spool: Spool, *, keep_duplicates: bool = False, skipped: int = 0) -> None:
        entries = sorted(spool.entries)
        self._spool = spool
        self._entries = entries if keep_duplicates else _first_of_each_text(entries)
        self.ids: Sequence[str] = _unique_ids(self._entries)
        self.duplicates = len(entries) - len(self._entries)
        """How many documents were left out as copies of another."""
        self.skipped = skipped
        """How many files could not be read."""

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> Document:
        entry = self._entries[index]
        return Document(self.ids[index], self._spool.text(entry), entry.pages)

    def __iter__(self) -> Iterator[Document]:
        return map(self.__getitem__, range(len(self)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Delete the stored texts."""
        self._spool.close()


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
