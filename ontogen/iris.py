"""Readable IRIs that follow from labels."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container
from hashlib import sha256

PLACEHOLDER_BASE = "https://example.org/ontology/"

_SYMBOLS = {
    "+": "plus",
    "#": "sharp",
    "&": "amp",
    "/": "slash",
    ".": "dot",
    ",": "comma",
    '"': "quot",
    "%": "percent",
    "$": "dollar",
    "*": "star",
    "@": "at",
}
# Letters that Turtle's prefixed names and XML's names both allow.
_PART = re.compile(r"([A-Za-z0-9À-ÖØ-öø-˿Ά-ώА-я]+)|([^\s'’-])")


def namespace(base_iri: str) -> str:
    """`base_iri`, ending in a separator so that a name can follow it."""
    return base_iri if base_iri.endswith(("/", "#", ":")) else base_iri + "/"


def local_name(label: str) -> str:
    """ "search engine" gives SearchEngine, and "C++" gives C_plus_plus.

    A name never has a hyphen or starts with a small letter, which leaves such names free for
    topics, the scheme and properties.
    """
    name = ""
    label = re.sub(r"(?<=\w)['’]s\b", "s", unicodedata.normalize("NFC", label))
    for word, symbol in _PART.findall(label):
        if symbol:
            name = name.removesuffix("_") + f"_{_SYMBOLS.get(symbol, f'u{ord(symbol):04X}')}_"
        else:
            name += "_" if name[-1:].isdigit() and word[0].isdigit() else ""
            name += word[0].upper() + word[1:]
    name = name.removesuffix("_")
    return name if name[:1].isalpha() or name[:1] == "_" else "_" + name


def mint(base: str, label: str, taken: Container[str] = ()) -> str:
    """The IRI of a new concept. If another concept has it, a digest of the label is added."""
    iri = base + local_name(label)
    while iri in taken:
        iri += "_" + sha256(label.encode()).hexdigest()[:6]
    return iri


def property_name(relation: str) -> str:
    """ "binds to" gives bindsTo."""
    name = local_name(relation)
    return name[0].lower() + name[1:]


def last_part(iri: str) -> str:
    """What follows the namespace of an IRI."""
    return re.split(r"[/#:]", iri.rstrip("/#"))[-1]
