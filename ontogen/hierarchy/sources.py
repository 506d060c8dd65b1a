"""The sources of is-a evidence, and what each kind of clue weighs."""

from __future__ import annotations

from ontogen.hierarchy.clues import Source, Support
from ontogen.hierarchy.company import company
from ontogen.hierarchy.compounds import solid_compounds
from ontogen.hierarchy.endings import word_endings
from ontogen.hierarchy.generality import generality
from ontogen.hierarchy.heads import shared_heads
from ontogen.hierarchy.statements import statements

SOURCES: dict[str, Source] = {
    "shared heads": shared_heads,
    "solid compounds": solid_compounds,
    "sentence patterns": statements,
    "word endings": word_endings,
}
SUPPORTS: dict[str, Support] = {"subsumption and topics": company, "generality": generality}

WEIGHTS = {
    "constant": -0.35,
    "shared head": 2.13,
    "head in other topics": -0.6,
    "head builds many terms": 0.53,
    "set expression": -0.22,
    "place in one thing": -2.62,
    "side of one thing": -0.99,
    "solid compound": 1.56,
    "word ending": 2.33,
    "child is a name": 0.64,
    "everyday child": -0.85,
    "countable parent": 0.31,
    "parent classifies": 0.7,
    "general thesaurus": -0.17,
    "precise parent": 0.52,
    "near in meaning": 0.64,
    "head near in meaning": 0.18,
    "parent often classifies": 0.73,
    "in a sentence": 0.12,
    "child has kinds": -0.66,
    "same sentences": -0.89,
    "example": 0.43,
    "is a": 0.57,
    "genus of a definition": 0.71,
    "child has one sense": 0.25,
    "parent has one sense": 0.41,
    "parent deep in the thesaurus": 0.49,
    "list": 0.4,
    "type of": 0.58,
    "apposition": 0.52,
    "named": 0.45,
    "doubtful sentence": 0.29,
    "said the other way": -0.85,
    "said to be a part": -0.98,
    "document subsumption": 1.64,
    "shared topics": 0.08,
    "own thesaurus": 3.0,
}
"""Log odds, from `python -m benchmarks.weights`."""
