"""Records to documents: which field holds the text, and which the id."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from ontogen.corpus.file import File, MalformedError
from ontogen.corpus.formats.plain import field_text
from ontogen.records import Document
from ontogen.settings import Settings

Record = tuple[str, Mapping[str, str]]
"""Where a record stands in its file, such as "row 7", and its fields."""

_log = logging.getLogger("ontogen")
# A name of the first group wins over any of the second, which may also be a mere summary.
_TEXT_NAMES = (
    {"text", "body", "content", "contents", "fulltext", "bodytext", "pagecontent"},
    {"abstract", "description", "article", "document", "message", "comment", "comments", "review"}
    | {"reviewtext", "narrative", "transcript", "passage", "paragraph", "sentence"},
)
_ID_NAMES = ("id", "docid", "documentid", "identifier", "uuid", "key", "pmid", "doi")
_ID_ENDING = re.compile(r"(?:[ _-](?i:id|key|no\.?|number)|[a-z]I[dD])$")
_HEADING_NAMES = {"title", "subject", "headline"}
_SAMPLE_RECORDS = 1000
# Names, dates and categories have fewer words than this on average.
_MIN_PROSE_WORDS = 4
_FIELDS_SHOWN = 30
_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}")


class NoTextFieldError(MalformedError):
    """No field of the records holds the text."""


def simplified(name: str) -> str:
    """A field's name without letter case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", name.casefold()) or name


def known_names(settings: Settings) -> set[str]:
    """The simplified names that mark a row as a table's header."""
    given = map(simplified, (*settings.text_fields, *filter(None, [settings.id_field])))
    return set(given).union(_ID_NAMES, *_TEXT_NAMES)


def documents(file: File, records: Iterable[Record], settings: Settings) -> Iterator[Document]:
    """A document for each record that has text."""
    records = iter(records)
    sample = list(islice(records, _SAMPLE_RECORDS))
    if not sample:
        return
    columns: dict[str, list[str]] = {}
    for _, fields in sample:
        for name, value in fields.items():
            values = columns.setdefault(name, [])
            if value.strip():
                values.append(value)
    text_fields = [_named(name, columns, "--text-field") for name in settings.text_fields]
    text_fields = text_fields or [_text_field(columns)]
    if settings.id_field:
        id_field: str | None = _named(settings.id_field, columns, "--id-field")
    else:
        id_field = _id_field({name: columns[name] for name in columns if name not in text_fields})

    read, without_text = 0, []
    for place, fields in chain(sample, records):
        parts = [field_text(fields[name]) for name in text_fields if fields.get(name, "").strip()]
        if parts:
            own_id = fields.get(id_field, "").strip() if id_field else ""
            yield Document(own_id or f"{file.name} {place}".rstrip(), "\n\n".join(parts))
            read += 1
        else:
            without_text.append(place)
    if read and without_text:
        _log.warning(
            "%s: left out %s of %s records, which have nothing in %s (the first is %s).",
            *(file.shown, f"{len(without_text):,}", f"{read + len(without_text):,}"),
            *(_listed(text_fields), without_text[0]),
        )


def _named(name: str, columns: Mapping[str, list[str]], flag: str) -> str:
    if name in columns:
        return name
    for column in columns:
        if simplified(column) == simplified(name):
            return column
    raise NoTextFieldError(
        f"it has no field {name!r}. Its fields are {_listed(columns)}; give one to {flag}"
    )


def _text_field(columns: Mapping[str, list[str]]) -> str:
    filled = [name for name in columns if columns[name]]
    prose = [name for name in filled if _is_prose(columns[name])]
    # A "comment" column of yes and no is not the text, if another column has sentences.
    rivals = [name for name in prose if simplified(name) not in _HEADING_NAMES]
    eligible = prose if rivals else filled
    usual = (
        [name for name in eligible if simplified(name.rpartition(".")[2]) in names]
        for names in _TEXT_NAMES
    )
    candidates = next(filter(None, usual), prose)
    if (
        not candidates
        and len(columns) == len(filled) == 1
        and any(" " in value for value in columns[filled[0]])
    ):
        candidates = filled
    if len(candidates) > 1:
        raise MalformedError(
            f"the text could be in any of {_listed(candidates)}. Its fields are "
            f"{_listed(columns)}. Choose with --text-field NAME, which can be given more than once"
        )
    if not candidates:
        raise NoTextFieldError(
            f"none of its fields ({_listed(columns)}) holds prose; name one with --text-field"
        )
    return candidates[0]


def _is_prose(values: list[str]) -> bool:
    words = sum(len(_WORD.findall(value[:200])) for value in values)
    return words >= _MIN_PROSE_WORDS * len(values)


def _id_field(columns: Mapping[str, list[str]]) -> str | None:
    by_name = {simplified(name): name for name in sorted(columns, reverse=True) if columns[name]}
    if "id" in by_name:
        return by_name["id"]
    # A "customer id" repeats, so it cannot name a record.
    unique = [name for name in by_name.values() if len(set(columns[name])) == len(columns[name])]
    for usual in _ID_NAMES:
        if by_name.get(usual) in unique:
            return by_name[usual]
    likely = [name for name in columns if name in unique and _ID_ENDING.search(name)]
    return likely[0] if len(likely) == 1 else None


def _listed(names: Iterable[str]) -> str:
    names = list(names)
    more = ", ..." if len(names) > _FIELDS_SHOWN else ""
    return ", ".join(repr(name[:60]) for name in names[:_FIELDS_SHOWN]) + more
