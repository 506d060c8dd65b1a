"""`ontogen link`: check the concepts against DBpedia."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ontogen.cli.progress import progress_line
from ontogen.cli.terminal import counted, echo_lines, table
from ontogen.errors import ServiceError

if TYPE_CHECKING:
    from ontogen.ontology import Ontology

_PATH = click.Path(path_type=Path)


@click.command("link", short_help="Check the concepts against DBpedia and link them to it.")
@click.argument("file", type=_PATH)
@click.option("-o", "--output", type=_PATH, required=True, help="The Turtle file to write.")
@click.option("--lookup-url", metavar="URL", help="A DBpedia Lookup server, not the public one.")
@click.option("--sparql-url", metavar="URL", help="Ask this SPARQL endpoint instead of Lookup.")
@click.option("--text-hits", is_flag=True, help="Count the resources whose text has the words.")
@click.option("--drop-unmatched", is_flag=True, help="Remove the concepts that nothing confirms.")
def command(
    file: Path,
    output: Path,
    lookup_url: str | None,
    sparql_url: str | None,
    text_hits: bool,
    drop_unmatched: bool,
) -> None:
    """Check each concept in FILE against DBpedia, and store the matches.

    This sends the concepts' labels to the service: by default, the public DBpedia Lookup.
    Answers are cached, so an interrupted run resumes.
    """
    if lookup_url is not None and sparql_url is not None:
        raise click.UsageError("Give --lookup-url or --sparql-url, not both.")
    if text_hits and sparql_url is None:
        raise click.UsageError("--text-hits needs --sparql-url, since Lookup gives no such count.")
    from ontogen.linking.apply import with_matches, without_unmatched
    from ontogen.linking.endpoint import Endpoint
    from ontogen.linking.link import check_concepts
    from ontogen.linking.lookup import PUBLIC_URL, Lookup
    from ontogen.rdf.read import load
    from ontogen.rdf.write import check_output, save

    endpoint = None if sparql_url is None else Endpoint(sparql_url)
    source = endpoint or Lookup(PUBLIC_URL if lookup_url is None else lookup_url)
    check_output(output)
    ontology = load(file)
    with progress_line() as progress:
        search = endpoint.text_hits if endpoint and text_hits else None
        checked = check_concepts(ontology, source, search, progress)
    linked = with_matches(ontology, checked.matches)
    kept = without_unmatched(linked) if drop_unmatched else linked
    save(kept, output)
    echo_lines([*_counts(linked, text_hits), "", _summary(linked, text_hits)])
    if drop_unmatched:
        echo_lines([f"Dropped {counted(len(linked.concepts) - len(kept.concepts), 'concept')}."])
        if any(concept.foreign for concept in kept.concepts):
            logging.getLogger("ontogen").warning("Only concepts that ontogen learned are dropped.")
    echo_lines([f"Wrote {output}."])
    if checked.failures:
        raise ServiceError(
            f"{counted(checked.failures, 'concept')} could not be checked: {checked.problem}. "
            f"{output} is written, with those that have no match marked unchecked. Check the URL "
            "or try again later; the run will resume where it stopped."
        )


def _counts(ontology: Ontology, text_hits: bool) -> Iterator[str]:
    rows = [["Concept", "Links", "Text hits", "DBpedia"]]
    for concept in ontology.concepts:
        if match := concept.match:
            counts = ("-" if n is None else f"{n:,}" for n in (match.link_count, match.text_hits))
            rows.append([concept.label, *counts, match.resource or match.status])
    yield from table(rows, "<>><") if text_hits else table([r[:2] + r[3:] for r in rows], "<><")


def _summary(ontology: Ontology, text_hits: bool) -> str:
    matches = [concept.match for concept in ontology.concepts if concept.match]
    statuses = Counter(match.status for match in matches)
    by_text = sum(match.status == "unmatched" and bool(match.text_hits) for match in matches)
    return (
        f"{statuses['matched']:,} matched, {statuses['unmatched']:,} unmatched"
        + (f" ({by_text:,} of them confirmed by text hits)" if text_hits else "")
        + f", {statuses['unchecked']:,} unchecked."
    )
