"""Where and how the corpus uses a list of concepts, by any of their labels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from ontogen.index.passages import Passages
from ontogen.index.search import Search
from ontogen.index.tables import WHOLE, Flags, Floats, Index, Ints
from ontogen.records import Concept, Evidence
from ontogen.text.skeleton import DEFINITE, INDEFINITE
from ontogen.text.word_classes import NOMINAL
from ontogen.topics.fitting import Themes


class Usage:
    """What every source of links reads. A concept is known by its place in `concepts`."""

    def __init__(
        self,
        concepts: Sequence[Concept],
        passages: Passages,
        index: Index,
        search: Search,
        themes: Themes,
        *,
        as_nouns: bool = True,
    ) -> None:
        """With `as_nouns`, "pump" is not mentioned where it is a verb, nor "NO" by "no"."""
        self.concepts, self.passages, self.index, self.themes = concepts, passages, index, themes
        self.keys = [list(dict.fromkeys(map(index.key, c.labels))) for c in concepts]
        self.number = {keys[0]: i for i, keys in reversed(list(enumerate(self.keys)))}
        for i, keys in enumerate(self.keys):
            self.number |= {key: i for key in keys[1:] if key not in self.number}
        owners = np.array([i for i, c in enumerate(concepts) for _ in c.labels], dtype=np.int64)
        texts = [label for concept in concepts for label in concept.labels]
        hits = search.find(texts)
        kept = np.ones(len(hits.label), dtype=bool)
        if as_nouns:
            capitals = np.array([text.isupper() for text in texts], dtype=bool)[hits.label]
            kept = index.tagged_at(hits.first, NOMINAL + "L") | (hits.end - hits.first > 1)
            kept &= ~capitals | index.tagged_at(hits.first, "APL")
        places = owners[hits.label[kept]] * len(index.words) + hits.first[kept]
        places, rows = np.unique(places, return_index=True)
        self.of_mention: Ints = places // len(index.words)
        self.first: Ints = hits.first[kept][rows]
        self.end: Ints = hits.end[kept][rows]
        self.sentence: Ints = index.sentence_at[self.first]
        self.passage: Ints = index.sentences["passage"][self.sentence]
        self.mentions: Ints = np.bincount(self.of_mention, minlength=len(concepts))
        self._starts = np.cumsum(self.mentions) - self.mentions

    def rows(self, concept: int) -> slice:
        """A concept's mentions, in the arrays that have one entry for each."""
        return slice(self._starts[concept], self._starts[concept] + self.mentions[concept])

    def share(self, flags: Flags) -> Floats:
        """For each concept, the share of its whole mentions that have a flag."""
        hits = np.bincount(self.of_mention, flags & self.is_whole, len(self.concepts))
        return np.asarray(hits / self.whole.clip(min=1))

    def at(self, span: tuple[int, int]) -> int | None:
        """The concept that the words of a span name."""
        return self.number.get(self.index.key_of(*span))

    def heads_at(self, span: tuple[int, int]) -> Iterator[int]:
        """The concepts that a phrase is a kind of by its wording, itself first."""
        first, end = span
        stop = self.index.tags.find(b"F", first, end)
        for start in range(first, stop if stop > 0 else end):
            if (concept := self.at((start, end))) is not None:
                yield concept

    def contains(self, longer: Ints, shorter: Ints) -> Flags:
        """For each pair, whether the first's label holds the second's, so that they co-occur."""
        padded = [f" {keys[0]} " for keys in self.keys]
        pairs = zip(longer.tolist(), shorter.tolist(), strict=True)
        return np.array([padded[b] in padded[a] for a, b in pairs], dtype=bool)

    def quote(self, rule: str, sentence: int) -> Evidence:
        """Evidence that quotes a sentence."""
        passage, start, end, *_ = self.index.sentences[sentence].tolist()
        return self.passages.quote(rule, passage, start, end)

    def matrix(self, units: Ints, size: int, flags: Flags | None = None) -> Any:
        """Concepts by units, such as passages, with 1 where the unit mentions the concept."""
        rows = slice(None) if flags is None else flags
        ones = np.ones(len(self.of_mention[rows]), dtype=np.int32)
        shape = len(self.concepts), size
        return csr_array((ones, (self.of_mention[rows], units[rows])), shape=shape).sign()

    def themes_of(self, presence: Any) -> Floats:
        """Concepts by topics, each row of length 1."""
        mass = presence.astype(np.float32) @ self.themes.shares
        return np.asarray(mass / np.linalg.norm(mass, axis=1, keepdims=True).clip(min=1e-9))

    @cached_property
    def determiner(self) -> Any:
        """For each mention that is a whole noun phrase, its kind of determiner; else empty."""
        whole = self.index.mentions[self.index.mentions["place"] == WHOLE]
        places = whole["first"].astype(np.int64) * 256 + whole["length"]
        order = np.argsort(places, kind="stable")
        if not len(order):
            return np.zeros(len(self.first), dtype="S1")
        wanted = self.first.astype(np.int64) * 256 + self.end - self.first
        rows = order[np.searchsorted(places[order], wanted).clip(max=len(order) - 1)]
        return np.where(places[rows] == wanted, whole["determiner"][rows], b"")

    @cached_property
    def is_whole(self) -> Flags:
        """For each mention, whether it is a whole noun phrase."""
        return np.asarray(self.determiner != b"")

    @cached_property
    def whole(self) -> Floats:
        """For each concept, how often it is a whole noun phrase."""
        return np.bincount(self.of_mention, self.is_whole, len(self.concepts)).astype(float)

    @cached_property
    def next(self) -> Ints:
        """For each mention, the position after it."""
        return self.end.clip(max=len(self.index.words) - 1)

    @cached_property
    def definiteness(self) -> Floats:
        """For each concept, how often it follows "the" in the singular."""
        the_one = (self.determiner == DEFINITE.encode()) & ~self.index.tagged_at(self.end - 1, "S")
        return np.asarray(self.share(the_one) * self.whole / (self.whole + 3))

    @cached_property
    def uniqueness(self) -> Floats:
        """For each concept, how far it is "the" one and never one of several: 1 for "the sun"."""
        return np.asarray(self.definiteness * (1 - 5 * self.countable).clip(0))

    @cached_property
    def countable(self) -> Floats:
        """For each concept, how often it is plural or follows "a"."""
        plural = self.index.tagged_at(self.end - 1, "S")
        return self.share(plural | (self.determiner == INDEFINITE.encode()))

    @cached_property
    def presence(self) -> Any:
        """Concepts by passages."""
        return self.matrix(self.passage, self.index.passages)

    @cached_property
    def spread(self) -> Ints:
        """For each concept, the number of passages that mention it."""
        return np.asarray(np.diff(self.presence.indptr))

    @cached_property
    def topics(self) -> Floats:
        """Concepts by topics."""
        return self.themes_of(self.presence)

    @cached_property
    def commonness(self) -> Floats:
        """For each concept, the Zipf frequency in general English of its rarest word."""
        values = np.zeros(len(self.concepts))
        for concept in np.flatnonzero(self.mentions).tolist():
            rows = self.rows(concept)
            row = rows.start + np.argmax(self.end[rows] - self.first[rows])
            values[concept] = min(
                f.zipf for f in self.index.forms_of(self.first[row], self.end[row])
            )
        return values

    @cached_property
    def everyday(self) -> Floats:
        """For each concept, up to 1, how far it is a common word with no special place here."""
        here = np.log10(self.mentions.clip(min=1) / len(self.index.words)) + 9
        keyness = ((here - self.commonness) / 2).clip(0, 1)
        return np.asarray(((self.commonness - 2.5) / 2).clip(0, 1) * (1 - keyness))
