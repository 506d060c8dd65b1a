"""Precision, recall and F1 of an ontology against a user's term list or child-parent table."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from ontogen.errors import InputError
from ontogen.gold import Pair, gold_pairs, gold_terms
from ontogen.graphs import adjacency, reachable
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL
from ontogen.text.keys import key

Item = TypeVar("Item")

# "Consumer Price Index (CPI)", "bank (finance)"
_CLOSING_BRACKETS = re.compile(r"\s\([^()]*\)$")


@dataclass(frozen=True, slots=True)
class Score(Generic[Item]):
    """How an ontology agrees with a gold standard. An item is a term or a (child, parent) pair."""

    precision: float
    recall: float
    matched: tuple[Item, ...] = field(repr=False)
    """The gold items that the ontology has."""
    missed: tuple[Item, ...] = field(repr=False)
    """The gold items that it lacks."""
    extra: tuple[Item, ...] = field(repr=False)
    """Its items that the gold standard lacks."""

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return _share(2 * self.precision * self.recall, self.precision + self.recall)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The scores of an ontology; None where no gold standard was given."""

    terms: Score[str] | None = None
    isa: Score[Pair] | None = None
    shared_isa: Score[Pair] | None = None
    """Like `isa`, but only over the pairs whose two ends both sides know."""


def evaluate(
    ontology: Ontology | str | os.PathLike[str],
    *,
    terms: str | os.PathLike[str] | Iterable[str] | None = None,
    isa: str | os.PathLike[str] | Iterable[Pair] | Mapping[str, str] | None = None,
) -> Evaluation:
    """Score an ontology, or its file, against gold terms and gold (child, parent) pairs.

    Each gold standard is a path or a collection. `docs/evaluate.md` gives the matching rule.
    """
    if terms is None and isa is None:
        raise InputError("There is nothing to evaluate against. Give terms, isa or both.")
    wanted_terms = None if terms is None else gold_terms(terms)
    wanted_pairs = None if isa is None else gold_pairs(isa)
    if not isinstance(ontology, Ontology):
        from ontogen.rdf.read import load

        ontology = load(ontology)
    return Evaluation(
        None if wanted_terms is None else _score_terms(ontology, wanted_terms),
        *(() if wanted_pairs is None else _score_links(ontology, wanted_pairs)),
    )


class _Alignment:
    """Which concepts each gold name stands for, and the reverse."""

    def __init__(self, ontology: Ontology, names: list[str]) -> None:
        shouted = all(name == name.upper() for name in names)
        by_form = adjacency(
            (form, concept.iri)
            for concept in ontology.concepts
            for label in concept.labels
            for form in _forms(label)
        )
        first: dict[str, str] = {}
        self.spelling = {name: first.setdefault(key(name), name) for name in names}
        """For each gold name, the first one that has the same key."""
        self.concepts: dict[str, set[str]] = {name: set() for name in first.values()}
        for name, spelling in self.spelling.items():
            for form in _forms(name.lower() if shouted else name):
                self.concepts[spelling].update(by_form.get(form, ()))
        self.names = adjacency((iri, name) for name, iris in self.concepts.items() for iri in iris)


def _forms(label: str) -> set[str]:
    """A word in capitals keeps its "s", so "aids" can find "AIDS" while "aid" cannot."""
    spellings = {label, _CLOSING_BRACKETS.sub("", label)}
    spellings |= {text.lower() for text in spellings if " " in text and text.isupper()}
    return {key(form) for text in spellings for form in (text, text.upper())} - {""}


def _score_terms(ontology: Ontology, terms: list[str]) -> Score[str]:
    alignment = _Alignment(ontology, terms)
    return _score(
        learned=[(concept.label, concept.iri in alignment.names) for concept in ontology.concepts],
        gold=[(name, bool(iris)) for name, iris in alignment.concepts.items()],
    )


def _score_links(ontology: Ontology, pairs: list[Pair]) -> tuple[Score[Pair], Score[Pair]]:
    """A pair of one side is right where the other side has it, directly or along a path."""
    alignment = _Alignment(ontology, [name for pair in pairs for name in pair])
    concepts, names, spelling = alignment.concepts, alignment.names, alignment.spelling
    gold = list(dict.fromkeys((spelling[child], spelling[parent]) for child, parent in pairs))
    gold = [(child, parent) for child, parent in gold if child != parent]
    links = [(x.source, x.target) for x in ontology.links if x.relation in HIERARCHICAL]
    found, right = _implied(gold, concepts, links), _implied(links, names, gold)
    direct = set(links)
    upside_down = sum((b, a) in direct for x, y in gold for a in concepts[x] for b in concepts[y])
    if upside_down > 2 * len(found) + 1:
        logging.getLogger("ontogen").warning(
            "The gold links seem to give the parent first. Put the child first, "
            'or head the columns "parent" and "child".'
        )
    label = {concept.iri: concept.label for concept in ontology.concepts}

    def score(links: list[Pair], gold: list[Pair]) -> Score[Pair]:
        return _score(
            learned=[((label[a], label[b]), (a, b) in right) for a, b in links],
            gold=[(pair, pair in found) for pair in gold],
        )

    return score(links, gold), score(
        [(a, b) for a, b in links if a in names and b in names],
        [(a, b) for a, b in gold if concepts[a] and concepts[b]],
    )


def _implied(
    pairs: list[Pair], counterparts: Mapping[str, Iterable[str]], edges: list[Pair]
) -> set[Pair]:
    """The pairs between whose counterparts the edges give a path."""
    parents, direct = adjacency(edges), set(edges)

    @lru_cache(maxsize=256)
    def ancestors(node: str) -> set[str]:
        return reachable(node, parents)

    return {
        (child, parent)
        for child, parent in pairs
        for low in counterparts.get(child, ())
        for high in counterparts.get(parent, ())
        if (low, high) in direct or high in ancestors(low)
    }


def _score(learned: list[tuple[Item, bool]], gold: list[tuple[Item, bool]]) -> Score[Item]:
    matched = tuple(item for item, found in gold if found)
    extra = tuple(item for item, right in learned if not right)
    return Score(
        precision=_share(len(learned) - len(extra), len(learned)),
        recall=_share(len(matched), len(gold)),
        matched=matched,
        missed=tuple(item for item, found in gold if not found),
        extra=extra,
    )


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
