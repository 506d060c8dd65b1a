"""Decisions once their names are known to be concepts, and what to say when they are not."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from ontogen.errors import InputError
from ontogen.records import DECISION, IS_A, Concept, Decision, Evidence

DEFINITION = "definition"
"""In the `relation` column: the row is about the concept's definition."""

logger = logging.getLogger("ontogen")


@dataclass(frozen=True, slots=True)
class Ruling:
    """A decision about `source`, or about its link to `target`, by IRI."""

    decision: Decision
    source: str
    target: str = ""

    @property
    def action(self) -> str:
        """The decision's action."""
        return self.decision.action

    @property
    def relation(self) -> str:
        """The relation of the link, or `DEFINITION`."""
        return DEFINITION if self.action == "define" else self.decision.relation or IS_A

    @property
    def evidence(self) -> Evidence:
        """The decision as a reason. It names no row, since the order of rows must not matter."""
        note = self.decision.note
        return Evidence(DECISION, f"{self.action}: {note}" if note else self.action)


@dataclass(frozen=True, slots=True)
class Curated:
    """The concepts after the user's guidance, and what the later steps need to know of it."""

    concepts: list[Concept]
    """Best first. Rejected ones are still in place, so that their children can move up."""
    pinned: frozenset[str] = frozenset()
    """The IRIs that stay whatever the budget."""
    rejected: frozenset[str] = frozenset()
    replacements: Mapping[str, str] = field(default_factory=dict)
    """For each concept that was merged, the one that it joined."""
    rulings: tuple[Ruling, ...] = ()


def names_link(decision: Decision) -> bool:
    """Whether the row's target is a concept to which it is, or is not to be, linked."""
    linking = decision.action in ("accept", "reject", "add", "move")
    return linking and bool(decision.target) and decision.relation != DEFINITION


def cite(decision: Decision) -> str:
    """Such as "review.csv, row 4 (move 'rib', 'bone')"."""
    cells = ", ".join(map(repr, filter(None, (decision.concept, decision.target))))
    row = f"{decision.action} {cells}" + (f", {decision.relation}" if decision.relation else "")
    return f"{decision.origin} ({row})" if decision.origin else row


def conflict(problem: str, *decisions: Decision) -> InputError:
    """The error for rows that cannot all hold."""
    rows = "".join(f"\n  {line}" for line in dict.fromkeys(map(cite, decisions)))
    return InputError(f"{problem} Change or remove one of these decisions:{rows}")


def warn(decision: Decision, problem: str) -> None:
    """Say that a row did not do all that its author may expect."""
    logger.warning("%s: %s", cite(decision), problem)


def warn_unknown(decision: Decision, name: str) -> None:
    """Say that a row names a concept which does not exist."""
    warn(decision, f"{name!r} matches no concept, so the row has no effect.")


def warn_foreign(decision: Decision, label: str) -> None:
    """Say that a row would change a concept of the extended file."""
    warn(decision, f"{label!r} belongs to the extended file, which stays as it is. Edit it there.")
