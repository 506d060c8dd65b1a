"""What a reviewer should look at, and in which order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ontogen.ontology import Ontology
from ontogen.records import DECISION, HIERARCHICAL, PART_OF, RELATED, Definition

# Below this, a statement is expected to be wrong more than one time in five.
DOUBTFUL_BELOW = 0.8
# A statement without a confidence, as in other people's files, is as likely wrong as right.
_UNKNOWN = 0.5

KINDS = {
    "hierarchy": "Parent links",
    PART_OF: "Part-of links",
    "verb": "Other relations",
    "definition": "Definitions",
    RELATED: "Occurs-with links",
}


@dataclass(frozen=True, slots=True)
class Item:
    """A statement that no decision has settled."""

    kind: str
    index: int
    """Its place in the ontology's links; for a definition, in its concepts."""
    confidence: float | None
    affected: int
    """How many concepts are wrong if it is: the concept, and for a parent link all below it."""


def review_queue(ontology: Ontology, descendants: Mapping[str, int]) -> list[Item]:
    """Doubtful statements first, each by the number of concepts that it is expected to misplace.

    `skos:related` claims so little that those links come last, however doubtful.
    """

    def urgency(item: Item) -> tuple[bool, bool, float]:
        confidence = _UNKNOWN if item.confidence is None else item.confidence
        return item.kind == RELATED, confidence >= DOUBTFUL_BELOW, (confidence - 1) * item.affected

    return sorted(_undecided(ontology, descendants), key=urgency)


def kind_of(relation: str) -> str:
    """Which of `KINDS` a link belongs to."""
    if relation in HIERARCHICAL:
        return "hierarchy"
    return relation if relation in (PART_OF, RELATED) else "verb"


def is_decided(definition: Definition) -> bool:
    """Whether a user's decision gave the definition."""
    return definition.evidence is not None and definition.evidence.rule == DECISION


def fixed_concepts(ontology: Ontology) -> set[str]:
    """The concepts of the file that a build extended, which no decision changes."""
    return {concept.iri for concept in ontology.concepts if concept.foreign and ontology.run}


def _undecided(ontology: Ontology, descendants: Mapping[str, int]) -> Iterator[Item]:
    fixed = fixed_concepts(ontology)
    for index, link in enumerate(ontology.links):
        if not link.decided and link.source != link.target and link.source not in fixed:
            below = descendants[link.source] if link.relation in HIERARCHICAL else 0
            yield Item(kind_of(link.relation), index, link.confidence, 1 + below)
    for index, concept in enumerate(ontology.concepts):
        if concept.definition and not is_decided(concept.definition) and concept.iri not in fixed:
            yield Item("definition", index, concept.definition.confidence, 1)
