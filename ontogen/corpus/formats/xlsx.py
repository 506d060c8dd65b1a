"""Excel workbooks: every visible sheet that has a column of text."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from ontogen.corpus.fields import NoTextFieldError, documents
from ontogen.corpus.file import File, damage_reported
from ontogen.corpus.formats.office import package
from ontogen.corpus.formats.table import records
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
    passed_over = {}
    for title, rows in sheets.items():
        place = f"{title} " if len(sheets) > 1 else ""
        try:
            yield from documents(file, records(rows, settings, place), settings)
        except NoTextFieldError as error:
            passed_over[title] = error
    if sheets and len(passed_over) == len(sheets):
        raise passed_over[max(sheets, key=lambda title: len(sheets[title]))]
    for title, reason in passed_over.items():
        _log.warning("%s: left out sheet %r: %s.", file.shown, title, reason)


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs declare a wrong size, which would cut rows off.
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else unescape(str(value)).strip() for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells
