import pytest

from ontogen.errors import InputError
from ontogen.evaluation import evaluate
from tests.support import concept, ontogen, ontology_of

BIRDS = ontology_of(
    ["animal", "bird", "owl", concept("grey heron", alt_labels=("common heron",)), "nest"],
    [("bird", "animal"), ("owl", "bird"), ("grey heron", "owl"), ("nest", "bird")],
)


def test_terms_are_scored_by_concept_and_by_gold_term():
    gold = ["Owls", "owl", "gray-heron", "common heron", "wren", "finch"]
    score = evaluate(BIRDS, terms=gold).terms
    assert score.matched == ("Owls", "gray-heron", "common heron")
    assert (score.missed, score.extra) == (("wren", "finch"), ("animal", "bird", "nest"))
    assert (score.precision, score.recall, score.f1) == (2 / 5, 3 / 5, pytest.approx(0.48))


@pytest.mark.parametrize(
    ("label", "gold", "same"),
    [
        ("consumer price index", "Consumer Price Index (CPI)", True),
        ("search engine", "SEARCH ENGINES", True),
        ("AIDS", "aids", True),
        ("aid", "AIDS", False),
        ("C", "C++", False),
        ("engine", "search engine", False),
    ],
)
def test_the_matching_rule(label, gold, same):
    assert bool(evaluate(ontology_of([label]), terms=[gold, "wren"]).terms.matched) == same


def test_a_link_is_right_where_the_other_side_implies_it():
    gold = [("owls", "animals"), ("bird", "vertebrate"), ("vertebrate", "animal")]
    result = evaluate(BIRDS, isa=[*gold, ("common heron", "bird")])
    assert result.isa.matched == (("owls", "animals"), ("common heron", "bird"))
    assert result.isa.extra == (("grey heron", "owl"), ("nest", "bird"), ("owl", "bird"))
    assert (result.isa.precision, result.isa.recall) == (1 / 4, 2 / 4)
    assert (result.shared_isa.precision, result.shared_isa.recall) == (1 / 3, 1)


def test_an_ontology_without_links_scores_zero():
    score = evaluate(ontology_of(["owl"]), isa={"owl": "bird"}).isa
    assert (score.precision, score.recall, score.f1) == (0, 0, 0)


@pytest.mark.parametrize("gold", [{}, {"terms": []}, {"terms": [3]}, {"isa": ["ab"]}])
def test_a_gold_standard_that_cannot_be_used_is_refused(gold):
    with pytest.raises(InputError):
        evaluate(BIRDS, **gold)


def test_the_command_prints_the_figures_and_lists_the_items(tmp_path):
    file, terms, isa = (tmp_path / name for name in ("o.ttl", "terms.txt", "isa.tsv"))
    BIRDS.save(file)
    terms.write_text("owl\nwren\n")
    isa.write_text("owl\tbird\n")
    lines = ontogen("evaluate", file, "--terms", terms, "--isa", isa, "--list").stdout.splitlines()
    assert lines[1].split() == ["terms", "0.200", "0.500", "0.286", "1", "1", "4"]
    assert {"missed term: wren", "matched link: owl → bird", "extra term: nest"} <= set(lines)
    assert ontogen("evaluate", file).exit_code == 2
    assert evaluate(file, terms=file, isa=file).isa.f1 == 1


def test_a_table_with_the_parent_first_gets_a_warning(tmp_path):
    BIRDS.save(tmp_path / "o.ttl")
    (tmp_path / "isa.csv").write_text("bird,owl\nanimal,bird\n")
    result = ontogen("evaluate", tmp_path / "o.ttl", "--isa", tmp_path / "isa.csv")
    assert "seem to give the parent first" in result.stderr
