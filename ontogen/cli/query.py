"""`ontogen query`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from ontogen.cli.terminal import echo_lines, table


def _bindings(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    bindings = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals or not name.strip():
            raise click.BadParameter(f"write VAR=TEXT, such as concept=software, not {pair!r}.")
        if name.strip() in bindings:
            raise click.BadParameter(f"{name.strip()!r} is given twice.")
        bindings[name.strip()] = text
    return bindings


@click.command()
@click.argument("source", metavar="FILE|URL")
@click.argument("query", metavar="NAME|QUERY.rq")
@click.option(
    "--bind",
    "bindings",
    metavar="VAR=TEXT",
    multiple=True,
    callback=_bindings,
    help="Give a variable a value. May be repeated.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    default="table",
    show_default=True,
)
@click.option(
    "--graph", "graphs", metavar="IRI", multiple=True, help="A named graph to query at the URL."
)
@click.option(
    "--with",
    "others",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path),
    help="More RDF to query with the file, such as the output of `ontogen tag`.",
)
def command(
    source: str,
    query: str,
    bindings: dict[str, str],
    style: str,
    graphs: tuple[str, ...],
    others: tuple[Path, ...],
) -> None:
    """Run a SPARQL query on a file or an endpoint.

    \b
    The bundled queries, and what each takes with --bind:
      roots
      ancestors, descendants, documents-about    concept=LABEL
      concepts-of-topic                          topic=NUMBER
      search                                     text=TEXT
      definitions, parts, relations, evidence    concept=LABEL, or nothing for all
    """
    if source.lower().startswith(("http://", "https://")):
        from ontogen.rdf.stores import query_endpoint

        if others:
            raise click.UsageError("--with is for files. Publish that file, and add its --graph.")
        answer = query_endpoint(source, query, bindings, graphs)
    else:
        from ontogen.rdf.query import query_file

        if graphs:
            raise click.UsageError("--graph is for an endpoint's URL; a file is one graph.")
        answer = query_file(Path(source), query, bindings, others)
    if style == "table":
        echo_lines(table([answer.columns, *answer.rows], "<" * len(answer.columns)))
        return
    text = answer.as_csv() if style == "csv" else answer.as_json()
    if sys.stdout.isatty():
        echo_lines(text.removesuffix("\n").split("\n"))
    else:
        click.echo(text.encode(), nl=False)
