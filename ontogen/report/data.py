"""An ontology as the JSON that the page's scripts read.

Concepts refer to each other by their place in the list, and empty fields are left out.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from ontogen.curation.rulings import DEFINITION
from ontogen.ontology import Ontology
from ontogen.outline import Outline
from ontogen.records import IS_A, Concept, Decision, Evidence, Link
from ontogen.report.highlight import highlight
from ontogen.report.names import Names, addresses
from ontogen.report.queue import DOUBTFUL_BELOW, Item, fixed_concepts, is_decided

Json = dict[str, Any]

_TARGET_IS_TEXT = ("rename", "label", "define")


def page_data(ontology: Ontology, top: Outline, queue: Sequence[Item]) -> Json:
    """Everything that the scripts show, with a fingerprint under which a review is stored."""
    writer = _Writer(ontology, top)
    data = {
        "concepts": [writer.concept(concept) for concept in writer.concepts],
        "links": [writer.link(link) for link in ontology.links],
        "groups": [
            {
                "label": group.topic.label if group.topic else "other concepts",
                "concepts": [writer.ids[concept.iri] for concept in group.concepts],
            }
            for group in top.groups
        ],
        "queue": [{"kind": i.kind, "index": i.index, "affected": i.affected} for i in queue],
        "decisions": [writer.decision(decision) for decision in ontology.decisions],
        "doubtfulBelow": DOUBTFUL_BELOW,
    }
    return data | {"fingerprint": sha256(json.dumps(data).encode()).hexdigest()[:16]}


class _Writer:
    def __init__(self, ontology: Ontology, top: Outline) -> None:
        self.concepts = (*ontology.concepts, *ontology.retired)
        self.ids = {concept.iri: index for index, concept in enumerate(self.concepts)}
        self.addresses = addresses(ontology)
        self.names = Names(ontology)
        self.descendants = top.descendants
        self.fixed = fixed_concepts(ontology)

    def concept(self, concept: Concept) -> Json:
        match = concept.match
        return _filled(
            iri=concept.iri,
            address=self.addresses[concept.iri],
            name=None if concept.deprecated else self.names.name_of(concept.iri),
            label=concept.label.strip() or concept.iri,
            altLabels=concept.alt_labels,
            individual=concept.individual or None,
            documents=concept.document_count,
            mentions=concept.mention_count,
            descendants=self.descendants.get(concept.iri) or None,
            definition=_definition(concept),
            evidence=[_evidence(piece, {"source": concept.labels}) for piece in concept.evidence],
            match=match and _filled(status=match.status, resource=match.resource),
            fixed=(concept.iri in self.fixed) or None,
            retired=concept.deprecated or None,
            replacedBy=self.ids.get(concept.replaced_by or ""),
        )

    def link(self, link: Link) -> Json:
        ends = {"source": self.ids[link.source], "target": self.ids[link.target]}
        labels = {role: self.concepts[index].labels for role, index in ends.items()}
        return _filled(
            **ends,
            relation=link.relation,
            confidence=_share(link.confidence),
            evidence=[_evidence(piece, labels) for piece in sorted(link.evidence, key=_is_bare)],
        )

    def decision(self, decision: Decision) -> Json:
        def id_of(name: str) -> int | None:
            return self.ids.get(self.names.iri_of(name) or "") if name else None

        is_text = decision.action in _TARGET_IS_TEXT or decision.relation == DEFINITION
        return {
            "action": decision.action,
            "concept": id_of(decision.concept),
            "target": None if is_text else id_of(decision.target),
            "relation": decision.relation or IS_A,
            "names": [decision.concept, decision.target],
            "note": decision.note,
            "earlier": True,
        }


def _definition(concept: Concept) -> Json | None:
    if (definition := concept.definition) is None:
        return None
    return _filled(
        text=definition.text,
        marked=highlight(definition.text, {"source": concept.labels}),
        confidence=_share(definition.confidence),
        evidence=definition.evidence and _source(definition.evidence),
        status="accepted" if is_decided(definition) else None,
    )


def _evidence(piece: Evidence, labels: Mapping[str, Sequence[str]]) -> Json:
    quotation = highlight(piece.quotation, labels) if piece.quotation else None
    return _source(piece) | _filled(quotation=quotation)


def _source(piece: Evidence) -> Json:
    place = [piece.document, piece.page and f"page {piece.page}"]
    if piece.quotation is None and piece.start is not None:
        place.append(f"characters {piece.start}–{piece.end}")
    return _filled(
        rule=piece.rule, detail=piece.detail, place=", ".join(str(p) for p in place if p) or None
    )


def _is_bare(piece: Evidence) -> bool:
    return piece.quotation is None


def _share(confidence: float | None) -> float | None:
    """A hand-edited file can hold NaN, which JSON cannot."""
    return confidence if confidence is not None and 0 <= confidence <= 1 else None


def _filled(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, (), [])}
