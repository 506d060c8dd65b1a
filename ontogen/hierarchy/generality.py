"""How the two words are used: a parent is a noun that classifies, and a child a precise one."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Measure
from ontogen.hierarchy.heads import heads_of
from ontogen.index.tables import Ints


def generality(usage: Usage, children: Ints, parents: Ints) -> Iterator[Measure]:
    """For pairs that share no words. An everyday word is often in a list for another reason."""
    apart = ~usage.contains(children, parents)
    name = np.array([concept.individual for concept in usage.concepts])[children]
    single = np.array([" " not in keys[0] for keys in usage.keys])[children]
    everyday = usage.everyday[children]
    several = np.array([" " in keys[0] for keys in usage.keys])
    kinds = kinds_of_each(usage)
    yield Measure("child has kinds", apart * np.log1p(kinds[children]) / 4)
    yield Measure("precise parent", apart * several[parents])
    yield Measure("child is a name", name)
    yield Measure("everyday child", apart * ~name * everyday * np.where(single, 1, 0.5))
    yield Measure("countable parent", apart * (usage.countable[parents] - 0.5))


def kinds_of_each(usage: Usage) -> Ints:
    """For each concept, how many others have it as their head."""
    heads = [head for concept in range(len(usage.concepts)) for head in heads_of(usage, concept)]
    return np.bincount(np.array(heads, dtype=np.int64), minlength=len(usage.concepts))
