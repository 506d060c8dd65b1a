"""Taking concepts out of a hierarchy, so that their children move up."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from heapq import heapify, heappop, heappush

from ontogen.graphs import adjacency, reachable
from ontogen.iris import last_part
from ontogen.records import BROADER, DECISION, HIERARCHICAL, IS_A, PART_OF, Evidence, Link

MOVED_UP = "moved up"
"""The rule of evidence for a link that replaces a path through removed concepts."""


def without_concepts(
    links: Iterable[Link], gone: Collection[str], label: Callable[[str], str] = last_part
) -> list[Link]:
    """The links that remain when the concepts with the IRIs in `gone` are removed.

    A child moves to its nearest remaining ancestors, unless other links already imply that. The
    new link is is-a only if each step was, and its confidence is the product of the steps'.
    `label` names a concept, given its IRI, in the new link's evidence.
    """
    gone = set(gone)
    kept: list[Link] = []
    into_gone: dict[str, list[Link]] = {}
    exits: dict[str, list[Link]] = {}
    for link in links:
        if link.source not in gone and link.target not in gone:
            kept.append(link)
        elif link.relation in HIERARCHICAL:
            (into_gone if link.target in gone else exits).setdefault(link.target, []).append(link)
    # Direct evidence that two concepts are part and whole outweighs a path between them.
    parts = {frozenset((link.source, link.target)) for link in kept if link.relation == PART_OF}
    lifted = [
        link
        for ancestor in sorted(exits)
        for link in _lifted(exits[ancestor], into_gone, gone, label)
        if link.source != link.target and frozenset((link.source, link.target)) not in parts
    ]
    return kept + list(_not_implied(lifted, kept))


def _lifted(
    exits: list[Link],
    into_gone: Mapping[str, list[Link]],
    gone: Collection[str],
    label: Callable[[str], str],
) -> Iterator[Link]:
    """Walk down from one ancestor through removed concepts, along the surest paths first."""
    steps = [(link, link) for link in sorted(exits, key=lambda link: link.source)]
    queue = [(x.relation != IS_A, -_sureness(x), n) for n, (x, _) in enumerate(steps)]
    heapify(queue)
    seen = set()
    while queue:
        grouping, negated, n = heappop(queue)
        lowest, highest = steps[n]
        if lowest.source in seen:
            continue
        seen.add(lowest.source)
        if lowest.source in gone:
            for link in into_gone.get(lowest.source, ()):
                worth = grouping or link.relation != IS_A, negated * _sureness(link)
                heappush(queue, (*worth, len(steps)))
                steps.append((link, highest))
        else:
            unknown = lowest.confidence is None or highest.confidence is None
            yield Link(
                lowest.source,
                highest.target,
                BROADER if grouping else IS_A,
                None if unknown else round(-negated, 3),
                _evidence(lowest, highest, label),
            )


def _sureness(link: Link) -> float:
    return 1.0 if link.confidence is None else link.confidence


def _evidence(lowest: Link, highest: Link, label: Callable[[str], str]) -> tuple[Evidence, ...]:
    """The evidence of the first and last steps, each piece saying which pair it was about."""
    pieces = [Evidence(MOVED_UP, f"its parent {label(lowest.target)} was removed")]
    for step in (lowest, highest):
        pair = f"for {label(step.source)} under {label(step.target)}"
        for piece in step.evidence:
            if piece.rule == DECISION:  # nobody decided the new link
                pieces.append(Evidence(MOVED_UP, f"there was a decision {pair}"))
            else:
                detail = f"{pair}: {piece.detail}" if piece.detail else pair
                pieces.append(replace(piece, detail=detail))
    return tuple(pieces)


def _not_implied(lifted: list[Link], kept: list[Link]) -> Iterator[Link]:
    """Only is-a links imply an is-a link, while either kind implies a grouping."""
    others = [link for link in kept if link.relation in HIERARCHICAL]
    for relation, implying in ((IS_A, (IS_A,)), (BROADER, HIERARCHICAL)):
        parents = adjacency((x.source, x.target) for x in others if x.relation in implying)
        offered = adjacency((x.source, x.target) for x in lifted if x.relation == relation)
        graph = parents | {child: parents.get(child, []) + offered[child] for child in offered}
        needed = set()
        for child, targets in offered.items():
            graph[child] = parents.get(child, [])
            needed |= {(child, target) for target in _add_needed(child, targets, graph)}
        new = [x for x in lifted if x.relation == relation and (x.source, x.target) in needed]
        others += new
        yield from new


def _add_needed(child: str, targets: list[str], graph: dict[str, list[str]]) -> list[str]:
    """Give the child, as parents, those of `targets` that no other path leads to."""
    own = graph[child]
    if not own and len(targets) == 1:  # spares a walk up a deep chain
        graph[child] = targets
        return targets
    graph[child] = [above for target in targets for above in graph.get(target, ())] + own
    indirect = reachable(child, graph)
    added = [target for target in targets if target not in indirect]
    graph[child] = own + added
    covered = reachable(child, graph)
    for target in targets:
        if target not in covered:  # the targets on a cycle each imply the others
            added.append(target)
            covered |= reachable(target, graph)
    graph[child] = own + added
    return added
