"""`ontogen check`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from ontogen.cli.terminal import counted, echo_lines


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--reasoner", is_flag=True, help="Also run the HermiT reasoner. Needs Java.")
def command(file: Path, reasoner: bool) -> None:
    """Find faults in any SKOS or OWL file.

    The exit status is 1 if there is an error, and 0 if there are only warnings.
    """
    from ontogen.rdf.checks import ERROR, check

    severities = []
    for finding in check(file, reasoner):
        echo_lines([str(finding)])
        severities.append(finding.severity)
    errors = severities.count(ERROR)
    summary = f"{counted(errors, 'error')}, {counted(len(severities) - errors, 'warning')}"
    consistent = " HermiT finds it consistent." if reasoner and not errors else ""
    click.echo(f"{file}: {summary}.{consistent}")
    if errors:
        sys.exit(1)
