"""The links by which one concept stands under another."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping

Edge = tuple[str, str]


def path_up(start: str, goal: str, parents: Mapping[str, Iterable[str]]) -> list[Edge]:
    """The edges of a shortest path from `start` up to `goal`; none if there is no such path."""
    came_from = {start: start}
    queue = deque([start])
    while queue and goal not in came_from:
        child = queue.popleft()
        for parent in parents.get(child, ()):
            if parent not in came_from:
                came_from[parent] = child
                queue.append(parent)
    path = []
    while goal in came_from and goal != start:
        path.append((came_from[goal], goal))
        goal = came_from[goal]
    return path[::-1]


def path_between(one: str, other: str, parents: Mapping[str, Iterable[str]]) -> list[Edge]:
    """The path up from whichever of two concepts stands under the other."""
    return path_up(one, other, parents) or path_up(other, one, parents)
