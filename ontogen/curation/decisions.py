"""The decisions file: a table that people keep in git and edit in a spreadsheet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from ontogen.curation.consistency import check_as_written
from ontogen.curation.rulings import DEFINITION
from ontogen.errors import InputError
from ontogen.records import BROADER, BUILT_IN_RELATIONS, IS_A, PART_OF, RELATED, Decision
from ontogen.tables import format_csv, read_rows

COLUMNS = ("action", "concept", "target", "relation", "note")
ACTIONS = ("accept", "add", "define", "label", "merge", "move", "reject", "rename", "split")

_REQUIRED = COLUMNS[:3]
_TARGETS = {
    "define": "the definition",
    "label": "the alternative label",
    "merge": "the concept that it joins",
    "move": "the new parent",
    "rename": "the new label",
    "split": "the label that becomes a concept",
}
_RELATIONS = {
    **dict.fromkeys(("is a", "isa", "kind of", "is a kind of", "subclass of", "sub class of"), ""),
    **dict.fromkeys(("part of", "partof", "is part of"), PART_OF),
    **dict.fromkeys(("related", "related to", "occurs with"), RELATED),
    "broader": BROADER,
    "definition": DEFINITION,
}
_INVERSES = {"narrower": BROADER, "has part": PART_OF}
_VERB = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")
# "relatd" is this close to "related", and the verbs "regulates" and "releases" are not.
_TYPO = 0.85


def read_decisions(paths: Iterable[Path]) -> tuple[Decision, ...]:
    """The rows of all the files, in one fixed order. What is wrong on any corpus is an error."""
    rows = [decision for path in paths for decision in _read_file(path)]
    decisions = tuple(sorted(dict.fromkeys(rows)))
    check_as_written(decisions)
    return decisions


def format_decisions(decisions: Iterable[Decision]) -> str:
    """The text of a decisions file."""
    return format_csv([COLUMNS, *([getattr(row, name) for name in COLUMNS] for row in decisions)])


def _read_file(path: Path) -> Iterator[Decision]:
    rows = read_rows(path, header=_REQUIRED)
    headers = {n: names for n, cells in rows if {*_REQUIRED} <= {*(names := _columns(cells))}}
    if not headers:
        raise InputError(
            f"{path} has no header with the columns action, concept and target. "
            f"Make its first row: {','.join(COLUMNS)}"
        )
    first = min(headers)
    columns = headers[first]
    for number, cells in rows:
        origin = f"{path}, row {number}"
        if number in headers:  # files that were joined have several
            columns = headers[number]
            if twice := [name for name in COLUMNS if columns.count(name) > 1]:
                raise InputError(f"{origin}: there are two columns {twice[0]!r}. Remove one.")
            continue
        row = dict(zip(columns, map(_tidy, cells), strict=False))
        # Above the header stands a title, or rows that sorting the sheet has put there.
        if cells[0].startswith("#") or (
            number < first and row.get("action", "").lower() not in ACTIONS
        ):
            continue
        if len(cells) > len(columns):
            raise InputError(
                f"{origin}: the row has more cells than the header. "
                "Put quotation marks around a cell that holds the separator."
            )
        if row.get("action") or row.get("concept") or row.get("target"):
            yield _decision(*(row.get(name, "") for name in COLUMNS), origin=origin)


def _columns(cells: list[str]) -> list[str]:
    if not any("action" in cell.lower() for cell in cells):
        return []
    # To ignore a column "relations" would turn each of its links into is-a.
    return [
        next(iter(get_close_matches(_tidy(cell).lower(), COLUMNS, n=1, cutoff=_TYPO)), "")
        for cell in cells
    ]


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _decision(*cells: str, origin: str) -> Decision:
    action, concept, target, relation, note = cells
    action, relation = action.lower(), _relation(relation, origin)
    if action == "define" and relation == DEFINITION:
        relation = ""
    decision = Decision(action, concept, target, relation, note, origin)
    if problem := _problem(decision):
        raise InputError(f"{origin}: {problem}")
    return decision


def _relation(cell: str, origin: str) -> str:
    name = re.sub(r"^(?:rdfs|skos|dcterms):", "", cell)
    name = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", name).lower().split())
    if not name or name in _RELATIONS:
        return _RELATIONS.get(name, "")
    if name in _INVERSES:
        hint = f"Swap the concept and the target, and write {_INVERSES[name]}."
    elif close := get_close_matches(name, _RELATIONS, n=1, cutoff=_TYPO):
        hint = f"Did you mean {_RELATIONS[close[0]] or IS_A}?"
    elif _VERB.fullmatch(name):
        return name
    else:
        hint = f"Write {', '.join(BUILT_IN_RELATIONS)}, {DEFINITION} or a verb."
    raise InputError(f"{origin}: unknown relation {cell!r}. {hint}")


def _problem(decision: Decision) -> str | None:
    action, relation = decision.action, decision.relation
    if action not in ACTIONS:
        close = get_close_matches(action, ACTIONS, n=1)
        hint = f"Did you mean {close[0]}? " if close else ""
        problem = f"unknown action {action!r}" if action else "the action is empty"
        return f"{problem}. {hint}The actions are {', '.join(ACTIONS)}."
    if not decision.concept:
        return f"{action} needs a concept. Give one of its labels, or its IRI."
    if action in _TARGETS and not decision.target:
        return f"{action} needs a target: {_TARGETS[action]}."
    if not relation:
        return None
    if action == "move":
        movable = relation in (BROADER, PART_OF)
        return None if movable else f"move takes is-a, broader or part-of, not {relation!r}."
    if action in _TARGETS or (action, relation) == ("add", DEFINITION):
        return f"{action} does not take the relation {relation!r}. Leave that cell empty."
    if relation != DEFINITION and not decision.target:
        return f"the relation {relation!r} needs a target. Give one, or leave both cells empty."
    return None
