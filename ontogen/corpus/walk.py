"""The files below the paths that a user gives, and their names within the corpus."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ontogen.corpus.file import UnreadableError, printable
from ontogen.errors import InputError

# What operating systems and office programs leave beside documents.
_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}


@dataclass(frozen=True, slots=True)
class Found:
    """A file that has not been read yet."""

    name: str
    shown: str
    size: int
    open: Callable[[], BinaryIO]
    named: bool = False
    """Whether the user gave this very file, rather than a folder or archive that holds it."""


def is_litter(name: str) -> bool:
    """Whether a file or folder of this name is hidden, or is nobody's document."""
    return (name.startswith((".", "~$")) and name not in (".", "..")) or name.lower() in _LITTER


def find_files(paths: Sequence[Path]) -> list[Found]:
    """Every file that `paths` name or hold, once, in order of name."""
    given = {Path(os.path.abspath(path)): path for path in paths}  # noqa: PTH100 (keeps links)
    folders = {place for place, path in given.items() if _is_folder(path)}
    roots = {place if place in folders else place.parent for place in given}
    prefixes = _prefixes({root for root in roots if roots.isdisjoint(root.parents)})
    found: dict[str, Found] = {}
    # Files come last, so that one that also lies in a given folder counts as named.
    for place in sorted(given, key=lambda place: (place not in folders, place)):
        root = next(above for above in (place, *place.parents) if above in prefixes)
        parts = (*prefixes[root], *place.relative_to(root).parts)
        if place in folders:
            found |= {file.name: file for file in _below(given[place], parts, set())}
        else:
            file = _found(given[place], parts, named=True)
            found[file.name] = file
    return [found[name] for name in sorted(found)]


def _is_folder(path: Path) -> bool:
    try:
        return stat.S_ISDIR(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise InputError(
            f"There is no file or folder {printable(str(path))}. Check the path."
        ) from error
    except OSError as error:
        raise InputError(f"Cannot read {printable(str(path))}: {error.strerror}.") from error


def _prefixes(roots: set[Path]) -> dict[Path, tuple[str, ...]]:
    """As few of each folder's last names as tell it from the others; none for a single folder."""
    names = {root: root.parts[1:] for root in roots}
    for length in range(max(map(len, names.values()), default=0)):
        prefixes = {root: parts[max(len(parts) - length, 0) :] for root, parts in names.items()}
        if len(set(prefixes.values())) == len(roots):
            return prefixes
    return names


def _below(folder: Path, parts: tuple[str, ...], visited: set[Path]) -> Iterator[Found]:
    waiting = [(folder, parts)]
    while waiting:
        folder, parts = waiting.pop()
        if (real := folder.resolve()) in visited:  # A link can lead back to a folder above it.
            continue
        visited.add(real)
        try:
            with os.scandir(folder) as entries:
                names = sorted(entry.name for entry in entries if not is_litter(entry.name))
        except OSError as error:
            yield _unreadable(folder, parts, error.strerror)
            continue
        for name in reversed(names):
            path = folder / name
            if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
                waiting.append((path, (*parts, name)))
            else:
                yield _found(path, (*parts, name), named=False)


def _found(path: Path, parts: tuple[str, ...], *, named: bool) -> Found:
    try:
        status = path.stat()
    except OSError as error:
        return _unreadable(path, parts, error.strerror)
    if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device may never end.
        return _unreadable(path, parts, "it is not a regular file")
    return Found("/".join(parts), printable(str(path)), status.st_size, partial(_open, path), named)


def _open(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise UnreadableError(str(error.strerror).lower()) from error


def _unreadable(path: Path, parts: tuple[str, ...], reason: str | None) -> Found:
    def fail() -> BinaryIO:
        raise UnreadableError(str(reason).lower())

    return Found("/".join(parts), printable(str(path)), 0, fail)
