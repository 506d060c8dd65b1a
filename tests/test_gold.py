import pytest

from ontogen.errors import InputError
from ontogen.gold import gold_pairs, gold_terms


def saved(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "owl, barn\r\n\r\n  café \r\n"),
        ("t.txt", "# from the glossary\n- owl, barn\n- café"),
        ("t.txt", "My glossary\n\nTerms\nowl, barn\ncafé\n"),
        ("t.txt", "owl, barn\t12\ncafé\t3\n"),
        ("t.csv", '"owl, barn"\ncafé\n'),
        ("t.csv", "term\nowl, barn\ncafé\n"),
        ("t.csv", '1,"owl, barn"\n2,café\n'),
        ("t.csv", "My glossary;;\nID;Note;Preferred label\n1;x;owl, barn\n;;\n2;;café\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_term_list_reads_the_same_however_it_was_saved(tmp_path, name, text, encoding):
    assert gold_terms(saved(tmp_path, name, text, encoding)) == ["owl, barn", "café"]


def test_a_word_that_could_be_a_header_is_a_term_further_down(tmp_path):
    assert gold_terms(saved(tmp_path, "t.txt", "axiom\nconcept\n")) == ["axiom", "concept"]


@pytest.mark.parametrize(
    "text",
    [
        "owl\tbird\nbird\tanimal\n",
        "owl, bird\n\nbird, animal",
        "1\towl\tbird\n2\tbird\tanimal\n",
        "Birds\nParent;Child;Note\nbird;owl;x\nanimal;bird\n;animal\n",
        "Term,Broader term\nowl,bird\nbird,animal\nanimal,\n",
        "subclass|superclass\nowl|bird\nbird|animal\n",
    ],
)
def test_a_table_of_links_reads_the_same_however_it_was_saved(tmp_path, text):
    assert gold_pairs(saved(tmp_path, "l.csv", text)) == [("owl", "bird"), ("bird", "animal")]


@pytest.mark.parametrize(
    ("text", "message"),
    [("owl bird\n", "holds no links"), ("owl,bird\nowl,barn,bird\n", "row 2, has 3 cells")],
)
def test_a_table_that_is_ambiguous_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        gold_pairs(saved(tmp_path, "l.csv", text))
