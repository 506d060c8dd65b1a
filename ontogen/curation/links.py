"""Guidance applied to the weighed links, before the hierarchy is assembled, and to its result."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ontogen.curation.consistency import Statement, exclusive, family, statement
from ontogen.curation.guidance import Guidance
from ontogen.curation.paths import path_between, path_up
from ontogen.curation.published import published_places
from ontogen.curation.rulings import Curated, Ruling, warn
from ontogen.graphs import adjacency, reachable
from ontogen.hierarchy.removal import without_concepts
from ontogen.records import BUILT_IN_RELATIONS, HIERARCHICAL, IS_A, PART_OF, RELATED, Link
from ontogen.text.keys import key


def curate_links(links: Iterable[Link], curated: Curated, guidance: Guidance) -> list[Link]:
    """Drop what decisions and the extended file rule out, and add what they state."""
    foreign = {concept.iri for concept in curated.concepts if concept.foreign}
    learned = [link for link in links if not _describes(link, foreign)]
    learned += published_places(learned, curated, guidance.previous) if guidance.previous else []
    theirs = guidance.extended.links if guidance.extended else ()
    own = [Link(link.source, link.target, link.relation) for link in theirs]
    rulings = [x for x in curated.rulings if x.target]
    if not rulings:
        return _moved_up(learned, curated) + own
    _warn_of_idle_rows(rulings, learned, guidance)
    # A child moves up neither along a link that is ruled out nor into one.
    kept = _allowed(_moved_up(_allowed(learned, rulings), curated), rulings)
    kept = _with_decided(kept, rulings) + own
    kept = _with_branches_following(kept, learned + own, rulings)
    return _without_related_ancestors(kept, rulings)


def enforce(links: Iterable[Link], curated: Curated) -> list[Link]:
    """Hold the finished links to the decisions, and report a rejected one that others imply."""
    rulings = [x for x in curated.rulings if x.target]
    kept = _allowed(links, rulings) if rulings else list(links)
    labels = {concept.iri: concept.label for concept in curated.concepts}
    parents = {relation: _parents(kept, (relation,)) for relation in (IS_A, PART_OF)}
    for x in (x for x in rulings if x.action == "reject"):
        if path := path_up(x.source, x.target, parents.get(x.relation, {})):
            steps = " > ".join(repr(labels[iri]) for iri in (x.source, *(end for _, end in path)))
            warn(x.decision, f"the link is gone, but {steps} implies it. Reject one of those too.")
    return kept


def _moved_up(links: list[Link], curated: Curated) -> list[Link]:
    """The links without the rejected concepts.

    A new link is as sure as the weaker of its first and last steps. Their product could fall
    below `min_confidence`, and the child would not move up after all.
    """
    gone = curated.rejected
    if not gone:
        return links
    kept = {_says(x): x for x in links if gone.isdisjoint((x.source, x.target))}
    steps = [x for x in links if x.relation in HIERARCHICAL and _says(x) not in kept]
    first: defaultdict[str, float] = defaultdict(float)
    last: defaultdict[str, float] = defaultdict(float)
    for step in steps:
        first[step.source] = max(first[step.source], step.confidence or 0)
        last[step.target] = max(last[step.target], step.confidence or 0)
    labels = {concept.iri: concept.label for concept in curated.concepts}
    # The other links stay out of this: one too weak to be assembled must not hide a new one.
    for link in without_concepts(steps, gone, labels.__getitem__):
        sureness = min(first[link.source], last[link.target])
        direct = kept.get(_says(link))
        if direct is None or (direct.confidence or 0) < sureness:
            evidence = (*link.evidence, *(direct.evidence if direct else ()))
            kept[_says(link)] = replace(link, confidence=sureness or None, evidence=evidence)
    return list(kept.values())


def _with_branches_following(
    links: list[Link], before: Iterable[Link], rulings: Iterable[Ruling]
) -> list[Link]:
    """A concept that leaves its ancestors takes its descendants along.

    Their own links to those ancestors were implied, so the reviewer never saw them.
    """
    then, now = _parents(before, HIERARCHICAL), _parents(links, HIERARCHICAL)
    children = adjacency((parent, child) for child in now for parent in now[child])
    left_behind = set()
    for top in {x.source for x in rulings if x.relation in HIERARCHICAL}:
        left = reachable(top, then) - reachable(top, now) - {top}
        branch, waiting = {top}, [top] if left else []
        while waiting:
            # Weighed links may run in circles, so the walk does not enter what was left.
            for child in {*children.get(waiting.pop(), ())} - branch - left:
                branch.add(child)
                waiting.append(child)
                left_behind |= {(child, parent) for parent in now[child] if parent in left}
    return [
        link
        for link in links
        if not (_is_learned(link) and link.relation in HIERARCHICAL)
        or (link.source, link.target) not in left_behind
    ]


def _is_learned(link: Link) -> bool:
    return bool(link.evidence) and not link.decided


def _describes(link: Link, foreign: set[str]) -> bool:
    """Whether a link would add a statement about one of these concepts."""
    return link.source in foreign or (link.relation == RELATED and link.target in foreign)


def _says(link: Link | Ruling) -> Statement:
    """The statement, with "inhibit" and "inhibits" as one verb."""
    relation = link.relation if link.relation in BUILT_IN_RELATIONS else key(link.relation)
    return statement(link.source, relation, link.target)


def _parents(links: Iterable[Link], relations: Sequence[str]) -> Mapping[str, list[str]]:
    return adjacency((x.source, x.target) for x in links if x.relation in relations)


def _allowed(links: Iterable[Link], rulings: Sequence[Ruling]) -> list[Link]:
    rejected = {_says(x) for x in rulings if x.action == "reject"}
    only_parent = {(x.source, family(x.relation)): x.target for x in rulings if x.action == "move"}
    decided: defaultdict[frozenset[str], list[str]] = defaultdict(list)
    for x in rulings:
        if x.action != "reject":
            decided[frozenset((x.source, x.target))].append(x.relation)

    def allowed(link: Link) -> bool:
        others = decided.get(frozenset((link.source, link.target)), ())
        return (
            _says(link) not in rejected
            and only_parent.get((link.source, family(link.relation)), link.target) == link.target
            and not any(exclusive(link.relation, other) for other in others)
        )

    return list(filter(allowed, links))


def _with_decided(links: Sequence[Link], rulings: Iterable[Ruling]) -> list[Link]:
    """A decided link keeps the corpus's evidence beside the decision."""
    verbs = {key(link.relation): link.relation for link in links}
    learned = {_says(link): link for link in links}
    decided: dict[Statement, Link] = {}
    for x in rulings:
        if x.action != "reject":
            new = Link(x.source, x.target, verbs.setdefault(key(x.relation), x.relation))
            link = decided.get(_says(x)) or learned.get(_says(x), new)
            evidence = (*link.evidence, x.evidence)
            decided[_says(x)] = replace(link, confidence=1.0, evidence=evidence)
    return [link for link in links if _says(link) not in decided] + list(decided.values())


def _warn_of_idle_rows(
    rulings: Iterable[Ruling], links: Sequence[Link], guidance: Guidance
) -> None:
    published = guidance.previous.links if guidance.previous else ()
    known = {key(name) for name in BUILT_IN_RELATIONS}
    known |= {key(link.relation) for link in (*links, *published)}
    present = set(map(_says, links))
    added = {key(row.concept) for row in guidance.decisions if row.action == "add"}
    # A longer path counts: it may yet become one link, and if not, `enforce` reports it.
    parents = {relation: _parents(links, (relation,)) for relation in (IS_A, PART_OF)}
    for x in rulings:
        if key(x.relation) not in known:
            effect = "the row has no effect" if x.action == "reject" else "it is taken as a verb"
            warn(
                x.decision,
                f"unknown relation {x.relation!r}: it is not {', '.join(BUILT_IN_RELATIONS)} "
                f"or a verb that this build has found, so {effect}.",
            )
        elif x.action == "reject" and not (
            _says(x) in present
            or key(x.decision.concept) in added
            or path_up(x.source, x.target, parents.get(x.relation, {}))
        ):
            warn(x.decision, f"there is no such {x.relation} link, so the row has no effect.")


def _without_related_ancestors(links: list[Link], rulings: Iterable[Ruling]) -> list[Link]:
    """SKOS allows no `related` between a concept and its ancestor, and the decision wins."""
    edges = {(x.source, x.target): x for x in links if x.relation in HIERARCHICAL}
    parents = adjacency(iter(edges))
    dropped = set()
    for x in rulings:
        if x.relation != RELATED or x.action == "reject":
            continue
        problem = None
        while path := path_between(x.source, x.target, parents):
            learned = [edges[edge] for edge in path if _is_learned(edges[edge])]
            if not learned:
                problem = "one concept is under the other, so SKOS allows no such link."
                dropped.add(_says(x))
                break
            weakest = min(learned, key=lambda link: link.confidence or 0)
            parents[weakest.source].remove(weakest.target)
            dropped.add(_says(weakest))
            problem = "one concept was under the other, so the weakest link between them goes."
        if problem:
            warn(x.decision, problem)
    return [link for link in links if _says(link) not in dropped]
