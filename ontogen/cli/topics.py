"""`ontogen topics`: each topic's words and concepts, as in Tables 1 and 2 of the paper."""

from __future__ import annotations

from itertools import zip_longest
from pathlib import Path

import click

from ontogen.cli.terminal import counted, echo_lines, table
from ontogen.errors import InputError

# As many as a topic has words by default, so that the two columns end together.
BEST_CONCEPTS = 10


@click.command("topics", short_help="Show each topic's words and best concepts.")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Show each topic in FILE: its words with their tf-itf weights, and its best concepts."""
    from ontogen.rdf.read import load

    ontology = load(file)
    if not ontology.topics:
        raise InputError(f"{file} holds no topics. `ontogen build` writes a file that does.")
    for topic in ontology.topics:
        rows: list[tuple[str, ...]] = [("Word", "tf-itf", " Best concepts")]
        best = [ontology.concept(iri).label for iri in topic.concepts[:BEST_CONCEPTS]]
        words = [(word, f"{weight:.5f}" if weight else "") for word, weight in topic.words]
        for pair, label in zip_longest(words, best):
            rows.append((*(pair or ("", "")), f" {label or ''}"))
        heading = f"{topic.label} ({counted(len(topic.concepts), 'concept')})"
        echo_lines([""] * (topic is not ontology.topics[0]))
        echo_lines([heading, *(f"  {line}" for line in table(rows, "<><"))])
