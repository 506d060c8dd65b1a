"""Checks of labels. S13 and S14 are integrity conditions of the SKOS Reference."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from ontogen.graphs import adjacency
from ontogen.rdf.checks.subject import Subject
from ontogen.rdf.index import Term
from ontogen.rdf.terms import RDFS, SKOS, Namespace

_KINDS = ("prefLabel", "altLabel", "hiddenLabel")
_SKOS_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")


def labels_of_two_kinds(file: Subject) -> Iterator[str]:
    """S13: preferred, alternative and hidden labels are pairwise disjoint."""
    for one, other in combinations(_KINDS, 2):
        for node, label in {*file.pairs(getattr(SKOS, one))} & {*file.pairs(getattr(SKOS, other))}:
            yield f"{file.name(node)} has {label} as both skos:{one} and skos:{other}."


def several_preferred_labels(file: Subject) -> Iterator[str]:
    """S14: one preferred label for each language."""
    for node in {node for node, _ in file.pairs(SKOS.prefLabel)}:
        by_language = adjacency(
            (x.language or "", str(x)) for x in file.texts(node, SKOS.prefLabel)
        )
        for labels in by_language.values():
            if len(labels) > 1:
                listed = ", ".join(sorted(labels))
                yield f"{file.name(node)} has several preferred labels in one language: {listed}."


def missing_labels(file: Subject) -> Iterator[str]:
    """A blank label counts as none."""
    for concept in file.concepts:
        named = any(x.value.strip() for x in file.texts(concept, SKOS.prefLabel, RDFS.label))
        if not named and not file.objects(concept, _SKOS_XL.prefLabel):
            yield f"{file.name(concept)} has neither skos:prefLabel nor rdfs:label."


def duplicate_labels(file: Subject) -> Iterator[str]:
    """Live concepts with the same preferred label in the same language, letter case aside."""
    holders: defaultdict[tuple[str, str | None], set[Term]] = defaultdict(set)
    for concept in file.concepts:
        if not file.is_retired(concept):
            for label in file.texts(concept, SKOS.prefLabel) or file.texts(concept, RDFS.label):
                holders[label.value.casefold(), label.language].add(concept)
    for (text, _), concepts in holders.items():
        if len(concepts) > 1:
            yield f'These share the label "{text}": {file.names(concepts)}.'
