"""The CPU seconds of each stage of a build in one process, as JSON. Takes a corpus."""

import json
import sys
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from ontogen.pipeline import run
from ontogen.rdf.write import to_turtle
from ontogen.settings import Settings

marks = [("Starting", 0.0)]


def mark(message: str) -> None:
    """A stage is known by the first word of its progress line."""
    marks.append((message.split()[0], time.process_time()))


built = run([Path(sys.argv[1])], Settings(jobs=1, cache=False), mark)
mark("Writing")
to_turtle(built.ontology)
mark("Done")
seconds: defaultdict[str, float] = defaultdict(float)
for (stage, start), (_, end) in pairwise(marks):
    seconds[stage] += end - start
print(json.dumps(seconds))
