"""The decisions that say which concepts there are and what they are called."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ontogen.curation.consistency import refuse_merge_cycles
from ontogen.curation.pool import Pool, is_iri
from ontogen.curation.rulings import Ruling, cite, conflict, warn, warn_foreign, warn_unknown
from ontogen.errors import InputError
from ontogen.records import Concept, Decision
from ontogen.text.keys import key


class Naming:
    """Adds, splits, merges, renames and labels the concepts of a pool."""

    def __init__(self, pool: Pool, decisions: Sequence[Decision]) -> None:
        self.pool = pool
        self.rulings: list[Ruling] = []
        self._rows: defaultdict[str, list[Decision]] = defaultdict(list)
        for row in decisions:
            self._rows[row.action].append(row)
        givers = self._rows["label"] + self._rows["rename"]
        self._given = {key(row.target): row.concept for row in givers}
        self._rejections = {
            key(row.concept): row for row in self._rows["reject"] if not row.target + row.relation
        }

    def apply(self) -> list[Ruling]:
        """Make the changes in an order that does not depend on the rows', and list them."""
        for row in self._rows["add"]:
            self._add(row)
        splits = [split for row in self._rows["split"] if (split := self._split(row))]
        self._merge()
        self._rename()
        for row in self._rows["label"]:
            self._label(row)
        for split in splits:
            self._check_apart(split)
        return [Ruling(x.decision, self.pool.follow(x.source)) for x in self.rulings]

    def concept(self, row: Decision, name: str, *, listed_only: bool = False) -> str | None:
        """The concept that a row names, by a label from before or after the other rows."""
        names = [name]
        try:
            while not (iri := self.pool.listed(names[-1])):
                earlier = self._given.get(key(names[-1]))
                if earlier is None or earlier in names:
                    break
                names.append(earlier)
        except InputError as error:
            raise InputError(f"{cite(row)}: {error}") from None
        if not iri and not listed_only:
            iri = next(filter(None, map(self.pool.mentioned, reversed(names))), None)
        if not iri:
            warn_unknown(row, name)
        return iri

    def _own(self, row: Decision) -> str | None:
        """The row's concept, if it is ours to change."""
        iri = self.concept(row, row.concept)
        if iri and self.pool.concepts[iri].foreign:
            warn_foreign(row, self.pool.concepts[iri].label)
            return None
        return iri

    def _add(self, row: Decision) -> None:
        if not is_iri(row.concept) and not self._live(row.concept):
            self._create(Concept("", row.concept))

    def _live(self, label: str) -> list[str]:
        """The concepts that have a label, be they of the build or only of the corpus."""
        pool = self.pool
        if {*pool.holders(label)} <= pool.dormant:
            pool.mentioned(label)
        return [iri for iri in pool.holders(label) if iri not in pool.dormant]

    def _create(self, concept: Concept) -> str:
        """Add a concept, under the IRI that it was published with if it has one."""
        pool, wanted = self.pool, key(concept.label)
        earlier = [pool.concepts[x] for x in pool.holders(concept.label) if x in pool.dormant]
        if not earlier:
            return pool.create(concept)
        iri = min(earlier, key=lambda other: key(other.label) != wanted).iri
        pool.dormant.remove(iri)
        return pool.put(replace(concept, iri=iri))

    def _split(self, row: Decision) -> Ruling | None:
        pool, wanted = self.pool, key(row.target)
        if not (iri := self._own(row)):
            return None
        # Until the merges are made, the label may still be on a concept that will join this one.
        holders = [iri] if iri in pool.holders(row.target) else self._live(row.target)
        holders = holders or pool.holders(row.target)
        if not holders:
            warn(row, f"{row.target!r} is not a label of that concept, so the row has no effect.")
            return None
        part = holders[0]
        whole = pool.concepts[part]
        if part == iri or (key(whole.label) != wanted and not whole.foreign):
            rest = [label for label in whole.labels if key(label) != wanted]
            if not rest:
                warn(row, "the concept has no label that is more than a spelling of this one.")
                return None
            if key(whole.label) == wanted:
                rest.sort(key=lambda label: key(label) != key(row.concept))
            pool.relabel(part, rest)
            spellings = [label for label in whole.labels if key(label) == wanted]
            if key(whole.label) == wanted and part not in pool.reserved:
                # Nothing is published under the IRI yet, so it stays with the label that gave it.
                rested = pool.create(pool.concepts[part])
                pool.relabel(part, spellings)
                iri = rested if part == iri else iri
            else:
                part = self._create(
                    Concept("", spellings[0], tuple(spellings[1:]), score=whole.score)
                )
        self.rulings += [Ruling(row, iri), Ruling(row, part)]
        return Ruling(row, iri, part)

    def _check_apart(self, split: Ruling) -> None:
        pool, label = self.pool, split.decision.target
        whole = pool.follow(split.source)
        if whole in pool.holders(label):
            rows = [
                x.decision
                for x in self.rulings
                if pool.follow(x.source) == whole and x.action != "split"
            ]
            problem = f"Contradiction: {label!r} is split from a concept and given back to it."
            raise conflict(problem, split.decision, *rows)

    def _merge(self) -> None:
        pool, merges = self.pool, []
        for row in self._rows["merge"]:
            if (iri := self._own(row)) and (target := self.concept(row, row.target)):
                self.rulings.append(Ruling(row, target))
                if iri != target:
                    merges.append(Ruling(row, iri, target))
        refuse_merge_cycles(merges)
        first: dict[str, Ruling] = {}
        for merge in merges:
            if first.setdefault(merge.source, merge) is merge:
                pool.join(merge.source, pool.follow(merge.target))
        for merge in merges:
            if pool.follow(merge.source) != pool.follow(merge.target):
                problem = "Contradiction: a concept is merged into two different ones."
                raise conflict(problem, first[merge.source].decision, merge.decision)

    def _rename(self) -> None:
        pool = self.pool
        rows_of: defaultdict[str, list[Decision]] = defaultdict(list)
        for row in self._rows["rename"]:
            if iri := self._own(row):
                rows_of[iri].append(row)
                self.rulings.append(Ruling(row, iri))
        last = {iri: _last_rename(rows) for iri, rows in rows_of.items()}
        first: dict[str, Decision] = {}
        for row in last.values():
            if (other := first.setdefault(key(row.target), row)) is not row:
                raise conflict("Contradiction: two concepts get the same label.", other, row)
        for iri, row in last.items():
            between = [earlier.target for earlier in rows_of[iri]]
            pool.relabel(iri, [row.target, *pool.concepts[iri].labels, *between])
        for iri, row in last.items():
            for namesake in pool.holders(row.target):
                if namesake != iri and namesake not in pool.dormant:
                    self._make_way(namesake, iri, row)

    def _make_way(self, iri: str, renamed: str, row: Decision) -> None:
        """Take a label from the concept that had it, so that it names the renamed one alone."""
        pool, wanted = self.pool, key(row.target)
        namesake = pool.concepts[iri]
        if namesake.foreign:
            raise InputError(
                f"{cite(row)}: the extended file has a concept {row.target!r}. "
                "Write merge in place of rename, or choose another label."
            )
        if key(namesake.label) != wanted:
            pool.relabel(iri, [label for label in namesake.labels if key(label) != wanted])
        elif key(iri) in self._rejections:
            pool.dormant.add(iri)
        elif rejection := self._rejections.get(wanted):
            problem = f"{row.target!r} names both {iri} and {renamed}; reject one by its IRI."
            raise conflict(problem, row, rejection)
        else:
            warn(row, f"{namesake.label!r} was a concept of its own, so the two are merged.")
            pool.join(iri, renamed)

    def _label(self, row: Decision) -> None:
        pool = self.pool
        if iri := self._own(row):
            if {*pool.holders(row.target)} - {iri} - pool.dormant:
                warn(row, f"another concept is called {row.target!r} too; merge would join them.")
            pool.relabel(iri, [*pool.concepts[iri].labels, row.target])
            self.rulings.append(Ruling(row, iri))


def _last_rename(rows: Sequence[Decision]) -> Decision:
    """Of one concept's renames, the one whose label no other goes on to replace."""
    replaced: defaultdict[str, set[str]] = defaultdict(set)
    for row in rows:
        replaced[key(row.concept)].add(row.target)
    last = {row.target: row for row in rows if replaced[key(row.target)] <= {row.target}}
    if len(last) != 1:
        raise conflict("Contradiction: a concept has one preferred label.", *rows)
    return next(iter(last.values()))
