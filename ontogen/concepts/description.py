"""What the file says of each concept that is kept: its counts, a sentence and its topics."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.ontology import Ontology
from ontogen.records import Concept, Definition, Evidence, Topic

SECOND_TOPIC = 0.8
"""A concept also belongs to a topic that has this much of the weight of its main one."""
_GOOD_LENGTH = 120
"""Characters: a sentence rather than a heading, and quick to read."""


def described(
    usage: Usage, kept: Collection[str], defined: Mapping[str, Definition]
) -> list[Concept]:
    """The kept concepts, with their counts, definitions, and a sentence that mentions each."""
    document_of = np.array([span.document for span in usage.passages.spans])
    documents = np.diff(usage.matrix(document_of[usage.passage], document_of[-1] + 1).indptr)
    sentences = usage.index.sentences[usage.sentence]
    awkward = np.abs(sentences["end"] - sentences["start"] - _GOOD_LENGTH) // 40
    awkward += 10 * ~usage.is_whole
    concepts = []
    for number, concept in enumerate(usage.concepts):
        if concept.iri not in kept:
            continue
        if usage.mentions[number] and not concept.foreign:
            rows = usage.rows(number)
            example = usage.quote("mention", usage.sentence[rows][awkward[rows].argmin()])
            concept = replace(
                concept,
                document_count=int(documents[number]),
                mention_count=int(usage.mentions[number]),
                evidence=(*concept.evidence, example),
                definition=defined.get(concept.iri),
            )
        concepts.append(concept)
    return concepts


def topics_of(
    usage: Usage, kept: Collection[str], assigned: Mapping[str, Sequence[int]]
) -> list[Topic]:
    """Each topic with its concepts: those assigned to it, or else those that occur with it."""
    members: list[list[str]] = [[] for _ in usage.themes.words]
    strong = usage.topics >= SECOND_TOPIC * usage.topics.max(axis=1, keepdims=True)
    for number, concept in enumerate(usage.concepts):
        if concept.iri in kept and usage.mentions[number]:
            given = [topic - 1 for key in usage.keys[number] for topic in assigned.get(key, ())]
            best = np.argsort(-usage.topics[number], kind="stable")[:2]
            for topic in given or best[strong[number, best]].tolist():
                members[topic].append(concept.iri)
    return [
        Topic(number, tuple((w.shown, float(f"{w.weight:.4g}")) for w in words), tuple(iris))
        for number, (words, iris) in enumerate(zip(usage.themes.words, members, strict=True), 1)
    ]


def unquoted(ontology: Ontology) -> Ontology:
    """The ontology without the corpus's sentences. The offsets still find them."""

    def bare(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
        return tuple(replace(piece, quotation=None) for piece in evidence)

    return replace(
        ontology,
        concepts=tuple(replace(c, evidence=bare(c.evidence)) for c in ontology.concepts),
        links=tuple(replace(link, evidence=bare(link.evidence)) for link in ontology.links),
    )
