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
    "constant": -0.38,
    "shared head": 2.14,
    "head in other topics": -0.68,
    "head builds many terms": 0.58,
    "set expression": -0.37,
    "place in one thing": -2.6,
    "solid compound": 1.01,
    "close apposition": 0.11,
    "word ending": 1.36,
    "child is a name": 0.68,
    "everyday child": -1.03,
    "countable parent": 0.36,
    "parent classifies": 0.65,
    "general thesaurus": -0.18,
    "precise parent": 0.64,
    "near in meaning": 0.67,
    "head near in meaning": 0.19,
    "parent often classifies": 1.01,
    "in a sentence": 0.07,
    "child has kinds": -0.73,
    "same sentences": -1.01,
    "example": 0.3,
    "is a": 0.56,
    "genus of a definition": 0.04,
    "child has one sense": 0.19,
    "parent has one sense": 0.32,
    "parent deep in the thesaurus": 0.51,
    "list": 0.12,
    "apposition": 0.31,
    "named": 0.36,
    "doubtful sentence": 0.08,
    "said the other way": -0.79,
    "said to be a part": -0.96,
    "document subsumption": 1.51,
    "shared topics": 0.39,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
