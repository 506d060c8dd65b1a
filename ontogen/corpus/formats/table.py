"""Rows to records, for CSV and XLSX alike: finding the header below any title."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from statistics import median_high

from ontogen.corpus.fields import Record, known_names, simplified
from ontogen.settings import Settings
from ontogen.tables import Row

# A title, a date and some notes may stand above the header.
HEAD_ROWS = 40
_NUMBER = re.compile(r"[\d.,:/ -]*\d")
# A survey's question can be a column's name, but a statement or a paragraph cannot.
_STATEMENT = re.compile(r"(?:\S+\s+){3}.*[.!][\"”']?$|(?:\S+\s+){25}", re.DOTALL)


def records(rows: Iterable[Row], settings: Settings, sheet: str = "") -> Iterator[Record]:
    """The rows below the header. A column with no name is "column 1", "column 2" and so on."""
    rows = iter(rows)
    head = list(islice(rows, HEAD_ROWS))
    start, header = find_header(head, settings)
    names = _column_names(header, len(header))
    for number, cells in chain(head[start:], rows):
        if len(cells) > len(names):
            names = _column_names(header, len(cells))
        if cells != header:  # Joined exports repeat it.
            yield f"{sheet}row {number}", dict(zip_longest(names, cells, fillvalue=""))


def _column_names(header: list[str], width: int) -> list[str]:
    names: dict[str, None] = {}
    for number, name in enumerate(header + [""] * (width - len(header)), 1):
        names[f"{name} (column {number})" if name in names else name or f"column {number}"] = None
    return list(names)


def find_header(head: Sequence[Row], settings: Settings) -> tuple[int, list[str]]:
    """The index of the first row of data, and the header's cells if the table has a header."""
    widths = [sum(map(bool, cells)) for _, cells in head]
    if not widths:
        return 0, []
    usual = median_high(widths[len(widths) // 2 :])
    known = known_names(settings)
    for index, (_, cells) in enumerate(head):
        if widths[index] >= min(usual, 2):
            if _names_columns(cells) and not known.isdisjoint(map(simplified, cells)):
                return index + 1, cells
            if widths[index] >= usual > 1 and any(map(_STATEMENT.match, cells)):
                break
    # A first column of row numbers often has no name.
    full = [i for i, (_, cells) in enumerate(head) if widths[i] + (not cells[0]) >= usual]
    for index in full:
        cells = head[index][1]
        if _names_columns(cells):
            return index + 1, cells
        if not cells[0].endswith(":"):  # "Exported:" and a date are still above the header.
            break
    return full[0], []


def _names_columns(cells: list[str]) -> bool:
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
    # Years can name some of the columns.
    return 2 * numbers < len(cells) and not any(map(_STATEMENT.match, cells))
