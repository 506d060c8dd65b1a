"""`ontogen demo`."""

from __future__ import annotations

from pathlib import Path

import click

_TREE_LINES = 24


@click.command("demo")
@click.option(
    "-o",
    "--output",
    default="demo.ttl",
    show_default=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The Turtle file.",
)
def command(output: Path) -> None:
    """Learn an ontology from a small sample corpus on musical instruments."""
    from ontogen.cli.build import summary
    from ontogen.cli.progress import progress_line
    from ontogen.cli.terminal import echo_lines
    from ontogen.cli.tree import print_top
    from ontogen.pipeline import run
    from ontogen.rdf.write import check_output
    from ontogen.settings import Settings

    check_output(output)
    corpus = Path(__file__).parent.parent / "demo" / "corpus.jsonl"
    settings = Settings(title="Musical instruments", max_concepts=250, relations=True, cache=False)
    with progress_line() as progress:
        built = run([corpus], settings, progress)
    built.ontology.save(output)
    print_top(built.ontology, _TREE_LINES)
    echo_lines(["", *summary(built, output)])
