"""The index of a corpus, from the cache where it can be and from the workers where not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ontogen.cache import Cache, digest, pack, unpack
from ontogen.index.passages import Passages
from ontogen.index.tables import Index
from ontogen.index.tally import merge, tally
from ontogen.text.analysis import analyse
from ontogen.workers import Workers

_Job = list[tuple[bytes, str, bytes | None]]
"""For each passage: its digest, its text, and its packed analysis if the cache has one."""


def build_index(
    passages: Passages, workers: Workers, cache: Cache, progress: Callable[[str], None]
) -> Index:
    """Analyse the passages that the cache lacks, and count them all."""
    whole = digest("index", passages.digest)
    if isinstance(stored := unpack(cache.get([whole])[0]), Index):
        return stored

    def jobs() -> Iterator[_Job]:
        for batch in passages.batches(range(len(passages))):
            keys = [passages.spans[number].digest for number in batch]
            yield list(zip(keys, map(passages.text, batch), cache.get(keys), strict=True))

    def parts() -> Iterator[Index]:
        done = 0
        for part, new in workers.map(partial(_index_batch, keep=cache.enabled), jobs()):
            cache.put(new)
            done += part.passages
            progress(f"Analysing the text: {done / len(passages):.0%}")
            yield part

    index = merge(parts())
    if cache.enabled:
        cache.put({whole: pack(index)})
    return index


def _index_batch(job: _Job, keep: bool) -> tuple[Index, dict[bytes, bytes]]:
    analyses, new = [], {}
    for key, text, stored in job:
        if (analysis := unpack(stored)) is None:
            analysis = analyse(text)
            if keep:
                new[key] = pack(analysis)
        analyses.append(analysis)
    return tally(analyses), new
