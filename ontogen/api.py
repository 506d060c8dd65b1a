"""The functions of the Python API. They import the stages only when they are called."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

from ontogen.ontology import Ontology
from ontogen.records import Document
from ontogen.settings import Settings, with_changes

_Source = str | os.PathLike[str] | Document


def build(
    corpus: _Source | Iterable[_Source], settings: Settings | None = None, **changes: Any
) -> Ontology:
    """Learn an ontology from paths, texts or `Document`s.

    Keyword arguments are fields of `Settings`, and win over `settings`.
    """
    from ontogen.pipeline import run

    settings = with_changes(settings or Settings(), changes)
    sources = [corpus] if isinstance(corpus, str | os.PathLike | Document) else corpus
    return run(sources, settings).ontology


def load(path: str | os.PathLike[str]) -> Ontology:
    """Read an ontology from an RDF file: one that ontogen wrote, or any SKOS or OWL file."""
    from ontogen.rdf.read import load

    return load(path)
