import pytest

from ontogen.records import Decision, Evidence
from tests.support import concept, ontogen, ontology_of


@pytest.fixture
def explain(tmp_path):
    def run(ontology, name):
        ontology.save(tmp_path / "o.ttl")
        return ontogen("explain", tmp_path / "o.ttl", name)

    return run


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("se", "Other labels: SE, search engines"),
        ("se", "Topics: [topic 1: search, web]"),
        ("se", "Definition\n  A search engine is software that finds web pages.\n"),
        ("se", "30 mentions in 12 documents, score 0.8\n  mention\n    “Every search engine"),
        ("se", "search engine is a kind of software (confidence 0.90)\n    is a\n      “A search"),
        ("se", "web pages.”\n       in notes/web.pdf, page 3\n"),
        ("se", "Children (2)\n  Findex [individual], news search engine"),
        ("se", "crawler is part of search engine (confidence 0.70)"),
        ("se", "Related\n  web page (confidence 0.40)\n    occurs with: 9 of 12"),
        ("se", "close match (9 links)\n  http://dbpedia.org/resource/Search_engine_(computing)"),
        ("Findex", "Findex is an instance of search engine"),
        ("crawler", "Other relations\n  crawler reads from web page (confidence 0.80)"),
        ("crawler", "DBpedia\n  unmatched\n  0 text hits"),
        ("web page", "web page is grouped under internet (by decision)"),
        ("internet", "beat the evidence\n  accept web page → internet (broader): “agreed”"),
        ("web presence", "Retired\n  replaced by web page"),
    ],
)
def test_everything_that_the_file_says_about_a_concept_is_shown(explain, sample, name, expected):
    assert expected in explain(sample, name).stdout


def test_decisions_about_other_concepts_are_not_shown(explain, sample):
    assert "Decisions" not in explain(sample, "crawler").stdout


def test_a_near_miss_gets_suggestions(explain, sample):
    result = explain(sample, "serch engine")
    assert (result.exit_code, "Did you mean 'search engine'" in result.stderr) == (1, True)


def test_a_rejected_concept_is_said_to_be_rejected(explain):
    ontology = ontology_of(["owl"], decisions=(Decision("reject", "aspects", note="vague"),))
    assert "a decision rejected it. Its note: 'vague'." in explain(ontology, "aspect").stderr


def test_control_characters_in_the_corpus_do_not_reach_the_terminal(explain):
    piece = Evidence("mention", None, "a\r.txt", quotation="An owl\x1b[2J\x9b\u202e\nhoots.")
    output = explain(ontology_of([concept("owl", evidence=(piece,))]), "owl").stdout
    assert "“An owl\ufffd[2J\ufffd\ufffd hoots.”\n     in a .txt" in output
