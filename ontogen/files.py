"""Reading users' files and replacing them safely, with errors that name the file."""

from __future__ import annotations

import os
import secrets
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from ontogen.errors import InputError, OutputError


def read_bytes(path: Path) -> bytes:
    """The content of a file."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes) -> str | None:
    """Bytes as text, or None where they are not UTF-8, UTF-16 or Windows-1252 text."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if best is None else str(best)


def read_text(path: Path) -> str:
    """The content of a text file, however it was encoded."""
    text = decode(read_bytes(path))
    if text is None:
        raise InputError(f"{path} is not a text file. Save it as UTF-8 text.")
    return text


def bundled(name: str) -> Path:
    """A file or folder that the wheel carries and the repository keeps at its top level."""
    package = Path(__file__).parent
    installed = package / "bundled"
    return (installed if installed.is_dir() else package.parent) / name


def cache_folder() -> Path:
    """Where caches live: `ONTOGEN_CACHE_DIR`, or else the user's cache folder."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("ONTOGEN_CACHE_DIR") or user_cache_path("ontogen"))


def check_writable(path: Path) -> None:
    """Fail now, before any work, if `write_whole` would fail for `path`."""
    try:
        with suppress(FileNotFoundError):
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                raise OutputError(f"Cannot write {path}: it is a folder. Give a file name.")
            if not stat.S_ISREG(mode):
                raise OutputError(f"Cannot write {path}: it is not a regular file.")
            if not os.access(path, os.W_OK):
                raise OutputError(f"Cannot write {path}: it is read-only.")
        probe = _beside(path.resolve())
        probe.touch(exist_ok=False)
        probe.unlink()
    except FileNotFoundError as error:
        raise OutputError(f"Cannot write {path}: there is no folder {path.parent}.") from error
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}.") from error


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or leave it as it was."""
    check_writable(path)
    target = path.resolve()
    draft = _beside(target)
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def _beside(path: Path) -> Path:
    return path.with_name(f".ontogen-{secrets.token_hex(6)}.tmp")
