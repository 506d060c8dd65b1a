"""The answer to a query as a table of text, the same whichever engine gave it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from pyoxigraph import Literal, NamedNode, QueryBoolean, QuerySolutions, Triple

from ontogen.rdf.index import Term
from ontogen.rdf.terms import XSD
from ontogen.tables import format_csv


@dataclass(frozen=True)
class Answer:
    """Named columns and rows. An unbound variable is an empty cell."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def records(self) -> list[dict[str, str]]:
        """Each row by column name."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def as_json(self) -> str:
        """A list of objects, one for each row."""
        return json.dumps(self.records(), indent=2, ensure_ascii=False) + "\n"

    def as_csv(self) -> str:
        """A header and the rows, with no cell that a spreadsheet would run."""
        return format_csv([self.columns, *self.rows])


def answer_of(results: QuerySolutions | QueryBoolean | Iterable[Triple]) -> Answer:
    """ASK gives one cell, and a graph gives its triples, sorted."""
    if isinstance(results, QueryBoolean):
        return truth(bool(results))
    if isinstance(results, QuerySolutions):
        variables = results.variables
        rows = tuple(tuple(_cell(row[variable]) for variable in variables) for row in results)
        return Answer(tuple(variable.value for variable in variables), rows)
    triples = {(_cell(t.subject), _cell(t.predicate), _cell(t.object)) for t in results}
    return Answer(("subject", "predicate", "object"), tuple(sorted(triples)))


def truth(holds: bool) -> Answer:
    """The answer to an ASK query."""
    return Answer(("answer",), (("true" if holds else "false",),))


def _cell(term: Term | None) -> str:
    if term is None:
        return ""
    if isinstance(term, NamedNode):
        return term.value
    if not isinstance(term, Literal):
        return str(term)
    # Stores spell these as they please: Virtuoso gives 1 for true and 5e-05 for 0.00005.
    if term.datatype == XSD.boolean:
        return {"1": "true", "0": "false"}.get(term.value, term.value)
    if term.datatype == XSD.decimal:
        try:
            return format(Decimal(term.value).normalize(), "f")
        except InvalidOperation:
            return term.value
    return term.value
