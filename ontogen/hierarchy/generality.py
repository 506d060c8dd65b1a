"""How the two words are used: a parent is a noun that classifies, and a child a precise one."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Measure
from ontogen.index.tables import Ints


def generality(usage: Usage, children: Ints, parents: Ints) -> Iterator[Measure]:
    """For pairs that share no words. An everyday word is often in a list for another reason."""
    apart = ~usage.contains(children, parents)
    name = np.array([concept.individual for concept in usage.concepts])[children]
    several = np.array([" " in keys[0] for keys in usage.keys])
    everyday = usage.everyday[children] * np.where(several[children], 0.5, 1)
    yield Measure("child is a name", name)
    yield Measure("everyday child", apart * ~name * everyday)
    yield Measure("precise parent", apart * several[parents])
    yield Measure("countable parent", apart * (usage.countable[parents] - 0.5))
