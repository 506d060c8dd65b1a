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
    "constant": 0.05,
    "shared head": 1.69,
    "head in other topics": -0.69,
    "head builds many terms": 0.62,
    "set expression": -0.29,
    "place in one thing": -2.59,
    "solid compound": 0.66,
    "close apposition": -0.05,
    "word ending": 0.95,
    "child is a name": 0.52,
    "everyday child": -1.17,
    "countable parent": 0.4,
    "parent classifies": 0.64,
    "general thesaurus": 0.14,
    "precise parent": 0.67,
    "near in meaning": 0.67,
    "head near in meaning": 0.25,
    "parent often classifies": 1.22,
    "in a sentence": -0.57,
    "child has kinds": -0.52,
    "same sentences": -1.2,
    "example": 0.29,
    "is a": 0.73,
    "list": 0.16,
    "apposition": 0.27,
    "named": 0.52,
    "doubtful sentence": 0.14,
    "said the other way": -1.35,
    "said to be a part": -0.99,
    "document subsumption": 1.52,
    "shared topics": 0.6,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
