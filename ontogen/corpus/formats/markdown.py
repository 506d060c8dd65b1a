"""Markdown, read as the web page that it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from ontogen.corpus.file import File
from ontogen.corpus.formats.html import prose
from ontogen.corpus.words import plain_letters
from ontogen.records import Document
from ontogen.settings import Settings

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?=[\w-]+ ?[:=]).*?\n(?:\1|\.\.\.) *$", re.S | re.M
)
# What site generators add to Markdown: template tags, and the lines that open a note.
_DIRECTIVE = re.compile(r"\{%[^\n%]*%\}|\{\{[^\n{}]*\}\}|^(?:!!!|:::).*", re.MULTILINE)
_INDENTED_NOTE = re.compile(r"^!!! .*\n(?:\n|    .*\n?)+", re.MULTILINE)


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The file as one document, without front matter, code or link targets."""
    text = _FRONT_MATTER.sub("", plain_letters(file.text()))
    text = _INDENTED_NOTE.sub(lambda note: note[0].replace("\n    ", "\n"), text)
    yield Document(file.name, prose(_PARSER.render(_DIRECTIVE.sub("", text))))
