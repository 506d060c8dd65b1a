"""Paths, strings and documents in; a corpus out."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ontogen.corpus.file import File
from ontogen.corpus.store import Corpus
from ontogen.errors import InputError
from ontogen.files import read_bytes
from ontogen.records import Document
from ontogen.settings import Settings

Source = str | os.PathLike[str] | Document


def read_corpus(
    sources: Iterable[Source],
    settings: Settings,
    progress: Callable[[str], None] = lambda message: None,
) -> Corpus:
    """Read every document of `sources`."""
    corpus = Corpus(_documents(sources), keep_duplicates=settings.method == "paper")
    if not len(corpus):
        raise InputError("The corpus has no text.")
    return corpus


def _documents(sources: Iterable[Source]) -> Iterator[tuple[str, Document]]:
    for number, source in enumerate(sources, 1):
        if isinstance(source, Document):
            yield "", source
        elif isinstance(source, str) and " " in source and not os.path.exists(source):  # noqa: PTH110
            yield "", Document(f"text {number}", source)
        else:
            root = Path(source)
            for path in sorted(root.rglob("*.txt")) if root.is_dir() else [root]:
                name = path.relative_to(root).as_posix() if root.is_dir() else path.name
                text = File(name, str(path), read_bytes(path)).text()
                if path.suffix != ".jsonl":
                    yield name, Document(name, text)
                    continue
                for record in map(json.loads, filter(None, text.split("\n"))):
                    yield name, Document(str(record["id"]), record["text"])
