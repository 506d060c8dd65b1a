"""Where labels occur, inside longer phrases too, whatever their case, hyphens or number."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ontogen.index.tables import Index, Ints
from ontogen.index.tally import numbering


class Hits(NamedTuple):
    """Occurrences, in order of label and then of position."""

    label: Ints
    first: Ints
    end: Ints


def runs(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, end to end."""
    offsets = np.cumsum(lengths) - lengths
    return np.asarray(np.repeat(starts - offsets, lengths) + np.arange(lengths.sum()))


class Search:
    """The corpus as a stream of word keys, with an inverted list for each."""

    def __init__(self, index: Index) -> None:
        self._index = index
        numbers: dict[str, int] = numbering()
        parts = [[numbers[part] for part in form.key.split()] for form in index.forms]
        self._numbers = dict(numbers)
        sizes = np.array(list(map(len, parts)), dtype=np.int32)
        lengths = sizes[index.words]
        the, of = (np.array([form.key == word for form in index.forms]) for word in ("the", "of"))
        lengths[1:][the[index.words[1:]] & of[index.words[:-1]]] = 0
        flat = np.array([part for form in parts for part in form], dtype=np.int32)
        self._stream = flat[runs((np.cumsum(sizes) - sizes)[index.words], lengths)]
        self._position = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
        self._order = np.argsort(self._stream, kind="stable").astype(np.int32)
        self._bounds = np.cumsum([0, *np.bincount(self._stream, minlength=len(numbers))])

    def find(self, labels: Sequence[str]) -> Hits:
        """Every occurrence within a sentence. The labels are walked together, as a trie."""
        size = len(self._numbers)
        nodes: dict[int, int] = {}
        ends = []
        for label in labels:
            text = " ".join(self._index.word_keys(label)).replace(" of the ", " of ")
            words = [self._numbers.get(word, -1) for word in text.split()]
            node = 0
            for word in words if -1 not in words else ():
                node = nodes.setdefault(node * size + word, len(nodes) + 1)
            ends.append(node)
        edges = np.array(sorted(nodes), dtype=np.int64)
        targets = np.array([nodes[edge] for edge in edges.tolist()], dtype=np.int64)
        opening = edges[edges < size]
        at = self._order[runs(self._bounds[opening], np.diff(self._bounds)[opening])]
        state = np.zeros(len(at), dtype=np.int64)
        found = [(state[:0], at[:0], at[:0])]
        depth = 0
        while len(at):
            inside = at + depth < len(self._stream)
            at = at[inside]
            wanted = state[inside] * size + self._stream[at + depth]
            edge = np.searchsorted(edges, wanted).clip(max=len(edges) - 1)
            matched = edges[edge] == wanted
            at, state = at[matched], targets[edge[matched]]
            found.append((state, self._position[at], self._position[at + depth]))
            depth += 1
        return self._hits(
            np.array(ends, dtype=np.int64), *map(np.concatenate, zip(*found, strict=True))
        )

    def _hits(self, ends: Ints, state: Ints, first: Ints, last: Ints) -> Hits:
        sentence = self._index.sentence_at
        kept = np.flatnonzero(sentence[first] == sentence[last])
        kept = kept[np.argsort(state[kept], kind="stable")]
        low, high = (np.searchsorted(state[kept], ends, side) for side in ("left", "right"))
        rows = kept[runs(low, high - low)]
        return Hits(np.repeat(np.arange(len(ends)), high - low), first[rows], last[rows] + 1)
