"""CSV and TSV, with any usual separator."""

from __future__ import annotations

import csv
import logging
from collections.abc import Iterator

from ontogen.corpus.fields import documents, known_names, simplified
from ontogen.corpus.file import File, MalformedError
from ontogen.corpus.formats.table import HEAD_ROWS, find_header, records
from ontogen.corpus.limits import MAX_FILE_BYTES
from ontogen.errors import InputError
from ontogen.records import Document
from ontogen.settings import Settings
from ontogen.tables import Row, split_rows

_log = logging.getLogger("ontogen")


def read(file: File, settings: Settings) -> Iterator[Document]:
    """A document for each row."""
    text = file.text()
    rows = _rows(text)
    start, header = find_header(rows[:HEAD_ROWS], settings)
    if _is_one_column(rows, header, settings):
        rows = _rows(f"sep=\t\n{text}")
    elif header and (
        long := [number for number, cells in rows[start:] if len(cells) > len(header)]
    ):
        _log.warning(
            "%s: row %d has more cells than the header (%s such rows), so its text may be cut "
            "short. Put quotation marks around a cell that holds the separator.",
            *(file.shown, long[0], f"{len(long):,}"),
        )
    return documents(file, records(rows, settings), settings)


def _rows(text: str) -> list[Row]:
    # By default the csv module refuses a cell of over 131,072 characters: a long article.
    limit = csv.field_size_limit(MAX_FILE_BYTES)
    try:
        return split_rows(text, name="in the table")
    except InputError as error:
        raise MalformedError(str(error).removesuffix(".")) from error
    finally:
        csv.field_size_limit(limit)


def _is_one_column(rows: list[Row], header: list[str], settings: Settings) -> bool:
    """Whether lines of prose under one heading have been split at their own commas."""
    known = known_names(settings)
    if len(header) > 1 and not known.isdisjoint(map(simplified, header)):
        return False
    head = [cells for _, cells in rows[:HEAD_ROWS]]
    headed = any(len(cells) == 1 and simplified(cells[0]) in known for cells in head)
    return headed and any(len(cells) > 1 for cells in head)
