"""The analysed corpus. A position counts words from the start of the corpus."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontogen.text.keys import key
from ontogen.text.sentences import POSSESSIVE, joined, tokens

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Table = NDArray[np.void]

WHOLE, TAIL, INSIDE = range(3)
"""In "offshore wind farm", that is whole, "wind farm" is a tail and "offshore wind" is inside."""

SENTENCE = np.dtype(
    [("passage", "i4"), ("start", "i4"), ("end", "i4"), ("first", "i4"), ("digest", "u8")]
)
MENTION = np.dtype(
    [("phrase", "i4"), ("first", "i4"), ("length", "u1"), ("place", "u1"), ("determiner", "S1")]
)
FINDING = np.dtype(
    [("kind", "i4"), ("source", "i4", 2), ("target", "i4", 2), ("sure", "?")],
)


class Form(NamedTuple):
    """A word as it is written, and what dictionaries say of it."""

    text: str
    key: str
    singular: str
    zipf: float
    common: bool
    """Known without a capital."""
    verb_odds: float
    """Below 0 for a word that is seldom a verb."""


class Found(NamedTuple):
    """What a pattern found, with its sentence."""

    relation: str
    rule: str
    source: tuple[int, int]
    target: tuple[int, int]
    sure: bool
    sentence: int


@dataclass(frozen=True)
class Index:
    """Words, sentences, noun phrases and what the patterns found."""

    passages: int
    forms: list[Form]
    words: Ints
    """The form at each position."""
    tags: bytes
    sentences: Table
    phrases: list[str]
    """The key of each distinct phrase."""
    mentions: Table
    kinds: list[tuple[str, str]]
    """The relation and rule of each kind of finding."""
    findings: Table

    @cached_property
    def sentence_at(self) -> Ints:
        """The sentence at each position."""
        lengths = np.diff(self.sentences["first"], append=len(self.words))
        return np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)

    @cached_property
    def fresh(self) -> Flags:
        """For each sentence, whether it is not a repeat of an earlier one."""
        flags = np.zeros(len(self.sentences), dtype=bool)
        flags[np.unique(self.sentences["digest"], return_index=True)[1]] = True
        return flags

    @cached_property
    def word_count(self) -> int:
        """Positions, without punctuation."""
        return int(self.each_word(lambda form: form.text[0].isalnum()).sum())

    @cached_property
    def usual_case(self) -> dict[str, str]:
        """The words whose capitals come only from opening a sentence or standing in a heading."""
        inside = np.roll(self.each_word(lambda form: form.text.islower()), 1)
        inside[self.sentences["first"]] = False
        counts, proper, plain = (
            np.bincount(self.words, weights, len(self.forms)).tolist()
            for weights in (None, self.tagged("P") | inside, self.tagged("NSFDI&GE"))
        )
        total = dict(zip((form.text for form in self.forms), counts, strict=True))
        return {
            form.text: lower
            for form, named, lowered in zip(self.forms, proper, plain, strict=True)
            if (lower := form.text.lower()) != form.text
            and (
                (lowered and form.text.isupper()) or re.fullmatch(r"[A-Z][a-z][-\w]*|A", form.text)
            )
            and named <= total.get(lower, 0)
            and (lowered or lower in total or form.common)
        }

    def tagged(self, tags: str) -> Flags:
        """For each position, whether it has one of the tags."""
        table = bytes(chr(code) in tags for code in range(256))
        return np.frombuffer(self.tags.translate(table), dtype=bool)

    def tagged_at(self, positions: Ints, tags: str) -> Flags:
        """The same for some positions."""
        return np.isin(np.frombuffer(self.tags, dtype=np.uint8)[positions], list(tags.encode()))

    def each_word(self, measure: Callable[[Form], float]) -> NDArray[Any]:
        """For each position, a number or a flag that depends on its form alone."""
        values = np.array(list(map(measure, self.forms)))
        return values.astype(bool if values.dtype == bool else np.float32)[self.words]

    def forms_of(self, first: int, end: int) -> list[Form]:
        """The words between two positions."""
        return [self.forms[word] for word in self.words[first:end].tolist()]

    def text_of(self, first: int, end: int) -> str:
        """A phrase as it is written."""
        return joined([form.text for form in self.forms_of(first, end)])

    def key_of(self, first: int, end: int) -> str:
        """The key of a phrase."""
        return phrase_key([form.key for form in self.forms_of(first, end)])

    def word_keys(self, label: str) -> list[str]:
        """The keys of a label's tokens. No dictionary is loaded for words of the corpus."""
        known = self._key_of_form
        return [known.get(word) or form_key(word) for word in tokens(label)]

    def key(self, label: str) -> str:
        """The key under which a label's phrase is counted."""
        return phrase_key(self.word_keys(label))

    def found(self, relation: str) -> list[Found]:
        """The findings whose relation starts with `relation`, outside repeated sentences."""
        if relation not in self._found:
            self._found[relation] = self._find(relation)
        return self._found[relation]

    @cached_property
    def _found(self) -> dict[str, list[Found]]:
        return {}

    def _find(self, relation: str) -> list[Found]:
        kinds = [i for i, kind in enumerate(self.kinds) if kind[0].startswith(relation)]
        rows = self.findings[np.isin(self.findings["kind"], kinds)]
        rows = rows[self.fresh[self.sentence_at[rows["source"][:, 0]]]]
        sentences = self.sentence_at[rows["source"][:, 0]].tolist()
        columns = (rows[name].tolist() for name in ("kind", "source", "target", "sure"))
        return [
            Found(self.kinds[kind][0], self.kinds[kind][1], (a, b), (c, d), sure, sentence)
            for kind, (a, b), (c, d), sure, sentence in zip(*columns, sentences, strict=True)
        ]

    @cached_property
    def _key_of_form(self) -> dict[str, str]:
        return {form.text: form.key for form in self.forms}


def form_key(word: str) -> str:
    """The key of one token. Punctuation is its own."""
    return word if word == POSSESSIVE else key(word) or word


def phrase_key(keys: list[str]) -> str:
    """The key of a phrase, from those of its tokens."""
    text = " ".join(keys)
    return text.replace(" of the ", " of ").replace(" " + POSSESSIVE, "") if keys[1:] else text
