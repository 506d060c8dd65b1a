"""Which concept of one ontology each concept of another has become."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ontogen.iris import last_part
from ontogen.ontology import Ontology
from ontogen.records import BROADER, IS_A, Concept, Link
from ontogen.text.keys import key


@dataclass(frozen=True, slots=True)
class Alignment:
    """Old IRIs and their new ones. An old concept that is in neither mapping is gone."""

    same: dict[str, str]
    merged: dict[str, str]


def align(old: Ontology, new: Ontology) -> Alignment:
    """Pair concepts by IRI, and the rest by label: only `--previous` keeps every IRI."""
    before = {concept.iri: concept for concept in old.concepts}
    after = {concept.iri: concept for concept in new.concepts}
    same = {iri: iri for iri in before if iri in after}
    retired = {concept.iri: concept.replaced_by for concept in new.retired}
    merged = {iri: to for iri, to in retired.items() if iri in before and to and to in after}
    lost = [c for c in old.concepts if c.iri not in after and c.iri not in retired]

    origins = {iri: before[iri] for iri in same}
    holders = _by_label(new.concepts)
    # Equal preferred labels pair first, so that a concept merged into one does not take its place.
    for which in (slice(1), slice(None)):
        free = _by_label(c for c in new.concepts if c.iri not in origins)
        for concept in (c for c in lost if c.iri not in same):
            for wanted in map(key, concept.labels[which]):
                found = free.get(wanted)
                if found and found.iri not in origins and wanted in map(key, found.labels[which]):
                    same[concept.iri], origins[found.iri] = found.iri, concept
                    break
    for concept in (c for c in lost if c.iri not in same):
        holder = holders.get(key(concept.label))
        had = origins[holder.iri].labels if holder and holder.iri in origins else ()
        if holder and key(concept.label) not in map(key, had):
            merged[concept.iri] = holder.iri
    return Alignment(same, merged)


def _by_label(concepts: Iterable[Concept]) -> dict[str, Concept]:
    """Preferred labels win over others, and better concepts over worse ones."""
    worst_first = list(concepts)[::-1]
    others = {key(label): concept for concept in worst_first for label in concept.alt_labels}
    return others | {key(concept.label): concept for concept in worst_first}


def as_edited(old: Ontology, new: Ontology) -> Ontology:
    """`new` without what an OWL editor leaves behind of the SKOS half of `old`.

    Protégé's class tree changes `rdfs:subClassOf` and not the `skos:broader` beside it. To delete
    a class there removes its labels and annotations, but not the individual with the same IRI.
    """
    if not (old.run and new.run):
        return new
    whole = {concept.iri for concept in old.concepts if not _is_husk(concept)}
    deleted = {concept.iri for concept in new.concepts if _is_husk(concept)} & whole
    was_is_a = {(x.source, x.target) for x in old.links if x.relation == IS_A}

    def left_behind(link: Link) -> bool:
        ends = link.source, link.target
        twin = link.relation == BROADER and not link.evidence and ends in was_is_a
        return twin or not deleted.isdisjoint(ends)

    return replace(
        new,
        concepts=tuple(concept for concept in new.concepts if concept.iri not in deleted),
        links=tuple(link for link in new.links if not left_behind(link)),
    )


def _is_husk(concept: Concept) -> bool:
    return concept == Concept(concept.iri, last_part(concept.iri))
