"""The frozen values that pass between stages and make up an ontology."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

IS_A = "is-a"
"""`rdfs:subClassOf` with `skos:broader`; `rdf:type` where the source is an individual."""
BROADER = "broader"
"""`skos:broader` alone: a grouping that is not is-a."""
RELATED = "related"
PART_OF = "part-of"
HIERARCHICAL = (IS_A, BROADER)
BUILT_IN_RELATIONS = (IS_A, BROADER, RELATED, PART_OF)
"""Any other relation is a verb, such as "inhibits" or "binds to"."""

DECISION = "decision"
"""The rule of evidence that comes from a user's decision."""


@dataclass(frozen=True, slots=True)
class Document:
    """A text, and the name by which evidence refers to it."""

    id: str
    text: str
    pages: tuple[int, ...] = ()
    """The offset in `text` at which each page starts, where the source has pages."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """One reason for a statement. Where there is a quotation, it is `text[start:end]`."""

    rule: str
    detail: str | None = None
    """What the rule found, such as counts. Never a passage of the corpus."""
    document: str | None = None
    page: int | None = None
    start: int | None = None
    end: int | None = None
    quotation: str | None = None


@dataclass(frozen=True, slots=True)
class Definition:
    """A sentence of the corpus, or of the user, that says what a concept is."""

    text: str
    confidence: float | None = None
    evidence: Evidence | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """What DBpedia said about a concept."""

    status: Literal["matched", "unmatched", "unchecked"]
    resource: str | None = None
    exact: bool = False
    """`skos:exactMatch` rather than `skos:closeMatch`."""
    link_count: int | None = None
    text_hits: int | None = None


@dataclass(frozen=True, slots=True)
class Concept:
    """A class, or a named individual."""

    iri: str
    label: str
    alt_labels: tuple[str, ...] = ()
    individual: bool = False
    score: float | None = None
    """How much the concept belongs to the field; higher ranks first."""
    document_count: int | None = None
    mention_count: int | None = None
    evidence: tuple[Evidence, ...] = ()
    """Why the concept is in the ontology."""
    definition: Definition | None = None
    match: Match | None = None
    deprecated: bool = False
    replaced_by: str | None = None
    foreign: bool = False
    """Someone else's concept, whose statements are carried as they are and never rewritten."""

    @property
    def labels(self) -> tuple[str, ...]:
        """The preferred label, then the others."""
        return (self.label, *self.alt_labels)


@dataclass(frozen=True, slots=True)
class Link:
    """`source` `relation` `target`, by IRI: child is-a parent, part part-of whole."""

    source: str
    target: str
    relation: str = IS_A
    confidence: float | None = None
    evidence: tuple[Evidence, ...] = ()

    @property
    def decided(self) -> bool:
        """Whether a user's decision, which beats any evidence, put the link there."""
        return any(piece.rule == DECISION for piece in self.evidence)


@dataclass(frozen=True, slots=True)
class Topic:
    """A theme of the corpus."""

    number: int
    words: tuple[tuple[str, float], ...]
    """Words with their tf-itf weights, the heaviest first."""
    concepts: tuple[str, ...] = ()
    """The IRIs of its concepts; in an `Ontology`, the best first."""

    @property
    def label(self) -> str:
        """Such as "topic 3: search, web, engine"."""
        return f"topic {self.number}: " + ", ".join(word for word, _ in self.words[:3])


@dataclass(frozen=True, slots=True, order=True)
class Decision:
    """One row of a decisions file."""

    action: str
    concept: str
    target: str = ""
    relation: str = ""
    note: str = ""
    origin: str = field(default="", compare=False)
    """The file and row, for messages. It is not stored."""


@dataclass(frozen=True, slots=True)
class Run:
    """How an ontology was built."""

    version: str
    settings: tuple[str, ...] = ()
    """The settings that affect the result, each as a line of TOML."""
    documents: int | None = None
    words: int | None = None
    candidates: int | None = None
