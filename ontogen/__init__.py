"""Learn a SKOS/OWL ontology from documents, with evidence for every link.

Only the names in `__all__` are public.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ontogen.errors import InputError, OntogenError, OutputError, ServiceError, SettingsError
from ontogen.version import __version__

if TYPE_CHECKING:
    from ontogen.api import build, load
    from ontogen.evaluation import evaluate
    from ontogen.ontology import Ontology
    from ontogen.records import (
        Concept,
        Decision,
        Definition,
        Document,
        Evidence,
        Link,
        Match,
        Run,
        Topic,
    )
    from ontogen.settings import Settings

__all__ = [
    "Concept",
    "Decision",
    "Definition",
    "Document",
    "Evidence",
    "InputError",
    "Link",
    "Match",
    "OntogenError",
    "Ontology",
    "OutputError",
    "Run",
    "ServiceError",
    "Settings",
    "SettingsError",
    "Topic",
    "__version__",
    "build",
    "evaluate",
    "load",
]

_HOMES = {
    "build": "api",
    "load": "api",
    "evaluate": "evaluation",
    "Ontology": "ontology",
    "Settings": "settings",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ontogen --help` starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'ontogen' has no attribute {name!r}")
    return getattr(import_module(f"ontogen.{_HOMES.get(name, 'records')}"), name)


def __dir__() -> list[str]:
    return __all__
