"""Draw 100 links, definitions and verb relations at random, and count those judged right.

A statement with no verdict in `judged/samples.txt` is printed after its digest, to be judged.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from benchmarks.judgements import fingerprint, verdicts
from benchmarks.material import Material, arguments, table
from ontogen.inputs import load_inputs
from ontogen.records import BUILT_IN_RELATIONS, IS_A
from ontogen.settings import Settings

SIZE = 100
BOOKS = ("openstax_anatomy", "openstax_economics", "bc5cdr")
Statement = tuple[str, ...]


def populations(material: Material) -> dict[str, list[Statement]]:
    """Every statement of each kind, with its set first."""
    found: dict[str, list[Statement]] = {}
    inputs = load_inputs(Settings())
    for name in ("bbc", *BOOKS):
        ontology = material.learn(name, inputs, relations=True)
        label = {concept.iri: concept.label for concept in ontology.concepts}
        links = [(name, label[x.source], x.relation, label[x.target]) for x in ontology.links]
        if name in ("bbc", "openstax_economics"):
            found[f"is-a links, {name}"] = [link for link in links if link[2] == IS_A]
        if name in BOOKS:
            found.setdefault("definitions", []).extend(
                (name, c.label, c.definition.text) for c in ontology.concepts if c.definition
            )
            found.setdefault("other relations", []).extend(
                link for link in links if link[2] not in BUILT_IN_RELATIONS
            )
    return found


def rows(found: dict[str, list[Statement]]) -> Iterator[Sequence[object]]:
    """The draw is the lowest digests: random, and mostly the same after a small change."""
    known = verdicts("samples")
    for kind, statements in found.items():
        drawn = sorted((fingerprint(*statement), statement) for statement in statements)[:SIZE]
        waiting = [(digest, statement) for digest, statement in drawn if digest not in known]
        for digest, (_, *statement) in waiting:
            print(digest, " | ".join(statement))
        right = sum(known.get(digest, False) for digest, _ in drawn)
        yield kind, len(statements), right, len(drawn) - right - len(waiting), len(waiting)


def main() -> None:
    counted = list(rows(populations(arguments(__doc__).parse_args().material)))
    table(("Drawn from", "In all", "Right", "Wrong", "Not judged"), counted)


if __name__ == "__main__":
    main()
