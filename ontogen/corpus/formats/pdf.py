"""PDF: paragraphs rebuilt from lines, without running headers, contents lists or code."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate, pairwise
from statistics import median, quantiles
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from ontogen.corpus.file import File, UnreadableError, damage_reported
from ontogen.corpus.noise import blank_noise
from ontogen.corpus.pages import EDGE_LINES, running_lines
from ontogen.corpus.words import plain_letters, word_mender
from ontogen.records import Document
from ontogen.settings import Settings

# PDFium ends a line with CR LF, or with U+FFFE in place of a hyphen.
_HYPHEN = "\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHEN}][^\r\n{_HYPHEN}]*{_HYPHEN}?")
_FIXED_PITCH = 0x1
_TYPEWRITER = re.compile(rb"mono(?!type)|courier|consol|menlo|nimbusmon|typewriter|tt\d+$", re.I)
_CONTENTS = re.compile(r"(?:\. ?){5}|^(?:Table of )?Contents$")
_ITEM = re.compile(r"[•◦▪■●‣\uf0a7\uf0b7]|[–*-] |\d{1,2}[.)] [A-Z]")
_SENTENCE_END = (".", ":", "?", "!")
# Each is a ratio to what is usual on the page, past which a line starts a new block.
_WIDER_GAP = 1.25
_OTHER_SIZE = 1.12
_SHORT_LINE = 0.7


class _Line(NamedTuple):
    text: str
    baseline: int
    size: float
    typewriter: bool


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The file as one document, with the offset of each page."""
    with damage_reported("a PDF file"), closing(_open(file.data)) as document:
        pages = [_lines(page) for page in document]
    if not any(char.isalpha() for page in pages for line in page for char in line.text):
        raise UnreadableError("it has no text, so it may be a scan; run OCR on it first")
    texts = _join_pages(_without_code(_without_running_lines(pages)))
    mend = word_mender("".join(texts))
    texts = [mend(text) for text in texts]
    starts = tuple(accumulate(map(len, texts[:-1]), initial=0))
    yield Document(file.name, blank_noise("".join(texts)), starts)


def _open(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise UnreadableError("it is encrypted; save a copy with no password") from error
        raise


def _lines(page: Any) -> list[_Line]:
    with closing(page), closing(page.get_textpage()) as characters:
        text = characters.get_text_range(errors="replace")
        # PDFium counts in UTF-16, where a character beyond U+FFFF takes two places.
        places = list(accumulate((1 + (char > "\uffff") for char in text), initial=0))
        lines = []
        for match in _LINE.finditer(text):
            start, last = match.start(), match.start() + len(match[0].rstrip()) - 1
            probes = [start + (last - start) * step // 4 for step in range(5)]
            indexes = [
                pdfium.FPDFText_GetCharIndexFromTextIndex(characters, places[probe])
                for probe in probes
                if not text[probe].isspace()
            ]
            content = plain_letters(match[0].replace(_HYPHEN, "-")).strip()
            if content:
                lines.append(_measured(content, characters, indexes))
        return lines


def _measured(text: str, characters: Any, indexes: list[int]) -> _Line:
    """A line, with the place, size and kind of type of a few of its characters."""
    x, y, flags = ctypes.c_double(), ctypes.c_double(), ctypes.c_int()
    matrix, font = pdfium.FS_MATRIX(), ctypes.create_string_buffer(256)
    baselines, sizes, typewriter = [], [], True
    for index in indexes:
        pdfium.FPDFText_GetCharOrigin(characters, index, x, y)
        pdfium.FPDFText_GetMatrix(characters, index, matrix)
        baselines.append(y.value)
        scale = abs(complex(matrix.c, matrix.d))
        sizes.append(pdfium.FPDFText_GetFontSize(characters, index) * scale)
        if typewriter:
            pdfium.FPDFText_GetFontInfo(characters, index, font, len(font), flags)
            typewriter = bool(flags.value & _FIXED_PITCH or _TYPEWRITER.search(font.value))
    return _Line(text, round(median(baselines)), median(sizes), typewriter)


def _without_running_lines(pages: list[list[_Line]]) -> list[list[_Line]]:
    edges = []
    for page in pages:
        heights = sorted({line.baseline for line in page})
        outer = {*heights[:EDGE_LINES], *heights[-EDGE_LINES:]}
        edges.append([(line.baseline, line.text) for line in page if line.baseline in outer])
    running = running_lines(edges)
    # The header of a short chapter never recurs, but it stands where the others do.
    margins = {
        height
        for height in set().union(*running)
        if 2 * sum(height in places for places in running) > len(pages)
    }
    kept = []
    for page, places in zip(pages, running, strict=True):
        heights = [line.baseline for line in page]
        usual = {min(heights), max(heights)} & margins if page else set()
        body = _body_size(page)
        kept.append(
            [
                line
                for line in page
                if line.baseline not in places
                and not (line.baseline in usual and line.size < _OTHER_SIZE * body)
            ]
        )
    return kept if any(kept) else pages


def _body_size(page: list[_Line]) -> float:
    return median(line.size for line in page) if page else 0


def _without_code(pages: list[list[_Line]]) -> list[list[_Line]]:
    lines = [line for page in pages for line in page]
    typed = sum(len(line.text) for line in lines if line.typewriter)
    # A typewriter face marks code only in a document whose prose is set in another.
    marks_code = 3 * typed < 2 * sum(len(line.text) for line in lines)
    return [
        [
            line
            for line in page
            if not ((marks_code and line.typewriter) or _CONTENTS.search(line.text))
        ]
        for page in pages
    ]


def _join_pages(pages: list[list[_Line]]) -> list[str]:
    """The text of each page, ending in what separates it from the next."""
    texts = [_paragraphs(page) for page in pages]
    filled = [number for number, text in enumerate(texts) if text]
    for this, following in pairwise(filled):
        runs_on = texts[following][:1].islower() and not texts[this].endswith(_SENTENCE_END)
        if runs_on and texts[this].endswith("-"):
            rest = texts[following].split(maxsplit=1)[0]
            texts[this] += f"\n{rest}"
            texts[following] = texts[following][len(rest) :].lstrip(" ")
        texts[this] += "\n" if runs_on else "\n\n"
    return texts


def _paragraphs(lines: list[_Line]) -> str:
    if len(lines) < 2:
        return "".join(line.text for line in lines)
    gaps = [above.baseline - below.baseline for above, below in pairwise(lines)]
    steps = sorted(gap for gap in gaps if gap > _body_size(lines) / 2) or [0]
    usual_gap = steps[len(steps) // 4]
    full = quantiles([len(line.text) for line in lines], n=4, method="inclusive")[-1]
    parts = [lines[0].text]
    for (above, line), gap in zip(pairwise(lines), gaps, strict=True):
        resized = max(above.size, line.size) > _OTHER_SIZE * min(above.size, line.size)
        spaced = gap > _WIDER_GAP * usual_gap
        apart = spaced or resized or len(above.text) < _SHORT_LINE * full
        runs_on = line.text[0].islower() and not above.text.endswith(_SENTENCE_END)
        new_block = _ITEM.match(line.text) or (spaced and resized) or (apart and not runs_on)
        parts += ["\n\n" if new_block else "\n", line.text]
    return "".join(parts)
