"""Large corpora, made from a small one, in which no sentence occurs twice.

The corpus is copied many times, each time with other words. Half of the nouns, adjectives and
names change places with one of the same class and about the same frequency, which keeps the
grammar and Zipf's law, and gives each copy its own phrases and topics. The rarest words become
coined ones, as many as Heaps' law asks: ten times the text has about three times the vocabulary.
A sentence that has occurred before is dropped.
"""

from __future__ import annotations

import csv
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path

from textblob.en import lexicon

HEAPS_EXPONENT = 0.5
"""Vocabulary grows as this power of a corpus's length; English news gives 0.4 to 0.6."""
_BAND = 20
"""Words that change places are within this many ranks of each other."""
_WORD = re.compile(r"([^\W\d_]+)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"])|(?<=[.!?]\")\s+|\s*\n\s*")


def grown(texts: Sequence[str]) -> Iterator[list[str]]:
    """Documents without end, each as its sentences."""
    counts = Counter(word for text in texts for word in _WORD.findall(text))
    ranked = [word for word, _ in counts.most_common()]
    known, seen, chance = set(ranked), set[int](), random.Random(0)
    for copy in count(1):
        changes = (
            {} if copy == 1 else _swapped(ranked, chance) | _coined(ranked, copy, known, chance)
        )
        for text in texts:
            changed = "".join(changes.get(piece, piece) for piece in _WORD.split(text))
            sentences = []
            for sentence in filter(None, _SENTENCE_END.split(changed)):
                if (content := hash(tuple(_WORD.findall(sentence.lower())))) not in seen:
                    seen.add(content)
                    sentences.append(sentence)
            if sentences:
                yield sentences


def _swapped(ranked: Sequence[str], chance: random.Random) -> dict[str, str]:
    classes = defaultdict(list)
    for word in ranked:
        tag = lexicon.get(word, "NNP" if word.istitle() else "NN")
        if tag.startswith(("NN", "JJ")) and len(word) > 2 and chance.random() < 0.5:
            classes[tag].append(word)
    bands = [ws[i : i + _BAND] for ws in classes.values() for i in range(0, len(ws), _BAND)]
    return {a: b for ws in bands for a, b in zip(ws, chance.sample(ws, len(ws)), strict=True)}


def _coined(
    ranked: Sequence[str], copy: int, known: set[str], chance: random.Random
) -> dict[str, str]:
    """A coined word starts like another word, and keeps the ending and capital of its own."""
    wanted = round(len(ranked) * (copy**HEAPS_EXPONENT - (copy - 1) ** HEAPS_EXPONENT))
    changes = {}
    for word in islice(reversed(ranked), wanted):
        new = word
        while new in known:
            new = chance.choice(ranked)[:5].lower() + word[-4:].lower()
            new = new.title() if word[0].isupper() else new
        known.add(new)
        changes[word] = new
    return changes


def write_documents(path: Path, texts: Sequence[str], words: int) -> list[str]:
    """Write about `words` words as JSON Lines, and return the documents."""
    documents = []
    for sentences in grown(texts):
        documents.append("\n\n".join(sentences))
        if (words := words - len(documents[-1].split())) <= 0:
            break
    lines = (json.dumps({"id": i, "text": text}) + "\n" for i, text in enumerate(documents))
    path.write_text("".join(lines), encoding="utf-8")
    return documents


def write_rows(path: Path, texts: Sequence[str], rows: int) -> list[str]:
    """Write a CSV file whose rows have one sentence and two in turn, and return them."""
    sentences = (s for s in chain.from_iterable(grown(texts)) if s.endswith((".", '."', "?", "!")))
    cells = [" ".join(islice(sentences, 1 + row % 2)) for row in range(rows)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(cells)])
    return cells


def size(texts: Iterable[str]) -> tuple[int, int]:
    """The number of words, and of distinct ones."""
    total, vocabulary = 0, set()
    for text in texts:
        total += len(text.split())
        vocabulary.update(_WORD.findall(text))
    return total, len(vocabulary)
