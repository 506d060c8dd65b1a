import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.corpus.read import read_corpus
from ontogen.records import Document
from ontogen.settings import METHODS, Settings
from tests.corpus.making import PIPE, PUMP, VALVE, documents, texts, write


def test_documents_come_by_id_with_numbers_in_order():
    given_order = [Document("a10", PUMP, (0, 9)), Document("b", VALVE), Document("a9", PIPE)]
    with read_corpus(given_order, Settings()) as corpus:
        assert corpus.ids == ["a9", "a10", "b"]
        assert [corpus[2], corpus[1], corpus[0]] == [given_order[i] for i in (1, 0, 2)]


def test_duplicates_count_once_except_for_the_papers_method():
    copies = [Document("c", PUMP), Document("a", PUMP), Document("b", PUMP.replace(" ", "\n"))]
    with read_corpus(copies, Settings()) as corpus:
        assert (corpus.ids, corpus.duplicates) == (["a"], 2)
    with read_corpus(copies, Settings(method="paper")) as corpus:
        assert (corpus.ids, corpus.duplicates) == (["a", "b", "c"], 0)


def test_an_id_that_two_files_share_names_the_file(tmp_path):
    write(tmp_path, "a.jsonl", json.dumps({"id": 1, "text": PUMP}))
    write(tmp_path, "b.jsonl", json.dumps({"id": 1, "text": VALVE}))
    assert texts(tmp_path) == {"1 (a.jsonl)": PUMP, "1 (b.jsonl)": VALVE}


_DOCUMENT = st.builds(
    Document,
    st.sampled_from(["a", "a (2)", "1", "01"]),
    st.sampled_from([PUMP, VALVE, PIPE, PIPE + "\n", "\n" + PIPE]),
)


@pytest.mark.parametrize("method", METHODS)
@given(st.lists(_DOCUMENT, min_size=1).flatmap(lambda x: st.tuples(st.just(x), st.permutations(x))))
def test_ids_are_unique_and_nothing_depends_on_order(method, orders):
    first, second = (documents(*order, method=method) for order in orders)
    assert first == second
    assert len({document.id for document in first}) == len(first)


def test_half_a_surrogate_pair_keeps_its_place():
    assert texts(Document("a\udc80", "x\ud83d y")) == {"a?": "x? y"}


def test_texts_are_not_kept_in_memory():
    stream = (Document(str(number), f"{PUMP} {number} " * 1500) for number in range(200))
    tracemalloc.start()
    try:
        with read_corpus(stream, Settings()) as corpus:
            size = sum(len(document.text) for document in corpus)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < size / 5
