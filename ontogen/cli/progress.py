"""A line of progress on standard error, shown only on a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ontogen.cli.terminal import printable


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that says what is being done now."""
    if not sys.stderr.isatty():
        yield lambda message: None
        return
    from rich.console import Console
    from rich.text import Text

    # Every terminal's encoding has the characters of this spinner.
    with Console(stderr=True).status("Starting", spinner="line") as status:
        yield lambda message: status.update(Text(printable(message)))
