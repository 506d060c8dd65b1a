"""Links that a thesaurus knows, with the sense of each word chosen from the corpus."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np

from ontogen.background.thesaurus import Thesaurus
from ontogen.concepts.usage import Usage
from ontogen.graphs import adjacency
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.heads import is_junk_drawer

RULE = "background"
DEEP = 10
"""Ancestors. A sense with this many is as specific as a parent need be."""
CONTEXTS = 30
"""The sentences that are read to choose a concept's sense."""
UNLIKELY = 0.25
"""A sense below this probability is taken not to be the corpus's."""

# The log odds of a sense. The last is for a meaning that a general thesaurus lacks.
_RANK, _FIELD, _NEARBY, _NO_SENSE = -1.0, 5.0, 1.2, 0.5


def known_links(thesaurus: Thesaurus, usage: Usage) -> Iterator[Clue]:
    """Each concept under the concepts that name an ancestor of its sense."""
    chooser = _Senses(thesaurus, usage)
    meanings = [chooser.of(concept) for concept in range(len(usage.concepts))]
    plain = [len(thesaurus.senses(concept.label)) == 1 for concept in usage.concepts]
    named = adjacency(
        (sense, concept)
        for concept, senses in enumerate(meanings)
        for sense in senses
        if not (thesaurus.sense(sense).abstract or is_junk_drawer(usage.keys[concept][0]))
    )
    for child, senses in enumerate(meanings):
        above = [ancestor for sense in senses for ancestor in chooser.ancestors(sense)]
        parents = {parent: id for id in reversed(above) for parent in named.get(id, ())}
        for parent, ancestor in parents.items():
            sense = thesaurus.sense(ancestor)
            detail = f'{thesaurus.name} has it under "{sense.labels[0]}"'
            yield Clue(parent, child, "said the other way")
            if not thesaurus.general:
                yield Clue(child, parent, "own thesaurus", RULE, detail)
                continue
            depth = min(len(chooser.ancestors(ancestor)) / DEEP, 1)
            gloss = sense.gloss.partition(";")[0]
            yield Clue(child, parent, "general thesaurus", RULE, f"{detail} ({gloss})")
            yield Clue(child, parent, "child has one sense", strength=plain[child])
            yield Clue(child, parent, "parent has one sense", strength=plain[parent])
            yield Clue(child, parent, "parent deep in the thesaurus", strength=depth)


class _Senses:
    """Lesk's method (1986): the right sense is described in the words that the corpus uses."""

    def __init__(self, thesaurus: Thesaurus, usage: Usage) -> None:
        self.thesaurus, self.usage, index = thesaurus, usage, usage.index
        counts = np.bincount(index.words[index.tagged("NSJ")], minlength=len(index.forms))
        self.key_of = {form.text: form.key for form in index.forms}
        totals: Counter[str] = Counter()
        for form, count in zip(index.forms, counts.tolist(), strict=True):
            totals[form.key] += count
        scale = 9 - math.log10(len(index.words))
        self.keyness = {
            form.key: min(max(math.log10(totals[form.key]) + scale - max(form.zipf, 2), 0), 2)
            for form in index.forms
            if totals[form.key] > 1
        }
        self.bounds = np.append(index.sentences["first"], len(index.words))
        self.ancestors = cache(self._ancestors)
        self.signature = cache(self._signature)

    def of(self, number: int) -> list[str]:
        """The likely senses of a concept. An acronym is not looked up, for it may be anything."""
        concept, thesaurus = self.usage.concepts[number], self.thesaurus
        labels = [concept.label, *(text for text in concept.alt_labels if not text.isupper())]
        senses = next(filter(None, map(thesaurus.senses, labels)), ())
        senses = [s for s in senses if thesaurus.sense(s).individual == concept.individual]
        if thesaurus.general:
            senses = [s for s in senses if _same_capitals(labels, thesaurus.sense(s).labels)]
        if len(senses) == 1 and not thesaurus.general:
            return senses
        if not senses:
            return []
        own, nearby = set(self.usage.keys[number][0].split()), self._context(number)
        odds = []
        for rank, sense in enumerate(senses, 1):
            words = sorted(self.signature(sense) - own)
            field = sum(self.keyness.get(word, 0) for word in words) / (len(words) + 3)
            near = sum(self.keyness.get(word, 0) * nearby.get(word, 0) for word in words)
            odds.append(_RANK * math.log(rank) + _FIELD * field + _NEARBY * math.log1p(near))
        weights = np.exp([*odds, _NO_SENSE])
        shares = (weights / weights.sum()).tolist()
        return [s for s, share in zip(senses, shares, strict=False) if share >= UNLIKELY]

    def _context(self, number: int) -> Mapping[str, float]:
        """The words in the concept's sentences, each with a weight of at most 1."""
        index, mentions = self.usage.index, self.usage.sentence[self.usage.rows(number)]
        seen: Counter[str] = Counter()
        for sentence in mentions[:: 1 + len(mentions) // CONTEXTS].tolist():
            seen.update(
                {form.key for form in index.forms_of(*self.bounds[sentence : sentence + 2])}
            )
        return {word: min(count / 2, 1) for word, count in seen.items()}

    def _signature(self, id: str) -> set[str]:
        sense = self.thesaurus.sense(id)
        parents = [self.thesaurus.sense(parent) for parent in sense.parents]
        texts = [text for s in (sense, *parents) for text in (*s.labels, s.gloss.partition('"')[0])]
        words = re.findall(r"[a-z]{4,}", " ".join(texts).lower())
        return {self.key_of.get(word, word) for word in words}

    def _ancestors(self, id: str) -> list[str]:
        line = [id]
        for sense in line:
            line += [parent for parent in self.thesaurus.sense(sense).parents if parent not in line]
        return line[1:]


def _same_capitals(ours: list[str], theirs: tuple[str, ...]) -> bool:
    """The word "at" is not the element At, and "turkey" is not Turkey."""
    written = [text for text in theirs if text.lower() == ours[0].lower()]
    return not written or " " in ours[0] or ours[0] in written
