"""Excel workbooks: every visible sheet that has a column of text."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from ontogen.corpus.fields import NoTextFieldError, documents, known_names, simplified
from ontogen.corpus.file import File, damage_reported
from ontogen.corpus.formats.office import package
from ontogen.corpus.formats.table import HEAD_ROWS, find_header, records
from ontogen.records import Document
from ontogen.settings import Settings
from ontogen.tables import Row

_log = logging.getLogger("ontogen")


def read(file: File, settings: Settings) -> Iterator[Document]:
    """A document for each row. Formulas give the value that was last saved."""
    with (
        damage_reported("an Excel workbook"),
        warnings.catch_warnings(action="ignore"),  # They concern styles and charts, not text.
        closing(load_workbook(package(file), read_only=True, data_only=True)) as book,
    ):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = {sheet.title: rows for sheet in visible if (rows := list(_rows(sheet)))}
    tables = {title for title, rows in sheets.items() if _is_table(rows, settings)} or set(sheets)
    read_any, failure = False, None
    left_out = [title for title in sheets if title not in tables]
    for title in sorted(tables):
        place = f"{title} " if len(sheets) > 1 else ""
        try:
            yield from documents(file, records(sheets[title], settings, place), settings)
            read_any = True
        except NoTextFieldError as error:
            left_out.append(title)
            failure = failure or error
    if failure and not read_any:
        raise failure
    for title in left_out:
        _log.warning("%s: left out sheet %r, which has no column of text.", file.shown, title)


def _is_table(rows: list[Row], settings: Settings) -> bool:
    """Whether a sheet is more than a cover or a few notes."""
    start, header = find_header(rows[:HEAD_ROWS], settings)
    named = not known_names(settings).isdisjoint(map(simplified, header))
    return named or len(rows) > HEAD_ROWS or any(len(cells) > 1 for _, cells in rows[start:])


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs declare a wrong size, which would cut rows off.
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else unescape(str(value)).strip() for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells
