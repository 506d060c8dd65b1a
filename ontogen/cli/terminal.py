"""Printing text that came from a user's files."""

from __future__ import annotations

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

import click

# Control characters, which a terminal would obey, and the marks that reverse the text's direction.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Prose is hard to read in longer lines, however wide the terminal is.
_MAX_WIDTH = 100
_MIN_WIDTH = 50
_NO_BREAK = "\xa0"


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would act on."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def echo_lines(lines: Iterable[str]) -> None:
    """Print each line as plain text."""
    # Windows gives a redirected output a legacy code page, which lacks many characters.
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        click.echo(printable(line).rstrip().encode(encoding, "replace").decode(encoding))


def counted(number: int, noun: str) -> str:
    """Such as "1 concept" or "2,000 concepts"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def wrapped(text: str, indent: str = "", first: str | None = None) -> list[str]:
    """A paragraph as lines that fit the terminal. `first` replaces the indent of the first."""
    return textwrap.wrap(
        " ".join(re.split(r"[ \t\r\n]+", text)),
        max(_MIN_WIDTH, min(_MAX_WIDTH, shutil.get_terminal_size((_MAX_WIDTH, 0)).columns)),
        initial_indent=indent if first is None else first,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def listed(
    items: Sequence[str], indent: str = "", first: str | None = None, lines: int | None = None
) -> list[str]:
    """Items between commas, none split by a line break; as many as fit, if `lines` is given."""
    whole = [printable(item).replace(" ", _NO_BREAK) for item in items]
    # No line holds more items than it has columns.
    shown = len(whole) if lines is None else min(len(whole), lines * _MAX_WIDTH // 3)
    while True:
        rest = f" and{_NO_BREAK}{len(whole) - shown:,}{_NO_BREAK}more" if shown < len(whole) else ""
        result = wrapped(", ".join(whole[:shown]) + rest, indent, first)
        if lines is None or len(result) <= lines or shown <= 1:
            return [line.replace(_NO_BREAK, " ") for line in result]
        shown -= 1


def table(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Rows in columns. `align` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)
        )
        for row in rows
    ]
