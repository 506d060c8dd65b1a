"""How large a file and an archive may be."""

from __future__ import annotations

from ontogen.errors import InputError

GB = 10**9
# A file is decoded in memory. This is some 150 million words of text.
MAX_FILE_BYTES = 1 * GB
# All of RCV1 unpacks to about 2.5 GB.
MAX_ARCHIVE_BYTES = 4 * GB
# A zip of zips of gzip files is the deepest that people pack; an archive can also hold itself.
MAX_ARCHIVE_DEPTH = 3


def check_file_size(shown: str, size: int) -> None:
    """Refuse a file that is, or unpacks to, more than the limit."""
    if size > MAX_FILE_BYTES:
        raise InputError(
            f"{shown} holds more than {MAX_FILE_BYTES / GB:g} GB, the limit for one file. "
            "Split it into smaller files, or move it out of the corpus."
        )


class Allowance:
    """What one archive, with all the archives in it, may still unpack."""

    def __init__(self, shown: str) -> None:
        self._shown = shown
        self._left = MAX_ARCHIVE_BYTES

    def spend(self, size: int) -> None:
        """Count `size` bytes before they are unpacked."""
        self._left -= size
        if self._left < 0:
            raise InputError(
                f"{self._shown} unpacks to more than {MAX_ARCHIVE_BYTES / GB:g} GB, the limit for "
                "one archive. Unpack it and give the folder."
            )
