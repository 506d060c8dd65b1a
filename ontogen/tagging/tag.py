"""Choosing, of the concepts that a document mentions, those that it is most about."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from ontogen.graphs import adjacency, reachable
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL, Concept, Document
from ontogen.tagging.mentions import LabelFinder
from ontogen.text.keys import words
from ontogen.text.lexicon import zipf

# About as many subjects as an indexer gives an article.
MAX_TAGS = 5
# A concept that weighs less than this share of the heaviest is only mentioned in passing.
MIN_SHARE = 0.25
# A query for a concept finds its descendants' documents, so beside a more specific tag it is
# kept only when it weighs this many times as much.
GENERAL_FACTOR = 1.5
# A text returns to its subject. Without this, any rare phrase that it uses once would be a tag.
SINGLE_MENTION = 0.5
# Titles and first sentences name the subject.
OPENING_SHARE, OPENING_FACTOR = 0.1, 1.5
# On the Zipf scale, "the" is above the first and words such as "ligament" are near the second.
COMMONEST, RARE = 7.0, 3.0


@dataclass(frozen=True, slots=True)
class Tag:
    """A concept that a document is about."""

    concept: Concept
    mentions: int
    weight: float
    """As a share of the weight of the document's first tag."""


def tag_documents(
    ontology: Ontology,
    documents: Iterable[Document],
    progress: Callable[[str], None] = lambda message: None,
) -> dict[str, list[Tag]]:
    """For each document's id, its tags, the heaviest first."""
    finder = LabelFinder(ontology)
    mentions = {}
    for number, document in enumerate(documents, 1):
        progress(f"Tagging document {number:,}")
        counts, first = finder.count(document.text)
        mentions[document.id] = counts, {iri for iri in first if first[iri] <= OPENING_SHARE}
    spread = Counter(iri for counts, _ in mentions.values() for iri in counts)
    concepts = {concept.iri: concept for concept in ontology.concepts}
    # The root lets rarity decide between near equals, but not outweigh many mentions.
    rarity = {
        iri: math.sqrt(math.log(1 + len(mentions) / holding) * _unusualness(concepts[iri].label))
        for iri, holding in spread.items()
    }
    parents = adjacency((x.source, x.target) for x in ontology.links if x.relation in HIERARCHICAL)
    ancestors = lru_cache(maxsize=4096)(lambda iri: reachable(iri, parents))
    tags = {}
    for name, (counts, opening) in mentions.items():
        weights = {
            iri: (count if count > 1 else SINGLE_MENTION)
            * rarity[iri]
            * (OPENING_FACTOR if iri in opening else 1)
            for iri, count in counts.items()
        }
        chosen = _heaviest(weights, ancestors)
        tags[name] = [Tag(concepts[i], counts[i], weights[i] / weights[chosen[0]]) for i in chosen]
    return tags


def _unusualness(label: str) -> float:
    """Rarity in general English, which needs no other document to compare with."""
    lacks = sum(max(0.0, COMMONEST - max(RARE, zipf(word))) for word in words(label))
    return 1 + lacks


def _heaviest(weights: Mapping[str, float], ancestors: Callable[[str], set[str]]) -> list[str]:
    """The heaviest concepts, where a specific one takes the place of those above it."""
    least = MIN_SHARE * max(weights.values(), default=0)
    chosen: list[str] = []
    for iri in sorted(weights, key=lambda iri: (-weights[iri], iri)):
        if weights[iri] < least or len(chosen) == MAX_TAGS:
            break
        if not any(iri in ancestors(other) for other in chosen):
            replaced = {
                x
                for x in ancestors(iri).intersection(chosen)
                if weights[x] < GENERAL_FACTOR * weights[iri]
            }
            chosen = [other for other in chosen if other not in replaced] + [iri]
    return chosen
