"""The time and memory of a whole process."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ONTOGEN = (sys.executable, "-m", "ontogen")

# A process starts with its parent's peak memory as its own, so a small one starts the command.
_WATCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True, check=True).stdout
seconds = time.perf_counter() - start
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
print(json.dumps([seconds, used.ru_utime + used.ru_stime, megabytes, output]))
"""


class Cost(NamedTuple):
    """What a command took, and what it printed."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of its largest process."""
    output: str


def measure(*command: str | Path) -> Cost:
    """Run a command, which has to succeed."""
    watcher = [sys.executable, "-c", _WATCHER, *map(str, command)]
    return Cost(*json.loads(subprocess.run(watcher, stdout=subprocess.PIPE, check=True).stdout))
