"""Clues become links with a confidence. Nothing here knows which sources exist."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue, Measure, Source, Support
from ontogen.index.tables import Floats
from ontogen.records import Evidence, Link

QUOTATIONS = 3
"""For one link. More would swell the file and convince nobody further."""
CERTAIN = 0.99
"""Only a user's decision has a confidence of 1."""


@dataclass(frozen=True)
class Proposals:
    """Each proposed pair with its clues, and the value of each kind of clue for each pair."""

    clues: dict[tuple[int, int], list[Clue]]
    measures: list[Measure]


def propose(usage: Usage, sources: Iterable[Source], supports: Iterable[Support]) -> Proposals:
    """Ask every source. A learned link never starts at a user's concept nor ends at a name."""
    every: defaultdict[tuple[int, int], list[Clue]] = defaultdict(list)
    for source in sources:
        for clue in dict.fromkeys(source(usage)):
            every[clue.child, clue.parent].append(clue)
    concepts = usage.concepts
    clues = {
        (child, parent): found
        for (child, parent), found in sorted(every.items())
        if child != parent and any(clue.rule for clue in found)
        if not (concepts[child].foreign or concepts[parent].individual)
    }
    sums: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(len(clues)))
    for row, found in enumerate(clues.values()):
        for clue in found:
            sums[clue.kind][row] += clue.strength
    # A second sentence adds less than the first, and a tenth adds little.
    measures = [
        Measure(kind, np.where(v > 1, 1 + np.log(v.clip(min=1)), v)) for kind, v in sums.items()
    ]
    measures.append(Measure("constant", np.ones(len(clues))))
    if clues:
        children, parents = np.array(list(clues)).T
        measures += [m for support in supports for m in support(usage, children, parents)]
    return Proposals(clues, measures)


def weigh(
    usage: Usage, proposals: Proposals, weights: Mapping[str, float], relation: str, floor: float
) -> list[Link]:
    """The links whose confidence, a logistic function of their measures, reaches `floor`."""
    odds = sum(weights[m.kind] * m.values.astype(float) for m in proposals.measures)
    confidence = np.minimum(1 / (1 + np.exp(-odds)), CERTAIN).round(2).tolist()
    links = []
    for row, ((child, parent), clues) in enumerate(proposals.clues.items()):
        if confidence[row] >= floor:
            support = filter(None, (measure.evidence(row) for measure in proposals.measures))
            ends = usage.concepts[child].iri, usage.concepts[parent].iri
            evidence = (*_evidence(usage, clues, weights), *support)
            links.append(Link(*ends, relation, confidence[row], evidence))
    return links


def _evidence(usage: Usage, clues: Sequence[Clue], weights: Mapping[str, float]) -> list[Evidence]:
    pieces, quoted = [], set[int]()
    for clue in sorted(clues, key=lambda clue: -weights[clue.kind] * clue.strength):
        if clue.rule and clue.sentence is None:
            pieces.append(Evidence(clue.rule, clue.detail))
        elif clue.rule and clue.sentence is not None and clue.sentence not in quoted:
            quoted.add(clue.sentence)
            if len(quoted) <= QUOTATIONS:
                pieces.append(usage.quote(clue.rule, clue.sentence))
    return pieces
