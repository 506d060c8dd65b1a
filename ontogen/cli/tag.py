"""`ontogen tag`: mark documents with the concepts that they are most about."""

from __future__ import annotations

from pathlib import Path

import click

from ontogen.cli.progress import progress_line
from ontogen.cli.terminal import counted, echo_lines
from ontogen.errors import InputError

_PATH = click.Path(path_type=Path)


@click.command("tag", short_help="Mark documents with the concepts that they are about.")
@click.argument("file", type=_PATH)
@click.argument("corpus", type=_PATH, nargs=-1, required=True)
@click.option("-o", "--output", type=_PATH, required=True, help="A .ttl, .nt or .csv file.")
@click.option("--text-field", metavar="NAME", multiple=True, help="A field that holds the text.")
@click.option("--id-field", metavar="NAME", help="The field that names each record.")
def command(
    file: Path,
    corpus: tuple[Path, ...],
    output: Path,
    text_field: tuple[str, ...],
    id_field: str | None,
) -> None:
    """Mark each document of CORPUS with the concepts in FILE that it is most about.

    FILE is any SKOS or OWL file, and CORPUS anything that `ontogen build` reads.
    """
    from ontogen.corpus.read import read_corpus
    from ontogen.rdf.read import load
    from ontogen.settings import Settings
    from ontogen.tagging.output import check_output, save_tags
    from ontogen.tagging.tag import tag_documents

    # The paper's method is the one that keeps a document that copies another.
    settings = Settings(method="paper", text_fields=text_field, id_field=id_field)
    check_output(output, (file, *corpus))
    ontology = load(file)
    if not ontology.concepts:
        raise InputError(f"{file} holds no concepts. Give a SKOS or OWL file that does.")
    with progress_line() as progress, read_corpus(corpus, settings, progress) as documents:
        tags = tag_documents(ontology, documents, progress)
    save_tags(tags, output)
    used = {tag.concept.iri for found in tags.values() for tag in found}
    echo_lines(
        [
            f"Tagged {sum(map(bool, tags.values())):,} of {counted(len(tags), 'document')} "
            f"with {counted(len(used), 'concept')}. Wrote {output}."
        ]
    )
    if output.suffix.lower() != ".csv":
        next_step = f"ontogen query {file} documents-about --with {output} --bind concept=LABEL"
        echo_lines([f"Next: {next_step}"])
