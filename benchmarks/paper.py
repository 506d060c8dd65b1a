"""The paper's method on BBC News: the concepts of its Table 2, and a recount of every link."""

from __future__ import annotations

import json
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import ontogen
from benchmarks.material import Material, arguments, table
from benchmarks.timing import ONTOGEN, measure
from ontogen.ontology import Ontology
from ontogen.records import Link
from ontogen.text.keys import key

MAX_CONCEPTS = 20_000
ENOUGH_OF_TABLE_2 = 12
_CLAUSE_END = re.compile(r"[.,;:!?]\s|[()]|\n\n")
"""No phrase is counted across these."""
_MARK = re.compile(r"""["%&/\[\]]|'s\b|\B'|'\B|\s-+\s""")

Words = tuple[str, ...]


def as_written(text: str) -> Words:
    """Word keys, with a place for each mark, such as a possessive, that parts two words."""
    return tuple(word for piece in _MARK.split(text) for word in (*key(piece).split(), "'"))[:-1]


def documents_of(
    ontology: Ontology, texts: Iterable[str], words: Callable[[str], Words]
) -> dict[str, set[int]]:
    """The documents that have any label of each concept. None of ontogen's counting is used."""
    named = defaultdict(list)
    for concept in ontology.concepts:
        for label in concept.labels:
            named[words(label)].append(concept.iri)
    lengths = {len(label) for label in named}
    found: dict[str, set[int]] = {concept.iri: set() for concept in ontology.concepts}
    for number, text in enumerate(texts):
        clauses = list(map(words, _CLAUSE_END.split(text)))
        phrases = {c[i : i + n] for c in clauses for n in lengths for i in range(len(c))}
        for phrase in phrases & named.keys():
            for iri in named[phrase]:
                found[iri].add(number)
    return found


def unconfirmed(ontology: Ontology, documents: dict[str, set[int]]) -> list[Link]:
    """The links whose child is in no document, or not in fewer of the parent's own."""
    return [x for x in ontology.links if not set() < documents[x.source] < documents[x.target]]


def main() -> None:
    """Print the figures. The exit status is 1 if either check fails."""
    material: Material = arguments(__doc__).parse_args().material
    corpus, words = material.corpus("bbc"), material.scorer.key
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "bbc.ttl")
        options = "--method", "paper", "--max-concepts", str(MAX_CONCEPTS), "--no-cache"
        cost = measure(*ONTOGEN, "build", corpus, "-o", output, *options)
        ontology = ontogen.load(output)

    labels = {words(label) for concept in ontology.concepts for label in concept.labels}
    wanted = material.scorer.lines(corpus.with_name("table2.txt"))
    missed = [label for label in wanted if words(label) not in labels]
    texts = [json.loads(line)["text"] for line in material.scorer.lines(corpus)]
    documents = documents_of(ontology, texts, as_written)
    false = unconfirmed(ontology, documents)
    # The scorer also finds "Tory attempt" in "Tories' attempt", and "electronic" in "electronics".
    loosely = unconfirmed(ontology, documents_of(ontology, texts, words))

    found, links = len(wanted) - len(missed), len(ontology.links)
    rows = [
        ("Concepts", f"{len(ontology.concepts):,}"),
        ("Concepts of Table 2", f"{found} of {len(wanted)}"),
        ("Links that the recount confirms", f"{links - len(false):,} of {links:,}"),
        ("The same, with the scorer's looser matching", f"{links - len(loosely):,} of {links:,}"),
        ("Seconds", f"{cost.seconds:.1f}"),
        ("Peak MB of the largest process", f"{cost.megabytes:,.0f}"),
    ]
    table(("BBC News, the paper's method", "Result"), rows)
    print("\nMissed from Table 2:", ", ".join(missed) or "none")
    for link in false:
        child, parent = documents[link.source], documents[link.target]
        print(
            f"Not confirmed: {ontology.concept(link.source).label} ({len(child)} documents) under "
            f"{ontology.concept(link.target).label} ({len(parent)}, {len(child & parent)} shared)"
        )
    sys.exit(found < ENOUGH_OF_TABLE_2 or bool(false) or not links)


if __name__ == "__main__":
    main()
