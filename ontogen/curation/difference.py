"""What changed between two ontologies. Weights, counts, evidence and topics do not count."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ontogen.curation.alignment import Alignment, align, as_edited
from ontogen.curation.consistency import Statement, statement
from ontogen.graphs import adjacency
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL, Concept, Link
from ontogen.text.keys import key


class Pair(NamedTuple):
    """A concept of the old ontology, and what it is, or has joined or shed, in the new one."""

    old: Concept
    new: Concept


class Parent(NamedTuple):
    """A concept above another, by is-a or by broader."""

    concept: Concept
    relation: str


class Placed(NamedTuple):
    """A concept of the new ontology, with its parents then and now."""

    concept: Concept
    old: list[Parent]
    new: list[Parent]


class Relation(NamedTuple):
    """A link outside the hierarchy, between concepts of the new ontology."""

    source: Concept
    relation: str
    target: Concept


@dataclass(frozen=True, slots=True)
class Difference:
    """The changes, each list in the order of its labels."""

    old: Ontology
    new: Ontology
    alignment: Alignment
    added: list[Placed]
    retired: list[Concept]
    """Deprecated or simply gone, without having joined another concept."""
    renamed: list[Pair]
    merged: list[Pair]
    split: list[Pair]
    moved: list[Placed]
    relabelled: list[Pair]
    """With other alternative labels than a rename, merge or split accounts for."""
    redefined: list[Pair]
    new_iris: list[Pair]
    links_added: list[Relation]
    links_removed: list[Relation]
    """Not those that went with a retired concept."""
    gained: Mapping[str, list[str]]
    lost: Mapping[str, list[str]]
    """The alternative labels that each relabelled concept gained and lost, by its new IRI."""


def compare(old: Ontology, new: Ontology) -> Difference:
    """The changes that lead from `old` to `new`."""
    new = as_edited(old, new)
    alignment = align(old, new)
    before, after = _by_iri(old), _by_iri(new)
    became = alignment.same | alignment.merged

    def pairs(mapping: Mapping[str, str]) -> list[Pair]:
        return [Pair(c, after[mapping[iri]]) for iri, c in before.items() if iri in mapping]

    same, merged = pairs(alignment.same), pairs(alignment.merged)
    continued = set(alignment.same.values())
    fresh = [concept for iri, concept in after.items() if iri not in continued]
    split = _split(same, fresh)
    gained, lost = _label_changes(same, merged, split)
    old_links, new_links = statements(old.links, became), statements(new.links, {})
    place = _Places(old, new, alignment)
    parts = {pair.new.iri for pair in split}

    def relations(links: Iterable[Statement]) -> list[Relation]:
        found = [
            Relation(after[source], relation, after[target])
            for source, relation, target in sorted(links)
            if relation not in HIERARCHICAL and source in after and target in after
        ]
        return sorted(found, key=lambda x: (x.relation, x.source.label.casefold()))

    return Difference(
        old,
        new,
        alignment,
        added=[place(concept) for concept in fresh if concept.iri not in parts],
        retired=[concept for iri, concept in before.items() if iri not in became],
        renamed=[pair for pair in same if pair.old.label != pair.new.label],
        merged=merged,
        split=split,
        moved=[x for x in map(place, (pair.new for pair in same)) if x.old != x.new],
        relabelled=[pair for pair in same if gained[pair.new.iri] or lost[pair.new.iri]],
        redefined=[pair for pair in same if definition(pair.old) != definition(pair.new)],
        new_iris=[pair for pair in same if pair.old.iri != pair.new.iri],
        links_added=relations(new_links - old_links),
        links_removed=relations(old_links - new_links),
        gained=gained,
        lost=lost,
    )


def definition(concept: Concept) -> str | None:
    """The text of a concept's definition."""
    return concept.definition.text if concept.definition else None


def statements(links: Iterable[Link], became: Mapping[str, str]) -> set[Statement]:
    """What the links say, with each end under the IRI that it has become."""
    ends = ((became.get(x.source, x.source), x, became.get(x.target, x.target)) for x in links)
    return {statement(source, x.relation, target) for source, x, target in ends if source != target}


def parents_in(links: Iterable[Statement]) -> dict[str, list[tuple[str, str]]]:
    """For each IRI its parents, each with the relation."""
    parents: dict[str, list[tuple[str, str]]] = {}
    for source, relation, target in sorted(links):
        if relation in HIERARCHICAL:
            parents.setdefault(source, []).append((target, relation))
    return parents


def _by_iri(ontology: Ontology) -> dict[str, Concept]:
    return {c.iri: c for c in sorted(ontology.concepts, key=lambda c: (c.label.casefold(), c.iri))}


class _Places:
    """Gives a new concept its parents in both ontologies. A merged parent is not a new one."""

    def __init__(self, old: Ontology, new: Ontology, alignment: Alignment) -> None:
        self._concepts = {concept.iri: concept for concept in (*old.concepts, *new.concepts)}
        own = [link for link in old.links if link.source not in alignment.merged]
        self._parents = (
            parents_in(statements(own, alignment.same | alignment.merged)),
            parents_in(statements(new.links, {})),
        )

    def __call__(self, concept: Concept) -> Placed:
        old, new = (
            [Parent(self._concepts[iri], how) for iri, how in parents.get(concept.iri, ())]
            for parents in self._parents
        )
        return Placed(concept, *(sorted(x, key=_label_of) for x in (old, new)))


def _label_of(parent: Parent) -> tuple[str, str]:
    return parent.concept.label.casefold(), parent.concept.iri


def _split(same: Iterable[Pair], fresh: Iterable[Concept]) -> list[Pair]:
    shed: dict[str, Concept] = {}
    for old, new in same:
        shed |= dict.fromkeys({*map(key, old.labels)} - {*map(key, new.labels)}, old)
    return [Pair(shed[key(part.label)], part) for part in fresh if key(part.label) in shed]


def _label_changes(
    same: Iterable[Pair], merged: Iterable[Pair], split: Iterable[Pair]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    brought = adjacency((new.iri, label) for old, new in merged for label in old.labels)
    taken = adjacency((old.iri, key(label)) for old, new in split for label in new.labels)
    gained, lost = {}, {}
    for old, new in same:
        gained[new.iri] = sorted({*new.alt_labels} - {*old.labels, *brought.get(new.iri, ())})
        lost[new.iri] = sorted(
            label
            for label in {*old.alt_labels} - {*new.labels}
            if key(label) not in taken.get(old.iri, ())
        )
    return gained, lost
