"""Counting: analyses become a small index wherever they were made, and indexes are merged."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import count, pairwise
from typing import TypeVar

import numpy as np

from ontogen.index import tables
from ontogen.index.tables import INSIDE, TAIL, WHOLE, Form, Index, Ints, form_key, phrase_key
from ontogen.text.analysis import Analysis
from ontogen.text.chunks import MAX_WORDS
from ontogen.text.lexicon import singular, zipf
from ontogen.text.word_classes import is_common, verb_odds, word_class

Name = TypeVar("Name", bound=Hashable)


def numbering() -> defaultdict[Name, int]:
    """A mapping that gives each new key the next number."""
    return defaultdict(count().__next__)


def tally(analyses: Sequence[Analysis]) -> Index:
    """The index of some passages."""
    texts: dict[str, int] = numbering()
    phrases: dict[str, int] = numbering()
    kinds: dict[tuple[str, str], int] = numbering()
    words: list[int] = []
    sentences, mentions, findings = [], [], []
    for passage, analysis in enumerate(analyses):
        at = len(words)
        words += map(texts.__getitem__, analysis.words)
        keys = [_form(word).key for word in analysis.words]
        bounds = pairwise([*(first for _, _, first in analysis.sentences), len(keys)])
        for (start, end, _), (first, last) in zip(analysis.sentences, bounds, strict=True):
            content = blake2b(" ".join(keys[first:last]).encode(), digest_size=8).digest()
            sentences.append((passage, start, end, at + first, int.from_bytes(content)))
        for start, end, determiner in analysis.phrases:
            for a, b, place in _parts(analysis.tags[start:end]):
                phrase = phrases[phrase_key(keys[start + a : start + b])]
                mentions.append((phrase, at + start + a, b - a, place, determiner))
        for relation, rule, a, b, c, d, sure in analysis.findings:
            findings.append((kinds[relation, rule], (at + a, at + b), (at + c, at + d), sure))
    return Index(
        passages=len(analyses),
        forms=list(map(_form, texts)),
        words=np.array(words, dtype=np.int32),
        tags="".join(analysis.tags for analysis in analyses).encode(),
        sentences=np.array(sentences, dtype=tables.SENTENCE),
        phrases=list(phrases),
        mentions=np.array(mentions, dtype=tables.MENTION),
        kinds=list(kinds),
        findings=np.array(findings, dtype=tables.FINDING),
    )


@cache
def _form(word: str) -> Form:
    *rest, last = word.split("-")
    base = singular(last)
    # An unknown word that is commoner with its s than without is no plural: "c-fos", "iTunes".
    doubtful = not is_common(last) and (len(base) < 3 or zipf(last) > max(zipf(base) + 1, 2.8))
    one = word if doubtful and not base.isupper() else "-".join((*rest, base))
    verb = verb_odds(word) if word_class(word) in "nsVZ" else -2.0
    commonness = min(zipf(part) for part in word.split("-"))
    return Form(word, form_key(word), one, max(commonness, zipf(one)), is_common(word), verb)


@cache
def _parts(tags: str) -> list[tuple[int, int, int]]:
    """The stretches of a phrase that could be terms, none of which cuts a name."""
    end = len(tags)
    if set(tags) - set("JNSPAL") or tags[-1] == "P":
        return [(0, end, WHOLE)] if end < 256 else []
    cuts = [i for i in range(end + 1) if tags[max(i - 1, 0) : i + 1] != "PP"]
    return [
        (a, b, INSIDE if b < end else TAIL if a else WHOLE)
        for i, a in enumerate(cuts)
        for b in cuts[i + 1 : i + 1 + MAX_WORDS]
        if tags[b - 1] != "J" and tags[a:b] != "L"
    ]


def merge(indexes: Iterable[Index]) -> Index:
    """One index of all the passages, the same however they were grouped."""
    forms: dict[Form, int] = numbering()
    phrases: dict[str, int] = numbering()
    kinds: dict[tuple[str, str], int] = numbering()
    words, tags, sentences, mentions, findings = [], [], [], [], []
    passages = at = 0
    for part in indexes:
        words.append(renumbered(part.forms, forms)[part.words])
        tags.append(part.tags)
        sentences.append(part.sentences.copy())
        sentences[-1]["passage"] += passages
        sentences[-1]["first"] += at
        mentions.append(part.mentions.copy())
        mentions[-1]["phrase"] = renumbered(part.phrases, phrases)[part.mentions["phrase"]]
        mentions[-1]["first"] += at
        findings.append(part.findings.copy())
        findings[-1]["kind"] = renumbered(part.kinds, kinds)[part.findings["kind"]]
        findings[-1]["source"] += at
        findings[-1]["target"] += at
        passages, at = passages + part.passages, at + len(part.words)
    return Index(
        passages=passages,
        forms=list(forms),
        words=np.concatenate(words),
        tags=b"".join(tags),
        sentences=np.concatenate(sentences),
        phrases=list(phrases),
        mentions=np.concatenate(mentions),
        kinds=list(kinds),
        findings=np.concatenate(findings),
    )


def renumbered(names: Sequence[Name], numbers: dict[Name, int]) -> Ints:
    """The number of each name."""
    found: Iterator[int] = map(numbers.__getitem__, names)
    return np.fromiter(found, dtype=np.int32, count=len(names))
