"""One concept for one meaning: which phrases merge, and how the result is labelled."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from ontogen.index.tables import Form, Index, Ints
from ontogen.text.patterns import ACRONYM
from ontogen.text.sentences import joined

_SEEN = 24
"""Mentions that are enough to learn how a phrase is usually written."""


def canonical(index: Index) -> Ints:
    """For each mention, the phrase that stands for its meaning.

    Keys already fold case, hyphens, plurals and spelling. This adds solid compounds ("windfarm")
    and acronyms that have one expansion in the corpus.
    """
    first: dict[str, int] = {}
    solid = [first.setdefault(key.replace(" ", ""), i) for i, key in enumerate(index.phrases)]
    phrases = np.array(solid, dtype=np.int32)[index.mentions["phrase"]]
    expansions: defaultdict[int, set[int]] = defaultdict(set)
    for found in index.found(ACRONYM):
        keys = (index.key_of(*span).replace(" ", "") for span in (found.source, found.target))
        short, long = (first.get(key) for key in keys)
        if short is not None and long is not None:
            expansions[short].add(long)
    expanded = np.arange(len(solid), dtype=np.int32)
    for short, longs in expansions.items():
        if len(longs) == 1:
            expanded[short] = min(longs)
    in_capitals = index.tagged("AP")[index.mentions["first"]]
    return np.asarray(np.where(in_capitals, expanded[phrases], phrases))


def labels(index: Index, firsts: Ints, lengths: Ints, *, name: bool = False) -> list[str]:
    """The preferred label of the phrase at these places, then its other spellings and acronyms."""
    step = -(-len(firsts) // _SEEN)
    rare = np.unique(lengths, return_index=True)[1].tolist() if step > 1 else []
    chosen = sorted({*range(0, len(firsts), step), *rare})
    spans = zip(firsts[chosen].tolist(), lengths[chosen].tolist(), strict=True)
    written: Counter[str] = Counter()
    plurals: dict[str, Counter[str]] = defaultdict(Counter)
    titles = set()  # "Treasury Bills" does not label the class
    for first, length in spans:
        forms, tags = index.forms_of(first, first + length), index.tags[first : first + length]
        words = [
            form.text if name or tag in b"PAL" else index.usual_case.get(form.text, form.text)
            for form, tag in zip(forms, tags, strict=True)
        ]
        as_written = joined(words)
        head = tags.find(b"F") - 1 if b"F" in tags else length - 1
        if not name and tags[head] != ord("P"):
            words[head] = _singular(forms[head], words[head], latin=b"N" in tags[:head])
        elif not name:
            titles.add(joined(words))
        written[joined(words)] += 1
        plurals[joined(words)][as_written] += 1
    ranked = sorted(written, key=lambda x: (_is_acronym(x), x in titles, -written[x], x))
    best = next((text for text in ranked if text == ranked[0].lower()), ranked[0])
    if name or written[best] * 4 < written[ranked[0]]:
        best = ranked[0]
    return _distinct([best, *ranked, *(text for one in ranked for text in sorted(plurals[one]))])


def _singular(form: Form, cased: str, *, latin: bool) -> str:
    """After another noun, a Latin ending may be a genitive ("levator ani"), so it stays."""
    if latin and not form.text.endswith(("s", "n")):
        return cased
    return form.singular.lower() if cased.islower() else form.singular


def _is_acronym(text: str) -> bool:
    return " " not in text and sum(map(str.isupper, text)) > 1


def _distinct(texts: Iterable[str]) -> list[str]:
    """Without the forms that differ from an earlier one only in their capitals."""
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(text.lower(), text)
    return list(first.values())
