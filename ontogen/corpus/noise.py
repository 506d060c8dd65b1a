"""Lines that are not prose: mail headers, quoted replies, signatures, addresses and code.

They are overwritten with spaces, so that offsets still point into the user's own text.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ontogen.corpus.words import COLOUR_CODE

Span = tuple[int, int]

# Every pattern starts with the line feed before its first line, which makes the search fast.
_END = r"[ \t]*(?=\n)"
_MAIL_FIELD = (
    r"(?:From|To|Cc|CC|Bcc|Subject|Date|Sent|Reply-To|Message-I[Dd]|Received|Return-Path|"
    r"Newsgroups|Organization|MIME-Version|Content-Type|X-[\w-]+):"
)
_FIELD = r"\n[A-Z][\w-]{0,40}:[^\n]*(?:\n[ \t]+\S[^\n]*)*"
_FIELDS = re.compile(rf"{_FIELD}(?:{_FIELD})*")
# How a mailbox file, and Outlook's "save as text", start each of their messages.
_NEXT_MESSAGE = re.compile(r"\nFrom(?::\t| \S+ +\w{3} \w{3} )")
_KNOWN_FIELD = re.compile(rf"\n{_MAIL_FIELD}")
_ORIGINAL_MESSAGE = re.compile(r"\n[ \t]*-{2,} ?Original [Mm]essage ?-{2,}")
_SIGN_OFF = re.compile(
    r"\n[ \t]*(?:--|(?=[A-Z])"
    r"(?i:(?:(?:with )?(?:best|kind|kindest|warm|many|thanks and|thanks &) )?"
    r"(?:regards|wishes|thanks)|thank you|thanks (?:again|in advance)|cheers|all the best|"
    rf"(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?)[,.!]?|Best,){_END}"
)
_WHOLE_LINES = re.compile(
    r"\n(?:"
    # A quoted line, but not "> 5 mm".
    r"[ \t]{0,3}>(?![ =]{0,2}[\d.]+ ?(?:%|[a-z]{1,3}\b))[^\n]*"
    r"|On [^\n]{0,120}\d[^\n]{0,120}(?:\n[^\n]{0,80})?\bwrote:"
    rf"|(?:Hi|Hello|Dear)(?: [\w.'-]+){{0,4}}[,:!]{_END}"
    rf"|Sent from my [\w ]{{1,30}}\.?{_END}"
    r"|[ \t]*-{2,} ?(?:Original|Forwarded) [^\n]*"
    r"|From \S+ +\w{3} \w{3} +\d+ [\d:]{5}[^\n]*"
    r"|[ \t]*(?:©|Copyright (?:©|\([cC]\)|\d{4}))[^\n]{0,120}(?=\n)"
    # A stack trace.
    r"|[ \t]*at [\w$]+\.[\w$.<>]+ ?\([^\n]*|Traceback \(most recent[^\n]*(?:\n [^\n]*)*"
    r")"
)
_ATTRIBUTION = re.compile(r" wr(?:ote|ites):(?=\s{1,9}>)")
_DISCLAIMER = re.compile(
    r"\n(?:[A-Z][A-Za-z ]{5,25}: )?(?:This|The information (?:contained )?in this) "
    r"(?:e-?mail|message|communication)\b(?=[^.]{0,200}\b(?:confidential|privileged|intended\s+"
    r"(?:solely|only))\b)[^\n]*(?:\n[ \t]*\S[^\n]*)*"
)
_FENCE = re.compile(r"\n[ \t]*(?:```[\w+#. -]*|~~~[\w+#-]*|\{code(?::[^\n}]*)?\})" + _END)
_INDENTED_LINE = r"\n(?:  |\t)[ \t]*\S[^\n]*"
_INDENTED = re.compile(rf"{_INDENTED_LINE}(?:{_INDENTED_LINE})*")
_CODE = re.compile(
    r"[{}]\s*$|\w\((?!s\))|[\w\])] [+:-]?= \S|\w_\w|\w::\w"
    r"|^\s*(?:\$ |//|/\*|</?\w|#include|(?:def|class|import|return|sudo) \S+\s*\S*$)"
    r"|^\s*(?:SELECT|FROM|WHERE) "
)
_SHORT_LINE = re.compile(r"\n([^\n]{3,120})(?=\n)")
_DIGIT = re.compile(r"[0-9]")
_ADDRESS = re.compile(
    r"\b\d+[A-Za-z]?,? (?:[A-Z0-9][\w.'-]* ){1,4}(?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|"
    r"Lane|Drive|Way|Place|Square|Court|Parkway|Terrace|Crescent)\.?(?:,|\s*$| [NSEW]{1,2}\b)"
    r"|\bP\.? ?O\.? Box \d|[a-z],? [A-Z]{2},?  ?\d{5}(?:-\d{4})?(?:,|\s*$| +US)"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}(?:,|\s*$)"
    r"|^\s*(?i:tel|telephone|phone|fax|mobile)\b[.: ]+[+(\d][\d ().-]{6}"
)
_PAGE_NUMBER = re.compile(r"\b[Pp]age \d+ of \d+\b|\[Page \d+\]|(?:^|  |[|–—-] )\s*Page \d+\s*$")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-z]+[,.;:]?(?!\S)")

# Names, titles and addresses are capitalised but for an "of" or an "and".
_MIN_PROSE_WORDS = 3
# A job title or a motto can have that many, so there it takes more, or a full stop.
_MIN_SENTENCE_WORDS = 6
_MAX_SIGNATURE_LINES = 12
# A name, a department and a firm above the street; a town and a country below it.
_MAX_ADDRESS_LINES = 3


def blank_noise(text: str) -> str:
    """`text` at the same length, with spaces in place of the lines that are not prose."""
    if "\x1b" in text:
        text = blank(text, (code.span() for code in COLOUR_CODE.finditer(text)))
    if "\n" not in text:
        return text
    padded = f"\n{text}\n"
    for find in (_code, _quoted_messages, _mail, _signatures, _addresses):
        padded = blank(padded, find(padded))
    return padded[1:-1]


def blank(text: str, spans: Iterable[Span]) -> str:
    """`text` with spaces in place of all but the line feeds in `spans`."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            lines = text[start:end].split("\n")
            parts += [text[done:start], "\n".join(" " * len(line) for line in lines)]
            done = end
    return "".join([*parts, text[done:]]) if parts else text


def _is_prose(line: str) -> bool:
    return len(_LOWER_CASE_WORD.findall(line)) >= _MIN_PROSE_WORDS


def _is_sentence(line: str) -> bool:
    words = len(_LOWER_CASE_WORD.findall(line))
    return words >= _MIN_SENTENCE_WORDS or (words > 1 and line.rstrip().endswith((".", "?", ":")))


def _code(text: str) -> Iterator[Span]:
    fences = list(_FENCE.finditer(text))
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        yield opening.start(), closing.end()
    # Prose is indented too, in standards and quotations, so the lines must look like code.
    for block in _INDENTED.finditer(text):
        lines = block[0][1:].split("\n")
        code = sum(bool(_CODE.search(line[:200])) for line in lines)
        if code and 2 * code >= len(lines) and 2 * sum(map(_is_prose, lines)) <= len(lines):
            yield block.span()


def _quoted_messages(text: str) -> Iterator[Span]:
    """Outlook quotes with no marks: below a rule, or below a header that says "Sent"."""
    if "\nSent:" not in text and not _ORIGINAL_MESSAGE.search(text):
        return
    starts = [0, *(match.start() for match in _NEXT_MESSAGE.finditer(text)), len(text)]
    for start, end in pairwise(starts):
        marks = [match.start() for match in _ORIGINAL_MESSAGE.finditer(text, start, end)]
        marks += [m.start() for m in _FIELDS.finditer(text, start, end) if "\nSent:" in m[0]]
        for above, mark in pairwise([start, *sorted(marks)]):
            # A message that is passed on with no words of the sender's own is the content.
            if _is_prose(_FIELDS.sub("", text[above:mark])):
                yield mark, end
                break


def _mail(text: str) -> Iterator[Span]:
    for fields in _FIELDS.finditer(text):
        if len(_KNOWN_FIELD.findall(fields[0])) >= 2:
            yield fields.span()
    for match in _WHOLE_LINES.finditer(text):
        yield match.span()
    for match in _ATTRIBUTION.finditer(text):
        yield text.rfind("\n", 0, match.start()), match.end()
    for match in _DISCLAIMER.finditer(text):
        yield match.span()


def _signatures(text: str) -> Iterator[Span]:
    for sign_off in _SIGN_OFF.finditer(text):
        end = sign_off.end()
        lines = list(_lines_after(text, end, 2 * _MAX_SIGNATURE_LINES))
        # Whatever follows the standard "-- " to a near end is a signature, even a motto.
        standard = sign_off[0] == "\n-- " and (lines[-1][1] if lines else end) == len(text) - 1
        for start, stop in [span for span in lines if text[slice(*span)].strip()]:
            if not standard and _is_sentence(text[start:stop]):
                break
            end = stop
        yield sign_off.start(), end


def _addresses(text: str) -> Iterator[Span]:
    for match in _SHORT_LINE.finditer(text):
        line = match[1]
        if not _DIGIT.search(line) or _is_prose(line):
            continue
        if _PAGE_NUMBER.search(line):
            yield match.span()
        elif _ADDRESS.search(line) and not _continues_sentence(text, match.start()):
            yield match.span()
            for side in (_lines_before, _lines_after):
                edge = match.start() if side is _lines_before else match.end()
                for start, end in side(text, edge, _MAX_ADDRESS_LINES):
                    if not text[start:end].strip() or _is_prose(text[start:end]):
                        break
                    yield start, end


def _continues_sentence(text: str, line_feed: int) -> bool:
    above = text[text.rfind("\n", 0, line_feed) + 1 : line_feed]
    return above[-1:].isalpha() and _is_prose(above)


def _lines_after(text: str, line_feed: int, count: int) -> Iterator[Span]:
    for _ in range(count):
        if (end := text.find("\n", line_feed + 1)) < 0:
            return
        yield line_feed + 1, end
        line_feed = end


def _lines_before(text: str, line_feed: int, count: int) -> Iterator[Span]:
    for _ in range(count):
        if (start := text.rfind("\n", 0, line_feed)) < 0:
            return
        yield start + 1, line_feed
        line_feed = start
