"""JSON and JSON Lines. The content tells them apart, since either is saved under both names."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from ontogen.corpus.fields import Record, documents, known_names, simplified
from ontogen.corpus.file import File, MalformedError, UnreadableError, extension
from ontogen.records import Document
from ontogen.settings import Settings

# Numbers stay as they are written, so that the id 1.10 does not become 1.1.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
_NOT_SPACE = re.compile(r"\S")


def read(file: File, settings: Settings) -> Iterator[Document]:
    """A document for each record."""
    try:
        yield from documents(file, _records(file, settings), settings)
    except RecursionError as error:
        raise UnreadableError("its JSON is nested too deeply") from error


def _records(file: File, settings: Settings) -> Iterator[Record]:
    by_line = extension(file.name) != ".json"
    for line, value, alone in _values(file.text()):
        if alone and (isinstance(value, list) or not by_line):
            yield from _records_within(value, known_names(settings))
        elif isinstance(value, dict | str):
            yield f"line {line}", _fields(value)
        else:
            raise MalformedError(f'line {line} is not a JSON object such as {{"text": "..."}}')


def _values(text: str) -> Iterator[tuple[int, Any, bool]]:
    """Each value at the top level, with its line and whether it is the only one."""
    line, counted, first = 1, 0, True
    following = _NOT_SPACE.search(text)
    while following:
        start = following.start()
        line += text.count("\n", counted, start)
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A record that is cut short is noticed only on the next line.
            spread = text[start : text.find("\n", start)].rstrip().endswith(("{", "["))
            own_line = not spread and text[start] != "["
            reason = error.msg.removesuffix(" at").removesuffix(" starting")
            raise MalformedError(
                f"line {line if own_line else error.lineno} is not valid JSON ({reason}); "
                "mend or remove it"
            ) from error
        following = _NOT_SPACE.search(text, end)
        yield line, value, first and not following
        counted, first = start, False


def _records_within(value: Any, known: set[str]) -> Iterator[Record]:
    """The records of a list, a wrapped list or an object keyed by id; or the one record."""
    if isinstance(value, dict) and not _has_text(value, known):
        if lists := list(_lists(value)):
            value = max(lists, key=lambda items: len(str(items[:100])))
        elif len(value) > 1 and _is_keyed_by_id(value):
            value = [{"id": key, **_fields(item)} for key, item in value.items()]
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield f"record {number}", _fields(item)
    else:
        yield "", _fields(value)


def _has_text(value: dict[str, Any], known: set[str]) -> bool:
    """Whether an object is a record, rather than a wrapper with a remark of its own."""
    own = [item for name, item in value.items() if simplified(name) in known]
    length = max((len(item) for item in own if isinstance(item, str)), default=0)
    inner = (item for items in _lists(value) for item in items[:100])
    return length > 0 and all(len(text) <= length for x in inner for text in _fields(x).values())


def _lists(value: dict[str, Any]) -> Iterator[list[Any]]:
    for item in value.values():
        if isinstance(item, dict):
            yield from _lists(item)
        elif isinstance(item, list) and item and (isinstance(item[0], dict) or len(value) == 1):
            yield item


def _is_keyed_by_id(value: dict[str, Any]) -> bool:
    items = list(value.values())
    if all(isinstance(item, dict) for item in items):
        return not items[0].keys().isdisjoint(items[1])
    return all(isinstance(item, str) and item.count(" ") > 3 for item in items)


def _fields(value: Any, prefix: str = "") -> dict[str, str]:
    """Nested fields get dotted names, and the items of a list are joined as paragraphs."""
    if isinstance(value, str):
        return {prefix or "text": value}
    fields: dict[str, str] = {}
    if isinstance(value, dict):
        for name, item in value.items():
            name = f"{prefix}.{name}" if prefix else name
            if isinstance(item, str):
                fields[name] = item
            else:
                fields |= _fields(item, name)
    elif isinstance(value, list):
        parts: dict[str, list[str]] = {}
        for item in value:
            for name, text in _fields(item, prefix).items():
                parts.setdefault(name, []).append(text)
        fields = {name: "\n\n".join(texts) for name, texts in parts.items()}
    elif prefix:
        fields[prefix] = ""
    return fields
