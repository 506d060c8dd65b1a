"""The top of an ontology, in the order in which `tree` and the report show it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ontogen.graphs import adjacency
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL, Concept, Topic


@dataclass(frozen=True, slots=True)
class Group:
    """Concepts with neither parent nor child, best first. The topic is not their parent."""

    topic: Topic | None
    concepts: tuple[Concept, ...]


@dataclass(frozen=True, slots=True)
class Outline:
    """Every concept is in one group, or is a branch, or lies below a branch."""

    branches: tuple[Concept, ...]
    """Parentless concepts with children, the largest first. One concept stands for a top cycle."""
    groups: tuple[Group, ...]
    """The largest first, and last the concepts that belong to no topic."""
    children: Mapping[str, tuple[Concept, ...]]
    """For every IRI, the concepts directly below it: the largest first, individuals last."""
    descendants: Mapping[str, int]
    """For every IRI, how many other concepts lie below it, each counted once."""


def outline(ontology: Ontology) -> Outline:
    """Arrange the concepts of any ontology, even one with cycles."""
    concepts = {concept.iri: concept for concept in ontology.concepts}
    edges = [
        (link.source, link.target)
        for link in ontology.links
        if link.relation in HIERARCHICAL and link.source != link.target
    ]
    edges = list(dict.fromkeys(edges))
    parents, children = adjacency(edges), adjacency((parent, child) for child, parent in edges)
    components = _components(concepts, parents, children)
    descendants = _descendant_counts(components, parents)
    rank = {iri: position for position, iri in enumerate(concepts)}

    def largest_first(iris: Iterable[str]) -> tuple[Concept, ...]:
        ordered = sorted(iris, key=lambda i: (-descendants[i], concepts[i].individual, rank[i]))
        return tuple(concepts[iri] for iri in ordered)

    tops = [
        min(members, key=rank.__getitem__)
        for members in components
        if all(parent in members for iri in members for parent in parents.get(iri, ()))
    ]
    return Outline(
        branches=largest_first(iri for iri in tops if descendants[iri]),
        groups=_by_topic(largest_first(iri for iri in tops if not descendants[iri]), ontology),
        children={iri: largest_first(children.get(iri, ())) for iri in concepts},
        descendants=descendants,
    )


def _components(
    nodes: Iterable[str], parents: Mapping[str, list[str]], children: Mapping[str, list[str]]
) -> list[set[str]]:
    """Kosaraju's strongly connected components, each before any that lies below it."""
    finished: list[str] = []
    seen: set[str] = set()
    for start in sorted(nodes, key=lambda node: node in parents):
        stack = [(start, False)]
        while stack:
            node, leaving = stack.pop()
            if leaving:
                finished.append(node)
            elif node not in seen:
                seen.add(node)
                stack += [(node, True), *((child, False) for child in children.get(node, ()))]
    components = []
    for start in reversed(finished):
        members, waiting = set(), [start]
        while waiting:
            if (node := waiting.pop()) in seen:
                seen.remove(node)
                members.add(node)
                waiting += parents.get(node, ())
        if members:
            components.append(members)
    return components


def _descendant_counts(
    components: list[set[str]], parents: Mapping[str, list[str]]
) -> dict[str, int]:
    """Sets of descendants pass upward as bits, so a deep chain is not walked once per concept."""
    counts: dict[str, int] = {}
    below: dict[str, int] = {}
    for members in reversed(components):
        bits = ((1 << len(members)) - 1) << len(counts)
        for iri in members:
            bits |= below.pop(iri, 0)
        counts |= dict.fromkeys(members, bits.bit_count() - 1)
        for parent in {parent for iri in members for parent in parents.get(iri, ())} - members:
            below[parent] = below.get(parent, 0) | bits
    return counts


def _by_topic(concepts: Iterable[Concept], ontology: Ontology) -> tuple[Group, ...]:
    """A concept of several topics goes to the one that ranks it highest."""
    places = sorted(
        (position, index, iri)
        for index, topic in enumerate(ontology.topics)
        for position, iri in enumerate(topic.concepts)
    )
    home = {iri: index for _, index, iri in reversed(places)}
    members: dict[int | None, list[Concept]] = {}
    for concept in concepts:
        members.setdefault(home.get(concept.iri), []).append(concept)
    return tuple(
        Group(None if index is None else ontology.topics[index], tuple(members[index]))
        for index in sorted(members, key=lambda i: (i is None, -len(members[i]), i))
    )
