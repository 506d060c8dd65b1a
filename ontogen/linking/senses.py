"""Which of the pages found for a label, if any, is about the concept."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from Stemmer import Stemmer

from ontogen.linking.pages import Page, split_title
from ontogen.ontology import Ontology
from ontogen.records import Concept
from ontogen.text.keys import key
from ontogen.text.lexicon import zipf

# A parent says what the concept is, and a topic only what it occurs with.
PARENT_WEIGHT = 2.0
TOPIC_WEIGHT = 1.0
# A qualifier or a class says what the page is about, and its text may mention anything.
QUALIFIER_FACTOR = 2.0
# Wikipedia gives the bare title to the usual sense. One topic word does not outweigh that.
PRIMARY_SENSE_BONUS = 1.5
# "Of", "the" and "for" occur in every description. This is the Zipf frequency of "people".
COMMON_WORD = 6.3
# Enough for a parent's sense to show in the grandparent, as in "metal" above "heavy metal".
GENERATIONS = 2

_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])")
_stemmer = Stemmer("english")


@dataclass(frozen=True, slots=True)
class Sense:
    """The page chosen for a concept."""

    page: Page
    exact: bool
    """Whether its title is the concept's preferred label, and no other sense is as likely."""


def context_of(concept: Concept, ontology: Ontology) -> dict[str, float]:
    """The weighted stems of a concept's parents and topics, without its own."""
    topics = (topic for topic in ontology.topics if concept.iri in topic.concepts)
    context = dict.fromkeys(_stems(w for topic in topics for w, _ in topic.words), TOPIC_WEIGHT)
    generation = [concept]
    for _ in range(GENERATIONS):
        generation = list({parent for c in generation for parent in ontology.parents(c)})
        context |= dict.fromkeys(_stems(parent.label for parent in generation), PARENT_WEIGHT)
    own = _stems([concept.label])
    return {stem: weight for stem, weight in context.items() if stem not in own}


def choose(
    label: str, concept: Concept, pages: Iterable[Page], context: dict[str, float]
) -> Sense | None:
    """The page that one of the concept's labels names. A page that only resembles it never is."""
    named = [(page, usual) for page in pages if (usual := _names(label, page)) is not None]
    # A short form such as "PR" has too many meanings for its usual one to be trusted.
    short_form = label != concept.label and _is_acronym(label)
    ranked = []
    for page, usual in named:
        support = _support(page, context)
        if support or (usual and not short_form):
            titled = page.title.casefold() == label.casefold()
            worth = support + PRIMARY_SENSE_BONUS * usual, titled, page.link_count or 0
            ranked.append((worth, page.resource, support, page))
    if not ranked:
        return None
    _, _, support, page = max(ranked, key=lambda entry: entry[:2])
    same_title = _same(concept.label, page.title)
    return Sense(page, exact=same_title and (support > 0 or len(named) == 1))


def _names(label: str, page: Page) -> bool | None:
    """True if the page is the label's usual sense, False if it is another, and else None."""
    if _same(label, page.title):
        return _is_acronym(label) or not _is_acronym(page.title)
    if _same(label, split_title(page.title)[0]):
        return False
    shares_word = bool({*key(label).split()} & {*key(split_title(page.title)[0]).split()})
    if any(_same(label, title) for title in page.redirects):
        # People's pets, firms and sayings redirect to them. Their other names share a word.
        return True if shares_word or "Person" not in page.types else None
    # "Mouse (computing)" leads to "Computer mouse", but "Tinkerbell (dog)" to the dog's owner.
    if shares_word and any(_same(label, split_title(title)[0]) for title in page.redirects):
        return False
    return None


def _same(label: str, title: str) -> bool:
    if _is_acronym(label):
        return label.replace(".", "") == title.replace(".", "")
    return label.casefold() == title.casefold() or key(label) == key(title) != ""


def _is_acronym(text: str) -> bool:
    return text.isupper() and " " not in text and len(text) > 1


def _support(page: Page, context: dict[str, float]) -> float:
    qualifiers = (split_title(title)[1] for title in (page.title, *page.redirects))
    kind = _stems([split_title(page.title)[1], *page.types])
    text = _stems([page.title, page.description, *page.categories, *qualifiers])
    return sum(
        weight * (QUALIFIER_FACTOR if stem in kind else stem in text)
        for stem, weight in context.items()
    )


def _stems(texts: Iterable[str]) -> set[str]:
    words = {word.lower() for text in texts for word in _WORD.findall(text)}
    return set(_stemmer.stemWords([w for w in words if len(w) > 2 and zipf(w) < COMMON_WORD]))
