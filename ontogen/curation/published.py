"""`--previous`: which concept of the corpus each published concept is, and where it stood."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ontogen.curation.pool import Find, Pool, is_iri, spelled_out, with_labels
from ontogen.curation.rulings import Curated
from ontogen.iris import last_part, local_name
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL, Concept, Decision, Evidence, Link
from ontogen.text.keys import key

CARRIED = Evidence("previous release", "published here, and the corpus now offers no other parent")


def enter_published(
    pool: Pool, published: Sequence[Concept], find: Find, decisions: Iterable[Decision]
) -> None:
    """Put each published concept in the pool under its IRI, with the corpus's present labels."""
    labels = _corpus_labels(published, find, decisions)
    owners: dict[str, Concept] = {}
    waiting = {concept.iri: concept for concept in published}
    live = [concept for concept in published if not concept.deprecated]
    live.sort(key=lambda concept: not _leads(concept, find))
    retired = [concept for concept in published if concept.deprecated]
    # The surest claims come first: a concept that others were merged into has their labels too.
    rounds = [
        *((concept, _labels_in_iri(concept)) for concept in live),
        *((concept, labels[concept.iri][:1]) for concept in live),
        *((concept, [concept.label]) for concept in retired),
        *((concept, labels[concept.iri]) for concept in (*live, *retired)),
        # An editor may have replaced or removed every label.
        *((concept, [_words_of(concept.iri)]) for concept in live),
    ]
    for concept, names in rounds:
        found_all = filter(None, map(find, names)) if concept.iri in waiting else ()
        if found := next((found for found in found_all if found.label not in owners), None):
            owners[found.label] = waiting.pop(concept.iri)
            # A class that became an individual would lose its subclasses.
            pool.enter(replace(found, individual=concept.individual), concept.iri)
    for concept in waiting.values():
        if concept.deprecated or not _keep_apart(pool, concept, labels[concept.iri], find, owners):
            pool.put(Concept(concept.iri, concept.label, concept.alt_labels, concept.individual))
            pool.dormant.add(concept.iri)


def _labels_in_iri(concept: Concept) -> list[str]:
    """The label from which the IRI was made."""
    part = last_part(concept.iri)
    return [label for label in concept.labels if local_name(label) == part]


def _corpus_labels(
    published: Iterable[Concept], find: Find, decisions: Iterable[Decision]
) -> dict[str, list[str]]:
    """Each concept's labels, less those that decisions gave it and will give it again."""
    given: defaultdict[str, set[str]] = defaultdict(set)
    for row in decisions:
        if row.action in ("rename", "label"):
            given[key(row.concept)] |= {key(row.target)} - {key(row.concept)}
        elif row.action == "merge":
            found = find(_words_of(row.concept) if is_iri(row.concept) else row.concept)
            given[key(row.target)] |= {*map(key, found.labels if found else ())} - {key(row.target)}
    labels = {}
    for concept in published:
        names = (concept.iri, _words_of(concept.iri), *concept.labels)
        keys = {k for name in names for k in given.get(key(name), ())}
        own = [label for label in concept.labels if key(label) not in keys]
        labels[concept.iri] = own or [_words_of(concept.iri)]
    return labels


def _words_of(iri: str) -> str:
    return spelled_out(last_part(iri))


def _leads(concept: Concept, find: Find) -> bool:
    """Whether the corpus prefers this concept's label too."""
    found = find(concept.label)
    return found is not None and found.label == concept.label


def _keep_apart(
    pool: Pool, concept: Concept, labels: list[str], find: Find, owners: dict[str, Concept]
) -> bool:
    """Where the corpus now takes two published concepts for one, only a decision merges them.

    Returns whether the corpus mentions the concept. If the other was published with all the
    same labels, nothing tells them apart, and it replaces this one.
    """
    found = next(filter(None, map(find, labels)), None)
    if found is None:
        return False
    owner = owners[found.label]
    theirs = set(map(key, owner.labels))
    own = [label for label in labels if key(label) not in theirs and find(label)]
    if not own:
        pool.put(Concept(concept.iri, concept.label))
        pool.join(concept.iri, owner.iri)
        return True
    taken = set(map(key, own))
    rest = [label for label in pool.concepts[owner.iri].labels if key(label) not in taken]
    pool.relabel(owner.iri, sorted(rest, key=lambda x: key(x) != key(owner.label)) or [owner.label])
    pool.put(with_labels(replace(found, iri=concept.iri, individual=concept.individual), own))
    return True


def published_places(learned: Sequence[Link], curated: Curated, previous: Ontology) -> list[Link]:
    """The learned parents of published concepts that would otherwise fall to the top level."""
    concepts = {concept.iri: concept for concept in curated.concepts}
    placed = {link.source for link in learned if link.relation in HIERARCHICAL}
    reversed_now = {(link.target, link.source) for link in learned if link.relation in HIERARCHICAL}
    places = {}
    for link in previous.links:
        if link.relation in HIERARCHICAL and link.evidence and not link.decided:
            ends = link.source, curated.replacements.get(link.target, link.target)
            child, parent = map(concepts.get, ends)
            if (
                child
                and parent
                and child is not parent
                and not (child.foreign or parent.individual)
            ):
                places[ends] = Link(*ends, link.relation, link.confidence, (CARRIED,))
    return [x for ends, x in places.items() if x.source not in placed and ends not in reversed_now]
