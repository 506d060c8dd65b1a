"""The SGML of Reuters-21578, which XML parsers refuse: it has no root, and control characters."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape

from ontogen.corpus.file import File, UnreadableError, plain_newlines
from ontogen.corpus.words import plain_letters, word_mender
from ontogen.files import decode
from ontogen.records import Document
from ontogen.settings import Settings

_START = re.compile(r"<REUTERS\b")
_ID = re.compile(r'[^>]*\bNEWID="(\w+)"')
# An indent starts a paragraph. Some copies of the collection have "&\t" in its place.
_PARAGRAPH = re.compile(r"\n(?:[ \t]{2,}|\t|&\\t)")
_SIGN_OFF = re.compile(r"\breuters?\Z", re.IGNORECASE)


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The title and body of each story, under its `NEWID`."""
    # The collection is Latin-1, with stray bytes that no other encoding allows.
    text = plain_newlines(decode(file.data) or file.data.decode("latin-1"))
    stories = _START.split(text)[1:]
    if not stories:
        raise UnreadableError("it is not Reuters-21578 SGML; convert it to text or HTML")
    for number, story in enumerate(stories, 1):
        title, body = _element(story, "TITLE"), _element(story, "BODY")
        if not title and not body and "<TITLE>" not in story:
            body = _element(story, "TEXT")  # An unprocessed story has no parts.
        body = _SIGN_OFF.sub("", _PARAGRAPH.sub("\n\n", body)).rstrip()
        whole = "\n\n".join(filter(None, (title, body)))
        own_id = _ID.match(story)
        name = own_id[1] if own_id else f"{file.name} record {number}"
        yield Document(name, word_mender(whole)(whole))


def _element(story: str, name: str) -> str:
    content = story.partition(f"<{name}")[2].partition(">")[2].partition(f"</{name}>")[0]
    return plain_letters(unescape(re.sub(r"<[^<>]*>", " ", content))).strip()
