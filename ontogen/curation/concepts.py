"""Guidance applied to the ranked candidates, before the budget is cut."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ontogen.curation.consistency import check_rulings, family, keeps, rejects_concept, statement
from ontogen.curation.extension import enter_foreign
from ontogen.curation.guidance import Guidance
from ontogen.curation.naming import Naming
from ontogen.curation.pool import Find, Pool
from ontogen.curation.published import enter_published
from ontogen.curation.rulings import (
    DEFINITION,
    Curated,
    Ruling,
    conflict,
    logger,
    names_link,
    warn,
    warn_foreign,
)
from ontogen.records import HIERARCHICAL, RELATED, Concept, Decision
from ontogen.text.keys import key


def curate_concepts(
    candidates: Sequence[Concept], find: Find, guidance: Guidance, base: str
) -> Curated:
    """Give candidates their published IRIs, join them to the user's own, and apply decisions."""
    if not (guidance.decisions or guidance.previous or guidance.extended):
        return Curated(list(candidates))
    _warn_of_losses(guidance)
    decisions = sorted(guidance.decisions)
    published, foreign = guidance.published(), guidance.foreign()
    pool = Pool(candidates, find, base, (concept.iri for concept in (*published, *foreign)))
    enter_published(pool, published, find, decisions)
    for candidate in candidates:
        pool.enter(candidate)
    unwanted = enter_foreign(pool, foreign)

    naming = Naming(pool, decisions)
    rulings = naming.apply()
    rulings += _other_rulings(naming, decisions)
    rulings = _without_overruled_parents(_between_two_concepts(rulings, pool))
    check_rulings(rulings)

    rejected = {x.source for x in rulings if rejects_concept(x)}
    pool.dormant -= {iri for x in rulings if keeps(x) for iri in (x.source, x.target)}
    decided = {x.source for x in rulings if x.action != "reject"} | {x.target for x in rulings}
    rejected |= (unwanted & pool.concepts.keys()) - decided
    pinned = decided | {pool.follow(c.iri) for c in (*published, *foreign) if not c.deprecated}

    # A named thing cannot have anything under it, so one that is made a parent is a class.
    parents = {x.target for x in rulings if keeps(x) and x.relation in HIERARCHICAL}
    concepts = [replace(c, individual=False) if c.iri in parents else c for c in pool.ranked()]
    present = {concept.iri for concept in concepts}
    return Curated(
        concepts,
        pinned=frozenset((pinned & present) - rejected),
        rejected=frozenset(rejected & present),
        replacements={iri: pool.follow(iri) for iri in list(pool.joined)},
        rulings=tuple(_still_in_force(rulings, present - rejected, rejected)),
    )


def _warn_of_losses(guidance: Guidance) -> None:
    previous = guidance.previous
    if previous and previous.decisions and not guidance.decisions:
        logger.warning(
            "The previous file was built with decisions, and they are applied only when given: "
            "add --decisions FILE to keep them."
        )
    if previous and previous.statements and not guidance.extended:
        logger.warning(
            "The previous file has statements that ontogen did not write, and they are not "
            "carried over. `ontogen diff --format decisions` turns edits into decisions; "
            "--extend keeps a file whole."
        )


def _other_rulings(naming: Naming, decisions: Iterable[Decision]) -> Iterator[Ruling]:
    """The rows that keep or reject concepts, links and definitions."""
    rows = [row for row in decisions if row.action in ("accept", "add", "define", "move", "reject")]
    concepts = naming.pool.concepts
    # A rejected link brings no concept into the build, so it waits for the rows that do.
    for row in sorted(rows, key=_rejects_link):
        if not (source := naming.concept(row, row.concept, listed_only=_rejects_link(row))):
            continue
        target: str | None = ""
        if names_link(row):
            target = naming.concept(row, row.target, listed_only=_rejects_link(row))
        if target is None:
            if row.action != "reject":  # the concept stays, though its link cannot
                yield Ruling(replace(row, target="", relation=""), source)
            continue
        ruling = Ruling(row, source, target)
        changes = target or row.action == "reject" or ruling.relation == DEFINITION
        owners = [source, target] if ruling.relation == RELATED else [source]
        if changes and all(concepts[iri].foreign for iri in owners):
            warn_foreign(row, concepts[source].label)
        elif _is_under_foreign_individual(ruling, concepts.get(target)):
            warn(row, "the extended file has that target as an individual, which has no kinds.")
        else:
            yield ruling


def _rejects_link(row: Decision) -> bool:
    return row.action == "reject" and names_link(row)


def _is_under_foreign_individual(ruling: Ruling, target: Concept | None) -> bool:
    fixed = target is not None and target.foreign and target.individual
    return fixed and keeps(ruling) and ruling.relation in HIERARCHICAL


def _between_two_concepts(rulings: Sequence[Ruling], pool: Pool) -> list[Ruling]:
    """Set aside links whose ends are one concept, and refuse those that say so themselves."""
    kept = []
    for x in rulings:
        if x.source != x.target:
            kept.append(x)
        elif x.action != "reject":
            row = x.decision
            merges = [y.decision for y in rulings if y.action == "merge" and y.source == x.source]
            if merges or key(row.concept) == key(row.target):
                raise conflict("A concept is linked to itself, which is a cycle.", row, *merges)
            warn(row, f"both are labels of {pool.concepts[x.source].label!r}; split parts them.")
    return kept


def _without_overruled_parents(rulings: Sequence[Ruling]) -> list[Ruling]:
    """Links are decided after concepts are added, so `move` and `reject` beat `add`'s target."""
    moved = {(x.source, family(x.relation)) for x in rulings if x.action == "move" and x.target}
    rejected = {statement(x.source, x.relation, x.target) for x in rulings if x.action == "reject"}

    def overruled(x: Ruling) -> bool:
        link = statement(x.source, x.relation, x.target)
        return x.action == "add" and (link in rejected or (x.source, family(x.relation)) in moved)

    return [
        Ruling(replace(x.decision, target="", relation=""), x.source)
        if x.target and overruled(x)
        else x
        for x in rulings
    ]


def _still_in_force(
    rulings: Iterable[Ruling], live: set[str], rejected: set[str]
) -> Iterator[Ruling]:
    for x in rulings:
        ends = {x.source, x.target} - {""}
        if ends <= live or (x.source in live and x.target in rejected):
            yield x
        elif not ends & rejected:
            warn(x.decision, "the corpus no longer mentions the concept, so the row has no effect.")
