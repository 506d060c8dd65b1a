"""How the corpus uses each phrase, counted over all phrases at once."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ontogen.concepts.variants import canonical
from ontogen.index.tables import TAIL, WHOLE, Flags, Floats, Index, Ints
from ontogen.text.word_classes import NOMINAL

RAREST = 1.5
"""The Zipf frequency given to a word that general English lacks."""


class Statistics:
    """Arrays with one entry for each phrase. A repeated sentence counts once."""

    def __init__(self, index: Index) -> None:
        self.index = index
        kept = index.fresh[index.sentence_at[index.mentions["first"]]]
        meanings = canonical(index)[kept]
        order = np.argsort(meanings, kind="stable")
        self.mentions = index.mentions[kept][order]
        numbers, self.starts, self.count = np.unique(
            meanings[order], return_index=True, return_counts=True
        )
        self.keys = [index.phrases[number] for number in numbers.tolist()]
        self.of_mention: Ints = np.repeat(np.arange(len(numbers), dtype=np.int32), self.count)
        self.firsts: Ints = self.mentions["first"].copy()
        self.lasts: Ints = self.firsts + self.mentions["length"] - 1
        self.is_whole: Flags = self.mentions["place"] == WHOLE
        self.is_final: Flags = self.mentions["place"] <= TAIL
        self.whole, self.final = self.total(self.is_whole), self.total(self.is_final)
        # The longest mention stands for the phrase, which spells out any acronym.
        longest = np.lexsort((-self.mentions["length"].astype(int), self.of_mention))[self.starts]
        self.first, self.last = self.firsts[longest], self.lasts[longest]
        self.length = self.last - self.first + 1
        self.head = self._heads()

    def __len__(self) -> int:
        return len(self.keys)

    def total(self, values: Flags | Floats) -> Floats:
        """For each phrase, the sum of a value over its mentions."""
        return np.bincount(self.of_mention, weights=values, minlength=len(self)).astype(float)

    def share(self, flags: Flags) -> Floats:
        """For each phrase, the share of its mentions as a whole or a tail that have a flag."""
        return self.total(flags & self.is_final) / np.maximum(self.final, 1)

    def beside(self, flags: Flags, side: int) -> Flags:
        """For each mention, the flag of the position before (-1) or after (1) it."""
        return flags[np.clip((self.lasts if side > 0 else self.firsts) + side, 0, len(flags) - 1)]

    def has_determiner(self, kinds: str) -> Flags:
        """For each mention, whether it has one of these kinds of determiner."""
        return np.isin(self.mentions["determiner"], [kind.encode() for kind in kinds])

    def over_words(self, values: Flags | Floats) -> Floats:
        """For each phrase, the sum of a value over the positions of its words."""
        sums = np.concatenate(([0], np.cumsum(values, dtype=np.float64)))
        return np.asarray(sums[self.last + 1] - sums[self.first])

    def where(self, phrase: int) -> tuple[Ints, Ints]:
        """The first position and the length of each mention."""
        rows = self.mentions[self.starts[phrase] : self.starts[phrase] + self.count[phrase]]
        return rows["first"], rows["length"]

    def written(self, words: frozenset[str]) -> Flags:
        """For each position, whether its key is one of `words`."""
        return self.index.each_word(lambda form: form.key in words)

    @cached_property
    def number(self) -> dict[str, int]:
        """The phrase that each key means, acronyms included."""
        rows = np.unique(self.mentions["phrase"], return_index=True)
        keys = (self.index.phrases[phrase] for phrase in rows[0].tolist())
        return dict(zip(keys, self.of_mention[rows[1]].tolist(), strict=True))

    @cached_property
    def word_keys(self) -> Ints:
        """For each position, a number that its key alone has."""
        numbers: dict[str, int] = {}
        of_form = [numbers.setdefault(form.key, len(numbers)) for form in self.index.forms]
        return np.array(of_form, dtype=np.int32)[self.index.words]

    @cached_property
    def frequency(self) -> Floats:
        """For each word key, its occurrences."""
        fresh = self.index.fresh[self.index.sentence_at]
        return np.bincount(self.word_keys, weights=fresh).clip(min=1)

    @cached_property
    def keyness(self) -> Floats:
        """For each position, in powers of ten, how much commoner its word is than elsewhere."""
        here = np.log10(self.frequency / len(self.word_keys)).astype(np.float32) + 9
        general = self.index.each_word(lambda form: max(form.zipf, RAREST))
        return np.asarray((here[self.word_keys] - general).clip(0, 3.5))

    @cached_property
    def nominal_share(self) -> Floats:
        """For each word key, how often it is a noun. This corrects the tagger's lapses."""
        nouns = np.bincount(self.word_keys, weights=self.index.tagged(NOMINAL + "L"))
        return np.asarray(nouns / np.bincount(self.word_keys).clip(min=1))

    def _heads(self) -> Ints:
        """The last word, or the one before "of" or before a closing letter ("vitamin D")."""
        heads = self.last - (self.index.tagged("L")[self.last] & (self.length > 1))
        preposition = np.append(np.flatnonzero(self.index.tagged("F")), len(self.index.words))
        following = preposition[np.searchsorted(preposition, self.first)]
        return np.asarray(np.where(following < self.last, following - 1, heads))
