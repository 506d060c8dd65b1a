"""`ontogen publish`."""

from __future__ import annotations

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("url")
@click.option("--graph", metavar="IRI", help="The graph to replace.  [default: the ontology's IRI]")
def command(file: Path, url: str, graph: str | None) -> None:
    """Replace one named graph of a triple store with a file.

    URL is the store's Graph Store Protocol address. Credentials come from the environment:
    ONTOGEN_STORE_USER and ONTOGEN_STORE_PASSWORD.
    """
    from ontogen.rdf.stores import publish

    name, count = publish(file, url, graph)
    click.echo(f"Published {count:,} statements as the graph {name}.")
