"""`ontogen export`."""

from __future__ import annotations

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Its extension gives the format: .ttl, .nt, .rdf, .owl, .jsonld or .csv.",
)
@click.option(
    "--profile",
    type=click.Choice(["owl", "skos"], case_sensitive=False),
    help="A plain file, for a tool that understands only one of the two.",
)
@click.option(
    "--no-evidence",
    is_flag=True,
    help="Leave out all text of the corpus, document names, counts and confidences.",
)
def command(file: Path, output: Path, profile: str | None, no_evidence: bool) -> None:
    """Write an ontology in another format, or a plainer form."""
    from ontogen.rdf.export import export

    export(file, output, profile, evidence=not no_evidence)
    click.echo(f"Wrote {output}.")
