"""Word documents: the body's paragraphs and table cells, with tracked changes accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from ontogen.corpus.file import File, damage_reported
from ontogen.corpus.formats.office import package
from ontogen.corpus.noise import blank_noise
from ontogen.corpus.words import plain_letters, word_mender
from ontogen.records import Document
from ontogen.settings import Settings

_NOT_PROSE_STYLE = re.compile(
    r"\bcode\b|sourcecode|codeblock|preformatted|verbatim|macro|^toc |^index \d|table of figures"
    r"|^signature$|^(?:e-mail signature|envelope address|header|footer)$",
    re.IGNORECASE,
)
_TYPEWRITER = re.compile(r"mono(?!type)|courier|consol|menlo", re.IGNORECASE)
_SIGNS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXT = qn("w:t")
# A text box is stored twice, and moved text stays at its old place too.
_SECOND_COPIES = (
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
    qn("w:moveFrom"),
)


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The file as one document. Headers, footers, footnotes and comments are left out."""
    with damage_reported("a Word document"):
        document = docx.Document(package(file))
        body = document.element.body
        unwanted = {s.style_id for s in document.styles if _NOT_PROSE_STYLE.search(s.name or "")}
        for copy in list(body.iter(*_SECOND_COPIES)):
            copy.clear()
        blocks = [_block(each) for each in body.iter(qn("w:p")) if each.style not in unwanted]
    typed = sum(len(text) for text, typewriter in blocks if typewriter)
    # A typewriter face marks code only in a document whose prose is set in another.
    marks_code = 3 * typed < 2 * sum(len(text) for text, _ in blocks)
    kept = (text for text, typewriter in blocks if text and not (marks_code and typewriter))
    text = plain_letters("\n\n".join(kept))
    yield Document(file.name, blank_noise(word_mender(text)(text)))


def _block(paragraph: Any) -> tuple[str, bool]:
    """A paragraph's text, and whether all of it is in a typewriter face."""
    parts, typewriter = [], True
    for run in paragraph.iter(qn("w:r")):
        if next(run.iterancestors(qn("w:p"))) is paragraph:  # Not in a text box within it.
            text = "".join((x.text or "") if x.tag == _TEXT else _SIGNS.get(x.tag, "") for x in run)
            parts.append(text)
            if typewriter and text.strip():
                fonts = run.xpath("w:rPr/w:rFonts/@w:ascii")
                typewriter = any(map(_TYPEWRITER.search, fonts))
    return "".join(parts).strip(), typewriter
