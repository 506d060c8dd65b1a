"""`--extend`: the user's own concepts take the place of the learned ones with their labels."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ontogen.curation.pool import Pool, spelled_out
from ontogen.iris import last_part
from ontogen.records import Concept
from ontogen.text.keys import key

_QUALIFIER = re.compile(r"\s+\([^()]*\)$")


def enter_foreign(pool: Pool, foreign: Sequence[Concept]) -> set[str]:
    """Put the user's concepts in the pool, and return the learned ones that the user has retired.

    Here a foreign concept borrows labels, by which the sources of links find it in the corpus.
    `finish` gives it back its own.
    """
    live = {concept.iri: _names(concept) for concept in foreign if not concept.deprecated}
    for concept in foreign:
        if concept.iri in live:
            label, *others = live[concept.iri]
            pool.put(Concept(concept.iri, label, tuple(others), concept.individual, foreign=True))
    claims = [(iri, names[0]) for iri, names in live.items()]
    claims += [(iri, name) for iri, names in live.items() for name in names[1:]]
    claims += [(c.replaced_by or "", name) for c in foreign if c.deprecated for name in _names(c)]
    unwanted = set()
    for iri, name in claims:
        pool.mentioned(name)
        for learned in pool.holders(name):
            if not pool.concepts[learned].foreign:
                if iri in live:
                    pool.join(learned, iri)
                else:
                    unwanted.add(learned)
    # The corpus may take two of the user's concepts for one. Neither borrows the other's labels.
    owned = {key(name) for names in live.values() for name in names}
    for iri, names in live.items():
        borrowed = [label for label in pool.concepts[iri].labels if key(label) not in owned]
        pool.relabel(iri, [*names, *borrowed])
    return {iri for iri in unwanted if iri in pool.concepts}


def _names(concept: Concept) -> list[str]:
    """The labels, and how prose writes "SearchEngine" or a thesaurus's "Cells (biology)"."""
    names = list(concept.labels)
    if concept.label == last_part(concept.iri):
        names.append(spelled_out(concept.label))
    names += [_QUALIFIER.sub("", label) for label in concept.labels]
    return list(dict.fromkeys(names))
