"""The evidence method's candidates: terms by termhood, with a share for each theme, and names."""

from __future__ import annotations

import numpy as np

from ontogen.concepts.candidates import POOL, Candidates, with_iris
from ontogen.concepts.names import is_full_name, is_name
from ontogen.concepts.statistics import Statistics
from ontogen.concepts.termhood import is_well_formed, measures, termhood
from ontogen.concepts.variants import labels
from ontogen.index.passages import Passages
from ontogen.index.tables import Flags, Floats, Index, Ints
from ontogen.records import IS_A, Concept
from ontogen.topics.fitting import Themes

THEME_SHARE = 0.3
"""How far each theme is moved toward a share of the budget that matches its share of the text."""
NAME_SHARE = 0.15
"""Names illustrate classes, so they take no more of the candidates than this."""


def rank_terms(
    passages: Passages, index: Index, themes: Themes, budget: int, base: str
) -> Candidates:
    """The best terms and names, with the heads that could be their parents."""
    if not len(index.mentions):
        return Candidates([], 0)
    phrases = Statistics(index)
    formed, named = is_well_formed(phrases), is_name(phrases)
    odds = termhood(measures(phrases, passages))
    terms = np.flatnonzero(formed & ~named)
    odds[terms] = _shared_out(odds[terms], _theme(phrases, themes)[terms], themes, budget)
    best = terms[np.argsort(-odds[terms], kind="stable")][: POOL * budget]
    names = np.flatnonzero(formed & named & is_full_name(phrases) & _is_classified(phrases))
    names = names[np.argsort(-odds[names], kind="stable")][: int(NAME_SHARE * budget) + 5]
    # A general word ranks low, but may turn out to be the parent of many terms.
    general = terms[phrases.length[terms] == 1]
    general = general[np.argsort(-phrases.count[general], kind="stable")][: budget // 2]
    chosen = {*best.tolist(), *names.tolist(), *general.tolist()}
    chosen |= _heads(best, phrases, formed & ~named)
    concepts = []
    for phrase in sorted(chosen, key=lambda phrase: (-odds[phrase], phrase)):
        label, *others = labels(index, *phrases.where(phrase), name=bool(named[phrase]))
        score = round(float(1 / (1 + np.exp(-odds[phrase]))), 4)
        concepts.append(Concept("", label, tuple(others), bool(named[phrase]), score))
    return Candidates(with_iris(concepts, base), len(terms) + len(names))


def _theme(phrases: Statistics, themes: Themes) -> Ints:
    """For each phrase, the main topic of the passages that mention it most."""
    index = phrases.index
    main = themes.shares.argmax(axis=1)[index.sentences["passage"]]
    topics = themes.shares.shape[1]
    pairs = phrases.of_mention.astype(np.int64) * topics + main[index.sentence_at[phrases.firsts]]
    pairs, counts = np.unique(pairs, return_counts=True)
    theme = np.zeros(len(phrases), dtype=np.int64)
    rising = pairs[np.argsort(counts, kind="stable")]
    theme[rising // topics] = rising % topics
    return theme


def _shared_out(odds: Floats, theme: Ints, themes: Themes, budget: int) -> Floats:
    """Raise the terms of a theme that would get less than its share, and lower the others."""
    if len(odds) <= budget:
        return odds
    threshold = np.sort(odds)[-budget]
    sizes = np.bincount(themes.shares.argmax(axis=1), minlength=themes.shares.shape[1])
    shifts = np.zeros(len(sizes))
    for topic, places in enumerate((sizes * budget / sizes.sum()).astype(int).tolist()):
        own = np.sort(odds[theme == topic])[::-1]
        if places and len(own):
            shifts[topic] = threshold - own[min(places, len(own)) - 1]
    return odds + THEME_SHARE * shifts[theme]


def _is_classified(phrases: Statistics) -> Flags:
    """Whether a sentence says what kind of thing the phrase is."""
    index = phrases.index
    keys = {index.key_of(*found.source) for found in index.found(IS_A) if found.sure}
    flags = np.zeros(len(phrases), dtype=bool)
    flags[[phrases.number[key] for key in keys if key in phrases.number]] = True
    return flags


def _heads(best: Ints, phrases: Statistics, usable: Flags) -> set[int]:
    keys = (phrases.keys[phrase].partition(" of ")[0].split() for phrase in best.tolist())
    tails = {" ".join(words[i:]) for words in keys for i in range(len(words))}
    found = (phrases.number.get(tail) for tail in tails)
    return {phrase for phrase in found if phrase is not None and usable[phrase]}
