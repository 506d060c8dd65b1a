"""Do decisions and IRIs survive a larger corpus?

Builds from 500 of the anatomy textbook's documents, makes decisions of every kind about that
build, and rebuilds from all 759 with `--previous`.

    python -m benchmarks.stability MATERIAL_FOLDER
"""

from __future__ import annotations

import json
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import ontogen
from ontogen.curation.decisions import format_decisions
from ontogen.curation.difference import compare
from ontogen.ontology import Ontology
from ontogen.records import BROADER, IS_A, PART_OF, RELATED, Concept, Decision, Document, Link
from ontogen.text.keys import key

FIRST_DOCUMENTS = 500
ROUNDS = 5
"""How many decisions of each kind are made."""
TARGET = 0.98
"""The share of the first build's concepts that must still be live under their IRIs."""


class Reviewer:
    """Makes arbitrary decisions. It names no concept twice, so none contradicts another."""

    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        chance = random.Random(0)
        self.concepts = [c for c in ontology.concepts if not c.individual]
        self.links = list(ontology.links)
        chance.shuffle(self.concepts)
        chance.shuffle(self.links)
        self.used: set[str] = set()

    def decisions(self) -> Iterator[Decision]:
        """Every action, and with `accept` and `reject` every relation that the build has."""
        relations = [x for x in (IS_A, RELATED, PART_OF) if x in {y.relation for y in self.links}]
        for n in range(ROUNDS):
            for action in ("accept", "reject"):
                yield Decision(action, self.take(self.concepts).label)
                yield from (Decision(action, *self.link(relation)) for relation in relations)
                if defined := [c for c in self.concepts if c.definition]:
                    yield Decision(action, self.take(defined).label, relation="definition")
            for relation in ("", BROADER, RELATED, PART_OF):
                source, target = self.leaves(2)
                yield Decision("accept", source, target, relation)
            yield Decision("add", f"invented concept {n}", *self.leaves(1))
            yield Decision("label", self.take(self.concepts).label, f"invented label {n}")
            yield Decision("rename", self.take(self.concepts).label, f"invented name {n}")
            yield Decision("define", self.take(self.concepts).label, f"Invented sentence {n}.")
            yield Decision("move", self.link(IS_A)[0], *self.leaves(1))
            yield Decision("merge", *self.leaves(2))
            whole = self.take([c for c in self.concepts if _synonyms(c)])
            yield Decision("split", whole.label, _synonyms(whole)[0])

    def take(self, concepts: Sequence[Concept]) -> Concept:
        """The first of these concepts that is still unused."""
        concept = next(c for c in concepts if c.iri not in self.used)
        self.used.add(concept.iri)
        return concept

    def leaves(self, count: int) -> list[str]:
        """The labels of unused concepts that have no children."""
        leaves = [c for c in self.concepts if not self.ontology.children(c)]
        return [self.take(leaves).label for _ in range(count)]

    def link(self, relation: str) -> tuple[str, str, str]:
        """The cells that name a link between unused concepts."""
        free = (x for x in self.links if self.used.isdisjoint((x.source, x.target)))
        link = next(x for x in free if x.relation == relation)
        self.used |= {link.source, link.target}
        source, target = (self.ontology.concept(end).label for end in (link.source, link.target))
        return source, target, "" if relation == IS_A else relation


def _synonyms(concept: Concept) -> list[str]:
    return [label for label in concept.alt_labels if key(label) != key(concept.label)]


def holds(row: Decision, first: Ontology, second: Ontology) -> bool:
    """Whether the second build is as a decision about the first one asks."""
    live = {concept.iri: concept for concept in second.concepts}
    by_label = {label: concept for concept in second.concepts for label in concept.labels}
    if row.action == "add":
        added = by_label.get(row.concept)
        return added is not None and first.concept(row.target).iri in _parents(second, added)
    iri = first.concept(row.concept).iri
    now = second.concept(iri)
    if row.action == "merge":
        target = first.concept(row.target).iri
        return now.replaced_by == target and row.concept in live[target].labels
    if row.action == "reject" and not row.target and not row.relation:
        return now.deprecated
    if iri not in live:
        return False
    if row.relation == "definition":
        return _definition(now) == (
            _definition(first.concept(iri)) if row.action == "accept" else None
        )
    match row.action:
        case "label":
            return row.target in now.alt_labels
        case "rename":
            return now.label == row.target and row.concept in now.alt_labels
        case "define":
            return _definition(now) == row.target
        case "split":
            return row.target not in now.labels and row.target in by_label
        case "move":
            return _parents(second, now) == {first.concept(row.target).iri}
        case _ if row.target:
            ends = iri, first.concept(row.target).iri
            links = second.links_of(now, row.relation or IS_A)
            return any(_joins(link, ends) for link in links) == (row.action == "accept")
    return True


def _definition(concept: Concept) -> str | None:
    return concept.definition.text if concept.definition else None


def _parents(ontology: Ontology, concept: Concept) -> set[str]:
    return {parent.iri for parent in ontology.parents(concept)}


def _joins(link: Link, ends: tuple[str, str]) -> bool:
    return (link.source, link.target) in (
        (ends, ends[::-1]) if link.relation == RELATED else (ends,)
    )


def report(first: Ontology, second: Ontology, rows: Sequence[Decision], stable: bool) -> bool:
    """Print the figures, and say whether they meet the targets."""
    broken = [row for row in rows if not holds(row, first, second)]
    live = {concept.iri for concept in second.concepts}
    kept = [concept for concept in first.concepts if concept.iri in live]
    placed = [c for c in kept if first.parents(c) and _parents(first, c) <= live]
    stayed = sum(bool(_parents(first, c) & _parents(second, second.concept(c))) for c in placed)
    orphans = sum(not second.parents(concept) for concept in placed)
    changes = compare(first, second)
    share = len(kept) / len(first.concepts)
    actions = ", ".join(f"{n} {x}" for x, n in sorted(Counter(row.action for row in rows).items()))
    print(f"Concepts: {len(first.concepts):,}, then {len(second.concepts):,}")
    print(f"Decisions that hold: {len(rows) - len(broken)} of {len(rows)} ({actions})")
    print(*(f"  does not hold: {row}\n" for row in broken), sep="", end="")
    print(f"Live under the same IRI: {len(kept):,} ({share:.1%}; the target is {TARGET:.0%})")
    print(f"Retired: {len(changes.retired)}, merged: {len(changes.merged)}")
    print(f"Of {len(placed):,} with a parent: {stayed:,} keep one of theirs, {orphans} have none")
    print(f"A further rebuild gives the same bytes: {'yes' if stable else 'NO'}")
    return not broken and share >= TARGET and stable


@click.command()
@click.argument("material", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(material: Path) -> None:
    """MATERIAL is the folder that holds data/. Exits with 1 if a target is missed."""
    with (material / "data/openstax_anatomy/docs.jsonl").open(encoding="utf-8") as lines:
        documents = [Document(x["id"], x["text"]) for x in map(json.loads, lines)]
    with TemporaryDirectory() as folder:
        output, table = Path(folder, "anatomy.ttl"), Path(folder, "decisions.csv")
        first = ontogen.build(documents[:FIRST_DOCUMENTS])
        first.save(output)
        rows = list(Reviewer(first).decisions())
        table.write_text(format_decisions(rows), encoding="utf-8")
        saved = []
        for _ in range(2):
            ontogen.build(documents, decisions=[table], previous=output).save(output)
            saved.append(output.read_bytes())
        met = report(first, ontogen.load(output), rows, stable=saved[0] == saved[1])
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
