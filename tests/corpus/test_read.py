import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ontogen.corpus.read import read_corpus
from ontogen.errors import InputError
from ontogen.records import Document
from ontogen.settings import Settings
from tests.corpus.making import PIPE, PUMP, TEXTS, VALVE, documents, pdf, texts, write
from tests.support import ROOT


def test_folders_are_read_recursively_without_hidden_files(tmp_path):
    for name, text in {"a.TXT": PUMP, "b/c/d.md": VALVE, "b/51060": PIPE}.items():
        write(tmp_path, name, text)
    for name in (".git/HEAD", ".DS_Store", "~$draft.docx"):
        write(tmp_path, name, f"This is the litter called {name}.")
    with read_corpus([tmp_path], Settings()) as corpus:
        assert (corpus.ids, corpus.skipped) == (["a.TXT", "b/51060", "b/c/d.md"], 0)


def test_ids_do_not_depend_on_where_the_corpus_lies_or_how_it_is_named(tmp_path, monkeypatch):
    for folder in ("here", "far/away"):
        write(tmp_path / folder, "x/1.txt", PUMP)
        write(tmp_path / folder, "y/1.txt", VALVE)
    monkeypatch.chdir(tmp_path / "here")
    expected = {"x/1.txt": PUMP, "y/1.txt": VALVE}
    assert texts(".") == texts(tmp_path / "far/away") == expected
    assert texts("y/1.txt", "x/1.txt") == texts("x", "../here/y") == expected


def test_a_file_given_twice_is_read_once(tmp_path):
    path = write(tmp_path, "a.txt", PUMP)
    assert texts(path, tmp_path, path, method="paper") == {"a.txt": PUMP}


def test_a_link_to_a_folder_above_is_not_followed_for_ever(tmp_path):
    write(tmp_path, "a/b.txt", PUMP)
    (tmp_path / "a/up").symlink_to(tmp_path)
    assert texts(tmp_path, method="paper") == {"a/b.txt": PUMP}


def test_strings_are_texts_unless_they_look_like_paths(tmp_path):
    spaced = write(tmp_path, "my notes/a.txt", PIPE).parent
    long = "A very long sentence goes on " * 500
    found = texts(PUMP, str(spaced), Document("own", "> kept\r\nas given"), long)
    assert found == {"text 1": PUMP, "text 2": long, "a.txt": PIPE, "own": "> kept\r\nas given"}


@pytest.mark.parametrize("source", ["corpus", "my notes.txt", Path("my notes")])
def test_a_missing_path_is_an_error(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=f"There is no file or folder {source}"):
        documents(PUMP, source)


@pytest.mark.parametrize("source", [None, 3.5, b"bytes", Document(7, PUMP)])
def test_a_source_of_another_type_is_an_error(source):
    with pytest.raises(InputError, match="strings"):
        documents(source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_do_not_change_the_text(tmp_path, encoding, line_end):
    text = "\n\n".join(TEXTS)
    path = write(tmp_path, "a.txt", text.replace("\n", line_end).encode(encoding))
    assert texts(path) == {"a.txt": text}


UNREADABLE = {
    "empty.txt": (b"", "it is empty"),
    "blank.txt": (b" \n\n", "no prose"),
    "program.txt": (b"\x7fELF\x02\x01" + bytes(200), "binary"),
    "cut.pdf": (pdf([(700, PUMP)])[:60], "damaged"),
    "locked.pdf": (pdf([(700, PUMP)], encrypted=True), "encrypted"),
    "scan.pdf": (pdf([]), "OCR"),
    "cut.docx": (b"PK\x03\x04 and no more", "damaged"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + bytes(99), "encrypted"),
    "cut.zip": (b"PK\x03\x04 and no more", "damaged"),
    "cut.txt.gz": (b"\x1f\x8b\x08\x00", "damaged"),
    "cut.xml": (b"<newsitem><text>", "damaged"),
    "cut.jsonl": (json.dumps({"text": PIPE}).encode() + b'\n{"text": "Cut', "line 2"),
    "deep.json": (b"[" * 100_000, "nested"),
    "package.json": (b'{"name": "x", "version": "1.0"}', "prose"),
    "photo.jpg": (b"\xff\xd8\xff", "does not read this format"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_an_unreadable_file_is_named_skipped_and_counted(tmp_path, caplog, name):
    content, reason = UNREADABLE[name]
    write(tmp_path, "good.txt", VALVE)
    path = write(tmp_path, name, content)
    with read_corpus([tmp_path], Settings()) as corpus:
        assert (corpus.ids, corpus.skipped) == (["good.txt"], 1)
    [warning] = caplog.messages
    assert reason in warning.removeprefix(f"Skipped {path}: ") and str(path) in warning


def test_pipes_and_broken_links_are_skipped(tmp_path):
    write(tmp_path, "good.txt", VALVE)
    os.mkfifo(tmp_path / "pipe.txt")
    (tmp_path / "link.txt").symlink_to("gone")
    with read_corpus([tmp_path], Settings()) as corpus:
        assert (len(corpus), corpus.skipped) == (1, 2)


def test_a_file_name_cannot_command_the_terminal(tmp_path, caplog):
    documents(PUMP, write(tmp_path, "a\x1b[2J.txt", ""))
    assert "a\\x1b[2J.txt" in caplog.messages[0]


def test_nothing_readable_is_one_error_with_the_reasons(tmp_path, caplog):
    with pytest.raises(InputError, match="The corpus is empty"):
        documents(tmp_path)
    write(tmp_path, "scan.pdf", pdf([]))
    with pytest.raises(InputError, match=r"Nothing in the corpus can be read.*scan\.pdf.*OCR"):
        documents(tmp_path)
    assert not caplog.messages


GERMAN = "Die Pumpe ist nicht dicht, und das Ventil wird von dem Kunden mit Öl gefüllt."


@pytest.mark.parametrize(
    ("corpus", "warning"),
    [
        ([GERMAN], "The corpus is not English"),
        (["La pompe est une machine qui déplace les liquides."], "The corpus is not English"),
        (["Насос перекачивает воду из колодца."], "The corpus is not English"),
        (["水泵是输送液体的机械。 它很常见。"], "The corpus is not English"),
        (["Pumppu siirtaa nestetta paikasta toiseen. " * 9 + x for x in "abc"], "The corpus is"),
        ([GERMAN, *TEXTS], "About 25% of the corpus is not English"),
        ([*TEXTS, "Printer jammed", "Café Los Angeles is shut for the day."], None),
    ],
)
def test_a_corpus_that_is_not_english_gets_a_warning(caplog, corpus, warning):
    documents(*corpus)
    assert [message[: len(warning or "")] for message in caplog.messages] == [warning] * bool(
        warning
    )


def test_the_demo_corpus_is_read_cleanly_with_no_format_library():
    script = (
        "import sys; from ontogen.corpus.read import *;"
        "corpus = read_corpus(['ontogen/demo/corpus.jsonl'], Settings());"
        "heavy = {'lxml', 'docx', 'openpyxl', 'pypdfium2', 'markdown_it', 'wordfreq'};"
        "print(len(corpus) > 50, heavy & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == ("True set()\n", "")
