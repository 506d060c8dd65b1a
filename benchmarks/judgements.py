"""Model-labelled verdicts on statements, stored under digests so that no corpus text is."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from ontogen.text.keys import key

FOLDER = Path(__file__).with_name("judged")


def fingerprint(corpus: str, *statement: str) -> str:
    """The name of a statement, such as a child and a parent, in a corpus."""
    return sha256("\t".join((corpus, *(key(x.lower()) for x in statement))).encode()).hexdigest()[
        :12
    ]


def verdicts(name: str) -> dict[str, bool]:
    """A file of lines such as `0a1b2c3d4e5f right`."""
    lines = (FOLDER / f"{name}.txt").read_text().splitlines()
    return {digest: verdict == "right" for digest, verdict in map(str.split, lines)}
