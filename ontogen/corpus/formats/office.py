"""What DOCX and XLSX files share: both are zip files of XML."""

from __future__ import annotations

from io import BytesIO
from zipfile import ZipFile

from ontogen.corpus.file import File, UnreadableError
from ontogen.corpus.limits import check_file_size

# Office wraps a file that has a password in the container of its older formats.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def package(file: File) -> BytesIO:
    """The file as a stream, once it is known to unpack to no more than the limit."""
    if file.data.startswith(_COMPOUND_FILE):
        raise UnreadableError(
            "it is encrypted, or in an older Office format; save a new copy with no password"
        )
    with ZipFile(BytesIO(file.data)) as parts:
        check_file_size(file.shown, sum(part.file_size for part in parts.infolist()))
    return BytesIO(file.data)
