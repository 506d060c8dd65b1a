"""The ways in which decisions contradict each other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ontogen.curation.paths import path_between
from ontogen.curation.rulings import DEFINITION, Ruling, conflict, names_link
from ontogen.graphs import adjacency
from ontogen.records import BUILT_IN_RELATIONS, HIERARCHICAL, PART_OF, RELATED, Decision

Statement = tuple[str, str, str]
"""Source, relation and target."""


def statement(source: str, relation: str, target: str) -> Statement:
    """What a link says, the same in both directions where the relation is symmetric."""
    if relation == RELATED and target < source:
        return target, relation, source
    return source, relation, target


def family(relation: str) -> tuple[str, ...]:
    """The relations that form one hierarchy with this one."""
    return HIERARCHICAL if relation in HIERARCHICAL else (relation,)


def check_as_written(decisions: Iterable[Decision]) -> None:
    """Refuse what the rows' own words contradict, so that nobody waits for a build to learn it."""
    rulings = [
        Ruling(row, row.concept, row.target if names_link(row) or row.action == "merge" else "")
        for row in decisions
    ]
    _refuse_opposites(rulings)
    refuse_merge_cycles([x for x in rulings if x.action == "merge" and x.source != x.target])
    _refuse_link_cycles([x for x in rulings if x.target and x.action in ("accept", "move")])


def check_rulings(rulings: Sequence[Ruling]) -> None:
    """Refuse what cannot all hold, now that it is known which names are one concept."""
    _refuse_opposites(rulings)
    _refuse_rejecting_the_kept(rulings)
    _refuse_two_definitions(rulings)
    kept = [x for x in rulings if names_link(x.decision) and x.action != "reject"]
    _refuse_link_cycles(kept)
    _refuse_second_parents(kept)
    _refuse_two_relations(kept)
    _refuse_related_ancestors(kept)


def refuse_merge_cycles(merges: Iterable[Ruling]) -> None:
    """Refuse merges that leave no concept for the others to join."""
    _refuse_cycle({(x.source, x.target): x for x in merges}, "These merges form a cycle.")


def _refuse_link_cycles(kept: Sequence[Ruling]) -> None:
    for relations in (HIERARCHICAL, (PART_OF,)):
        edges = {(x.source, x.target): x for x in kept if x.relation in relations}
        _refuse_cycle(edges, "These links form a cycle, which puts a concept under itself.")


def _refuse_cycle(edges: Mapping[tuple[str, str], Ruling], problem: str) -> None:
    try:
        TopologicalSorter(adjacency((target, source) for source, target in edges)).prepare()
    except CycleError as error:
        rows = (edges[edge].decision for edge in pairwise(error.args[1]))
        raise conflict(problem, *rows) from None


def _refuse_opposites(rulings: Sequence[Ruling]) -> None:
    def subject(x: Ruling) -> Statement:
        target = x.decision.target if x.relation == DEFINITION else x.target
        return statement(x.source, x.relation, target)

    rejected = {subject(x): x for x in rulings if x.action == "reject"}
    for x in rulings:
        if x.action in ("accept", "move", "define") and (other := rejected.get(subject(x))):
            problem = "Contradiction: one decision keeps what another rejects."
            raise conflict(problem, x.decision, other.decision)


def keeps(ruling: Ruling) -> bool:
    """Whether a ruling needs its concepts to exist. To rename a concept is not to vouch for it."""
    return ruling.action in ("accept", "add", "move", "merge") and ruling.relation != DEFINITION


def rejects_concept(ruling: Ruling) -> bool:
    """Whether a ruling rejects a concept, rather than a link or a definition."""
    return ruling.action == "reject" and not ruling.target and ruling.relation != DEFINITION


def _refuse_rejecting_the_kept(rulings: Sequence[Ruling]) -> None:
    rejected = {x.source: x for x in rulings if rejects_concept(x)}
    for x in filter(keeps, rulings):
        if other := rejected.get(x.source) or rejected.get(x.target):
            problem = "Contradiction: one decision needs a concept that another rejects."
            raise conflict(problem, x.decision, other.decision)


def _refuse_two_definitions(rulings: Sequence[Ruling]) -> None:
    first: dict[str, Decision] = {}
    for x in rulings:
        if x.relation == DEFINITION and x.action != "reject" and x.decision.target:
            other = first.setdefault(x.source, x.decision)
            if other.target != x.decision.target:
                raise conflict("Contradiction: a concept has one definition.", other, x.decision)


def _refuse_second_parents(kept: Sequence[Ruling]) -> None:
    moves = {(x.source, family(x.relation)): x for x in kept if x.action == "move"}
    for x in kept:
        move = moves.get((x.source, family(x.relation)), x)
        if move.target != x.target:
            problem = "Contradiction: a concept that is moved has only one parent."
            raise conflict(problem, move.decision, x.decision)


def exclusive(one: str, other: str) -> bool:
    """Whether two relations cannot both hold between the same two concepts."""
    pair = {one, other}
    return len(pair) == 2 and pair <= {*BUILT_IN_RELATIONS} and pair != {RELATED, PART_OF}


def _refuse_two_relations(kept: Sequence[Ruling]) -> None:
    between: dict[frozenset[str], dict[str, Ruling]] = {}
    for x in kept:
        others = between.setdefault(frozenset((x.source, x.target)), {})
        for other in others.values():
            if exclusive(other.relation, x.relation):
                problem = f"Contradiction: a pair cannot be both {other.relation} and {x.relation}."
                raise conflict(problem, other.decision, x.decision)
        others[x.relation] = x


def _refuse_related_ancestors(kept: Sequence[Ruling]) -> None:
    edges = {(x.source, x.target): x for x in kept if x.relation in HIERARCHICAL}
    parents = adjacency(iter(edges))
    for x in kept:
        if x.relation == RELATED and (path := path_between(x.source, x.target, parents)):
            problem = "Contradiction: SKOS allows no `related` between a concept and its ancestor."
            raise conflict(problem, x.decision, *(edges[edge].decision for edge in path))
