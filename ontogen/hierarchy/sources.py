"""The sources of is-a evidence, and what each kind of clue weighs."""

from __future__ import annotations

from ontogen.hierarchy.clues import Source, Support
from ontogen.hierarchy.company import company
from ontogen.hierarchy.compounds import solid_compounds
from ontogen.hierarchy.endings import word_endings
from ontogen.hierarchy.generality import generality
from ontogen.hierarchy.heads import shared_heads
from ontogen.hierarchy.naming import close_appositions
from ontogen.hierarchy.statements import statements

SOURCES: dict[str, Source] = {
    "shared heads": shared_heads,
    "solid compounds": solid_compounds,
    "sentence patterns": statements,
    "close appositions": close_appositions,
    "word endings": word_endings,
}
SUPPORTS: dict[str, Support] = {"subsumption and topics": company, "generality": generality}

WEIGHTS = {
    "constant": 0.11,
    "shared head": 1.68,
    "head in other topics": -0.67,
    "head builds many terms": 0.61,
    "set expression": -0.36,
    "place in one thing": -2.49,
    "solid compound": 0.51,
    "close apposition": -0.01,
    "word ending": 1.16,
    "child is a name": 0.5,
    "everyday child": -1.17,
    "countable parent": 0.4,
    "parent classifies": 0.68,
    "general thesaurus": 0.1,
    "precise parent": 0.66,
    "near in meaning": 0.69,
    "head near in meaning": 0.26,
    "parent often classifies": 1.23,
    "in a sentence": -0.59,
    "child has kinds": -0.54,
    "same sentences": -1.14,
    "example": 0.26,
    "is a": 0.75,
    "list": 0.15,
    "apposition": 0.28,
    "named": 0.53,
    "doubtful sentence": 0.13,
    "said the other way": -1.27,
    "said to be a part": -0.91,
    "document subsumption": 1.48,
    "shared topics": 0.61,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
