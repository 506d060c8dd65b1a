"""Plain text, in a file or in a record's field."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape

from ontogen.corpus.file import File, UnreadableError, plain_newlines
from ontogen.corpus.noise import Span, blank, blank_noise
from ontogen.corpus.pages import EDGE_LINES, running_lines
from ontogen.records import Document
from ontogen.settings import Settings

_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)\b", re.IGNORECASE)
_OTHER_FORMAT = (b"%PDF-", b"{\\rtf", b"%!PS")
# An end tag, because prose about HTML mentions start tags such as <p>.
_TAG = re.compile(
    r"<(?:/(?:p|div|span|a|b|i|u|em|strong|li|td|h[1-6]|pre|code|font|body|script|style|su[bp])>"
    r"|br ?/?>|img [^<>]*src=)",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_LINE = re.compile(r"\S[^\n\f]*")


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The file as one document. A form feed starts a new page."""
    if file.data.startswith(_OTHER_FORMAT):
        raise UnreadableError("it is not plain text; save it as text, PDF or DOCX under that name")
    text = file.text()
    if _WEB_PAGE.match(text):
        yield Document(file.name, field_text(text))
    elif "\f" in text:
        pages = (0, *(feed.end() for feed in re.finditer("\f", text)))
        yield Document(file.name, blank_noise(blank(text, _running(text, pages))), pages)
    else:
        yield Document(file.name, blank_noise(text))


def field_text(value: str) -> str:
    """The prose of a record's field or of a string, which may be HTML."""
    text = plain_newlines(value)
    if "<" in text and _TAG.search(text):
        from ontogen.corpus.formats.html import fragment_prose

        return fragment_prose(text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    return blank_noise(text)


def _running(text: str, starts: tuple[int, ...]) -> Iterator[Span]:
    pages = []
    for start, end in zip(starts, (*starts[1:], len(text)), strict=True):
        lines = list(_LINE.finditer(text, start, end))
        depth = min(EDGE_LINES, len(lines) // 2)
        pages.append({place: lines[place] for place in range(-depth, depth)})
    edges = [[(place, line[0]) for place, line in page.items()] for page in pages]
    for page, places in zip(pages, running_lines(edges), strict=True):
        yield from (page[place].span() for place in places)
