"""`ontogen evaluate`: precision, recall and F1 against a gold standard."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ontogen.cli.terminal import echo_lines, table

_PATH = click.Path(path_type=Path)
_KINDS = ("matched", "missed", "extra")


@click.command("evaluate", short_help="Score an ontology against your own terms or links.")
@click.argument("file", type=_PATH)
@click.option("--terms", type=_PATH, metavar="GOLD", help="A list of terms, one on each line.")
@click.option("--isa", type=_PATH, metavar="GOLD", help="A table of children and their parents.")
@click.option("--list", "listing", is_flag=True, help="List what was matched, missed and extra.")
def command(file: Path, terms: Path | None, isa: Path | None, listing: bool) -> None:
    """Give the precision, recall and F1 of FILE against a gold standard.

    Labels are compared without regard to case, hyphens, plurals or British spellings.
    """
    if terms is None and isa is None:
        raise click.UsageError("Give --terms, --isa or both.")
    from ontogen.evaluation import Score, evaluate

    result = evaluate(file, terms=terms, isa=isa)
    scores: dict[str, Score[Any] | None] = {
        "terms": result.terms,
        "is-a": result.isa,
        "is-a, shared concepts": result.shared_isa,
    }
    rows = [["", "precision", "recall", "F1", *_KINDS]]
    for name, score in scores.items():
        if score:
            shares = (f"{share:.3f}" for share in (score.precision, score.recall, score.f1))
            rows.append([name, *shares, *(f"{len(getattr(score, kind)):,}" for kind in _KINDS)])
    echo_lines(table(rows, "<>>>>>>"))
    for noun, score in (("term", scores["terms"]), ("link", scores["is-a"])) if listing else ():
        for kind in _KINDS if score else ():
            items = [x if isinstance(x, str) else " → ".join(x) for x in getattr(score, kind)]
            echo_lines([""] * bool(items) + [f"{kind} {noun}: {item}" for item in items])
