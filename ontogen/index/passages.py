"""The units that topics and subsumption count: documents, with long ones cut into passages."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from ontogen.cache import digest
from ontogen.records import Document, Evidence
from ontogen.text.sentences import sentence_spans

LONG_DOCUMENT = 8000
"""Characters. A longer text is seldom about one thing."""
PASSAGE = 2500
"""Characters, about a news story or a page."""
BATCH = 300_000
"""Characters in one task: enough to outweigh the cost of sending it."""


class Documents(Protocol):
    """A corpus whose texts need not all be in memory."""

    def __getitem__(self, index: int, /) -> Document: ...
    def __iter__(self) -> Iterator[Document]: ...


class Passage(NamedTuple):
    """A stretch of a document."""

    document: int
    start: int
    end: int
    digest: bytes


class Passages:
    """The passages of a corpus, in order. With `whole`, each document is one."""

    def __init__(self, documents: Documents, *, whole: bool) -> None:
        self._document = lru_cache(maxsize=16)(documents.__getitem__)
        self.spans = [
            Passage(number, start, end, digest(document.text[start:end]))
            for number, document in enumerate(documents)
            for start, end in ([(0, len(document.text))] if whole else _cut(document.text))
        ]
        self.size = sum(span.end - span.start for span in self.spans)
        self.digest = digest(b"".join(span.digest for span in self.spans))

    def __len__(self) -> int:
        return len(self.spans)

    def text(self, number: int) -> str:
        """The text of a passage."""
        document, start, end, _ = self.spans[number]
        return self._document(document).text[start:end]

    def batches(self, numbers: Iterable[int]) -> Iterator[Sequence[int]]:
        """The passages in groups of about one task's size."""
        batch: list[int] = []
        size = 0
        for number in numbers:
            batch.append(number)
            size += self.spans[number].end - self.spans[number].start
            if size >= BATCH:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def quote(self, rule: str, number: int, start: int, end: int) -> Evidence:
        """Evidence that quotes part of a passage, with offsets into its document."""
        span = self.spans[number]
        document = self._document(span.document)
        start, end = span.start + start, span.start + end
        page = bisect_right(document.pages, start) or None
        return Evidence(rule, None, document.id, page, start, end, document.text[start:end])


def _cut(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    if len(text) > LONG_DOCUMENT:
        for first, _ in sentence_spans(text):
            if first - start >= PASSAGE and len(text) - first >= PASSAGE / 2:
                yield start, first
                start = first
    yield start, len(text)
