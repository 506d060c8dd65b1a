"""Step 8 of the paper: check each concept against DBpedia."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from ontogen.errors import ServiceError
from ontogen.linking.pages import Source
from ontogen.linking.senses import choose, context_of
from ontogen.ontology import Ontology
from ontogen.records import Concept, Match
from ontogen.text.keys import key

# Each label costs a request, and a thesaurus can give a concept dozens.
MAX_LABELS = 4


@dataclass(frozen=True, slots=True)
class Checked:
    """What the service said about each concept, by IRI."""

    matches: Mapping[str, Match]
    failures: int
    """How many concepts could not be checked in full."""
    problem: str | None
    """Why, for the last of them."""


def check_concepts(
    ontology: Ontology,
    source: Source,
    text_hits: Callable[[str], int] | None = None,
    progress: Callable[[str], None] = lambda message: None,
) -> Checked:
    """Look up every concept, the best first. A failure means unknown, never "no such page"."""
    matches: dict[str, Match] = {}
    failures, problem = 0, None
    for number, concept in enumerate(ontology.concepts, 1):
        progress(f"Checking concept {number:,} of {len(ontology.concepts):,}")
        # A match from an earlier run is not given up because the service is down today.
        match = concept.match
        try:
            match = _look_up(concept, ontology, source)
            if text_hits:
                match = replace(match, text_hits=text_hits(concept.label))
        except ServiceError as error:
            failures, problem = failures + 1, str(error)
            if match is None or not is_confirmed(match):
                match = Match("unchecked")
        matches[concept.iri] = match
    return Checked(matches, failures, problem)


def is_confirmed(match: Match) -> bool:
    """Whether DBpedia has a page for the concept, or texts that hold its words."""
    return match.status == "matched" or bool(match.text_hits)


def _look_up(concept: Concept, ontology: Ontology, source: Source) -> Match:
    for label in _distinct(concept.labels)[:MAX_LABELS]:
        pages = source.pages(label)
        if pages and (sense := choose(label, concept, pages, context_of(concept, ontology))):
            return Match("matched", sense.page.resource, sense.exact, source.link_count(sense.page))
    return Match("unmatched")


def _distinct(labels: Iterable[str]) -> list[str]:
    """A plural or another spelling would find the same pages."""
    first: dict[str, str] = {}
    for label in labels:
        first.setdefault(key(label), label)
    return [label for form, label in first.items() if form]
