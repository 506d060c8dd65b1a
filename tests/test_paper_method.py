"""Steps 5 to 7 of the paper's method, with one topic whose kept words are given."""

import re

import numpy as np
import pytest

import ontogen
from benchmarks.paper import documents_of
from ontogen import Document, Settings, pipeline
from ontogen.graphs import adjacency, implied, reachable
from ontogen.hierarchy.subsumption import subsumes
from ontogen.index.passages import Passages
from ontogen.index.tally import tally
from ontogen.text.analysis import analyse
from ontogen.topics.fitting import KeptWord, Themes
from tests.corpora import QUICK, themed

MUSIC = [
    "The piano music was loud in the kitchen. A famous concert ended. The onion soup boiled.",
    "We heard loud music, a piano music kitchen, kitchen piano, concert music and music loud.",
]


def learn(texts, kept, cluster=None, **changes):
    settings = Settings(method="paper", **changes)
    passages = Passages([Document(str(i), text) for i, text in enumerate(texts)], whole=True)
    words = [KeptWord(word, word, 1.0) for word in kept.split()]
    themes = Themes(np.ones((len(texts), 1)), [np.array(cluster or range(len(texts)))], [words])
    index, inputs = tally(list(map(analyse, texts))), pipeline.load_inputs(settings)
    return pipeline.learn(passages, index, themes, inputs, settings, lambda _: None)


def labels(ontology):
    return {concept.label.lower() for concept in ontology.concepts}


def links(ontology):
    return {tuple(ontology.concept(x).label for x in (k.source, k.target)) for k in ontology.links}


def test_concepts_join_a_kept_word_to_words_from_its_sentences_in_the_cluster():
    # Collected: piano, music, kitchen and loud. "Concert" is in no selected sentence.
    assert labels(learn(MUSIC, "music", [0])) == {
        *("piano music", "loud music", "music kitchen", "piano music kitchen")
    }


def test_each_phrase_setting_has_its_effect():
    assert "music loud" in labels(learn(MUSIC, "music", [0], noun_adjective=True))
    assert labels(learn(MUSIC, "music", [0], min_phrase_words=3)) == {"piano music kitchen"}
    assert labels(learn(MUSIC, "music", [0], min_phrase_words=1, max_phrase_words=1)) == {"music"}


def test_a_title_does_not_make_nouns_of_function_words():
    texts = ["They sang piano music from Out Of The Music Box. The music of the piano is fine."]
    found = labels(learn(texts, "music"))
    assert "piano music" in found
    assert not {"of", "the"} & {word for label in found for word in label.split()}


@pytest.mark.parametrize(
    ("both", "with_a", "with_b", "threshold", "expected"),
    [
        (2, 3, 2, 1, True),  # P(A|B) = 1, P(B|A) = 2/3
        (2, 2, 2, 1, False),  # P(B|A) = 1
        (2, 2, 3, 1, False),
        (4, 9, 5, 1, False),  # P(A|B) = 0.8
        (4, 9, 5, 0.8, True),
    ],
)
def test_subsumption(both, with_a, with_b, threshold, expected):
    assert subsumes(*np.array([[both], [with_a], [with_b]]), threshold)[0] == expected


def occurring(**documents):
    """Texts in which "NAME music" occurs in the numbered documents."""
    return [
        " ".join(f"The {name} music ended." for name, where in documents.items() if i in where)
        for i in "012345"
    ]


def test_links_are_direct_and_concepts_in_the_same_documents_are_siblings():
    texts = occurring(piano="012345", violin="012", cello="01", guitar="01", flute="0")
    ontology = learn(texts, "music")
    assert len(ontology.concepts) == 5
    assert links(ontology) == {
        ("violin music", "piano music"),
        ("cello music", "violin music"),
        ("guitar music", "violin music"),
    }
    assert {
        (a, b) for a, b in links(learn(texts, "music", min_child_documents=1)) if "fl" in a
    } == {
        ("flute music", "cello music"),
        ("flute music", "guitar music"),
    }


def test_a_lower_threshold_allows_exceptions():
    texts = occurring(piano="01234", violin="0125")
    assert not links(learn(texts, "music"))
    relaxed = learn(texts, "music", subsumption_threshold=0.75)
    assert links(relaxed) == {("violin music", "piano music")}
    assert any("3 of the child's 4" in (e.detail or "") for e in relaxed.links[0].evidence)


def test_an_occurrence_inside_a_longer_phrase_counts_and_parents_fill_the_budget_first():
    texts = ["The loud piano music ended."] * 2 + ["The piano music ended."]
    assert links(learn(texts, "music")) == {("loud piano music", "piano music")}
    cut = learn(texts, "music", max_concepts=1)
    assert (labels(cut), cut.run.candidates) == ({"piano music"}, 2)


@pytest.mark.parametrize("threshold", [1, 0.6])
def test_a_whole_build_has_true_links_and_no_cycle_or_implied_link(threshold):
    corpus = [*themed(12, 12), *(Document(f"s{d.id}", d.text) for d in themed(12, 3))]
    ontology = ontogen.build(corpus, method="paper", subsumption_threshold=threshold, **QUICK)
    found = documents_of(
        ontology, [d.text for d in corpus], lambda text: tuple(re.findall(r"\w+", text.lower()))
    )
    assert len(ontology.links) > 10
    for child, parent in ((found[x.source], found[x.target]) for x in ontology.links):
        assert len(child & parent) / len(child) >= threshold
        assert len(child) < len(parent)
    parents = adjacency((link.source, link.target) for link in ontology.links)
    assert not implied(parents)
    assert not any(child in reachable(child, parents) for child in parents)
