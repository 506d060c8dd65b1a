"""What the user brings to a build besides the corpus."""

from __future__ import annotations

from dataclasses import dataclass

from ontogen.errors import InputError
from ontogen.iris import PLACEHOLDER_BASE, namespace
from ontogen.ontology import Ontology
from ontogen.records import Concept, Decision


@dataclass(frozen=True)
class Guidance:
    """The decisions, the release to stay compatible with, and the user's own ontology."""

    decisions: tuple[Decision, ...] = ()
    previous: Ontology | None = None
    extended: Ontology | None = None

    def __post_init__(self) -> None:
        run = self.previous.run if self.previous and not self.extended else None
        for line in run.settings if run else ():
            setting, _, name = line.partition(" = ")
            if setting == "extend":
                raise InputError(
                    f"The previous file extends {name}, whose concepts would be lost. "
                    "Give that file again with --extend."
                )

    def base(self, base_iri: str | None) -> str:
        """The namespace of new IRIs: the one that is asked for, or else the one in use."""
        if base_iri:
            return namespace(base_iri)
        if self.previous:
            return self.previous.base
        return self.extended.base if self.extended and self.extended.run else PLACEHOLDER_BASE

    def foreign(self) -> tuple[Concept, ...]:
        """The concepts of the extended file, retired ones too."""
        return (*self.extended.concepts, *self.extended.retired) if self.extended else ()

    def published(self) -> list[Concept]:
        """The previous concepts, retired ones last, less those that an extended file governs."""
        if not self.previous:
            return []
        theirs = {concept.iri for concept in self.foreign()}
        borrowed = bool(self.extended and self.previous.run)
        return [
            concept
            for concept in (*self.previous.concepts, *self.previous.retired)
            if concept.iri not in theirs and not (borrowed and concept.foreign)
        ]
