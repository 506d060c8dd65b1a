"""One module for each format. Each has a `read`, and is imported when its format is met."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib import import_module

from ontogen.corpus.file import File
from ontogen.records import Document
from ontogen.settings import Settings

Reader = Callable[[File, Settings], Iterable[Document]]

PLAIN = "plain"
FORMATS = {
    **dict.fromkeys(("", ".txt", ".text", ".rst"), PLAIN),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".sgm", ".sgml"), "reuters21578"),
    ".pdf": "pdf",
    ".docx": "docx",
    ".xlsx": "xlsx",
    ".xml": "newsml",
}
"""The module that reads each extension."""


def reader(name: str) -> Reader:
    """The reader of one of the values of `FORMATS`."""
    read: Reader = import_module(f"{__name__}.{name}").read
    return read
