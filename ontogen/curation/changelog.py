"""A difference as Markdown for a pull request, and as data for JSON."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ontogen.curation.difference import Difference, Pair, Parent, Placed, Relation, definition
from ontogen.records import BROADER, PART_OF, RELATED, Concept

# What Markdown would read as markup, and GitHub as a mention or a link to an issue.
_MARKUP = re.compile(r"[\\`*_\[\]<>~|$@]|&(?=#?\w+;)|^[-+#]|#(?=\d)|(?<=\d)[.)](?= )")
_WORDS = {PART_OF: "is part of", RELATED: "is related to"}


def as_markdown(difference: Difference) -> Iterator[str]:
    """The lines of a summary and of one section for each kind of change."""
    sections = [section for section in _sections(difference) if section[2]]
    if not sections:
        yield "No changes."
        return
    counts = ", ".join(f"{len(lines):,} {summary}" for _, summary, lines in sections)
    sizes = (len(ontology.concepts) for ontology in (difference.old, difference.new))
    yield "Concepts: {:,} before, {:,} after. Changes: {}.".format(*sizes, counts)
    for heading, _, lines in sections:
        yield from ("", f"## {heading} ({len(lines):,})", "")
        yield from (f"- {line}" for line in lines)


def _sections(d: Difference) -> list[tuple[str, str, list[str]]]:
    def each(pairs: Iterable[Pair], words: str) -> list[str]:
        return [words.format(old=_name(old), new=_name(new)) for old, new in pairs]

    moves = [f"{_name(x.concept)}: from {_places(x.old)} to {_places(x.new)}" for x in d.moved]
    iris = [f"{_name(new)}: `{old.iri}` is now `{new.iri}`" for old, new in d.new_iris]
    return [
        ("Added", "added", [_addition(placed) for placed in d.added]),
        ("Retired", "retired", [_name(concept) for concept in d.retired]),
        ("Renamed", "renamed", each(d.renamed, "{old} is now {new}")),
        ("Merged", "merged", each(d.merged, "{old} into {new}")),
        ("Split", "split", each(d.split, "{new} from {old}")),
        ("Moved", "moved", moves),
        ("New IRIs", "with a new IRI", iris),
        ("Alternative labels", "with other labels", [_labels(d, new) for _, new in d.relabelled]),
        ("Definitions", "with another definition", [_definitions(pair) for pair in d.redefined]),
        ("Other links added", "linked", [_relation(link) for link in d.links_added]),
        ("Other links removed", "unlinked", [_relation(link) for link in d.links_removed]),
    ]


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _name(concept: Concept) -> str:
    return _text(concept.label)


def _places(parents: Iterable[Parent]) -> str:
    names = [_name(concept) + " (broader)" * (how == BROADER) for concept, how in parents]
    return " and ".join(names) or "the top level"


def _addition(placed: Placed) -> str:
    return _name(placed.concept) + (f", under {_places(placed.new)}" if placed.new else "")


def _labels(difference: Difference, concept: Concept) -> str:
    changes = {"gains": difference.gained[concept.iri], "loses": difference.lost[concept.iri]}
    return f"{_name(concept)} " + "; ".join(
        f"{verb} " + ", ".join(f"“{_text(label)}”" for label in labels)
        for verb, labels in changes.items()
        if labels
    )


def _definitions(pair: Pair) -> str:
    old, new = (text and f"“{_text(text)}”" for text in map(definition, pair))
    return f"{_name(pair.new)}: {new or 'none'}" + (f" (was {old})" if old else "")


def _relation(link: Relation) -> str:
    words = _WORDS.get(link.relation) or _text(link.relation)
    return f"{_name(link.source)} *{words}* {_name(link.target)}"


def as_data(d: Difference) -> dict[str, list[dict[str, Any]]]:
    """Every kind of change, even where there is none of it. A concept is its IRI and its label."""

    def named(concept: Concept) -> dict[str, Any]:
        return {"iri": concept.iri, "label": concept.label}

    def parents(places: Iterable[Parent]) -> list[dict[str, Any]]:
        return [named(concept) | {"relation": relation} for concept, relation in places]

    def links(relations: Iterable[Relation]) -> list[dict[str, Any]]:
        return [{"source": named(a), "relation": r, "target": named(b)} for a, r, b in relations]

    return {
        "added": [named(x.concept) | {"parents": parents(x.new)} for x in d.added],
        "retired": [named(concept) for concept in d.retired],
        "renamed": [named(new) | {"old_label": old.label} for old, new in d.renamed],
        "merged": [named(old) | {"into": named(new)} for old, new in d.merged],
        "split": [named(new) | {"from": named(old)} for old, new in d.split],
        "moved": [
            named(x.concept) | {"old_parents": parents(x.old), "parents": parents(x.new)}
            for x in d.moved
        ],
        "new_iris": [named(new) | {"old_iri": old.iri} for old, new in d.new_iris],
        "labels": [
            named(new) | {"added": d.gained[new.iri], "removed": d.lost[new.iri]}
            for _, new in d.relabelled
        ],
        "definitions": [
            named(new) | {"old_definition": definition(old), "definition": definition(new)}
            for old, new in d.redefined
        ],
        "links_added": links(d.links_added),
        "links_removed": links(d.links_removed),
    }
