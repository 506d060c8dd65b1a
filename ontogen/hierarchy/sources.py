"""The sources of is-a evidence, and what each kind of clue weighs."""

from __future__ import annotations

from ontogen.hierarchy.clues import Source, Support
from ontogen.hierarchy.company import company
from ontogen.hierarchy.heads import shared_heads
from ontogen.hierarchy.statements import statements

SOURCES: tuple[Source, ...] = (shared_heads, statements)
SUPPORTS: tuple[Support, ...] = (company,)

WEIGHTS = {
    "constant": -2.0,
    "shared head": 4.2,
    "head before of": -0.5,
    "head elsewhere": -0.5,
    "everyday head elsewhere": -1.5,
    "head never nearby": -0.5,
    "head seldom alone": -0.3,
    "everyday head": -0.3,
    "example": 1.5,
    "is a": 1.5,
    "list": 0.8,
    "apposition": 0.8,
    "named": 1.2,
    "doubtful sentence": 0.3,
    "said the other way": -1.0,
    "said to be a part": -1.0,
    "document subsumption": 0.3,
    "wider parent": 0.6,
    "shared topics": 0.5,
}
"""Log odds, from `python -m benchmarks.weights`."""
