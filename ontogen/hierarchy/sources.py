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
    "constant": -0.32,
    "shared head": 2.04,
    "head in other topics": -0.62,
    "head builds many terms": 0.59,
    "set expression": -0.29,
    "place in one thing": -2.59,
    "solid compound": 0.94,
    "close apposition": 0.11,
    "word ending": 1.2,
    "child is a name": 0.55,
    "everyday child": -1.04,
    "countable parent": 0.35,
    "parent classifies": 0.73,
    "general thesaurus": -0.35,
    "precise parent": 0.63,
    "near in meaning": 0.63,
    "head near in meaning": 0.23,
    "parent often classifies": 1.05,
    "in a sentence": -0.08,
    "child has kinds": -0.64,
    "same sentences": -1.09,
    "example": 0.29,
    "is a": 0.59,
    "genus of a definition": 0.48,
    "child has one sense": 0.14,
    "parent has one sense": 0.29,
    "parent deep in the thesaurus": 0.69,
    "list": 0.17,
    "apposition": 0.34,
    "named": 0.52,
    "doubtful sentence": 0.14,
    "said the other way": -0.83,
    "said to be a part": -0.99,
    "document subsumption": 1.63,
    "shared topics": 0.38,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
