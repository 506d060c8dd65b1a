import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import ontogen
from ontogen import cache
from ontogen.cache import Cache
from ontogen.index import building
from ontogen.rdf.write import to_turtle
from ontogen.topics import fitting
from tests.corpora import QUICK, themed


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOGEN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "builds.sqlite"


@pytest.fixture
def work(monkeypatch):
    """Builds, and returns the bytes, the texts analysed and the models fitted."""
    done, analyse, fit = [], building.analyse, fitting._fit
    monkeypatch.setattr(building, "analyse", lambda text: done.append("text") or analyse(text))
    monkeypatch.setattr(fitting, "_fit", lambda *given: done.append("fit") or fit(*given))

    def run(count=10, **changes):
        done.clear()
        built = to_turtle(ontogen.build(themed(count), **QUICK, **changes))
        return built, done.count("text"), done.count("fit")

    return run


def test_a_warm_cache_gives_the_same_bytes_with_no_work(work):
    expected = work(cache=False)[0]
    assert [work(), work()] == [(expected, 10, 1), (expected, 0, 0)]


def test_only_what_has_changed_is_worked_out(work):
    work()
    assert work(13) == (work(13, cache=False)[0], 3, 1)
    assert work(max_concepts=5)[1:] == (0, 0)
    assert work(seed=1)[1:] == (0, 1)


def test_nothing_is_served_after_the_code_has_changed(work, monkeypatch, tmp_path):
    source = tmp_path / "package" / "text" / "tagger.py"
    source.parent.mkdir(parents=True)
    for name in ("cache.py", "records.py", "text/tagger.py"):
        (tmp_path / "package" / name).touch()
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "package" / "cache.py"))
    before = cache.code_version.__wrapped__()
    source.write_text("# edited")
    after = cache.code_version.__wrapped__()
    for version in (before, after):
        monkeypatch.setattr(cache, "code_version", lambda version=version: version)
        assert work()[1:] == (10, 1)


def execute(store, statement):
    with closing(sqlite3.connect(store)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda store: store.write_bytes(b"not a database" * 500),
        lambda store: store.write_bytes(store.read_bytes()[:5000]),
        lambda store: execute(store, "UPDATE entries SET value = substr(value, 1, 40)"),
        lambda store: execute(store, "UPDATE entries SET value = CAST(value AS TEXT)"),
        lambda store: execute(store, "ALTER TABLE entries RENAME value TO other"),
    ],
)
def test_a_damaged_cache_is_rebuilt(work, store, damage):
    cold = work()
    damage(store)
    assert [work(), work()] == [cold, (cold[0], 0, 0)]


def test_builds_at_once_agree(work, caplog):
    with ThreadPoolExecutor(4) as pool:
        results = {result[0] for result in pool.map(work, [10] * 4)}
    assert results == {work(cache=False)[0]}
    assert work()[1:] == (0, 0)
    assert "cache" not in caplog.text


def test_the_size_is_bounded_and_what_is_in_use_stays(store):
    small, value = Cache(store.parent, max_bytes=200_000), random.Random(0).randbytes(20_000)
    for number in range(40):
        small.put({bytes([number]): value})
        assert small.get([b"\0"]) == [value]
        assert store.stat().st_size <= 200_000
    assert small.get([b"\1", bytes([39])]) == [None, value]


def test_no_cache_neither_reads_nor_writes(work, store):
    work(cache=False)
    assert not store.parent.exists()
    work()
    before = store.read_bytes(), store.stat().st_mtime_ns
    assert work(cache=False)[1:] == (10, 1)
    assert (store.read_bytes(), store.stat().st_mtime_ns) == before


def test_a_folder_that_cannot_be_written_costs_one_warning(work, store, caplog):
    store.parent.write_text("a file is in the way")
    assert work() == work(cache=False)
    assert caplog.text.count("cannot be used") == 1
