import os
import socket
from contextlib import contextmanager
from functools import partial

import pytest

import ontogen
from ontogen import ServiceError, workers
from ontogen.index import passages
from ontogen.rdf.write import to_turtle
from ontogen.workers import start_workers
from tests.corpora import QUICK, themed

LARGE = 10 * workers.MIN_PARALLEL_SIZE


def built(**changes):
    return to_turtle(ontogen.build(themed(60), topic_sample_words=500, **QUICK, **changes))


@pytest.fixture
def small_tasks(monkeypatch):
    monkeypatch.setattr(workers, "MIN_PARALLEL_SIZE", 1000)
    monkeypatch.setattr(passages, "BATCH", 2000)


@contextmanager
def loopback_cluster(count):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=count, threads_per_worker=1, **options) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def address():
    with loopback_cluster(2) as cluster:
        yield cluster.scheduler_address


@pytest.mark.parametrize(("jobs", "size", "here"), [(1, LARGE, 1), (2, 10, 1), (2, LARGE, 0)])
def test_other_processes_start_only_where_they_help(jobs, size, here):
    with start_workers(jobs, None, size) as pool:
        assert (pool.start(os.getpid)() == os.getpid()) == here
        assert list(pool.map(abs, range(0, -9, -1))) == list(range(9))


def test_one_process_several_a_cluster_and_the_cache_write_the_same_bytes(small_tasks, address):
    expected = built(jobs=1, cache=False)
    assert built(jobs=2, cache=False) == expected
    assert built(jobs=1, scheduler=address) == expected
    assert built(jobs=2) == expected


def test_a_process_that_dies_is_reported():
    with pytest.raises(ServiceError, match="smaller --jobs"), start_workers(2, None, LARGE) as pool:
        pool.start(partial(os._exit, 1))()


def test_a_cluster_outlives_a_worker_that_dies(address, tmp_path):
    def fatal_once(number):
        if number == 3 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return number * number

    with start_workers(1, address, LARGE) as pool:
        assert list(pool.map(fatal_once, range(8))) == [n * n for n in range(8)]
    assert (tmp_path / "died").exists()


def test_a_worker_with_other_code_is_refused(address):
    with start_workers(1, address, LARGE) as pool, pytest.raises(ServiceError, match="version"):
        pool.start(partial(workers._on_same_code, b"other", int))()


def test_a_missing_scheduler_is_reported(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CLUSTER_PATIENCE", 0.5)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{unused.getsockname()[1]}", "nonsense://127.0.0.1"):
            with pytest.raises(ServiceError, match="No Dask scheduler"):
                built(scheduler=address)


def test_a_cluster_that_is_empty_or_goes_away_is_reported(monkeypatch):
    monkeypatch.setattr(workers, "CLUSTER_PATIENCE", 1)
    with loopback_cluster(0) as cluster, start_workers(1, cluster.scheduler_address, 1) as pool:
        with pytest.raises(ServiceError, match="no workers"):
            pool.start(int)()
        cluster.close()
        with pytest.raises(ServiceError, match="failed"):
            pool.start(int)()
