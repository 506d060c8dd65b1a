"""The gold sets and their scorer, which lie outside the project in a folder that is a setting."""

from __future__ import annotations

import argparse
import importlib.util
import os
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ontogen import pipeline
from ontogen.corpus.read import read_corpus
from ontogen.index.passages import Passages
from ontogen.index.tables import Index
from ontogen.inputs import Inputs
from ontogen.ontology import Ontology
from ontogen.records import HIERARCHICAL, PART_OF
from ontogen.settings import Settings
from ontogen.topics.fitting import Themes, default_topics

TERM_SETS = ("acter_wind", "acter_equi", "acl_rdtec")
HIERARCHY_SETS = ("bc5cdr", "genia", "openstax_anatomy", "openstax_economics")
BUDGETS = {**dict.fromkeys(TERM_SETS, 1500), **dict.fromkeys(HIERARCHY_SETS, 5000), "bbc": 2000}


def arguments(description: str | None) -> argparse.ArgumentParser:
    """A parser that takes the folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "material",
        nargs="?" if os.environ.get("ONTOGEN_MATERIAL") else None,
        default=os.environ.get("ONTOGEN_MATERIAL"),
        type=Material,
        help="the folder that holds data/ and tools/score.py (default: $ONTOGEN_MATERIAL)",
    )
    return parser


class Material:
    """The sets under `data/`, and `tools/score.py`."""

    def __init__(self, folder: str) -> None:
        self.data, tool = Path(folder, "data"), Path(folder, "tools", "score.py")
        spec = importlib.util.spec_from_file_location("score", tool)
        if not (tool.is_file() and spec and spec.loader):
            raise argparse.ArgumentTypeError(f"{tool} does not exist")
        self.scorer: Any = importlib.util.module_from_spec(spec)
        sys.modules["score"] = self.scorer
        spec.loader.exec_module(self.scorer)
        self.analysed = cache(self._analysed)

    def corpus(self, name: str) -> Path:
        """The documents of a set."""
        return self.data / name / "docs.jsonl"

    def _analysed(self, name: str) -> tuple[Passages, Index, Themes]:
        with read_corpus([self.corpus(name)], Settings()) as corpus:
            passages = Passages(list(corpus), whole=False)
        settings = Settings(topics=default_topics("evidence", passages.size))
        return passages, *pipeline.analyse(passages, settings, lambda _: None)

    def learn(self, name: str, inputs: Inputs, **changes: Any) -> Ontology:
        """The evidence method's ontology of a set, with the sources that `inputs` has."""
        settings = Settings(max_concepts=BUDGETS[name], **changes)
        return pipeline.learn(*self.analysed(name), inputs, settings, lambda _: None)

    def score(self, name: str, ontology: Ontology) -> dict[str, float]:
        """The scorer's figures, without the detour through a file."""
        learned = self.scorer.Learned(
            {concept.iri: list(concept.labels) for concept in ontology.concepts},
            {concept.iri for concept in ontology.concepts if not concept.individual},
            {(x.source, x.target) for x in ontology.links if x.relation in HIERARCHICAL},
            {(x.source, x.target) for x in ontology.links if x.relation == PART_OF},
        )
        return dict(self.scorer.score(self.data / name, learned)[0])


class Gold:
    """A set's taxonomy, which judges a link when it has both ends."""

    def __init__(self, material: Material, name: str) -> None:
        scorer, folder = material.scorer, material.data / name
        edges = scorer.pairs(folder / "isa.tsv")
        names = [*scorer.pairs(folder / "synonyms.tsv"), *((x, x) for edge in edges for x in edge)]
        self._key, self._above = scorer.key, scorer.ancestors(edges)
        self._parts = set(scorer.pairs(folder / "partof.tsv"))
        self._names = {scorer.key(text): x for text, x in names if x not in scorer.UNJUDGED}

    def name(self, labels: Iterable[str]) -> str | None:
        """The gold concept that one of the labels names."""
        return next(filter(None, (self._names.get(self._key(text)) for text in labels)), None)

    def is_a(self, child: str, parent: str) -> bool:
        """Whether the gold confirms a link between two of its concepts."""
        return parent in self._above.get(child, ())

    def is_part(self, part: str, whole: str) -> bool | None:
        """The same for part-of; None where the set has no such gold."""
        return (part, whole) in self._parts if self._parts else None


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table."""
    print("\n| " + " | ".join(header) + " |\n|" + " --- |" * len(header))
    for row in rows:
        print("| " + " | ".join(map(_cell, row)) + " |", flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if value < 10 else f"{value:,.0f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
