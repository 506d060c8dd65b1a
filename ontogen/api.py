"""The functions of the Python API. They import the stages only when they are called."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ontogen.errors import InputError, SettingsError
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

    if not isinstance(settings, Settings | None):
        raise SettingsError(
            "The second argument must be a Settings. Put several sources in a list, and give "
            "single settings by keyword."
        )
    return run(_sources(corpus), with_changes(settings or Settings(), changes)).ontology


def _sources(corpus: _Source | Iterable[_Source]) -> Iterable[_Source]:
    if isinstance(corpus, str | os.PathLike | Document):
        return [corpus]
    # A mapping would give its keys and not its texts.
    if isinstance(corpus, Mapping | bytes) or not isinstance(corpus, Iterable):
        raise InputError(
            f"A corpus is a list of paths, strings or Documents, not {type(corpus).__name__}."
        )
    # Texts are numbered as they come, and a set's order changes with the hash seed.
    return sorted(corpus, key=repr) if isinstance(corpus, set | frozenset) else corpus


def load(path: str | os.PathLike[str]) -> Ontology:
    """Read an ontology from an RDF file: one that ontogen wrote, or any SKOS or OWL file."""
    from ontogen.rdf.read import load

    return load(path)
