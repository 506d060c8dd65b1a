"""Paths, strings and documents in; a corpus out."""

from __future__ import annotations

import gc
import logging
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

from ontogen.corpus import limits
from ontogen.corpus.archives import ARCHIVES, members
from ontogen.corpus.file import File, MalformedError, UnreadableError, damage_reported, extension
from ontogen.corpus.formats import FORMATS, PLAIN, reader
from ontogen.corpus.formats.plain import field_text
from ontogen.corpus.language import language_warning
from ontogen.corpus.store import Corpus, Spool
from ontogen.corpus.walk import Found, find_files
from ontogen.errors import InputError
from ontogen.records import Document
from ontogen.settings import Settings

Source = str | os.PathLike[str] | Document

_log = logging.getLogger("ontogen")
# A saved web site has thousands of images; a few names show what is meant.
_NAMES_SHOWN = 5
_FORMATS = "text, Markdown, HTML, PDF, DOCX, CSV, TSV, XLSX, JSON, JSON Lines or Reuters files"


def read_corpus(
    sources: Iterable[Source],
    settings: Settings,
    progress: Callable[[str], None] = lambda message: None,
) -> Corpus:
    """Read every document of `sources`, with a warning for each file that has to be skipped."""
    reading = _Reading(settings)
    try:
        paths: list[Path] = []
        reading.spool.add("", _set_paths_aside(sources, paths))
        files = find_files(paths)
        for file in files:
            if extension(file.name) in FORMATS:
                limits.check_file_size(file.shown, file.size)
        for number, file in enumerate(files, 1):
            progress(f"Reading file {number:,} of {len(files):,}: {file.shown}")
            reading.add(file, limits.Allowance(file.shown))
        return reading.finish()
    except BaseException:
        reading.spool.close()
        raise


def _set_paths_aside(sources: Iterable[Source], paths: list[Path]) -> Iterable[Document]:
    texts = 0
    for source in sources:
        if isinstance(source, Document):
            if not (isinstance(source.id, str) and isinstance(source.text, str)):
                raise InputError(f"The id and text of document {source.id!r} must be strings.")
            yield source
        elif isinstance(source, str) and not _is_path(source):
            texts += 1
            yield Document(f"text {texts}", field_text(source))
        elif isinstance(source, str | os.PathLike):
            paths.append(Path(source))
        else:
            raise InputError(
                f"A corpus is made of paths, strings and Documents, not {type(source).__name__}."
            )


def _is_path(source: str) -> bool:
    if "\n" in source or not source.strip():
        return False
    return (
        len(source.split(maxsplit=1)) == 1
        or extension(source) in (*ARCHIVES, *filter(None, FORMATS))
        or os.path.exists(source)  # noqa: PTH110 (Path.exists raises for a long text)
    )


class _Reading:
    """The documents read so far, and the files skipped."""

    def __init__(self, settings: Settings) -> None:
        self.spool = Spool()
        self._settings = settings
        self._unreadable: list[str] = []
        self._other_formats: dict[str, list[str]] = defaultdict(list)

    def add(self, found: Found, allowance: limits.Allowance, depth: int = 0) -> None:
        kind = extension(found.name)
        before = len(self.spool.entries)
        try:
            if kind in ARCHIVES:
                self._add_archive(found, allowance, depth)
            elif kind in FORMATS or found.named:
                self._add_file(found, FORMATS.get(kind, PLAIN))
            else:
                self._other_formats[kind].append(found.shown)
        except UnreadableError as error:
            if found.named and isinstance(error, MalformedError):
                raise InputError(f"Cannot read {found.shown}: {error}.") from error
            del self.spool.entries[before:]  # What a damaged archive gave before it failed.
            self._unreadable.append(f"{found.shown}: {error}")

    def _add_archive(self, archive: Found, allowance: limits.Allowance, depth: int) -> None:
        if depth == limits.MAX_ARCHIVE_DEPTH:
            raise UnreadableError(f"it lies within {depth} other archives; unpack it")
        if depth:  # Going back in a compressed stream would unpack it again from its start.
            archive = replace(archive, open=partial(BytesIO, _content(archive)))
        empty = True
        for member in members(archive, allowance):
            self.add(member, allowance, depth + 1)
            empty = False
        if empty:
            raise UnreadableError("it is empty")

    def _add_file(self, found: Found, format_name: str) -> None:
        file = File(found.name, found.shown, _content(found))
        if not file.data:
            raise UnreadableError("it is empty")
        with _collector_paused():
            if not self.spool.add(file.name, reader(format_name)(file, self._settings)):
                raise UnreadableError("it holds no prose")

    def finish(self) -> Corpus:
        reasons = self._unreadable + [
            f"{_some(names, ', ')}: ontogen does not read this format"
            for names in self._other_formats.values()
        ]
        if not self.spool.entries:
            if not reasons:
                raise InputError(f"The corpus is empty: it has no documents. Give {_FORMATS}.")
            advice = f" Give {_FORMATS}." if self._other_formats else ""
            raise InputError(f"Nothing in the corpus can be read. {_some(reasons, '. ')}.{advice}")
        for reason in reasons:
            _log.warning("Skipped %s.", reason)
        corpus = Corpus(
            self.spool,
            keep_duplicates=self._settings.method == "paper",
            skipped=len(self._unreadable) + sum(map(len, self._other_formats.values())),
        )
        if warning := language_warning(corpus):
            _log.warning("%s", warning)
        return corpus


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Otherwise much of a large table's time goes into searching its rows for cycles."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _content(found: Found) -> bytes:
    limits.check_file_size(found.shown, found.size)
    with found.open() as stream, damage_reported("complete"):
        return stream.read(found.size)


def _some(items: list[str], separator: str) -> str:
    more = len(items) - _NAMES_SHOWN
    return separator.join(items[:_NAMES_SHOWN]) + (f" (and {more:,} more)" if more > 0 else "")
