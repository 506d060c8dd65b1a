"""Checks of any SKOS or OWL file. Each is one function that yields what is at fault."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ontogen.rdf.checks import hierarchy, labels, owl, skos
from ontogen.rdf.checks.subject import Subject
from ontogen.rdf.syntax import read_triples

ERROR, WARNING = "error", "warning"

CHECKS: dict[str, tuple[str, Callable[[Subject], Iterable[str]]]] = {
    "cycle": (ERROR, hierarchy.cycles),
    "part-cycle": (ERROR, hierarchy.part_cycles),
    "implied-link": (WARNING, hierarchy.implied_links),
    "part-and-kind": (WARNING, hierarchy.parts_that_are_kinds),
    "top-concept": (ERROR, hierarchy.top_concepts_with_parents),
    "unmarked-top-concept": (WARNING, hierarchy.unmarked_top_concepts),
    "skos-S9": (ERROR, skos.schemes_that_are_concepts),
    "skos-S13": (ERROR, labels.labels_of_two_kinds),
    "skos-S14": (ERROR, labels.several_preferred_labels),
    "skos-S27": (ERROR, skos.related_ancestors),
    "skos-S37": (ERROR, skos.collections_that_are_more),
    "skos-S46": (ERROR, skos.clashing_matches),
    "missing-label": (WARNING, labels.missing_labels),
    "duplicate-label": (WARNING, labels.duplicate_labels),
    "undeclared-concept": (WARNING, skos.undeclared_concepts),
    "undeclared-term": (ERROR, owl.undeclared_terms),
    "property-kind": (ERROR, owl.misused_properties),
    "not-owl-dl": (ERROR, owl.constructs_outside_dl),
}


@dataclass(frozen=True, order=True)
class Finding:
    """One fault. The message names the concepts."""

    severity: str
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.severity} [{self.code}] {self.message}"


def check(path: Path, reasoner: bool = False) -> Iterator[Finding]:
    """Every fault of an RDF file. The reasoner's come last, so its failure hides no other."""
    subject = Subject(read_triples(path))
    yield from sorted(
        {
            Finding(severity, code, message)
            for code, (severity, faults) in CHECKS.items()
            for message in faults(subject)
        }
    )
    if reasoner:
        from ontogen.rdf.checks.reasoner import contradictions

        yield from sorted(Finding(ERROR, *fault) for fault in contradictions(subject))
