"""One file of a corpus, as a reader sees it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ontogen.errors import InputError, OntogenError
from ontogen.files import decode

# Text has a stray NUL at most; programs, images and databases are full of them.
_MAX_NUL_SHARE = 0.01


class UnreadableError(InputError):
    """A file gives no text and is skipped. The message completes "Skipped FILE: ..."."""


class MalformedError(UnreadableError):
    """A fault that the user can mend. It stops the work if the user named this very file."""


@dataclass(frozen=True, slots=True)
class File:
    """A file on disk or in an archive."""

    name: str
    """Its path within the corpus, for ids."""
    shown: str
    """Its path as the user would write it, for messages."""
    data: bytes

    def text(self) -> str:
        """The content as text, however it was encoded."""
        text = decode(self.data)
        if text is None or text.count("\0") > _MAX_NUL_SHARE * len(text):
            raise UnreadableError("it is binary, or not UTF-8, UTF-16 or Windows-1252 text")
        return plain_newlines(text)


def extension(name: str) -> str:
    """The last extension, in lower case, or "" where there is none."""
    _, dot, ending = name.rpartition("/")[2].rpartition(".")
    # Mail and news archives number their messages: "51060", "12.", "log.3".
    return f".{ending.lower()}" if dot and ending and not ending.isdigit() else ""


def plain_newlines(text: str) -> str:
    """`text` with no byte order mark, and with lines that end in a line feed alone."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removeprefix("\ufeff")


def printable(name: str) -> str:
    """A file's name with no character that a terminal would obey."""
    return name if name.isprintable() else repr(name)[1:-1]


@contextmanager
def damage_reported(kind: str) -> Iterator[None]:
    """Report whatever a format's library raises as damage: none documents a full list."""
    try:
        yield
    except (OntogenError, MemoryError, ImportError):
        raise
    except Exception as error:
        raise UnreadableError(f"it is damaged, or not {kind}") from error
