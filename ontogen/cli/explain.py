"""`ontogen explain`: all that a file says about one concept, with the reasons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ontogen.cli.terminal import counted, echo_lines, listed, wrapped
from ontogen.errors import InputError
from ontogen.records import BROADER, DECISION, HIERARCHICAL, IS_A, PART_OF, RELATED

if TYPE_CHECKING:
    from ontogen.ontology import Ontology
    from ontogen.records import Concept, Decision, Evidence, Link, Match

# `tree` lists all of a concept's children; here they only give a taste.
CHILDREN_LINES = 3


@click.command("explain", short_help="Show why a concept is there and why it has its parents.")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("concept")
def command(file: Path, concept: str) -> None:
    """Show why CONCEPT is in FILE and why it has its parents and other links.

    CONCEPT is any of the concept's labels, or its IRI.
    """
    from ontogen.rdf.read import load

    ontology = load(file)
    try:
        found = ontology.concept(concept)
    except InputError:
        for decision in _decisions_about(ontology, [concept]):
            if decision.action == "reject" and not decision.target:
                note = f" Its note: {decision.note!r}." if decision.note else ""
                message = f"There is no concept {concept!r}: a decision rejected it.{note}"
                raise InputError(message) from None
        raise
    echo_lines(_explanation(ontology, found))


def _decisions_about(ontology: Ontology, names: Iterable[str]) -> list[Decision]:
    if not ontology.decisions:
        return []
    from ontogen.text.keys import key

    keys = {key(name) for name in names}
    return [d for d in ontology.decisions if keys & {key(d.concept), key(d.target)}]


def _explanation(ontology: Ontology, concept: Concept) -> Iterator[str]:
    kind = "retired" if concept.deprecated else "individual" if concept.individual else "class"
    yield f"{concept.label} [{kind}]"
    yield f"  {concept.iri}"
    yield from listed(concept.alt_labels, "    ", "  Other labels: ")
    topics = [f"[{topic.label}]" for topic in ontology.topics if concept.iri in topic.concepts]
    yield from listed(topics, "    ", "  Topics: ", CHILDREN_LINES)
    links = sorted(ontology.links_of(concept), key=lambda link: -(link.confidence or 0))
    built_in = (*HIERARCHICAL, PART_OF, RELATED)
    parents = [x for x in links if x.relation in HIERARCHICAL and x.source == concept.iri]
    children = [c.label + " [individual]" * c.individual for c in ontology.children(concept)]
    decisions = _decisions_about(ontology, [concept.iri, *concept.labels])
    sections = {
        "Retired": _retirement(ontology, concept),
        "Definition": _definition(concept),
        "Why it is here": _reasons(concept),
        "Parents": _links(ontology, concept, parents) if parents else _no_parent(concept),
        f"Children ({len(children):,})": listed(children, "  ", lines=CHILDREN_LINES),
        "Part of and parts": _links(ontology, concept, (x for x in links if x.relation == PART_OF)),
        "Other relations": _links(
            ontology, concept, (x for x in links if x.relation not in built_in)
        ),
        "Related": _links(ontology, concept, (x for x in links if x.relation == RELATED)),
        "DBpedia": _match(concept.match),
        "Decisions, which beat the evidence": _decisions(decisions),
    }
    for heading, section in sections.items():
        if lines := list(section):
            yield from ("", heading, *lines)


def _retirement(ontology: Ontology, concept: Concept) -> Iterator[str]:
    if concept.replaced_by:
        labels = {other.iri: other.label for other in (*ontology.concepts, *ontology.retired)}
        yield f"  replaced by {labels.get(concept.replaced_by, concept.replaced_by)}"
    elif concept.deprecated:
        yield "  It keeps its IRI, but stands outside the hierarchy. Nothing replaces it."


def _no_parent(concept: Concept) -> list[str]:
    return [] if concept.deprecated else ["  none"]


def _definition(concept: Concept) -> Iterator[str]:
    if definition := concept.definition:
        yield from wrapped(definition.text, "  ")
        source = definition.evidence
        facts = [_finding(source), _place(source)] if source else []
        facts += [] if definition.confidence is None else [_confidence(definition.confidence)]
        yield from wrapped("; ".join(filter(None, facts)), "    ")


def _reasons(concept: Concept) -> Iterator[str]:
    facts = []
    if concept.mention_count is not None:
        facts.append(counted(concept.mention_count, "mention"))
    if concept.document_count is not None:
        facts.append(f"in {counted(concept.document_count, 'document')}")
    score = [] if concept.score is None else [f"score {concept.score:.3g}"]
    yield from wrapped(", ".join(filter(None, [" ".join(facts), *score])), "  ")
    yield from _evidence(concept.evidence, "  ")
    if concept.foreign:
        yield "  It comes from an ontology that ontogen did not learn."
    elif not (facts or score or concept.evidence or concept.deprecated):
        yield "  The file holds no evidence for it."


def _links(ontology: Ontology, concept: Concept, links: Iterable[Link]) -> Iterator[str]:
    for link in links:
        source, target = ontology.concept(link.source), ontology.concept(link.target)
        verb = {
            IS_A: "is an instance of" if source.individual else "is a kind of",
            BROADER: "is grouped under",
            PART_OF: "is part of",
        }.get(link.relation, link.relation)
        statement = f"{source.label} {verb} {target.label}"
        if link.relation == RELATED:
            statement = (target if source.iri == concept.iri else source).label
        if link.decided:
            statement += " (by decision)"
        elif link.confidence is not None:
            statement += f" ({_confidence(link.confidence)})"
        yield f"  {statement}"
        yield from _evidence(link.evidence, "    ")


def _evidence(pieces: Iterable[Evidence], indent: str) -> Iterator[str]:
    previous = None
    for piece in sorted(pieces, key=lambda piece: piece.rule != DECISION):
        if _finding(piece) != previous:
            previous = _finding(piece)
            yield from wrapped(previous, indent + "    ", indent)
        if piece.quotation:
            yield from wrapped(f"“{piece.quotation}”", indent + "   ", indent + "  ")
        if place := _place(piece):
            yield f"{indent}   {place}"


def _finding(piece: Evidence) -> str:
    return f"{piece.rule}: {piece.detail}" if piece.detail else piece.rule


def _place(piece: Evidence) -> str:
    if piece.document is None:
        return ""
    page = "" if piece.page is None else f", page {piece.page}"
    span = "" if piece.start is None else f", characters {piece.start}-{piece.end}"
    return f"in {piece.document}{page}{'' if piece.quotation else span}"


def _confidence(value: float) -> str:
    return f"confidence {value:.2f}"


def _match(match: Match | None) -> Iterator[str]:
    if match is None:
        return
    if match.resource:
        links = "" if match.link_count is None else f" ({counted(match.link_count, 'link')})"
        yield f"  matched, as {'an exact' if match.exact else 'a close'} match{links}"
        yield f"  {match.resource}"
    elif match.status == "unchecked":
        yield "  unchecked: the service gave no answer"
    else:
        yield f"  {match.status}"
    if match.text_hits is not None:
        yield f"  {counted(match.text_hits, 'text hit')}: resources whose text has all its words"


def _decisions(decisions: Iterable[Decision]) -> Iterator[str]:
    for decision in decisions:
        text = f"{decision.action} {decision.concept}"
        text += f" → {decision.target}" if decision.target else ""
        text += f" ({decision.relation})" if decision.relation else ""
        yield from wrapped(text + (f": “{decision.note}”" if decision.note else ""), "    ", "  ")
