"""A user's gold standard: a list of terms, or a table of children and parents."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ontogen.errors import InputError
from ontogen.files import read_text
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL
from ontogen.tables import Row, split_rows

Pair = tuple[str, str]
"""(child, parent)"""

_log = logging.getLogger("ontogen")

# Names of columns, the most telling first.
_TERM = ("term", "preflabel", "preferredlabel", "label", "concept", "keyword", "phrase", "name")
_CHILD = ("child", "narrower", "subclass", "hyponym", *_TERM)
_PARENT = ("parent", "broader", "superclass", "hypernym", "subclassof", "isa")
# A title and a few notes may stand above the header.
_HEADER_WITHIN = 6
_RDF_SUFFIXES = (".ttl", ".nt", ".rdf", ".owl", ".jsonld")
_LIST_MARK = re.compile(r"(?:[-*•]|\d+[.)])\s+")
_NUMBER = re.compile(r"[-+]?[\d.,% ]*")


def gold_terms(source: str | os.PathLike[str] | Iterable[str]) -> list[str]:
    """The terms of a file or a collection."""
    if isinstance(source, str | os.PathLike):
        terms, name = _read_terms(Path(source)), str(source)
    else:
        terms, name = list(source), "`terms`"
    for term in terms:
        if not isinstance(term, str):
            raise InputError(f"A gold term must be text, not {term!r}.")
    terms = [term.strip() for term in terms if any(map(str.isalnum, term))]
    if not terms:
        raise InputError(f"{name} holds no terms. Give one on each line.")
    return terms


def gold_pairs(source: str | os.PathLike[str] | Iterable[Pair] | Mapping[str, str]) -> list[Pair]:
    """The (child, parent) pairs of a file, a collection or a mapping."""
    if isinstance(source, str | os.PathLike):
        pairs, name = _read_pairs(Path(source)), str(source)
    else:
        pairs, name = list(source.items() if isinstance(source, Mapping) else source), "`isa`"
    for pair in pairs:
        if not isinstance(pair, tuple | list) or [isinstance(x, str) for x in pair] != [True, True]:
            raise InputError(f"A gold link must be a child's and a parent's label, not {pair!r}.")
    if not pairs:
        raise InputError(
            f"{name} holds no links. Give a child and its parent on each line, "
            "with a tab, comma or semicolon between them."
        )
    return [(child, parent) for child, parent in pairs]


def _read_terms(path: Path) -> list[str]:
    if path.suffix.lower() in _RDF_SUFFIXES:
        return [concept.label for concept in _load(path).concepts]
    text = read_text(path)
    rows = _without_comments(split_rows(text, name=str(path)))
    if header := _header(rows, _TERM):
        position, (column,) = header
        return [cells[column] for _, cells in rows[position + 1 :] if len(cells) > column]
    if path.suffix.lower() != ".csv" and "\t" not in text:
        # In a plain list a comma belongs to the term: "carcinoma, squamous cell".
        rows = _without_comments(split_rows("sep=\t\n" + text, name=str(path)))
    rows = _without_numbers(rows)
    if wide := [number for number, cells in rows if len(cells) > 1]:
        _log.warning(
            f"{path}, row {wide[0]}, has several cells, and only the first is read as a term. "
            'To choose another column, head it "term".'
        )
    terms = [cells[0] for _, cells in rows if cells]
    return [term[mark.end() :] if (mark := _LIST_MARK.match(term)) else term for term in terms]


def _read_pairs(path: Path) -> list[Pair]:
    if path.suffix.lower() in _RDF_SUFFIXES:
        ontology = _load(path)
        label = {concept.iri: concept.label for concept in ontology.concepts}
        links = (link for link in ontology.links if link.relation in HIERARCHICAL)
        return [(label[link.source], label[link.target]) for link in links]
    rows = _without_comments(split_rows(read_text(path), ("child", "parent"), str(path)))
    if header := _header(rows, _CHILD, _PARENT):
        position, columns = header
        rows = [(n, [row[c] for c in columns if c < len(row)]) for n, row in rows[position + 1 :]]
    else:
        rows = _without_numbers(rows)
    pairs, single = [], []
    for number, cells in rows:
        if len(cells) > 2:
            raise InputError(
                f"{path}, row {number}, has {len(cells)} cells. Head two columns "
                '"child" and "parent", or put quotation marks around a label with a separator.'
            )
        if len(cells) == 2 and all(cells):
            pairs.append((cells[0], cells[1]))
        elif any(cells):
            single.append(number)
    if pairs and single:
        others = f", as are {len(single) - 1:,} more like it" if len(single) > 1 else ""
        _log.warning(f"{path}, row {single[0]}, lacks a child or a parent and is left out{others}.")
    return pairs


def _load(path: Path) -> Ontology:
    from ontogen.rdf.read import load

    return load(path)


def _header(rows: list[Row], *wanted: tuple[str, ...]) -> tuple[int, list[int]] | None:
    """The position of the row that names a column of each wanted kind, and those columns."""
    for position, (number, cells) in enumerate(rows[:_HEADER_WITHIN]):
        # "Label" and "concept" can be terms too, so rows above a header must look like a title.
        if position and rows[position - 1][0] == number - 1 and len(wanted) == 1:
            narrower = all(len(above) < len(cells) for _, above in rows[:position])
            if not narrower:
                continue
        headings = [_heading(cell) for cell in cells]
        columns = [[headings.index(n) for n in names if n in headings] for names in wanted]
        if all(columns):
            return position, [found[0] for found in columns]
    return None


def _heading(cell: str) -> str:
    """ "Broader terms" gives broader, and "skos:prefLabel" preflabel."""
    letters = re.sub(r"^skos:|^rdfs:|^gold|[^a-z]", "", cell.lower())
    letters = re.sub(r"(?<=child)ren|(?<!s)s$", "", letters)
    return re.sub(
        r"^(child|parent|broader|narrower)(?:term|label|concept|name|class)$", r"\1", letters
    )


def _without_comments(rows: list[Row]) -> list[Row]:
    return [(number, cells) for number, cells in rows if len(cells) > 1 or cells[0][:2] != "# "]


def _without_numbers(rows: list[Row]) -> list[Row]:
    """Leave out the columns that hold only ids, counts or nothing."""
    used = sorted(
        {c for _, cells in rows for c, cell in enumerate(cells) if not _NUMBER.fullmatch(cell)}
    )
    return [(number, [cells[c] for c in used if c < len(cells)]) for number, cells in rows]
