"""`ontogen report`."""

from __future__ import annotations

from pathlib import Path

import click


@click.command("report")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="PAGE.html",
    type=click.Path(path_type=Path),
    help="The page to write.",
)
def command(file: Path, output: Path) -> None:
    """Write one HTML page to browse and review an ontology.

    FILE is any SKOS or OWL file. The page opens from disk and needs no network. Your corrections
    download from it as a file for `ontogen build --decisions`.
    """
    from ontogen.report.page import write_report

    write_report(file, output)
    click.echo(f"Wrote {output}. Open it in a browser: {output.resolve().as_uri()}")
