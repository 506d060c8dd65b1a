"""Small tables as people type them and spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path

from ontogen.errors import InputError
from ontogen.files import read_text

Row = tuple[int, list[str]]
"""The row's number as a spreadsheet shows it, and its cells."""

# The rarer a sign is in prose, the earlier it stands, which settles a tie.
_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t;,| ]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 1_000_000
# Spreadsheets take a cell that starts with one of these for a formula.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


def read_rows(path: Path, header: Collection[str] = ()) -> list[Row]:
    """The rows of a CSV or TSV file; see `split_rows`."""
    return split_rows(read_text(path), header, str(path))


def split_rows(text: str, header: Collection[str] = (), name: str = "The table") -> list[Row]:
    """The rows that hold anything, with trimmed cells (`from_text`) and no empty cells at the end.

    The separator is the one that a `sep=` line names, or else the one that gives a row with all
    the lower-case column names in `header`, or else the one that splits most rows. Where none
    splits half of them, the table has one column.
    """
    text = text.removeprefix("\ufeff")
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text[:_SAMPLE_CHARACTERS], header)
    rows = []
    for number, cells in enumerate(_parse(text, separator, name), 1):
        cells = [from_text(cell.strip()) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
    return rows


def _separator(text: str, header: Collection[str]) -> str:
    def fit(separator: str) -> tuple[bool, float, int]:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            rows = list(islice((row for row in reader if "".join(row).strip()), _SAMPLE_ROWS))
        except csv.Error:
            return False, 0, 0
        headed = any({*header} <= {cell.strip().lower() for cell in row} for row in rows)
        split = sum(len(row) > 1 for row in rows) / max(len(rows), 1)
        stray_quotes = sum('"' in cell for row in rows for cell in row)
        return bool(header) and headed, split, -stray_quotes

    best = max(_SEPARATORS, key=fit)
    headed, split, _ = fit(best)
    return best if headed or split >= 0.5 else "\t"


def _parse(text: str, separator: str, name: str) -> list[list[str]]:
    def lines() -> io.StringIO:
        return io.StringIO(text, newline="")

    # A quotation mark that is never closed would silently swallow every row after it.
    rows: list[list[str]] = []
    padding = re.compile(rf'(?<=[^"]") +(?={re.escape(separator)}|\r?\n?$)')
    unpadded = (padding.sub("", line) if '" ' in line else line for line in lines())
    try:
        rows.extend(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        if separator == "\t":  # programs that write tabs seldom quote
            return [line.split("\t") for line in lines()]
        raise InputError(
            f"{name}, row {len(rows) + 1}: the row cannot be read ({error}). Put quotation marks "
            "around the whole cell, and double any within it."
        ) from error
    return rows


def format_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV. Each string goes through `as_text`; numbers stay numbers."""
    lines = []
    for row in rows:
        line = io.StringIO()
        # The default line end makes the writer quote both kinds of line break.
        csv.writer(line).writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)
        lines.append(line.getvalue().removesuffix("\r\n") + "\n")
    return "".join(lines)


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe where a spreadsheet would take it for a formula."""
    return "'" + cell if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    """The cell that `as_text` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
