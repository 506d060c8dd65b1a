"""Weighed links become a hierarchy: no cycle, and no link that others imply."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from ontogen.graphs import adjacency, implied, reachable
from ontogen.records import HIERARCHICAL, IS_A, PART_OF, RELATED, Link

# Both are shares of the way from the floor to certainty.
CAUTION = 0.05
"""What is asked for each doubling of the concepts that a wrong link would mislead."""
SECOND_PARENT = 0.2
"""What is asked of a parent that is neither above nor below a surer one."""
MOST_PARENTS = 2


def assemble(links: Iterable[Link], floor: float | None) -> list[Link]:
    """The user's links always stay, and the others go in surest first.

    With no `floor`, as in the paper's method, only cycles and implied links are left out.
    """
    ordered = sorted(
        links, key=lambda x: (not _is_given(x), -(x.confidence or 0), x.source, x.target)
    )
    parts = {_pair(link): link for link in reversed(ordered) if link.relation == PART_OF}
    hierarchy = _acyclic(
        link
        for link in ordered
        if link.relation in HIERARCHICAL and not _outweighs(parts.get(_pair(link)), link)
    )
    if floor is not None:
        hierarchy = _with_few_parents(_cautious(hierarchy, floor), floor)
    hierarchy = _reduced(hierarchy)
    return [*hierarchy, *_beside(hierarchy, ordered)]


def _is_given(link: Link) -> bool:
    """Whether the user, by a decision or in their own file, put the link there."""
    return link.decided or not link.evidence


def _pair(link: Link) -> frozenset[str]:
    return frozenset((link.source, link.target))


def _parents(links: Iterable[Link]) -> dict[str, list[str]]:
    return adjacency((link.source, link.target) for link in links)


def _outweighs(part: Link | None, kind: Link) -> bool:
    if part is None or _is_given(kind):
        return False
    return _is_given(part) or (part.confidence or 0) > (kind.confidence or 0)


def _reaches(link: Link, floor: float, more: float) -> bool:
    return _is_given(link) or (link.confidence or 0) >= floor + min(more, 1) * (1 - floor)


def _acyclic(links: Iterable[Link]) -> list[Link]:
    parents: defaultdict[str, set[str]] = defaultdict(set)
    has_children: set[str] = set()
    kept = []
    for link in links:
        closes = link.source in has_children and link.source in reachable(link.target, parents)
        if _is_given(link) or not (closes or link.target in parents[link.source]):
            parents[link.source].add(link.target)
            has_children.add(link.target)
            kept.append(link)
    return kept


def _cautious(links: Sequence[Link], floor: float) -> list[Link]:
    """One wrong link near the top makes every descendant wrong, so more is asked there."""
    children = adjacency((link.target, link.source) for link in links)
    below = cache(lambda concept: len(reachable(concept, children)))
    return [x for x in links if _reaches(x, floor, CAUTION * math.log2(1 + below(x.source)))]


def _with_few_parents(links: Sequence[Link], floor: float) -> list[Link]:
    """Parents of which one is above the other count once."""
    parents = _parents(links)
    line_of = cache(lambda concept: frozenset({concept, *reachable(concept, parents)}))
    lines: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
    kept = []
    for link in links:
        line, others = line_of(link.target), lines[link.source]
        same = next((i for i, other in enumerate(others) if other <= line or line <= other), None)
        room = _is_given(link) or len(others) < MOST_PARENTS
        if same is not None:
            others[same] |= line
        elif not others or (room and _reaches(link, floor, SECOND_PARENT)):
            others.append(line)
        else:
            continue
        kept.append(link)
    return kept


def _reduced(links: Sequence[Link]) -> list[Link]:
    """A path that has a mere grouping in it does not imply is-a."""
    every = implied(_parents(links))
    kinds = implied(_parents(link for link in links if link.relation == IS_A))
    return [
        x
        for x in links
        if _is_given(x) or (x.source, x.target) not in (kinds if x.relation == IS_A else every)
    ]


def _beside(hierarchy: Sequence[Link], links: Sequence[Link]) -> list[Link]:
    """The other relations. A concept is neither a part of its ancestor nor `related` to it."""
    parents = _parents(hierarchy)
    above = cache(lambda concept: reachable(concept, parents))

    def apart(link: Link) -> bool:
        return link.target not in above(link.source) and link.source not in above(link.target)

    kept = _acyclic(x for x in links if x.relation == PART_OF and (_is_given(x) or apart(x)))
    kept += [link for link in links if link.relation not in (*HIERARCHICAL, PART_OF, RELATED)]
    joined = set(map(_pair, kept))
    for link in (link for link in links if link.relation == RELATED):
        if _is_given(link) or (apart(link) and _pair(link) not in joined):
            joined.add(_pair(link))
            kept.append(link)
    return kept
