"""A difference as the decisions that make a build repeat it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator

from ontogen.curation.difference import Difference, definition, parents_in, statements
from ontogen.curation.rulings import DEFINITION, logger
from ontogen.graphs import reachable
from ontogen.hierarchy.removal import without_concepts
from ontogen.records import IS_A, Concept, Decision
from ontogen.text.keys import key

_Name = Callable[[str], str]


def as_decisions(difference: Difference) -> list[Decision]:
    """The rows that turn the old ontology into the new one, when it is built again with them."""
    if difference.new_iris:
        logger.warning(
            "No decision changes an IRI, as happened to %s. To keep the new IRIs, "
            "give the second file to `build --previous`.",
            ", ".join(repr(new.label) for _, new in difference.new_iris[:3])
            + " and others" * (len(difference.new_iris) > 3),
        )
    name = _namer(difference)
    return [
        *_concepts(difference, name),
        *_labels(difference, name),
        *_hierarchy(difference, name),
        *_other_links(difference, name),
        *_definitions(difference, name),
    ]


def _namer(d: Difference) -> _Name:
    """Names an IRI of either ontology: by its old label if no other concept has it in either."""
    old_iris = {new: old for old, new in d.alignment.same.items()}
    labels = {concept.iri: concept.label for concept in (*d.new.concepts, *d.old.concepts)}
    existing = {concept.iri for concept in d.old.concepts}
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for concept in (*d.old.concepts, *d.new.concepts):
        holders[key(concept.label)].add(old_iris.get(concept.iri, concept.iri))

    def name(iri: str) -> str:
        iri = old_iris.get(iri, iri)
        return iri if iri in existing and len(holders[key(labels[iri])]) > 1 else labels[iri]

    return name


def _sole_parent(d: Difference, name: _Name) -> dict[str, tuple[str, str]]:
    """The target and relation with which `add` places each added concept that has one parent."""
    places = ((x.concept.iri, x.new[0]) for x in d.added if len(x.new) == 1)
    return {iri: (name(parent.iri), _cell(relation)) for iri, (parent, relation) in places}


def _cell(relation: str) -> str:
    return "" if relation == IS_A else relation


def _concepts(d: Difference, name: _Name) -> Iterator[Decision]:
    places = _sole_parent(d, name)
    for concept, _, _ in d.added:
        yield Decision("add", concept.label, *places.get(concept.iri, ()))
        if place := places.get(concept.iri):
            # The corpus may mention the concept after all, and offer other parents.
            yield Decision("move", concept.label, *place, note="its only parent")
    yield from (Decision("split", name(old.iri), new.label) for old, new in d.split)
    yield from (Decision("merge", name(old.iri), name(new.iri)) for old, new in d.merged)
    yield from (Decision("rename", name(old.iri), new.label) for old, new in d.renamed)
    yield from (Decision("reject", name(concept.iri)) for concept in d.retired)


def _fresh(d: Difference) -> list[Concept]:
    return [x.concept for x in d.added] + [pair.new for pair in d.split]


def _labels(d: Difference, name: _Name) -> Iterator[Decision]:
    for concept in _fresh(d):
        yield from (Decision("label", concept.label, label) for label in concept.alt_labels)
    in_use = {key(label) for concept in d.new.concepts for label in concept.labels}
    for old, new in d.relabelled:
        yield from (Decision("label", name(old.iri), label) for label in d.gained[new.iri])
        for label in {key(label): label for label in d.lost[new.iri]}.values():
            if key(label) in in_use:
                logger.warning(
                    "No decision takes the label %r from %r while a spelling of it is in use.",
                    label,
                    new.label,
                )
            else:
                yield Decision("split", name(old.iri), label)
                yield Decision("reject", label, note=f"not a label of {new.label}")


def _hierarchy(d: Difference, name: _Name) -> Iterator[Decision]:
    """The rows for each concept whose parents are not those that the rows above would give it."""
    lifted = without_concepts(d.old.links, {concept.iri for concept in d.retired})
    expected = parents_in(statements(lifted, d.alignment.same | d.alignment.merged))
    wanted = parents_in(statements(d.new.links, {}))
    expected_up, wanted_up = (
        {iri: [parent for parent, _ in pairs] for iri, pairs in parents.items()}
        for parents in (expected, wanted)
    )
    placed = _sole_parent(d, name)
    for iri in sorted((expected.keys() | wanted.keys()) - placed.keys(), key=name):
        then, now = expected.get(iri, []), wanted.get(iri, [])
        if then == now:
            continue
        gained = [pair for pair in now if pair not in then]
        if len(now) == 1 and then and gained:
            yield Decision("move", name(iri), name(now[0][0]), _cell(now[0][1]))
            continue
        # Beside a decided parent, a learned one may no longer be sure enough to stay.
        for to, how in now if gained else ():
            yield Decision("accept", name(iri), name(to), _cell(how))
        # A build leaves out implied links. One to a higher ancestor would surface in its place.
        lost = reachable(iri, expected_up) - reachable(iri, wanted_up) - {iri}
        direct = dict(then)
        for to in sorted(lost, key=lambda to: (to not in direct, name(to))):
            note = "" if to in direct else "was implied"
            yield Decision("reject", name(iri), name(to), _cell(direct.get(to, IS_A)), note)


def _other_links(d: Difference, name: _Name) -> Iterator[Decision]:
    for action, links in (("accept", d.links_added), ("reject", d.links_removed)):
        yield from (Decision(action, name(a.iri), name(b.iri), how) for a, how, b in links)


def _definitions(d: Difference, name: _Name) -> Iterator[Decision]:
    for concept in (*(pair.new for pair in d.redefined), *filter(definition, _fresh(d))):
        if text := definition(concept):
            yield Decision("define", name(concept.iri), text)
        else:
            yield Decision("reject", name(concept.iri), relation=DEFINITION)
