"""Walks over a directed graph, given as each node's parents."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Target = TypeVar("Target")


def adjacency(edges: Iterable[tuple[Node, Target]]) -> dict[Node, list[Target]]:
    """For each first node of a pair, the second ones, in the order given."""
    targets: defaultdict[Node, list[Target]] = defaultdict(list)
    for source, target in edges:
        targets[source].append(target)
    return dict(targets)


def reachable(start: Node, parents: Mapping[Node, Iterable[Node]]) -> set[Node]:
    """Every node one or more steps above `start`; `start` itself only if it lies on a cycle."""
    seen: set[Node] = set()
    stack = [start]
    while stack:
        for node in parents.get(stack.pop(), ()):
            if node not in seen:
                seen.add(node)
                stack.append(node)
    return seen


def implied(parents: Mapping[Node, Collection[Node]]) -> set[tuple[Node, Node]]:
    """The edges of an acyclic graph that a longer path implies."""
    above: dict[Node, set[Node]] = {}
    edges = set()
    for child, direct in parents.items():
        if len(direct) > 1:
            indirect: set[Node] = set()
            for parent in direct:
                if parent not in above:
                    above[parent] = reachable(parent, parents)
                indirect |= above[parent]
            edges |= {(child, parent) for parent in direct if parent in indirect}
    return edges
