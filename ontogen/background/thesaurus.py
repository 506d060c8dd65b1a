"""What the hierarchy needs of any background, and a user's own file in that shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ontogen.graphs import adjacency
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL
from ontogen.text.keys import key


class Sense(NamedTuple):
    """One meaning, and the meanings directly above it."""

    labels: tuple[str, ...]
    gloss: str
    parents: tuple[str, ...]
    individual: bool = False
    abstract: bool = False
    """So general that it would be a junk drawer."""


class Thesaurus(Protocol):
    """Labels, their meanings, and a hierarchy of meanings."""

    name: str
    general: bool
    """Whether it covers the whole language, so that a word may have another meaning here."""

    def senses(self, label: str) -> Sequence[str]:
        """The ids of a label's meanings, the commonest first."""

    def sense(self, id: str) -> Sense:
        """The meaning with this id."""


class OwnThesaurus:
    """A SKOS or OWL file."""

    general = False

    def __init__(self, ontology: Ontology, name: str) -> None:
        self.name = name
        self._concepts = {concept.iri: concept for concept in ontology.concepts}
        self._named = adjacency(
            dict.fromkeys((key(text), c.iri) for c in ontology.concepts for text in c.labels)
        )
        self._parents = adjacency(
            (link.source, link.target) for link in ontology.links if link.relation in HIERARCHICAL
        )

    def senses(self, label: str) -> Sequence[str]:
        return self._named.get(key(label), ())

    def sense(self, id: str) -> Sense:
        concept = self._concepts[id]
        gloss = concept.definition.text if concept.definition else ""
        return Sense(concept.labels, gloss, tuple(self._parents.get(id, ())), concept.individual)
