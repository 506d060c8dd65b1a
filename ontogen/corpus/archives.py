"""The files in a zip, tar or gzip file. Nothing is unpacked to disk."""

from __future__ import annotations

import gzip
import tarfile
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, cast

from ontogen.corpus import limits
from ontogen.corpus.file import UnreadableError, damage_reported, extension, printable
from ontogen.corpus.limits import Allowance
from ontogen.corpus.walk import Found, is_litter

ARCHIVES = (".zip", ".gz", ".tar", ".tgz")
_ENCRYPTED = 0x1
_CHUNK_BYTES = 1 << 20


def members(archive: Found, allowance: Allowance) -> Iterator[Found]:
    """The files in `archive`. Each can be opened until the next is asked for."""
    name = archive.name.lower()
    if name.endswith((".tar", ".tgz", ".tar.gz")):
        unpack = _tar_members
    else:
        unpack = _zip_members if name.endswith(".zip") else _gzip_member
    with archive.open() as stream, damage_reported(f"a {extension(name)} archive"):
        yield from unpack(archive, stream, allowance)


def _zip_members(archive: Found, stream: BinaryIO, allowance: Allowance) -> Iterator[Found]:
    with zipfile.ZipFile(stream) as packed:
        files = [member for member in packed.infolist() if not member.is_dir()]
        if files and all(member.flag_bits & _ENCRYPTED for member in files):
            raise UnreadableError("it is encrypted; unpack it with its password")
        # zipfile never returns more of a member than the size that it declares.
        allowance.spend(sum(member.file_size for member in files))
        for member in files:
            if names := _names(archive, member.filename):
                yield Found(*names, member.file_size, partial(_open_zipped, packed, member))


def _open_zipped(packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> BinaryIO:
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableError("it is encrypted; unpack it with its password")
    with damage_reported("packed in a usual way"):
        return cast(BinaryIO, packed.open(member))


def _tar_members(archive: Found, stream: BinaryIO, allowance: Allowance) -> Iterator[Found]:
    with tarfile.open(fileobj=stream) as packed:
        for member in packed:
            allowance.spend(tarfile.BLOCKSIZE + member.size)
            if member.isfile() and (names := _names(archive, member.name)):
                yield Found(*names, member.size, partial(_open_tarred, packed, member))


def _open_tarred(packed: tarfile.TarFile, member: tarfile.TarInfo) -> BinaryIO:
    return cast(BinaryIO, packed.extractfile(member))


def _gzip_member(archive: Found, stream: BinaryIO, allowance: Allowance) -> Iterator[Found]:
    with gzip.GzipFile(fileobj=stream) as packed:
        # The format declares no size that can be trusted, so count before keeping anything.
        size = 0
        while chunk := packed.read(_CHUNK_BYTES):
            size += len(chunk)
            limits.check_file_size(archive.shown, size)
        allowance.spend(size)
        packed.seek(0)
        name = archive.name[: -len(".gz")]
        yield Found(name, archive.shown, size, lambda: cast(BinaryIO, packed), archive.named)


def _names(archive: Found, member: str) -> tuple[str, str] | None:
    """A member's name in the corpus and in messages, or None for litter."""
    parts = [part for part in member.replace("\\", "/").split("/") if part not in ("", ".", "..")]
    if any(map(is_litter, parts)):
        return None
    path = "/".join(parts)
    return f"{archive.name}/{path}", f"{archive.shown}/{printable(path)}"
