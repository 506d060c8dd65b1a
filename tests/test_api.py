import subprocess
import sys

import numpy as np
import pytest

import ontogen
from ontogen import Document, InputError, Settings, SettingsError
from ontogen.index.passages import Passages
from tests.corpora import QUICK, themed, write_jsonl

METHODS = pytest.mark.parametrize("method", ["evidence", "paper"])


def test_every_public_name_exists():
    assert all(getattr(ontogen, name) for name in ontogen.__all__)


def test_a_script_needs_no_main_guard(tmp_path):
    write_jsonl(tmp_path / "corpus.jsonl", themed(1200))
    (tmp_path / "script.py").write_text(
        "import ontogen\nprint('once')\n"
        "ontogen.build('corpus.jsonl', jobs=2, cache=False, iterations=5).save('out.ttl')\n"
    )
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, [b"once"], b"")
    assert ontogen.load(tmp_path / "out.ttl").run.documents == 1200


def test_a_keyword_wins_over_settings_and_may_be_a_numpy_number():
    ontology = ontogen.build(themed(8), Settings(title="T", topics=9), topics=np.int64(2))
    assert (ontology.title, len(ontology.topics)) == ("T", 2)


@pytest.mark.parametrize("corpus", [None, 3, b"bytes", {"a text": "Its content."}, [3], [], ""])
def test_what_is_no_corpus_is_refused(corpus):
    with pytest.raises(InputError):
        ontogen.build(corpus)


def test_a_second_path_is_not_taken_for_settings():
    with pytest.raises(SettingsError, match="in a list"):
        ontogen.build("a.txt", "b.txt")


@METHODS
@pytest.mark.parametrize(
    "corpus", [themed(1), themed(5), "The wind turbine has a steel tower and a rotor blade."]
)
def test_a_tiny_corpus_gives_a_result(method, corpus):
    assert ontogen.build(corpus, method=method).concepts


@METHODS
@pytest.mark.parametrize("text", ["the of and it", "1 22 333.", "?! --", "\u200b", "go quickly"])
def test_a_corpus_without_concepts_says_so(method, text):
    with pytest.raises(InputError, match="prose"):
        ontogen.build(Document("only", text), method=method)


@METHODS
def test_a_document_without_words_does_no_harm(method):
    corpus = [Document("!", "\u200b"), *themed(6), Document("z", "\u200b 12")]
    assert ontogen.build(corpus, method=method, **QUICK).concepts


def test_a_book_on_one_line_is_cut_into_passages_and_offsets_give_each_quotation():
    book = Document("book", " ".join(document.text for document in themed(20, 30)))
    passages = Passages([book], whole=False)
    pieces = list(map(passages.text, range(len(passages))))
    assert len(pieces) > 8
    assert "".join(pieces) == book.text
    assert all(piece.startswith("The ") for piece in pieces)
    assert len(Passages([book], whole=True)) == 1
    ontology = ontogen.build(book, **QUICK)
    quoted = [e for x in (*ontology.concepts, *ontology.links) for e in x.evidence if e.quotation]
    assert max(piece.start for piece in quoted) > len(pieces[0])
    assert all(book.text[piece.start : piece.end] == piece.quotation for piece in quoted)
    assert {concept.document_count for concept in ontology.concepts} == {1}
