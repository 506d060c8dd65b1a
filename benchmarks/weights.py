"""Fit the weights of terms, is-a and part-of, and score each set with weights fitted without it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from unittest.mock import patch

import numpy as np

from benchmarks import examples
from benchmarks.examples import Examples
from benchmarks.material import HIERARCHY_SETS, TERM_SETS, arguments, table
from ontogen.concepts import termhood
from ontogen.hierarchy import sources
from ontogen.inputs import load_inputs
from ontogen.relations import parts
from ontogen.settings import Settings

FIGURES = ("edge_precision", "nonhead_precision", "nonhead_right", "ancestor_f1")


def fit(data: Sequence[Examples], penalty: float) -> dict[str, float]:
    """Logistic regression with a ridge penalty, by Newton's method."""
    names = list(dict.fromkeys(name for part in data for name in part.measures))
    x = np.vstack(
        [np.array([p.measures.get(n, 0 * p.right) for n in names], dtype=float).T for p in data]
    )
    y = np.concatenate([part.right for part in data])
    w = np.concatenate([np.full(len(part.right), part.weight) for part in data])
    beta = np.zeros(len(names))
    for _ in range(15):
        p = 1 / (1 + np.exp(-x @ beta))
        curvature = (x.T * w * p * (1 - p)) @ x + penalty * np.eye(len(names))
        beta += np.linalg.solve(curvature, x.T @ (w * (y - p)) - penalty * beta)
    return dict(zip(names, beta.round(2).tolist(), strict=True))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--fit-only", action="store_true", help="print the weights and stop")
    options = parser.parse_args()
    material = options.material
    tables = [
        (termhood, list(examples.terms(material)), 3.0),
        (sources, list(examples.kinds(material)), 0.5),
        (parts, list(examples.wholes(material)), 0.5),
    ]
    for module, data, penalty in tables:
        fitted = fit(data, penalty)
        print(module.__name__, json.dumps({k: fitted.get(k, v) for k, v in module.WEIGHTS.items()}))
    if options.fit_only:
        return
    inputs, scores = load_inputs(Settings()), {}
    for name in (*TERM_SETS, *HIERARCHY_SETS):
        others = [
            fit([x for x in data if x.corpus != name], penalty) for _, data, penalty in tables
        ]
        with (
            patch.dict(termhood.WEIGHTS, {k: others[0][k] for k in termhood.WEIGHTS}),
            patch.dict(sources.WEIGHTS, others[1]),
            patch.dict(parts.WEIGHTS, others[2]),
        ):
            scores[name] = material.score(name, material.learn(name, inputs))
    for names, figures in ((TERM_SETS, ("term_f1",)), (HIERARCHY_SETS, FIGURES)):
        rows = [[name, *(scores[name][figure] for figure in figures)] for name in names]
        mean = ["mean", *(float(np.mean([scores[n][f] for n in names])) for f in figures)]
        table(("Set left out", *figures), [*rows, mean])
    anatomy = scores["openstax_anatomy"]
    print("\npart-of with anatomy left out:", anatomy["partof_precision"], anatomy["partof_right"])


if __name__ == "__main__":
    main()
