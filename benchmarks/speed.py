"""Time and memory of the default method, as ratios within one run. Use an idle machine.

growth.py says how the large corpora are made.
"""

from __future__ import annotations

import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks import growth
from benchmarks.material import arguments, table
from benchmarks.timing import ONTOGEN, Cost, measure

TIMES = 10
ROWS = 200_000
STARTS = 10
"""A start takes hundredths of a second, so the quickest of several counts."""
_SCRIPTS = Path(__file__).with_name("scripts")


class Row(NamedTuple):
    """A cost, its ratio to another, and the most that the ratio and the memory should be."""

    work: str
    cost: Cost
    against: str = ""
    ratio: float | None = None
    most: float | None = None
    most_megabytes: int | None = None

    def cells(self) -> list[str]:
        """The row as it is printed."""
        cost, aims, met = self.cost, [], True
        if self.most and self.ratio:
            aims, met = [f"{self.most:.2g} times"], self.ratio <= self.most
        if self.most_megabytes:
            aims.append(f"{self.most_megabytes:,} MB")
            met &= cost.megabytes <= self.most_megabytes
        return [
            *(
                self.work,
                f"{cost.seconds:.2f}",
                f"{cost.cpu_seconds:.2f}",
                f"{cost.megabytes:,.0f}",
            ),
            f"{self.ratio:.2f} of {self.against}" if self.ratio else "",
            f"{', '.join(aims)}: {'met' if met else 'MISSED'}" if aims else "",
        ]


class Bench:
    """The corpora and the builds that several rows need, each made once."""

    def __init__(self, news: Path, folder: Path, scale: float, spacy: str | None) -> None:
        lines = news.read_bytes().splitlines(keepends=True)
        lines = lines[:: round(1 / scale)]
        self._folder, self._spacy, self._rows = folder, spacy, round(ROWS * scale)
        self._news = folder / "news.jsonl"
        self._news.write_bytes(b"".join(lines))
        self._texts = [json.loads(line)["text"] for line in lines]
        self.sizes = {self._news: (len(lines), *growth.size(self._texts))}
        """The documents, words and distinct words of each corpus made so far."""

    def cold(self) -> Iterator[Row]:
        """A build with no cache, against the sampler alone."""
        bare = measure(sys.executable, _SCRIPTS / "bare_tomotopy.py", self._news)
        yield Row("Bare tomotopy script", bare)
        ratio = self._cold.seconds / bare.seconds
        yield Row("BBC News, `--no-cache`", self._cold, "the bare script", ratio, 2, 700)

    def warm(self) -> Iterator[Row]:
        """The build that fills the cache, and the next."""
        yield self._against_cold("BBC News, filling the cache", self._build(self._news))
        yield self._against_cold("BBC News, warm cache", self._build(self._news), 1 / 3)

    def large(self) -> Iterator[Row]:
        """Ten times the words."""
        cost = self._build(self._large, "--no-cache")
        yield self._against_cold("Ten times the words", cost, TIMES, 2048)

    def rows(self) -> Iterator[Row]:
        """Many short documents."""
        cost = self._build(self._table, "--no-cache")
        words = self.sizes[self._table][1] / self.sizes[self._news][1]
        ratio = cost.seconds / self._cold.seconds / words
        yield Row(f"{self._rows:,} CSV rows", cost, "BBC News's time per word", ratio, 2, 2048)

    def help(self) -> Iterator[Row]:
        """The start of the command."""
        bare = min(measure(sys.executable, "-c", "import click") for _ in range(STARTS))
        ours = min(measure(*ONTOGEN, "--help") for _ in range(STARTS))
        yield Row("`ontogen --help`", ours, "importing click", ours.seconds / bare.seconds, 5)

    def spacy(self) -> Iterator[Row]:
        """What a user might write instead."""
        if self._spacy:
            cost = measure(self._spacy, _SCRIPTS / "spacy_chunks.py", self._news)
            yield self._against_cold("spaCy noun-chunk script", cost)

    def stages(self) -> None:
        """Print the CPU seconds of each stage, in one process."""
        corpora = {"BBC News": self._news, "Ten times": self._large, "CSV rows": self._table}
        costs = [
            json.loads(measure(sys.executable, _SCRIPTS / "stages.py", corpus).output)
            for corpus in corpora.values()
        ]
        rows = ([stage, *(f"{cost[stage]:.1f}" for cost in costs)] for stage in costs[0])
        table(("CPU seconds of the stage", *corpora), rows)

    def _build(self, corpus: Path, *options: str) -> Cost:
        output = "-o", self._folder / "built.ttl"
        return measure(*ONTOGEN, "build", corpus, *output, "--max-concepts", "2000", *options)

    def _against_cold(
        self, work: str, cost: Cost, most: float | None = None, megabytes: int | None = None
    ) -> Row:
        return Row(work, cost, "`--no-cache`", cost.seconds / self._cold.seconds, most, megabytes)

    @cached_property
    def _cold(self) -> Cost:
        return self._build(self._news, "--no-cache")

    @cached_property
    def _large(self) -> Path:
        words = TIMES * self.sizes[self._news][1]
        return self._made("ten-times.jsonl", growth.write_documents, words)

    @cached_property
    def _table(self) -> Path:
        return self._made("rows.csv", growth.write_rows, self._rows)

    def _made(self, name: str, write: Callable[[Path, list[str], int], list[str]], n: int) -> Path:
        path = self._folder / name
        texts = write(path, self._texts, n)
        self.sizes[path] = len(texts), *growth.size(texts)
        return path


WORKS = {
    work.__name__: work
    for work in (Bench.cold, Bench.warm, Bench.large, Bench.rows, Bench.help, Bench.spacy)
}


def main() -> None:
    """Print the tables."""
    names = [*WORKS, "stages"]
    parser = arguments(__doc__)
    parser.add_argument("--only", action="append", choices=names, help="run only this; repeatable")
    parser.add_argument("--spacy", metavar="PYTHON", help="a Python that has en_core_web_sm")
    parser.add_argument("--small", action="store_true", help="a trial on a twentieth of the text")
    options = parser.parse_args()
    if "spacy" in (options.only or ()) and not options.spacy:
        parser.error("--only spacy needs --spacy PYTHON")
    chosen = options.only or names
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ONTOGEN_CACHE_DIR"] = str(Path(folder, "cache"))
        news = options.material.corpus("bbc")
        bench = Bench(news, Path(folder), 1 / 20 if options.small else 1, options.spacy)
        rows = (row.cells() for name in WORKS if name in chosen for row in WORKS[name](bench))
        table(("Work", "Seconds", "CPU seconds", "Peak MB", "Ratio", "At most"), rows)
        if "stages" in chosen:
            bench.stages()
        sizes = ([path.name, *(f"{n:,}" for n in size)] for path, size in bench.sizes.items())
        table(("Corpus", "Documents", "Words", "Distinct words"), sizes)


if __name__ == "__main__":
    main()
