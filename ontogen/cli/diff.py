"""`ontogen diff`: what changed between two ontologies."""

from __future__ import annotations

import json
from pathlib import Path

import click

from ontogen.cli.terminal import echo_lines


@click.command("diff", short_help="List what changed between two ontologies.")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "decisions"], case_sensitive=False),
    default="text",
    show_default=True,
    help="text is Markdown, for a pull request; decisions is a file for `build --decisions`.",
)
def command(old: Path, new: Path, form: str) -> None:
    """List the concepts added, retired, renamed, merged and moved between OLD and NEW.

    Changed labels, definitions and other links follow. Changes of weight or evidence alone are
    not listed. To keep edits made in Protégé, compare the built file with the edited one and
    save the result of --format decisions.
    """
    from ontogen.curation.changelog import as_data, as_markdown
    from ontogen.curation.decisions import format_decisions
    from ontogen.curation.difference import compare
    from ontogen.curation.replay import as_decisions
    from ontogen.rdf.read import load

    difference = compare(load(old), load(new))
    if form == "json":
        click.echo(json.dumps(as_data(difference), indent=2))
    elif form == "decisions":
        echo_lines(format_decisions(as_decisions(difference)).split("\n")[:-1])
    else:
        echo_lines(as_markdown(difference))
