"""Decisions about definitions."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ontogen.curation.rulings import Ruling, warn
from ontogen.records import Definition


def decided_definition(
    learned: Definition | None, published: Definition | None, rulings: Sequence[Ruling]
) -> Definition | None:
    """The definition of a concept, given the decisions about it.

    A row's target, where it has one, is the sentence that the row is about.
    """
    definition = learned
    for x in rulings:
        if x.action == "reject":
            if _is_meant(learned, x):
                definition = None
            else:
                warn(x.decision, "the concept has no such definition, so the row has no effect.")
    kept = [x for x in rulings if x.action != "reject"]
    if not kept:
        return definition
    x = max(kept, key=lambda x: (bool(x.decision.target), x.action == "define"))
    # The sentence that was accepted is the published one, even if the corpus now offers another.
    for known in (published, definition) if x.action == "accept" else ():
        if known and _is_meant(known, x):
            source = learned if learned and learned.text == known.text else known
            return replace(source, confidence=1.0)
    if x.decision.target:
        return Definition(x.decision.target, 1.0, x.evidence)
    warn(x.decision, "the concept has no definition, so the row has no effect.")
    return None


def _is_meant(definition: Definition | None, ruling: Ruling) -> bool:
    if definition is None:
        return False
    text = " ".join(unicodedata.normalize("NFC", definition.text).split())
    return ruling.decision.target in ("", text)
