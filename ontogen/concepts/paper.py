"""Steps 5 and 6 of Anoop, Asharaf and Deepak (2016): from kept words to concepts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ontogen.concepts.candidates import POOL, Candidates, with_iris
from ontogen.concepts.variants import labels
from ontogen.index.search import Search
from ontogen.index.tables import Flags, Index, Ints
from ontogen.index.tally import numbering, renumbered
from ontogen.records import Concept, Evidence
from ontogen.settings import Settings
from ontogen.text.word_classes import CLOSED, NOMINAL
from ontogen.topics.cleaning import stemmer
from ontogen.topics.fitting import Themes


class Collected(NamedTuple):
    """For each word of the corpus, what it is to one topic."""

    kept: Flags
    noun: Flags
    adjective: Flags


def collect(index: Index, words: Ints, kept: Flags, cluster: Ints) -> Collected:
    """Step 5: the nouns and adjectives of the cluster's sentences that contain a kept word."""
    selected = np.zeros(len(index.sentences), dtype=bool)
    selected[index.sentence_at[kept[words]]] = True
    selected &= np.isin(index.sentences["passage"], cluster)
    positions = np.flatnonzero(selected[index.sentence_at])
    noun, adjective = np.zeros_like(kept), np.zeros_like(kept)
    noun[words[positions[index.tagged_at(positions, NOMINAL)]]] = True
    adjective[words[positions[index.tagged_at(positions, "J")]]] = True
    return Collected(kept, noun, adjective)


def is_concept(phrases: Ints, topic: Collected, *, noun_adjective: bool) -> Flags:
    """Step 6, for rows of words: (adjective or noun)+ noun, with a kept word among them."""
    either = (topic.noun | topic.adjective)[phrases]
    shaped = either.all(axis=1) & topic.noun[phrases[:, -1]]
    if noun_adjective and phrases.shape[1] == 2:
        shaped |= topic.noun[phrases[:, 0]] & topic.adjective[phrases[:, 1]]
    return np.asarray(shaped & topic.kept[phrases].any(axis=1))


def rank_combinations(
    index: Index, search: Search, themes: Themes, settings: Settings, base: str
) -> Candidates:
    """The paper does not rank. The most widespread come first, so parents precede children."""
    topics: defaultdict[str, list[int]] = defaultdict(list)
    for number, first, length in _combinations(index, themes, settings):
        topics[index.text_of(first, first + length)].append(number)
    by_key: dict[str, tuple[str, set[int]]] = {}
    for text, numbers in topics.items():
        by_key.setdefault(index.key(text), (text, set()))[1].update(numbers)
    keys = sorted(by_key)
    hits = search.find([by_key[key][0] for key in keys])
    passages = index.sentences["passage"][index.sentence_at[hits.first]]
    pairs = np.unique(hits.label * index.passages + passages)
    documents = np.bincount(pairs // index.passages, minlength=len(keys))
    mentions = np.bincount(hits.label, minlength=len(keys))
    ends = np.cumsum(mentions)
    concepts = []
    # A few runs of tokens read otherwise once they stand alone, and so cannot be a label.
    ranked = [i for i in np.lexsort((-mentions, -documents)).tolist() if mentions[i]]
    for i in ranked[: POOL * settings.max_concepts]:
        rows = slice(ends[i] - mentions[i], ends[i])
        label, *others = labels(index, hits.first[rows], hits.end[rows] - hits.first[rows])
        listed = ", ".join(map(str, sorted(by_key[keys[i]][1])))
        why = Evidence("topic phrase", f"joins a kept word to words collected for topic {listed}")
        score = round(float(documents[i] / index.passages), 6)
        concepts.append(Concept("", label, tuple(others), score=score, evidence=(why,)))
    return Candidates(
        with_iris(concepts, base), len(ranked), {key: sorted(by_key[key][1]) for key in keys}
    )


def _combinations(
    index: Index, themes: Themes, settings: Settings
) -> Iterator[tuple[int, int, int]]:
    """Each topic's concepts, as its number and the place and length of one occurrence.

    Looking the corpus's phrases up in the collected words gives the same set as combining them.
    """
    numbers: dict[str, int] = numbering()
    # One capital in a title would otherwise make a noun of "the" throughout the corpus.
    closed = [form.text.lower() in CLOSED and not form.text[1:].isupper() for form in index.forms]
    keys = ("" if no else form.key for form, no in zip(index.forms, closed, strict=True))
    word_of_form = renumbered(["", *keys], numbers)[1:]
    words = word_of_form[index.words]
    stem = stemmer(settings)
    stems = np.array([stem(form.text.lower()) for form in index.forms], dtype=object)
    collected = []
    for cluster, kept_words in zip(themes.clusters, themes.words, strict=True):
        kept = np.zeros(len(numbers), dtype=bool)
        kept[word_of_form[np.isin(stems, [word.stem for word in kept_words])]] = True
        kept[numbers[""]] = False
        collected.append(collect(index, words, kept, cluster))
    usable = np.logical_or.reduce([topic.noun | topic.adjective for topic in collected])[words]
    usable &= words != numbers[""]
    firsts = np.flatnonzero(usable)
    for length in range(1, settings.max_phrase_words + 1):
        firsts = firsts[firsts + length <= len(words)]
        lasts = firsts + length - 1
        firsts = firsts[usable[lasts] & (index.sentence_at[lasts] == index.sentence_at[firsts])]
        if length >= settings.min_phrase_words:
            rows = words[firsts[:, None] + np.arange(length)]
            phrases, places = np.unique(rows, axis=0, return_index=True)
            for number, topic in enumerate(collected, 1):
                fits = is_concept(phrases, topic, noun_adjective=settings.noun_adjective)
                yield from ((number, first, length) for first in firsts[places[fits]].tolist())
