"""Weighed links become a hierarchy: no cycle, and no link that others imply."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ontogen.graphs import adjacency, implied, reachable
from ontogen.records import HIERARCHICAL, IS_A, PART_OF, RELATED, Link

CAUTION = 0.025
"""The confidence asked for each doubling of the concepts that a wrong link would mislead."""
SECOND_PARENT = 0.15
"""The confidence asked of a parent that is neither above nor below a surer one."""
MOST_PARENTS = 2


def is_given(link: Link) -> bool:
    """Whether the user, by a decision or in their own file, put the link there."""
    return link.decided or not link.evidence


def assemble(links: Iterable[Link], floor: float | None) -> list[Link]:
    """The user's links always stay, and the others go in surest first.

    With no `floor`, as in the paper's method, only cycles and implied links are left out.
    """
    ordered = sorted(
        links, key=lambda x: (not is_given(x), -(x.confidence or 0), x.source, x.target)
    )
    parts = {_pair(link): link for link in reversed(ordered) if link.relation == PART_OF}
    hierarchy = _acyclic(
        link
        for link in ordered
        if link.relation in HIERARCHICAL and not _outweighs(parts.get(_pair(link)), link)
    )
    if floor is not None:
        hierarchy = _cautious(hierarchy, floor)
    hierarchy = _reduced(hierarchy)
    parents = adjacency((link.source, link.target) for link in hierarchy)
    above = {
        child: reachable(child, parents)
        for child in {link.source for link in ordered} | {link.target for link in ordered}
    }

    def in_line(link: Link) -> bool:
        return link.target in above[link.source] or link.source in above[link.target]

    wholes = (x for x in ordered if x.relation == PART_OF and (is_given(x) or not in_line(x)))
    kept = [*hierarchy, *_acyclic(wholes)]
    kept += [link for link in ordered if link.relation not in (*HIERARCHICAL, PART_OF, RELATED)]
    joined = set(map(_pair, kept))
    for link in ordered:  # SKOS forbids `related` between a concept and its ancestor
        if link.relation == RELATED and (not link.evidence or not in_line(link)):
            if is_given(link) or _pair(link) not in joined:
                joined.add(_pair(link))
                kept.append(link)
    return kept


def _pair(link: Link) -> frozenset[str]:
    return frozenset((link.source, link.target))


def _outweighs(part: Link | None, kind: Link) -> bool:
    if part is None or is_given(kind):
        return False
    return is_given(part) or (part.confidence or 0) > (kind.confidence or 0)


def _acyclic(links: Iterable[Link]) -> list[Link]:
    parents: defaultdict[str, set[str]] = defaultdict(set)
    has_children: set[str] = set()
    kept = []
    for link in links:
        closes = link.source in has_children and link.source in reachable(link.target, parents)
        if is_given(link) or not (closes or link.target in parents[link.source]):
            parents[link.source].add(link.target)
            has_children.add(link.target)
            kept.append(link)
    return kept


def _cautious(links: Sequence[Link], floor: float) -> list[Link]:
    """Ask more of a link the more descendants its child has, and of a second parent."""
    children = adjacency((link.target, link.source) for link in links)
    sure = []
    for link in links:
        below = len(reachable(link.source, children))
        needed = floor + CAUTION * math.log2(1 + below) * 2 * (1 - floor)
        if is_given(link) or (link.confidence or 0) >= needed:
            sure.append(link)
    parents = adjacency((link.source, link.target) for link in sure)
    lines: defaultdict[str, list[set[str]]] = defaultdict(list)
    kept = []
    for link in sure:
        line, others = reachable(link.target, parents) | {link.target}, lines[link.source]
        joined = next((o for o in others if o <= line or line <= o), None)
        needed = floor + SECOND_PARENT * 2 * (1 - floor)
        if joined is not None:
            joined |= line
        elif (
            is_given(link)
            or not others
            or (len(others) < MOST_PARENTS and (link.confidence or 0) >= needed)
        ):
            others.append(line)
        else:
            continue
        kept.append(link)
    return kept


def _reduced(links: Sequence[Link]) -> list[Link]:
    """A path that has a mere grouping in it does not imply is-a."""
    every = implied(adjacency((x.source, x.target) for x in links))
    kinds = implied(adjacency((x.source, x.target) for x in links if x.relation == IS_A))
    return [
        link
        for link in links
        if is_given(link)
        or (link.source, link.target) not in (kinds if link.relation == IS_A else every)
    ]
