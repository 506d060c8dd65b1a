import pytest

from ontogen.curation.decisions import format_decisions, read_decisions
from ontogen.errors import InputError
from ontogen.records import Decision

HEADER = "action,concept,target,relation,note\n"
CLEAN = (Decision("accept", "rib", "chest", "part-of", "yes, surely"), Decision("reject", "figure"))


@pytest.fixture
def read(tmp_path):
    def read(*texts):
        paths = [tmp_path / f"reviewer{n}.csv" for n in range(1, len(texts) + 1)]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8", newline="")
        return read_decisions(paths)

    return read


@pytest.mark.parametrize(
    "text",
    [
        HEADER + 'reject,figure\naccept,rib,chest,part-of,"yes, surely"\n',
        "\ufeffAction;Concept;Target;Relation;Note;;\r\n;;;;\r\nREJECT;figure;;;;;\r\n"
        "Accept;rib;chest;Part of;yes, surely;;\r\n",
        "Our review, May\n\nnotes\ttarget\tconcept\taction\trelations\tby\n\t\tfigure\treject\n"
        "yes,\xa0 surely\tchest\t rib\taccept\tdcterms:isPartOf\tAda\n",
        'accept,rib,chest,partOf,"yes, surely"\n' + HEADER + "# later\nreject,figure,,is-a\n",
        HEADER + 'accept,rib,chest,part-of,"yes, surely"\naction,concept,target\nreject,figure\n',
    ],
    ids=["clean", "european", "titled", "sorted", "joined"],
)
def test_the_file_reads_the_same_however_it_was_saved(read, text):
    assert read(text) == CLEAN


def test_a_row_that_two_reviewers_wrote_counts_once(read):
    assert read(HEADER + "reject,figure\n", HEADER + "reject,figure\n") == CLEAN[1:]


def test_a_file_without_rows_decides_nothing(read):
    assert read(HEADER) == ()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("rejct,figure", "unknown action 'rejct'. Did you mean reject"),
        (",figure", "the action is empty"),
        ("reject,,bone", "needs a concept"),
        ("move,rib", "needs a target: the new parent"),
        ("accept,rib,bone,relatd", "unknown relation 'relatd'. Did you mean related"),
        ("accept,rib,bone,narrower", "Swap the concept and the target"),
        ("accept,rib,bone,0.9", "unknown relation"),
        ("reject,rib,,related", "needs a target"),
        ("move,rib,bone,related", "move takes"),
        ("rename,rib,costa,broader", "does not take the relation"),
        ("define,rib,A bone, long, curved, thin", "more cells than the header"),
        ('define,rib,"A bone\nreject,figure', "cannot be read"),
    ],
)
def test_a_bad_row_is_an_error_that_names_the_file_and_row(read, row, message):
    with pytest.raises(InputError, match=rf"reviewer1\.csv, row 3: .*{message}"):
        read(HEADER + "reject,table\n" + row)


@pytest.mark.parametrize(
    "text", ["", "reject,figure\n", "action,concept,parent\nreject,rib,bone\n"]
)
def test_a_file_without_the_columns_is_refused(read, text):
    with pytest.raises(InputError, match="no header"):
        read(text)


@pytest.mark.parametrize(
    ("one", "other", "problem"),
    [
        ("accept,rib", "reject,rib", "Contradiction"),
        ("accept,rib,bone,related", "reject,bone,rib,related", "Contradiction"),
        ("move,rib,bone", "accept,bone,rib,broader", "cycle"),
        ("merge,rib,bone", "merge,bone,rib", "cycle"),
    ],
)
def test_plain_contradictions_are_found_before_any_corpus_is_read(read, one, other, problem):
    with pytest.raises(InputError, match=problem) as error:
        read(HEADER + one, HEADER + "\n" + other)
    assert "reviewer1.csv, row 2" in str(error.value)
    assert "reviewer2.csv, row 3" in str(error.value)


def test_a_label_never_becomes_a_formula_and_reads_back(read):
    decisions = (Decision("label", "-ase", '=HYPERLINK("x")', note="@ada"),)
    text = format_decisions(decisions)
    assert text == HEADER + 'label,\'-ase,"\'=HYPERLINK(""x"")",,\'@ada\n'
    assert read(text) == decisions
