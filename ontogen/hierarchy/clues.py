"""What a source of evidence gives to the weighing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ontogen.concepts.usage import Usage
from ontogen.index.tables import Flags, Floats, Ints
from ontogen.records import Evidence


class Clue(NamedTuple):
    """One reason for or against a link between two concepts of a `Usage`."""

    child: int
    parent: int
    kind: str
    """The name of its weight."""
    rule: str | None = None
    """What the evidence is called. A clue with no rule changes a link but proposes none."""
    detail: str | None = None
    sentence: int | None = None
    strength: float = 1.0


class Measure(NamedTuple):
    """A number for each proposed link."""

    kind: str
    values: Floats | Flags
    evidence: Callable[[int], Evidence | None] = lambda link: None


Source = Callable[[Usage], Iterable[Clue]]
"""Proposes links."""
Support = Callable[[Usage, Ints, Ints], Iterable[Measure]]
"""Measures the proposed links, given as their children and their parents."""
