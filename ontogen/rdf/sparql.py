"""The text of a SPARQL query: where it comes from, its form, and binding values in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pyoxigraph import Literal, NamedNode

from ontogen.errors import InputError
from ontogen.files import bundled, read_text
from ontogen.rdf.terms import XSD

_FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
_TOKEN = re.compile(
    "|".join(
        (
            r"#[^\r\n]*",
            r'"""(?:[^"\\]|\\.|"(?!""))*+"""',
            r"'''(?:[^'\\]|\\.|'(?!''))*+'''",
            r'"(?:[^"\\\r\n]|\\.)*+"',
            r"'(?:[^'\\\r\n]|\\.)*+'",
            r'<[^<>"{}|^`\x00-\x20]*+>',
            r"[?$]\w+",
            r"(?:[\w:%-]|\\.)+",
            r"\S",
        )
    ),
    re.DOTALL,
)
_NEEDS = re.compile(r"^# Needs: \?(\w+)", re.MULTILINE)
_IRI = re.compile(r"<(\S+)>|((?:https?://|urn:)\S+)")
_QUOTED = re.compile(r'"(.*)"(?:@([A-Za-z][A-Za-z0-9-]*))?', re.DOTALL)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?")


@dataclass(frozen=True)
class Query:
    """A query that only reads, with its values bound."""

    text: str
    form: str
    """SELECT, ASK, CONSTRUCT or DESCRIBE."""
    name: str
    """What messages call it."""


def bundled_queries() -> dict[str, Path]:
    """The queries that come with ontogen, by name."""
    return {path.stem: path for path in sorted(bundled("queries").glob("*.rq"))}


def prepare(query: str, bindings: Mapping[str, str]) -> Query:
    """Make a `Query` of a bundled query's name, a file's path or SPARQL text."""
    text, name = _source(query)
    words = keywords(text)
    form = next((word for word in words if word in _FORMS or word == "{"), None)
    if form not in _FORMS:
        raise InputError(
            f"{name} has a SPARQL syntax error, or is an update, which ontogen does not run: "
            "expected SELECT, ASK, CONSTRUCT or DESCRIBE."
        )
    values = {variable.lstrip("?$"): str(value) for variable, value in bindings.items()}
    for variable in _NEEDS.findall(text):
        if variable not in values:
            raise InputError(f"{name} needs a value for ?{variable}: --bind {variable}=TEXT.")
    # A bundled query compares text, and "2.0" read as a number would no longer be that text.
    term = _text if query in bundled_queries() else _term
    return Query(_bind(text, {v: term(value) for v, value in values.items()}, name), form, name)


def keywords(text: str) -> list[str]:
    """The query's tokens in capitals. A string, an IRI or a comment is one token."""
    return [token.upper() for token in _TOKEN.findall(text)]


def _source(query: str) -> tuple[str, str]:
    known = bundled_queries()
    if query in known:
        return known[query].read_text("utf-8"), f"The query {query}"
    if "{" in query or (" " in query and query.upper().startswith(_FORMS) and ".rq" not in query):
        return query, "The query"
    if Path(query).suffix or Path(query).name != query:
        return read_text(Path(query)).removeprefix("\ufeff"), query
    raise InputError(f"There is no query {query!r}. Give a .rq file or one of: {', '.join(known)}.")


def _term(value: str) -> NamedNode | Literal:
    with suppress(ValueError):
        if iri := _IRI.fullmatch(value):
            return NamedNode(iri[1] or iri[2])
        if quoted := _QUOTED.fullmatch(value):
            return Literal(quoted[1], language=quoted[2])
    if number := _NUMBER.fullmatch(value):
        return Literal(value, datatype=XSD.decimal if number[1] else XSD.integer)
    return _literal(value)


def _text(value: str) -> Literal:
    term = _term(value.strip())
    return _literal(term.value if isinstance(term, NamedNode) else value.strip())


def _literal(value: str) -> Literal:
    try:
        return Literal(value)
    except (TypeError, UnicodeError) as error:
        raise InputError(f"The value {value!r} is not Unicode text.") from error


@dataclass
class _Group:
    """A pair of braces that holds a graph pattern."""

    start: int
    variables: set[str] = field(default_factory=set)
    computed: set[str] = field(default_factory=set)
    """The variables that stand within parentheses, so in an expression."""
    depth: int = 0
    query: _Group | None = None
    """What holds the SELECT whose WHERE clause this is."""
    selects: bool = False


def _bind(text: str, terms: Mapping[str, NamedNode | Literal], name: str) -> str:
    """Join each group that uses a variable with its term, in a VALUES clause.

    The protocol has no other way to bind a variable, and one clause at the end would come too
    late for the filters. Line numbers stay as they were, for the sake of syntax errors.
    """
    groups = list(_groups(text))
    used = set().union(*(group.variables for group in groups))
    # Two terms would double the rows of a group in which no triple pattern picks between them.
    computed = set().union(*(group.computed for group in groups))
    computed.update(*(g.query.variables - g.variables for g in groups if g.query))
    clauses = {}
    for variable, term in terms.items():
        if variable not in used:
            listed = ", ".join(sorted(used)) or "none"
            raise InputError(f"{name} has no variable ?{variable}. Its variables: {listed}.")
        choices = [term]
        # Labels carry a language, so in a triple pattern bare text would match none.
        if isinstance(term, Literal) and term.datatype == XSD.string and variable not in computed:
            choices.append(Literal(term.value, language="en"))
        clauses[variable] = f" VALUES ?{variable} {{ {' '.join(map(str, choices))} }} "
    for group in sorted(groups, key=lambda group: -group.start):
        if not group.selects:
            wanted = group.variables | (group.query.variables if group.query else set())
            added = "".join(clauses[variable] for variable in sorted(wanted & clauses.keys()))
            text = text[: group.start] + added + text[group.start :]
    return text


def _groups(text: str) -> Iterator[_Group]:
    stack = [_Group(0, selects=True)]
    yield stack[0]
    previous, in_values, in_data = "", False, False
    for match in _TOKEN.finditer(text):
        token, group = match[0], stack[-1]
        word = token.upper()
        if token[0] == "#":
            continue
        if token[0] in "?$" and len(token) > 1:
            group.variables.add(token[1:])
            if group.depth:
                group.computed.add(token[1:])
        elif word == "SELECT":
            group.selects = True
        elif word == "VALUES":
            in_values = True
        elif token in ("(", ")"):
            group.depth += 1 if token == "(" else -1
        elif token == "{" and (in_values or previous == "CONSTRUCT"):
            in_values, in_data = False, True
        elif token == "{":
            stack.append(_Group(match.end(), query=group if group.selects else None))
            yield stack[-1]
        elif token == "}" and in_data:
            in_data = False
        elif token == "}" and len(stack) > 1:
            stack.pop()
        previous = word
