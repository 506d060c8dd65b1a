"""Steps 3 and 4: each topic's cluster of documents, and the tf-itf weights of its words."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ontogen.index.tables import Floats, Ints


def cluster(shares: Floats, size: int) -> Ints:
    """The `size` documents that have most of a topic, given each document's share of it."""
    return np.argsort(-shares, kind="stable")[:size]


def ntf(word: int, documents: Sequence[Ints]) -> float:
    """Normalised term frequency: occurrences of the word over all tokens of the cluster."""
    tokens = np.concatenate(documents)
    return int((tokens == word).sum()) / max(len(tokens), 1)


def itf(word: int, documents: Sequence[Ints]) -> float:
    """Inverse topic frequency: the cluster's documents over those that contain the word."""
    containing = sum(word in document for document in documents)
    return len(documents) / containing if containing else 0.0


def tf_itf(word: int, documents: Sequence[Ints]) -> float:
    """The paper's weight. It has no logarithm."""
    return ntf(word, documents) * itf(word, documents)
