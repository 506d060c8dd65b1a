"""Finding an ontology's labels in a text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ontogen.ontology import Ontology
from ontogen.records import Concept
from ontogen.text.keys import word_key, words

# Labels that are longer, in a thesaurus that is all in capitals, are words and not acronyms.
LONGEST_ACRONYM = 5
# So many words in a row in capitals are a headline.
HEADLINE_WORDS = 3

_BREAK = "."
_CLAUSE_END = re.compile(r"[.,;:!?]+[\"'’”)]*(?=\s|$)|\n\s*\n|\s[-–]\s|(?<=\s)\(|\)(?=\s)")
_QUALIFIER = re.compile(r"\s\([^()]*\)$")
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True, slots=True)
class _Name:
    iri: str
    words: tuple[str, ...]
    needs_capital: bool
    rank: int
    """0 for a preferred label, 1 for another, 2 for a label without its bracketed qualifier."""


@dataclass(slots=True)
class _Node:
    next: dict[str, _Node] = field(default_factory=dict)
    names: list[_Name] = field(default_factory=list)


class LabelFinder:
    """The labels of an ontology, as a trie of the keys of their words."""

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self._root = _Node()
        labels = [concept.label for concept in ontology.concepts]
        long = [label for label in labels if len(label) > LONGEST_ACRONYM]
        shouted = sum(label.isupper() for label in long) > len(long) / 2
        for concept in ontology.concepts:
            for rank, label in _labels(concept):
                spelled = _tokens(label.lower() if shouted else label)
                # "Apple" the firm is not the fruit. Longer names are distinct in any case.
                proper = concept.individual and len(spelled) == 1 and spelled[0][0].isupper()
                for tokens in {tuple(spelled), tuple(word for word in spelled if word != _BREAK)}:
                    self._add(_Name(concept.iri, tokens, proper, rank))

    def count(self, text: str) -> tuple[Counter[str], dict[str, float]]:
        """How often each concept is mentioned, and how far into the text it first is (0 to 1)."""
        tokens = _tokens(text, headlines=True)
        mentions = list(self._longest_matches(tokens))
        certain = {iris[0] for _, iris in mentions if len(iris) == 1}
        meanings = {iris: self._meaning(iris, certain) for iris in {iris for _, iris in mentions}}
        counts: Counter[str] = Counter()
        first: dict[str, float] = {}
        for position, iris in mentions:
            if iri := meanings[iris]:
                counts[iri] += 1
                first.setdefault(iri, position / len(tokens))
        return counts, first

    def _add(self, name: _Name) -> None:
        spellings = {tuple(map(word_key, name.words))}
        if len(name.words) > 1:  # "DNA REPAIR GENES"
            spellings.add(tuple(word_key(word.lower()) for word in name.words))
        for keys in spellings:
            node = self._root
            for word in keys:
                node = node.next.setdefault(word, _Node())
            node.names.append(name)

    def _longest_matches(self, tokens: list[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
        keys = list(map(word_key, tokens))
        start = 0
        while start < len(keys):
            node, end, longest = self._root, start, start + 1
            best: tuple[str, ...] = ()
            while end < len(keys) and (following := node.next.get(keys[end])):
                node, end = following, end + 1
                if iris := _fitting(node.names, tokens[start:end]):
                    longest, best = end, iris
            if best:
                yield start, best
            start = longest

    def _meaning(self, iris: tuple[str, ...], certain: set[str]) -> str | None:
        """A label of several concepts means the one with most neighbours in the text, or none."""
        if len(iris) == 1:
            return iris[0]
        support: Counter[str] = Counter()
        for iri in iris:
            links = self._ontology.links_of(iri)
            support[iri] = len(certain & {iri, *(e for x in links for e in (x.source, x.target))})
        (best, most), (_, second) = support.most_common(2)
        return best if most > second else None


def _labels(concept: Concept) -> Iterator[tuple[int, str]]:
    for position, label in enumerate(concept.labels):
        yield min(position, 1), label
        if _QUALIFIER.search(label):
            yield 2, _QUALIFIER.sub("", label)


def _tokens(text: str, *, headlines: bool = False) -> list[str]:
    """Words, and a break wherever punctuation ends a phrase."""
    tokens: list[str] = []
    for clause in _CLAUSE_END.split(text):
        for line in map(words, clause.split("\n")):
            lower = headlines and len(line) >= HEADLINE_WORDS and " ".join(line).isupper()
            for word in line:
                if not (word.lower() in _ARTICLES and tokens and tokens[-1].lower() == "of"):
                    tokens.append(word.lower() if lower else word)
        if tokens and tokens[-1] != _BREAK:
            tokens.append(_BREAK)
    return tokens[:-1]


def _fitting(names: Iterable[_Name], found: list[str]) -> tuple[str, ...]:
    """The concepts that the words can name. One that needs these capitals comes before the rest."""
    ranked: dict[tuple[bool, int], dict[str, None]] = {}
    for name in names:
        acronym = len(name.words) == 1 and name.words[0].isupper()
        if acronym and not found[0].removesuffix("s").isupper():
            continue
        if name.needs_capital and not found[0][0].isupper():
            continue
        ranked.setdefault((not (acronym or name.needs_capital), name.rank), {})[name.iri] = None
    return tuple(ranked[min(ranked)]) if ranked else ()
