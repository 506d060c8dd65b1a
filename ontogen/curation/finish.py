"""Guidance applied to the finished ontology: what is carried over, and what is retired."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ontogen.curation.definitions import decided_definition
from ontogen.curation.guidance import Guidance
from ontogen.curation.links import enforce
from ontogen.curation.rulings import DEFINITION, Curated, Ruling
from ontogen.iris import PLACEHOLDER_BASE
from ontogen.ontology import Ontology
from ontogen.records import Concept


def finish(ontology: Ontology, curated: Curated, guidance: Guidance) -> Ontology:
    """Add decided definitions, published matches, retired concepts and the extended file."""
    if not (guidance.decisions or guidance.previous or guidance.extended):
        return ontology
    quotes = not ontology.run or "quotes = false" not in ontology.run.settings
    ontology = replace(
        ontology,
        concepts=tuple(_concepts(ontology, curated, guidance, quotes=quotes)),
        retired=tuple(_retired(ontology, curated, guidance)),
        links=tuple(enforce(ontology.links, curated)),
        # The sentence that a row accepts or rejects is corpus text.
        decisions=tuple(
            replace(row, target="") if row.relation == DEFINITION and not quotes else row
            for row in guidance.decisions
        ),
    )
    return _with_extended(ontology, guidance.extended) if guidance.extended else ontology


def _concepts(
    ontology: Ontology, curated: Curated, guidance: Guidance, *, quotes: bool
) -> Iterator[Concept]:
    published = {concept.iri: concept for concept in guidance.published()}
    reasons: defaultdict[str, list[Ruling]] = defaultdict(list)
    definitions: defaultdict[str, list[Ruling]] = defaultdict(list)
    for x in curated.rulings:
        if x.relation != DEFINITION:
            if not x.target or x.action == "add":
                reasons[x.source].append(x)
        elif quotes or x.action == "define":
            definitions[x.source].append(x)
    for concept in ontology.concepts:
        before = published.get(concept.iri, concept)
        yield replace(
            concept,
            evidence=(*concept.evidence, *(x.evidence for x in reasons[concept.iri])),
            definition=decided_definition(
                concept.definition, before.definition, definitions[concept.iri]
            ),
            match=before.match,
        )


def _retired(ontology: Ontology, curated: Curated, guidance: Guidance) -> Iterator[Concept]:
    live = {concept.iri for concept in ontology.concepts}
    gone = {concept.iri: concept for concept in guidance.published() if concept.iri not in live}
    for iri, concept in gone.items():
        # An earlier replacement may itself have been merged by now.
        replacement = curated.replacements.get(iri)
        if not replacement and concept.replaced_by:
            replacement = curated.replacements.get(concept.replaced_by, concept.replaced_by)
        yield Concept(
            iri,
            concept.label,
            concept.alt_labels,
            concept.individual,
            deprecated=True,
            replaced_by=replacement if replacement in live else None,
        )


def _with_extended(ontology: Ontology, extended: Ontology) -> Ontology:
    """The extended file's own records take the place of their working copies."""
    theirs = {concept.iri for concept in extended.concepts}
    has_header = extended.iri != PLACEHOLDER_BASE.rstrip("/")
    return replace(
        ontology,
        iri=extended.iri if has_header else ontology.iri,
        concepts=(*extended.concepts, *(c for c in ontology.concepts if c.iri not in theirs)),
        retired=(*extended.retired, *ontology.retired),
        links=(
            *extended.links,
            *(x for x in ontology.links if x.evidence or x.source not in theirs),
        ),
        statements=extended.statements,
    )
