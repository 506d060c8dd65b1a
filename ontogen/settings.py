"""Every setting of a build, with its default and its valid range."""

from __future__ import annotations

import json
import os
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from ontogen.errors import SettingsError
from ontogen.files import read_text

METHODS = ("evidence", "paper")
TOPIC_ENGINES = ("gibbs", "gensim")
WORDNET = "wordnet"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The settings of a build. `docs/settings.md` describes each."""

    method: str = "evidence"
    max_concepts: int = 2000
    seed: int = 0
    title: str | None = None
    base_iri: str | None = None
    quotes: bool = True

    text_fields: tuple[str, ...] = ()
    id_field: str | None = None

    min_word_length: int = 2
    stem: bool = True
    stop_words: tuple[str, ...] = ()
    topics: int | None = None
    topic_engine: str = "gibbs"
    iterations: int = 300
    alpha: float = 0.1
    eta: float = 0.01
    topic_sample_words: int = 1_000_000
    cluster_size: int = 50
    topic_words: int = 30
    kept_words: int = 10

    min_phrase_words: int = 2
    max_phrase_words: int = 3
    noun_adjective: bool = False
    subsumption_threshold: float = 1.0
    min_child_documents: int = 2

    min_confidence: float = 0.7
    embeddings: bool = False
    background: str | None = None
    relations: bool = False

    decisions: tuple[str, ...] = ()
    previous: str | None = None
    extend: str | None = None

    jobs: int | None = None
    cache: bool = True
    scheduler: str | None = None

    def __post_init__(self) -> None:
        for spec in fields(self):
            value = _coerce(spec.name, str(spec.type), getattr(self, spec.name))
            object.__setattr__(self, spec.name, value)
            if value is not None and spec.name in _RANGES:
                holds, expected = _RANGES[spec.name]
                if not holds(value):
                    raise SettingsError(f"{spec.name} must be {expected}, not {value!r}.")
        for low, high in (("min_phrase_words", "max_phrase_words"), ("kept_words", "topic_words")):
            if getattr(self, low) > getattr(self, high):
                raise SettingsError(f"{low} must not be greater than {high}.")
        other = "paper" if self.method == "evidence" else "evidence"
        for name in _ONLY_FOR[other]:
            if getattr(self, name) != getattr(Settings, name):
                raise SettingsError(f"{name} applies only to the {other} method; leave it out.")


_Range = tuple[Callable[[Any], bool], str]


def _between(low: float, high: float) -> _Range:
    return (lambda value: low <= value <= high), f"between {low:,} and {high:,}"


def _is_base(iri: str) -> bool:
    from pyoxigraph import NamedNode

    try:
        NamedNode(iri)
    except ValueError:
        return False
    return "#" not in iri[:-1] and bool(iri.partition(":")[2].strip("/#"))


_POSITIVE: _Range = (lambda value: value > 0), "greater than 0"
# The engines hold the priors in single precision.
_PRIOR = _between(0.000001, 1000)
_RANGES: dict[str, _Range] = {
    "method": (METHODS.__contains__, " or ".join(METHODS)),
    "topic_engine": (TOPIC_ENGINES.__contains__, " or ".join(TOPIC_ENGINES)),
    "base_iri": (_is_base, "an absolute IRI such as https://example.com/terms/"),
    "seed": _between(0, 2**32 - 1),
    "topics": _between(1, 1000),
    "jobs": _between(1, 256),
    "min_confidence": _between(0, 1),
    "subsumption_threshold": ((lambda value: 0 < value <= 1), "above 0 and at most 1"),
    "min_phrase_words": _between(1, 8),
    "max_phrase_words": _between(1, 8),
    **dict.fromkeys(("max_concepts", "iterations", "cluster_size"), _POSITIVE),
    **dict.fromkeys(("alpha", "eta"), _PRIOR),
    **dict.fromkeys(("topic_words", "kept_words", "topic_sample_words"), _POSITIVE),
    **dict.fromkeys(("min_word_length", "min_child_documents"), _POSITIVE),
}
_ONLY_FOR = {
    "paper": (
        "min_phrase_words",
        "max_phrase_words",
        "noun_adjective",
        "subsumption_threshold",
        "min_child_documents",
    ),
    "evidence": ("min_confidence", "embeddings", "background", "relations"),
}
# These change how the work is done, or stand in the file in another form.
_NOT_RECORDED = {"jobs", "cache", "scheduler", "title", "base_iri", "decisions", "previous"}
_PATHS = ("background", "decisions", "previous", "extend")
_TYPES: dict[str, tuple[type, type, str]] = {
    "int": (Integral, int, "a whole number"),
    "float": (Real, float, "a number"),
    "bool": (bool, bool, "true or false"),
    "str": (str, str, "text"),
}


def _coerce(name: str, annotation: str, value: Any) -> Any:
    if value is None and annotation.endswith("| None"):
        return None
    if annotation.startswith("tuple"):
        value = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(_coerce(name, "str", item) for item in items)
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    kind = annotation.removesuffix(" | None")
    accepted, plain, expected = _TYPES[kind]
    if not isinstance(value, accepted) or (isinstance(value, bool) and kind != "bool"):
        raise SettingsError(f"{name} must be {expected}, not {value!r}.")
    return str(value).lower() if name in ("method", "topic_engine") else plain(value)


def with_changes(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """Return `settings` with `changes` made; a name that is no setting is an error."""
    known = [spec.name for spec in fields(Settings)]
    for name in changes:
        if name not in known:
            close = get_close_matches(name, known, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The settings: {', '.join(known)}."
            raise SettingsError(f"There is no setting {name!r}. {hint}")
    return replace(settings, **changes)


def read_config(path: Path) -> dict[str, Any]:
    """Read settings from a TOML file. A path in it is relative to the file."""
    try:
        values = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path} is not valid TOML: {error}.") from error
    values = {name.replace("-", "_").lower(): value for name, value in values.items()}

    def beside_file(value: Any) -> Any:
        if isinstance(value, list):
            return [beside_file(item) for item in value]
        if not isinstance(value, str) or value.lower() in ("", WORDNET):
            return value
        return path.parent / os.path.expanduser(value)  # noqa: PTH111 (Path's raises for "~name")

    return values | {name: beside_file(values[name]) for name in _PATHS if name in values}


def recorded(settings: Settings) -> tuple[str, ...]:
    """The settings that affect the result, as lines of TOML, with no folder in any path."""
    unused = _ONLY_FOR["paper" if settings.method == "evidence" else "evidence"]
    lines = []
    for spec in fields(settings):
        value = getattr(settings, spec.name)
        if spec.name not in _NOT_RECORDED and spec.name not in unused and value not in (None, ()):
            shown = Path(value).name if spec.name in _PATHS else value
            lines.append(f"{spec.name} = {json.dumps(shown, ensure_ascii=False)}")
    return tuple(sorted(lines))
