"""Each method on the gold sets, what each source adds, and precision by confidence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean
from unittest.mock import patch

import ontogen
from benchmarks.material import BUDGETS, HIERARCHY_SETS, TERM_SETS, Gold, Material, arguments, table
from benchmarks.weights import FIGURES
from ontogen.concepts import ranking
from ontogen.inputs import Inputs, load_inputs
from ontogen.records import IS_A
from ontogen.settings import Settings

SETS = (*TERM_SETS, *HIERARCHY_SETS)
BANDS = (0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
Scores = Mapping[str, Mapping[str, float]]


def means(scores: Scores) -> list[float]:
    """Term F1 over the term sets, then the other figures over the hierarchy sets."""
    terms = mean(scores[name]["term_f1"] for name in TERM_SETS)
    return [terms, *(float(mean(scores[n][f] for n in HIERARCHY_SETS)) for f in FIGURES)]


def scored(material: Material, inputs: Inputs, **changes: object) -> Scores:
    """The figures of each set with these sources."""
    return {name: material.score(name, material.learn(name, inputs, **changes)) for name in SETS}


def methods(material: Material, default: Inputs, full: Inputs) -> None:
    """The main table, and the default's figures for each set."""
    paper = {
        name: material.score(
            name, ontogen.build(material.corpus(name), method="paper", max_concepts=BUDGETS[name])
        )
        for name in SETS
    }
    usual = scored(material, default)
    rows = {
        "`--method paper`": paper,
        "Default": usual,
        "`--embeddings`": scored(material, replace(default, supports=full.supports)),
        "`--background wordnet`": scored(material, replace(default, sources=full.sources)),
        "`--embeddings --background wordnet`": scored(material, full),
        "`--min-confidence 0.5`": scored(material, default, min_confidence=0.5),
        "`--min-confidence 0.8`": scored(material, default, min_confidence=0.8),
    }
    table(("", "term_f1", *FIGURES), ([name, *means(scores)] for name, scores in rows.items()))
    columns = ("concepts", "terms", "term_f1")
    table(("Default", *columns), ([n, *(usual[n][c] for c in columns)] for n in TERM_SETS))
    columns = ("edges", "edges_judged", *FIGURES)  # type: ignore[assignment]
    table(("Default", *columns), ([n, *(usual[n][c] for c in columns)] for n in HIERARCHY_SETS))
    anatomy = usual["openstax_anatomy"]
    print("\npart-of on anatomy:", anatomy["partof_precision"], anatomy["partof_right"])


def ablations(material: Material, inputs: Inputs) -> Iterator[Sequence[object]]:
    """The default without each source in turn. The other weights are not fitted again."""
    for name in inputs.sources:
        rest = {other: source for other, source in inputs.sources.items() if other != name}
        yield [name, *means(scored(material, replace(inputs, sources=rest)))]
    for name in inputs.supports:
        others = {other: support for other, support in inputs.supports.items() if other != name}
        yield [name, *means(scored(material, replace(inputs, supports=others)))]
    with patch.object(ranking, "THEME_SHARE", 0):
        yield ["a share for each theme", *means(scored(material, inputs))]


def thinnest_themes(material: Material, inputs: Inputs) -> float:
    """The concepts of the ten topics of BBC News that have fewest, on average."""
    sizes = sorted(len(topic.concepts) for topic in material.learn("bbc", inputs).topics)
    return float(mean(sizes[:10]))


def bands(material: Material, inputs: Inputs) -> Iterator[Sequence[object]]:
    """How many of the judged links in each band of confidence the gold confirms."""
    judged = []
    for name in HIERARCHY_SETS:
        ontology, gold = material.learn(name, inputs, min_confidence=BANDS[0]), Gold(material, name)
        known = {concept.iri: gold.name(concept.labels) for concept in ontology.concepts}
        for link in ontology.links:
            child, parent = known[link.source], known[link.target]
            if link.relation == IS_A and child and parent and child != parent:
                judged.append((link.confidence or 0, gold.is_a(child, parent)))
    for low, high in pairwise(BANDS):
        found = [bool(right) for confidence, right in judged if low <= confidence < high]
        yield [f"{low} to {high}", len(found), sum(found) / max(len(found), 1)]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=("methods", "sources", "bands"))
    options = parser.parse_args()
    material, default = options.material, load_inputs(Settings())
    if options.only in (None, "methods"):
        full = load_inputs(Settings(embeddings=True, background="wordnet"))
        methods(material, default, full)
    if options.only in (None, "sources"):
        table(("Without", "term_f1", *FIGURES), ablations(material, default))
        with patch.object(ranking, "THEME_SHARE", 0):
            without = thinnest_themes(material, default)
        print(f"\nthinnest themes: {thinnest_themes(material, default)}, unguided {without}")
    if options.only in (None, "bands"):
        table(("Confidence", "Links judged", "Confirmed"), bands(material, default))


if __name__ == "__main__":
    main()
