"""Steps 1 to 4 in order, beside other work and through the cache."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ontogen.cache import Cache, digest, pack, unpack
from ontogen.errors import InputError
from ontogen.index.passages import Passages
from ontogen.index.tables import Floats, Ints
from ontogen.settings import Settings
from ontogen.topics.cleaning import Bags, clean
from ontogen.topics.engines import ENGINES, engine_version, fold_in
from ontogen.topics.weights import cluster, tf_itf
from ontogen.workers import Workers

PAPER_TOPICS = 50
CHARACTERS_PER_WORD = 6
_FOLD_IN_STEMS = 10_000
"""The likeliest stems, which are enough to place a text and small enough to send with a task."""
_SETTINGS = (
    *("seed", "min_word_length", "stem", "stop_words", "topics", "topic_engine", "iterations"),
    *("alpha", "eta", "topic_sample_words", "cluster_size", "topic_words", "kept_words"),
)


class KeptWord(NamedTuple):
    """One of a topic's words of highest tf-itf."""

    stem: str
    shown: str
    weight: float


@dataclass(frozen=True)
class Themes:
    """What the topic model says about the corpus."""

    shares: Floats
    """Passages by topics."""
    clusters: list[Ints]
    words: list[list[KeptWord]]


class _Fitted(NamedTuple):
    bags: Bags
    word_shares: Floats
    topic_shares: Floats


def default_topics(method: str, size: int) -> int:
    """The paper's 50, or for the evidence method fewer where the corpus could not fill them."""
    if method == "paper":
        return PAPER_TOPICS
    return max(1, min(PAPER_TOPICS, round(math.sqrt(size / CHARACTERS_PER_WORD) / 10)))


def start_fitting(
    passages: Passages, settings: Settings, workers: Workers, cache: Cache
) -> Callable[[], Themes]:
    """Start the sampler, and return the function that waits for the topics."""
    chosen = repr([getattr(settings, name) for name in _SETTINGS])
    key = digest("topics", passages.digest, chosen, engine_version(settings.topic_engine))
    if isinstance(stored := unpack(cache.get([key])[0]), Themes):
        return lambda: stored
    sample = _sample(passages, settings)
    fitting = workers.start_here(partial(_fit, list(map(passages.text, sample)), settings))

    def finish() -> Themes:
        themes = _themes(fitting(), sample, passages, settings, workers)
        if cache.enabled:
            cache.put({key: pack(themes)})
        return themes

    return finish


def _sample(passages: Passages, settings: Settings) -> list[int]:
    """All passages, or past `topic_sample_words` a seeded sample of that size."""
    order = np.random.default_rng(settings.seed).permutation(len(passages))
    sizes = np.array([span.end - span.start for span in passages.spans])[order]
    room = settings.topic_sample_words * CHARACTERS_PER_WORD
    return sorted(order[np.cumsum(sizes) - sizes < room].tolist())


def _fit(texts: Sequence[str], settings: Settings) -> _Fitted:
    bags = clean(texts, settings)
    if not bags.stems:
        raise InputError("The corpus has only stop words, numbers and symbols. Give it some prose.")
    topics = settings.topics or PAPER_TOPICS
    filled = [number for number, text in enumerate(bags.texts) if len(text)]
    engine = ENGINES[settings.topic_engine]
    model = engine([bags.texts[number] for number in filled], len(bags.stems), topics, settings)
    shares = np.zeros((len(texts), topics), dtype=np.float32)
    shares[filled] = model.topic_shares
    return _Fitted(bags, model.word_shares, shares)


def _themes(
    fitted: _Fitted, sample: list[int], passages: Passages, settings: Settings, workers: Workers
) -> Themes:
    shares = np.zeros((len(passages), len(fitted.word_shares)), dtype=np.float32)
    shares[sample] = fitted.topic_shares
    bags = dict(zip(sample, fitted.bags.texts, strict=True))
    numbers = {stem: number for number, stem in enumerate(fitted.bags.stems)}
    if rest := [number for number in range(len(passages)) if number not in bags]:
        counts = np.bincount(np.concatenate(fitted.bags.texts))
        likeliest = np.argsort(-counts, kind="stable")[:_FOLD_IN_STEMS]
        stems = {fitted.bags.stems[stem]: i for i, stem in enumerate(likeliest.tolist())}
        infer = partial(_infer, stems, fitted.word_shares[:, likeliest], settings)
        batches = (list(map(passages.text, batch)) for batch in passages.batches(rest))
        shares[rest] = np.concatenate(list(workers.map(infer, batches)))
    clusters = [cluster(column, settings.cluster_size) for column in shares.T]
    if unseen := sorted(set(np.concatenate(clusters).tolist()) - bags.keys()):
        cleaned = _in_terms_of(numbers, clean(map(passages.text, unseen), settings))
        bags.update(zip(unseen, cleaned, strict=True))
    words = [
        _kept_words(row, [bags[number] for number in members.tolist()], fitted.bags, settings)
        for row, members in zip(fitted.word_shares, clusters, strict=True)
    ]
    return Themes(shares, clusters, words)


def _infer(
    stems: dict[str, int], word_shares: Floats, settings: Settings, texts: Sequence[str]
) -> Floats:
    bags = _in_terms_of(stems, clean(texts, settings))
    return fold_in([bag[bag >= 0] for bag in bags], word_shares, settings.alpha)


def _in_terms_of(numbers: dict[str, int], bags: Bags) -> list[Ints]:
    """The texts with the model's numbers for their stems, and -1 for a stem that it lacks."""
    known = np.array([numbers.get(stem, -1) for stem in bags.stems], dtype=np.int32)
    return [known[text] for text in bags.texts]


def _kept_words(
    word_shares: Floats, documents: Sequence[Ints], bags: Bags, settings: Settings
) -> list[KeptWord]:
    likeliest = np.argsort(-word_shares, kind="stable")[: settings.topic_words].tolist()
    weighed = [KeptWord(bags.stems[w], bags.shown[w], tf_itf(w, documents)) for w in likeliest]
    weighed.sort(key=lambda word: -word.weight)
    return [word for word in weighed[: settings.kept_words] if word.weight]
