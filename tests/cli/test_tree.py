from itertools import pairwise, product

import pytest
from click.testing import CliRunner

from ontogen.cli.main import main
from ontogen.cli.tree import print_top
from ontogen.records import Topic
from tests.support import concept, iri, ontogen, ontology_of, outside


@pytest.fixture
def tree(tmp_path):
    def run(ontology, *arguments):
        ontology.save(tmp_path / "o.ttl")
        result = ontogen("tree", tmp_path / "o.ttl", *arguments)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()

    return run


def large():
    links = [(f"kind {b}-{n}", f"branch {b}") for b in range(40) for n in range(b + 1)]
    loose = [f"loose {n}" for n in range(600)]
    topics = [Topic(n, ((f"w{n}", 1.0),), tuple(map(iri, loose[n::30]))) for n in range(30)]
    return ontology_of({*loose, *(name for x in links for name in x)}, links, topics=topics)


def test_branches_come_first_and_lone_concepts_are_grouped_by_topic(tree, sample):
    assert tree(sample) == [
        "Web concepts: 7 concepts, 6 of them in 2 branches",
        "",
        "software (3)",
        "└── search engine (2)",
        "    ├── news search engine",
        "    └── Findex [individual]",
        "internet (1)",
        "└── web page",
        "",
        "Without a parent or children, by topic (1)",
        "  [topic 1: search, web]",
        "      crawler",
    ]


def test_a_named_concept_is_shown_with_its_path_and_its_branch(tree, sample):
    assert tree(sample, "SE")[:3] == ["software > search engine", "", "search engine (2)"]


def test_a_large_ontology_is_shown_from_the_top_unless_all_is_asked_for(tree):
    ontology = large()
    top = tree(ontology)
    assert len(top) < 160
    assert top[2] == "branch 39 (40)"
    assert "└── … 30 more" in top
    whole = "\n".join(tree(ontology, "--all"))
    assert all(concept.label in whole for concept in ontology.concepts)


@pytest.mark.parametrize("lines", [10, 25, 60])
def test_the_top_fits_in_the_lines_that_it_is_given(capsys, lines):
    print_top(large(), lines)
    assert lines - 5 <= len(capsys.readouterr().out.splitlines()) <= lines + 1


def test_a_cycle_is_drawn_once(tree):
    ontology = ontology_of("abc", [("a", "b"), ("b", "a"), ("c", "b"), ("c", "c")])
    assert tree(ontology)[2:] == ["a (2)", "└── b (2)", "    ├── a (2) [see above]", "    └── c"]
    assert tree(ontology, "c")[0] == "a > b > c"


def test_a_deep_chain_starts_again_at_the_margin(tree):
    names = [f"level {n}" for n in range(1500)]
    lines = tree(ontology_of(names, [(b, a) for a, b in pairwise(names)]), "--all")
    assert lines[-1].endswith("└── level 1499")
    assert max(map(len, lines)) <= 100


def test_many_parents_give_one_line_for_each_link_and_not_for_each_path(tree):
    layers = [[f"{side}{n}" for side in "abc"] for n in range(14)]
    links = [pair for upper, lower in pairwise(layers) for pair in product(lower, upper)]
    lines = tree(ontology_of([name for layer in layers for name in layer], links))
    assert len(lines) == 2 + 3 + len(links)


def test_control_characters_in_a_label_do_not_reach_the_terminal(tree):
    lines = tree(ontology_of(["top", concept("a\x1b]0;x\x07\nb")], [("a\x1b]0;x\x07\nb", "top")]))
    assert lines[-1] == "└── a\ufffd]0;x\ufffd b"


def test_the_dbpedia_ontology_is_shown():
    lines = ontogen("tree", outside("data/dbpedia/ontology.owl")).stdout.splitlines()
    assert lines[2].startswith("agent (") and lines[3].startswith("├── person (")


def test_an_output_that_cannot_hold_every_character_still_gets_the_tree(sample, tmp_path):
    sample.save(tmp_path / "o.ttl")
    result = CliRunner(charset="cp1252").invoke(main, ["tree", str(tmp_path / "o.ttl")])
    assert (result.exit_code, "web page" in result.stdout) == (0, True)
