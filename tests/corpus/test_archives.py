import gzip
import io
import tarfile

import pytest

from ontogen.corpus import limits
from ontogen.errors import InputError
from tests.corpus.making import PIPE, PUMP, VALVE, documents, texts, write, zipped


def tarred(files):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return stream.getvalue()


def test_archives_are_read_like_folders(tmp_path):
    inner = zipped({"b.txt.GZ": gzip.compress(VALVE.encode())})
    write(tmp_path, "x.ZIP", zipped({"d/a.txt": PUMP, "in.zip": inner, "__MACOSX/a.txt": "x y"}))
    write(tmp_path, "y.tar.gz", tarred({"./c.txt": PIPE}))
    assert texts(tmp_path) == {
        "x.ZIP/d/a.txt": PUMP,
        "x.ZIP/in.zip/b.txt": VALVE,
        "y.tar.gz/c.txt": PIPE,
    }


def test_a_damaged_member_is_skipped_and_the_rest_read(tmp_path, caplog):
    data = bytearray(zipped({"a.txt": PUMP, "b.txt": VALVE}))
    data[45] ^= 0xFF
    assert texts(write(tmp_path, "x.zip", bytes(data))) == {"x.zip/b.txt": VALVE}
    assert "x.zip/a.txt: it is damaged" in caplog.text


def test_an_encrypted_zip_is_named_as_such(tmp_path):
    data = bytearray(zipped({"a.txt": PUMP}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(InputError, match="encrypted"):
        documents(write(tmp_path, "x.zip", bytes(data)))


def test_archives_nest_only_so_deep(tmp_path):
    data = zipped({"a.txt": PUMP})
    for _ in range(limits.MAX_ARCHIVE_DEPTH):
        data = zipped({"x.zip": data})
    with pytest.raises(InputError, match="within 3 other archives"):
        documents(write(tmp_path, "x.zip", data))


def test_a_file_past_the_limit_is_refused_before_anything_is_read(tmp_path):
    write(tmp_path, "a.jsonl", "not JSON")
    with (tmp_path / "z.txt").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"z\.txt holds more than 1 GB"):
        documents(tmp_path / "a.jsonl", tmp_path / "z.txt")


@pytest.mark.parametrize("name", ["a.txt.gz", "a.zip", "a.docx", "a.xlsx", "a.tgz"])
def test_the_limit_for_a_file_holds_once_it_is_unpacked(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 5000)
    files = {"a.txt": PUMP * 100}
    packed = {".gz": gzip.compress(files["a.txt"].encode()), ".tgz": tarred(files)}
    path = write(tmp_path, name, packed.get((tmp_path / name).suffix, zipped(files)))
    with pytest.raises(InputError, match="the limit for one file"):
        documents(VALVE, path)


def test_the_limit_for_an_archive_counts_the_archives_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 10_000)
    inner = zipped({"a.txt": PUMP * 100})
    assert documents(write(tmp_path, "one.zip", zipped({"1.zip": inner})))
    with pytest.raises(InputError, match=r"two\.zip unpacks to more than"):
        documents(write(tmp_path, "two.zip", zipped({"1.zip": inner, "2.zip": inner})))
