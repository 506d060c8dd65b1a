"""WordNet's nouns, read from its database files (the wndb(5) format).

NLTK's reader needs `lexnames`, which Debian's package lacks, and two files are all that is used.
"""

from __future__ import annotations

import os
import sys
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from ontogen.background.thesaurus import Sense
from ontogen.errors import InputError

_FILES = ("index.noun", "data.noun")
_TOPS = "03"
"""The lexicographer file of the most general nouns: entity, act, state, group."""
_LIVING = {"animal", "plant", "food", "organism", "cell", "nutrient"}
"""The nouns of that file that still tell something."""
_Folder = Path | zipfile.Path


class WordNet:
    """A copy of WordNet 3."""

    name = "WordNet"
    general = True

    def __init__(self, folder: _Folder) -> None:
        try:
            index, self._data = ((folder / name).read_bytes() for name in _FILES)
        except (OSError, KeyError) as error:
            raise InputError(
                f"{folder} is not a WordNet folder: it must hold {' and '.join(_FILES)}."
            ) from error
        self._folder = folder
        self._data = self._data.replace(b"\r\n", b"\n")  # offsets count one byte for a line's end
        lines = (line.partition(" ") for line in index.decode("latin-1").splitlines())
        self._index = {lemma: rest for lemma, _, rest in lines if lemma}
        self._senses: dict[str, Sense] = {}

    def senses(self, label: str) -> Sequence[str]:
        lemma = label.lower().replace(" ", "_")
        entry = self._index.get(lemma) or self._index.get(lemma.replace("-", "_"))
        return [field for field in (entry or "").split() if len(field) == 8 and field.isdigit()]

    def sense(self, id: str) -> Sense:
        if id not in self._senses:
            if not self._data.startswith(id.encode(), int(id)):
                raise InputError(
                    f"The WordNet files in {self._folder} are damaged. Reinstall them."
                )
            line = self._data[int(id) : self._data.find(b"\n", int(id))].decode("latin-1")
            record, _, gloss = line.partition("|")
            _, file, _, count, *fields = record.split()
            size = 2 * int(count, 16)
            labels = tuple(word.replace("_", " ") for word in fields[:size:2])
            pointers = list(zip(fields[size + 1 :: 4], fields[size + 2 :: 4], strict=True))
            self._senses[id] = Sense(
                labels,
                gloss.strip(),
                tuple(target for symbol, target in pointers if symbol in ("@", "@i")),
                individual=any(symbol == "@i" for symbol, _ in pointers),
                abstract=file == _TOPS and _LIVING.isdisjoint(labels),
            )
        return self._senses[id]


def installed_wordnet() -> WordNet:
    """The first copy that is found."""
    for folder in _usual_places():
        if (folder / _FILES[0]).is_file():
            return WordNet(folder)
    raise InputError(
        "WordNet is not installed. Run `apt install wordnet-base` or "
        "`python -m nltk.downloader wordnet`, or give --background the folder of a copy."
    )


def _usual_places() -> Iterator[_Folder]:
    if chosen := os.environ.get("WNSEARCHDIR"):
        yield Path(chosen)
    roots = [Path(root) for root in os.environ.get("NLTK_DATA", "").split(os.pathsep) if root]
    homes = Path.home(), Path(sys.prefix), Path(sys.prefix, "share"), os.environ.get("APPDATA", "/")
    roots += [Path(home, "nltk_data") for home in (*homes, "/usr/share", "/usr/local/share")]
    for root in roots:
        yield root / "corpora" / "wordnet"
        if zipfile.is_zipfile(archive := root / "corpora" / "wordnet.zip"):
            yield zipfile.Path(archive, "wordnet/")
    yield Path("/usr/share/wordnet")
