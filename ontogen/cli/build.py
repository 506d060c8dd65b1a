"""`ontogen build`."""

from __future__ import annotations

import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ontogen.pipeline import Build

_PATH = click.Path(path_type=Path)


@click.command("build")
@click.argument("corpus", nargs=-1, required=True, type=_PATH)
@click.option("-o", "--output", required=True, type=_PATH, metavar="FILE", help="The Turtle file.")
@click.option(
    "--method",
    type=click.Choice(["evidence", "paper"], case_sensitive=False),
    help="Weigh all the evidence (the default), or follow the paper.",
)
@click.option("--max-concepts", type=int, metavar="N", help="Keep at most N. [default: 2000]")
@click.option("--topics", type=int, metavar="K", help="[default: 50, fewer for a small corpus]")
@click.option(
    "--topic-engine",
    type=click.Choice(["gibbs", "gensim"], case_sensitive=False),
    help="[default: gibbs]",
)
@click.option("--seed", type=int, metavar="N", help="Seeds the topic model. [default: 0]")
@click.option("--jobs", type=int, metavar="N", help="Processes to use. [default: all cores]")
@click.option("--base-iri", metavar="IRI", help="The namespace of the concepts.")
@click.option("--no-quotes", is_flag=True, help="Put no sentence of the corpus in the file.")
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help="Raise for fewer, surer links and definitions. [default: 0.7]",
)
@click.option("--embeddings", is_flag=True, help="Use phrase vectors (the embeddings extra).")
@click.option(
    "--background", metavar="wordnet|PATH", help="Use WordNet, or a SKOS or OWL file, as evidence."
)
@click.option("--relations", is_flag=True, help="Add relations from verbs, such as 'inhibits'.")
@click.option(
    "--text-field", "text_fields", multiple=True, metavar="NAME", help="A field that holds text."
)
@click.option("--id-field", metavar="NAME", help="The field that names a record.")
@click.option("--config", type=_PATH, metavar="FILE.toml", help="Settings; a flag wins over them.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster (the dask extra).")
@click.option("--decisions", multiple=True, metavar="FILE", help="A reviewer's corrections (CSV).")
@click.option("--previous", metavar="FILE", help="Keep this release's concepts and IRIs.")
@click.option("--extend", metavar="FILE", help="Grow your own SKOS or OWL file.")
def command(
    corpus: tuple[Path, ...],
    output: Path,
    config: Path | None,
    no_quotes: bool,
    no_cache: bool,
    **flags: Any,
) -> None:
    """Learn an ontology from files, folders and archives."""
    from ontogen.cli.progress import progress_line
    from ontogen.cli.terminal import echo_lines
    from ontogen.pipeline import run
    from ontogen.rdf.write import check_output
    from ontogen.settings import Settings, read_config, with_changes

    given = {k: v for k, v in flags.items() if v is not None and v is not False and v != ()}
    given |= {name: False for name, off in (("quotes", no_quotes), ("cache", no_cache)) if off}
    settings = with_changes(Settings(), (read_config(config) if config else {}) | given)
    check_output(output)
    inputs = config, settings.background, settings.extend, *settings.decisions
    _refuse_to_overwrite(output, *corpus, *inputs)
    with progress_line() as progress:
        built = run(corpus, settings, progress)
        progress(f"Writing {output}")
        built.ontology.save(output)
    echo_lines(summary(built, output))


def _refuse_to_overwrite(output: Path, *inputs: Path | str | None) -> None:
    for path in (Path(path) for path in inputs if path):
        with suppress(OSError):  # A missing input is reported when it is read.
            if path.samefile(output):
                raise click.UsageError(f"{output} is an input too. Give -o another file.")


def summary(built: Build, output: Path) -> list[str]:
    """What was read, what was learned, and what to do next."""
    from collections import Counter

    from ontogen.records import BUILT_IN_RELATIONS, HIERARCHICAL, PART_OF, RELATED

    ontology = built.ontology
    assert ontology.run
    own = [concept for concept in ontology.concepts if not concept.foreign]
    names = sum(concept.individual for concept in own)
    links = Counter(link.relation for link in ontology.links if link.evidence)
    verbs = sum(count for relation, count in links.items() if relation not in BUILT_IN_RELATIONS)
    read = _counted(
        (ontology.run.documents or 0, "document"),
        (ontology.run.words or 0, "word"),
        (built.duplicates, "duplicate", " left out"),
        (built.skipped, "file", " skipped"),
    )
    learned = _counted(
        (sum(links[relation] for relation in HIERARCHICAL), "is-a link"),
        (links[PART_OF], "part-of link"),
        (links[RELATED], "related pair"),
        (verbs, "other relation"),
        (sum(concept.definition is not None for concept in own), "definition"),
        (len(ontology.topics), "topic"),
    )
    kept = _counted((len(own) - names, "class"), (names, "individual"))
    candidates = _counted((ontology.run.candidates or 0, "candidate"))
    lines = [f"Read {read}.", f"Kept {kept} of {candidates}.", f"Found {learned}."]
    if ontology.decisions:
        lines.append(f"Applied {_counted((len(ontology.decisions), 'decision'))}.")
    if ontology.retired:
        lines.append(f"Carried {_counted((len(ontology.retired), 'retired concept'))}.")
    name = shlex.quote(str(output))
    return [
        *lines,
        f"Wrote {output}.",
        f"Next: ontogen tree {name}, or ontogen report {name} -o report.html",
    ]


def _counted(*counts: tuple[int, str] | tuple[int, str, str]) -> str:
    """The first count, and the others that are not zero."""
    return ", ".join(
        f"{n:,} {noun}{'' if n == 1 else 'es' if noun.endswith('s') else 's'}{''.join(after)}"
        for place, (n, noun, *after) in enumerate(counts)
        if n or not place
    )
