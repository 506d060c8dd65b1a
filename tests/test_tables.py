import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.errors import InputError
from ontogen.tables import as_text, format_csv, from_text, read_rows, split_rows

CELLS = [["child", "parent"], ["bone, long", "bone"], ["rib", "bone"]]


def cells(text, **options):
    return [row for _, row in split_rows(text, **options)]


@pytest.mark.parametrize(
    "text",
    [
        'child,parent\n"bone, long",bone\nrib,bone\n',
        "child;parent\r\nbone, long;bone\r\nrib;bone",
        "child\tparent\rbone, long\tbone\rrib\tbone\r",
        "child|parent\nbone, long|bone\nrib|bone\n",
        "\ufeffsep=;\nchild;parent;;\n;;;\nbone, long;bone;;\nrib;bone;;\n",
        'child , parent\n\n "bone, long" , "bone" \nrib,  bone\n',
    ],
)
def test_any_usual_separator_gives_the_same_cells(text):
    assert cells(text) == CELLS


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert [number for number, _ in split_rows('sep=,\na,b\n\n"c\nd",e\nf,g\n')] == [1, 3, 4]


def test_a_list_with_a_few_commas_has_one_column():
    assert cells("rib\n1,2-diol\nbone\n") == [["rib"], ["1,2-diol"], ["bone"]]


def test_the_header_settles_the_separator():
    text = "Review, May\nBy us, for us\nDraft, two\nAction;Concept\n"
    assert cells(text, header=("action", "concept"))[-1] == ["Action", "Concept"]


def test_an_unclosed_quotation_mark_is_an_error_that_names_the_row():
    with pytest.raises(InputError, match="row 2"):
        split_rows('a,b\nc,"d\ne,f\n')


def test_quotation_marks_in_a_tab_separated_file_are_text():
    assert cells('"big" toe\ttoe\n"rib\tbone\n') == [['"big" toe', "toe"], ['"rib', "bone"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_each_encoding(tmp_path, encoding):
    path = tmp_path / "table.csv"
    path.write_text("child,parent\nMénière disease,disease\n", encoding=encoding)
    assert read_rows(path)[1] == (2, ["Ménière disease", "disease"])


@pytest.mark.parametrize("cell", ["=1+1", "+x", "-ase", "@home", " =1", "\tx", "'=1"])
def test_a_cell_never_becomes_a_formula(cell):
    assert as_text(cell) == "'" + cell
    assert from_text(as_text(cell)) == cell


def test_numbers_and_plain_text_are_written_as_they_are():
    assert format_csv([[-1.5, "'tis", "-ase", None]]) == "-1.5,'tis,'-ase,\n"


@given(st.lists(st.text("ab,;\t|\"'=-\n\r", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_what_is_written_reads_back(row):
    assert cells(format_csv([["x", "y"], row]), header=("x", "y")) == [["x", "y"], row]
