"""Step 2: latent Dirichlet allocation, by either engine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from typing import NamedTuple

import numpy as np

from ontogen.errors import ServiceError
from ontogen.index.tables import Floats, Ints
from ontogen.settings import Settings

_STEP = 10
"""Iterations between two chances for Ctrl-C."""
_GENSIM_UPDATES = 20
"""Online variational Bayes needs about this many updates, however small the corpus."""
_FOLD_IN_ROUNDS = 15


class Model(NamedTuple):
    """A fitted topic model."""

    word_shares: Floats
    """Topics by words."""
    topic_shares: Floats
    """Texts by topics."""


def gibbs(texts: Sequence[Ints], words: int, topics: int, settings: Settings) -> Model:
    """Collapsed Gibbs sampling. One worker, since the result changes with their number."""
    import tomotopy

    model = tomotopy.LDAModel(k=topics, alpha=settings.alpha, eta=settings.eta, seed=settings.seed)
    names = list(map(str, range(words)))
    for text in texts:
        model.add_doc([names[word] for word in text.tolist()])
    for done in range(0, settings.iterations, _STEP):
        model.train(min(_STEP, settings.iterations - done), workers=1)
    word_shares = np.zeros((topics, words), dtype=np.float32)
    word_shares[:, list(map(int, model.used_vocabs))] = [
        model.get_topic_word_dist(topic) for topic in range(topics)
    ]
    return Model(word_shares, np.array([text.get_topic_dist() for text in model.docs]))


def gensim(texts: Sequence[Ints], words: int, topics: int, settings: Settings) -> Model:
    """Online variational Bayes. `iterations` bounds the inner loop for each text."""
    from gensim.models import LdaModel

    bags = [sorted(Counter(text.tolist()).items()) for text in texts]
    chunk = 500
    model = LdaModel(
        bags,
        num_topics=topics,
        id2word=dict(enumerate(map(str, range(words)))),
        alpha=[settings.alpha] * topics,
        eta=settings.eta,
        chunksize=chunk,
        passes=-(-_GENSIM_UPDATES // -(-len(bags) // chunk)),
        iterations=settings.iterations,
        random_state=settings.seed,
        eval_every=None,
    )
    weights = model.inference(bags)[0]
    return Model(model.get_topics(), weights / weights.sum(axis=1, keepdims=True))


ENGINES = {"gibbs": gibbs, "gensim": gensim}


def engine_version(engine: str) -> str:
    """The version of an engine's library, on which its topics depend."""
    if engine == "gibbs":
        return version("tomotopy")
    try:
        return version("gensim")
    except PackageNotFoundError as error:
        raise ServiceError(
            "gensim is not installed; it has no build for Python 3.14. Use --topic-engine gibbs."
        ) from error


def fold_in(texts: Sequence[Ints], word_shares: Floats, alpha: float) -> Floats:
    """The topic shares of texts that the model has not seen, by expectation maximisation."""
    topics = len(word_shares)
    shares = np.full((len(texts), topics), 1 / topics, dtype=np.float32)
    lengths = np.array(list(map(len, texts)))
    if not (filled := np.flatnonzero(lengths)).size:
        return shares
    likelihood = word_shares.T[np.concatenate(texts)] + np.float32(1e-12)
    starts = (np.cumsum(lengths) - lengths)[filled]
    for _ in range(_FOLD_IN_ROUNDS):
        blame = np.repeat(shares, lengths, axis=0) * likelihood
        blame /= blame.sum(axis=1, keepdims=True)
        counts = np.add.reduceat(blame, starts) + alpha
        shares[filled] = counts / counts.sum(axis=1, keepdims=True)
    return shares
