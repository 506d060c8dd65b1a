import numpy as np
import pytest

from ontogen.concepts import ranking
from ontogen.topics.fitting import Themes
from tests.learning import labels, learn, pairs


def test_fragments_and_empty_phrases_are_not_concepts():
    ontology = learn(
        "Last year, on the other hand, the offshore wind farm added 12 turbines.",
        "Figure 3 shows the same thing for each offshore wind farm in several ways.",
    )
    assert labels(ontology) <= {"offshore wind farm", "farm", "turbine", "wind"}
    assert {"offshore wind farm", "turbine"} <= labels(ontology)


def test_a_verb_that_the_tagger_misread_starts_no_concept():
    verbs = [
        f"They will keep the {thing}." for thing in ["mill", "barn", "farm", "cart", "well", "gate"]
    ]
    ontology = learn("Cartels reduce output and keep prices high.", *verbs)
    assert "cartel" in labels(ontology)
    assert "keep price" not in labels(ontology)


def test_the_tail_of_a_phrase_is_no_concept_when_it_never_stands_without_a_modifier():
    ontology = learn("Masts carry a third generation network.", "A fourth generation network won.")
    assert "mast" in labels(ontology)
    assert "generation network" not in labels(ontology)


def test_a_letter_that_points_into_a_figure_makes_no_concept():
    ontology = learn("The dose of vitamin D peaks at point B.", "Vitamin D falls after point B.")
    assert "vitamin D" in labels(ontology)
    assert "point B" not in labels(ontology)


def test_a_class_is_not_labelled_with_the_capitals_of_a_title():
    ontology = learn("They sold US Savings Bonds.", "She holds US savings bonds and gold.")
    assert ontology.concept("US savings bonds").label == "US savings bond"


def test_an_of_phrase_that_recurs_is_a_term():
    ontology = learn("The angle of attack sets the lift.", "A pilot lowers the angle of attack.")
    assert "angle of attack" in labels(ontology)


@pytest.mark.parametrize(
    ("one", "other", "label", "alternative"),
    [
        ("the tumour cells", "the tumor cell and a tumor cell", "tumor cell", "tumour cell"),
        ("the vertebrae", "the vertebrae", "vertebra", "vertebrae"),
        ("the board games", "a board game", "board game", "board games"),
        ("the mice", "a mouse", "mouse", "mice"),
        ("the wind farm and a wind farm", "the windfarm", "wind farm", "windfarm"),
        ("the T-cell", "the T cell and a T cell", "T cell", "T-cell"),
        ("the heart rate (HR)", "the HR", "heart rate", "HR"),
        ("the HR (heart rate)", "the HR", "heart rate", "HR"),
    ],
)
def test_the_forms_of_a_term_are_one_concept(one, other, label, alternative):
    ontology = learn(f"We measured {one} in the clinic.", f"They examined {other} at the hospital.")
    concept = ontology.concept(alternative)
    assert (concept.label, concept.document_count) == (label, 2)
    assert alternative in concept.alt_labels


def test_labels_keep_their_usual_capitals_and_whole_words():
    ontology = learn(
        "Physics explains the Doppler effect. The news reported a DNA test.",
        "Quasars interest British astronomers. We study physics and read the news.",
    )
    assert {"physics", "news", "Doppler effect", "DNA test", "British astronomer"} <= labels(
        ontology
    )


def test_an_acronym_with_two_expansions_merges_nothing():
    ontology = learn("The heart rate (HR) rose. The HR fell.", "The hazard ratio (HR) was low.")
    assert (
        "HR" not in ontology.concept("heart rate").labels + ontology.concept("hazard ratio").labels
    )


def test_a_name_is_an_individual_of_its_class_or_else_absent():
    ontology = learn(
        "Cities such as Lisbon and Oslo have trams. Maria Keel drives a tram in Lisbon.",
        "The violinist Ada Brook lives in Oslo, a city with a harbour.",
    )
    individuals = {concept.label for concept in ontology.concepts if concept.individual}
    assert individuals == {"Lisbon", "Oslo", "Ada Brook"}
    assert {("Oslo", "city"), ("Ada Brook", "violinist")} <= pairs(ontology)
    assert "Maria Keel" not in labels(ontology)


def test_a_repeated_sentence_does_not_raise_its_terms():
    texts = [f"The {noun} leaks." for noun in ("piston", "gasket", "nozzle", "boiler")]
    notice = " Read our cookie policy."
    once = learn(texts[0] + notice, *texts[1:]).concept("cookie policy").score
    assert learn(*(text + notice for text in texts)).concept("cookie policy").score <= once


@pytest.mark.parametrize("budget", [1, 7, 40])
def test_the_budget_bounds_classes_and_individuals_together(budget, demo_texts):
    ontology = learn(*demo_texts, max_concepts=budget)
    assert 0 < len(ontology.concepts) <= budget
    assert all(ontology.parents(c) for c in ontology.concepts if c.individual)


def test_a_theme_with_weak_terms_gets_more_of_its_share():
    odds = np.concatenate([np.linspace(3, 1, 20), np.linspace(1.2, -1, 20)])
    theme = np.repeat([0, 1], 20)
    halves = Themes(np.eye(2), [], [])

    def places_of_the_weak_theme(values):
        return theme[np.argsort(-values)[:20]].sum()

    shared = ranking._shared_out(odds, theme, halves, budget=20)
    assert places_of_the_weak_theme(odds) < places_of_the_weak_theme(shared) <= 10
