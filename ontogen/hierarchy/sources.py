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
    "constant": 0.08,
    "shared head": 1.85,
    "head in other topics": -0.65,
    "head builds many terms": 0.53,
    "set expression": -0.29,
    "head is one thing": -2.08,
    "solid compound": 0.5,
    "close apposition": -0.05,
    "word ending": 1.18,
    "child is a name": 0.52,
    "everyday child": -1.14,
    "countable parent": 0.41,
    "parent classifies": 0.7,
    "general thesaurus": 0.1,
    "precise parent": 0.65,
    "near in meaning": 0.69,
    "head near in meaning": 0.32,
    "parent often classifies": 1.22,
    "in a sentence": -0.56,
    "child has kinds": -0.15,
    "same sentences": -1.0,
    "example": 0.25,
    "is a": 0.71,
    "list": 0.14,
    "apposition": 0.15,
    "named": 0.53,
    "doubtful sentence": 0.01,
    "said the other way": -1.33,
    "said to be a part": -0.7,
    "document subsumption": 1.42,
    "shared topics": 0.57,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
