"""What the three tables of weights are fitted to: measures, each with a verdict."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks.judgements import fingerprint, verdicts
from benchmarks.material import BUDGETS, HIERARCHY_SETS, TERM_SETS, Gold, Material
from ontogen.concepts import termhood
from ontogen.concepts.names import is_name
from ontogen.concepts.ranking import rank_terms
from ontogen.concepts.statistics import Statistics
from ontogen.concepts.usage import Usage
from ontogen.concepts.variants import labels
from ontogen.hierarchy.weighing import Proposals, propose
from ontogen.index.search import Search
from ontogen.index.tables import Flags, Floats
from ontogen.inputs import load_inputs
from ontogen.relations import parts
from ontogen.settings import Settings

PHRASES = 4500
"""Drawn from each set, so that a large one does not outweigh the others."""
PARTIAL_LIST = 0.4
"""The weight of a set whose terms are of some kinds only. It has a constant of its own."""
GOLD_LINKS = 175
"""What one set's gold links weigh together. A gold lacks true links, so it must not dominate."""


class Examples(NamedTuple):
    """Judged phrases or links of one set."""

    corpus: str
    measures: dict[str, Floats]
    right: Flags
    weight: float


def terms(material: Material) -> Iterator[Examples]:
    """Well-formed phrases, judged by each set's list of terms."""
    key = material.scorer.key
    for name in (*TERM_SETS, *HIERARCHY_SETS[1:]):
        passages, index, _ = material.analysed(name)
        phrases = Statistics(index)
        usable = np.flatnonzero(termhood.is_well_formed(phrases) & ~is_name(phrases))
        drawn = np.random.default_rng(0).permutation(usable)[:PHRASES]
        listed = material.scorer.lines(material.data / name / "terms.txt")
        gold = {key(re.sub(r"\s*\(.*\)$", "", term)) for term in listed}
        right = [any(key(x) in gold for x in labels(index, *phrases.where(p))) for p in drawn]
        measures = {k: v[drawn] for k, v in termhood.measures(phrases, passages).items()}
        if name not in TERM_SETS:
            measures[f"constant of {name}"] = measures["constant"]
        yield Examples(name, measures, np.array(right), 1 if name in TERM_SETS else PARTIAL_LIST)


def kinds(material: Material) -> Iterator[Examples]:
    """Proposed is-a links, with and without the optional sources, by the gold and by a model."""
    full = Settings(embeddings=True, background="wordnet")
    for inputs in map(load_inputs, (Settings(), full)):
        for name in BUDGETS:
            usage = _usage(material, name)
            proposals = propose(usage, inputs.sources.values(), inputs.supports.values())
            gold = Gold(material, name)
            yield from _judged(name, usage, proposals, "proposals", gold, gold.is_a)


def wholes(material: Material) -> Iterator[Examples]:
    """Proposed part-of links, likewise."""
    for name in BUDGETS:
        usage, gold = _usage(material, name), Gold(material, name)
        proposals = propose(usage, parts.SOURCES, parts.SUPPORTS)
        yield from _judged(name, usage, proposals, "parts", gold, gold.is_part)


@cache
def _usage(material: Material, name: str) -> Usage:
    passages, index, themes = material.analysed(name)
    concepts = rank_terms(passages, index, themes, BUDGETS[name], "urn:x:").concepts
    return Usage(concepts, passages, index, Search(index), themes)


def _judged(
    name: str,
    usage: Usage,
    proposals: Proposals,
    file: str,
    gold: Gold,
    holds: Callable[[str, str], bool | None],
) -> Iterator[Examples]:
    def examples(found: Sequence[bool | None], most: float) -> Iterator[Examples]:
        if rows := [row for row, verdict in enumerate(found) if verdict is not None]:
            measures = {m.kind: m.values[rows].astype(float) for m in proposals.measures}
            right = np.array([found[row] for row in rows])
            yield Examples(name, measures, right, min(1, most / len(rows)))

    known = verdicts(file)
    pairs = [(usage.concepts[a], usage.concepts[b]) for a, b in proposals.clues]
    yield from examples([known.get(fingerprint(name, a.label, b.label)) for a, b in pairs], np.inf)
    named = [(gold.name(a.labels), gold.name(b.labels)) for a, b in pairs]
    yield from examples([holds(a, b) if a and b and a != b else None for a, b in named], GOLD_LINKS)
