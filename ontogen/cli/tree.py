"""`ontogen tree`: the hierarchy as text."""

from __future__ import annotations

import heapq
import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ontogen.cli.terminal import counted, echo_lines, listed, wrapped

if TYPE_CHECKING:
    from ontogen.ontology import Ontology
    from ontogen.outline import Group, Outline
    from ontogen.records import Concept

# A tree longer than a few screens is shown from the top only, in about OVERVIEW_LINES.
WHOLE_TREE_LINES = 400
OVERVIEW_LINES = 150
# Deeper levels start again at the margin, since their indent alone would fill the line.
MAX_DEPTH = 16


@click.command("tree", short_help="Show the hierarchy, large branches first.")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("concept", required=False)
@click.option("--all", "whole", is_flag=True, help="Show every concept, even of a large ontology.")
def command(file: Path, concept: str | None, whole: bool) -> None:
    """Show the hierarchy in FILE, or what lies above and below CONCEPT.

    The number after a concept counts all the concepts below it. Concepts with neither parent nor
    child come last, grouped by topic.
    """
    from ontogen.outline import outline
    from ontogen.rdf.read import load

    ontology = load(file)
    top = outline(ontology)
    if concept is not None:
        echo_lines(_around(ontology, top, ontology.concept(concept)))
        return
    echo_lines([_heading(ontology, top), ""])
    if whole or not any(True for _ in islice(_whole(top), WHOLE_TREE_LINES, None)):
        echo_lines(_whole(top))
    else:
        echo_lines(_overview(top, OVERVIEW_LINES))
        echo_lines(["", "Name a concept to see its whole branch, or add --all to see everything."])


def print_top(ontology: Ontology, lines: int) -> None:
    """Print the top of the tree in about this many lines."""
    from ontogen.outline import outline

    echo_lines(_overview(outline(ontology), lines))


def _heading(ontology: Ontology, top: Outline) -> str:
    alone = sum(len(group.concepts) for group in top.groups)
    return (
        f"{ontology.title}: {counted(len(ontology.concepts), 'concept')}, "
        f"{len(ontology.concepts) - alone:,} of them in {len(top.branches):,} "
        + ("branch" if len(top.branches) == 1 else "branches")
    )


def _name(concept: Concept, top: Outline) -> str:
    below = top.descendants.get(concept.iri)
    return concept.label + " [individual]" * concept.individual + (f" ({below:,})" if below else "")


def _whole(top: Outline) -> Iterator[str]:
    yield from _branches(top.branches, top)
    if top.groups:
        yield from _groups_heading(top)
    for group in top.groups:
        yield f"  {_topic_name(group)}"
        yield from listed([_name(concept, top) for concept in group.concepts], " " * 6)


def _groups_heading(top: Outline) -> list[str]:
    alone = sum(len(group.concepts) for group in top.groups)
    return [""] * bool(top.branches) + [f"Without a parent or children, by topic ({alone:,})"]


def _topic_name(group: Group) -> str:
    return f"[{group.topic.label if group.topic else 'no topic'}]"


def _overview(top: Outline, lines: int) -> Iterator[str]:
    """Each large branch gets the same room, so that the largest does not crowd out the rest."""
    share, paragraph = max(6, math.isqrt(lines)), max(1, lines // 25)
    for_groups = min(len(top.groups), lines // 10) if top.branches else lines // 2 - 1
    room = lines - paragraph - (2 * for_groups + 3 if for_groups else 0)
    drawn = 0
    while drawn < len(top.branches) and (room >= share // 2 or not drawn):
        branch, waiting = top.branches[drawn], len(top.branches) - drawn
        allowed = min(room, max(share, room // waiting))
        rows = list(_branches([branch], top, _largest_part(branch, top, allowed)))
        yield from rows
        room -= len(rows)
        drawn += 1
    if rest := top.branches[drawn:]:
        yield from listed([_name(c, top) for c in rest], "  ", "Other branches: ", paragraph)
    if top.groups and for_groups > 0:
        yield from _groups_heading(top)
        for group in top.groups[:for_groups]:
            yield f"  {_topic_name(group)}"
            yield from listed([_name(c, top) for c in group.concepts], " " * 6, lines=1)
        if more := top.groups[for_groups:]:
            left = sum(len(group.concepts) for group in more)
            yield f"  … {left:,} more in {counted(len(more), 'group')}"


def _largest_part(root: Concept, top: Outline, lines: int) -> dict[str, int]:
    """How many children of each concept fit in `lines`; large and shallow ones are chosen first."""
    shown = {root.iri: 0}
    queue: list[tuple[float, int, int, str]] = []
    order = count()

    def offer(parent: str, depth: int) -> None:
        if child := next(iter(top.children[parent][shown[parent] :]), None):
            worth = (top.descendants[child.iri] + 1) / depth**2
            heapq.heappush(queue, (-worth, depth, next(order), parent))

    offer(root.iri, 1)
    room = lines - 1
    while queue:
        _, depth, _, parent = heapq.heappop(queue)
        children, position = top.children[parent], shown[parent]
        # The first child brings the line "… N more" with it, and the last one takes it away.
        cost = 1 + (position == 0) - (position == len(children) - 1)
        if cost <= room:
            room -= cost
            shown[parent] += 1
            offer(parent, depth)
            if children[position].iri not in shown:
                shown[children[position].iri] = 0
                offer(children[position].iri, depth + 1)
    return shown


def _branches(
    roots: Iterable[Concept], top: Outline, limits: Mapping[str, int] | None = None
) -> Iterator[str]:
    """Draw branches. A concept's children are drawn once, however many parents it has."""
    drawn: set[str] = set()
    for root in roots:
        starts = deque([(root, "")])
        while starts:
            start, note = starts.popleft()
            stack: list[tuple[Concept | int, str, str, int]] = [(start, "", "", 0)]
            while stack:
                entry, twig, indent, depth = stack.pop()
                if isinstance(entry, int):
                    yield f"{twig}… {entry:,} more"
                    continue
                children = top.children.get(entry.iri, ())
                shown = children if limits is None else children[: limits.get(entry.iri, 0)]
                line = twig + _name(entry, top)
                if shown and depth and entry.iri in drawn:
                    yield f"{line} [see above]"
                    continue
                drawn.add(entry.iri)
                if shown and depth == MAX_DEPTH:
                    yield f"{line} [continued below]"
                    starts.append((entry, " [continued]"))
                    continue
                yield line if depth else line + note
                hidden = [len(children) - len(shown)] if 0 < len(shown) < len(children) else []
                entries: list[Concept | int] = [*shown, *hidden]
                for position, child in enumerate(reversed(entries)):
                    fork, stem = ("├── ", "│   ") if position else ("└── ", "    ")
                    stack.append((child, indent + fork, indent + stem, depth + 1))


def _around(ontology: Ontology, top: Outline, concept: Concept) -> Iterator[str]:
    if concept.deprecated:
        yield f"{concept.label} is retired; `ontogen explain` says what replaced it."
        return
    for parent in ontology.parents(concept):
        path = {concept.iri: concept, parent.iri: parent}
        while above := [c for c in ontology.parents(parent) if c.iri not in path]:
            parent = above[0]
            path[parent.iri] = parent
        yield from wrapped(" > ".join(step.label for step in reversed(path.values())), "    ", "")
    if ontology.parents(concept):
        yield ""
    yield from _branches([concept], top)
