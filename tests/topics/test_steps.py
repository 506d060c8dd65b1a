"""Steps 1 to 4 of the paper's method."""

from dataclasses import replace

import numpy as np
import pytest

from ontogen import Settings
from ontogen.cache import Cache
from ontogen.index.passages import Passages
from ontogen.topics import fitting
from ontogen.topics.cleaning import clean
from ontogen.topics.engines import fold_in
from ontogen.topics.weights import cluster, itf, ntf, tf_itf
from ontogen.workers import Workers
from tests.corpora import QUICK, THEMES, themed

PASSAGES = Passages(themed(40), whole=True)
BASE = Settings(**QUICK, cluster_size=10, topic_words=6, kept_words=6)


def stems(text, **changes):
    bags = clean([text], Settings(**changes))
    return [bags.stems[word] for word in bags.texts[0]]


def fit(**changes):
    return fitting.start_fitting(PASSAGES, replace(BASE, **changes), Workers(), Cache(None))()


@pytest.mark.parametrize(
    "noise",
    ["<b>", "&amp;", "https://x.org/page", "www.x.org", "ann@x.org", "42 % +", "the", "don’t"],
)
def test_cleaning_drops_noise_and_stems_the_rest(noise):
    assert stems(f"Engines {noise} searching") == ["engin", "search"]


def test_each_cleaning_setting_has_its_effect():
    assert stems("ox engines", stem=False) == ["ox", "engines"]
    assert stems("ox engines", min_word_length=3) == ["engin"]
    assert stems("ox engines", stop_words=["Engines"]) == ["ox"]


def test_a_stem_is_shown_as_its_commonest_word():
    assert clean(["engine engines", "engines"], Settings()).shown == ["engines"]


def test_a_cluster_is_the_documents_with_most_of_the_topic():
    assert cluster(np.array([0.1, 0.9, 0.5, 0.9, 0.7]), 3).tolist() == [1, 3, 4]


def test_tf_itf_is_ntf_times_itf_with_no_logarithm():
    documents = [np.array(words) for words in ([7, 7, 1], [7, 2], [1, 2, 3], [3, 3])]
    assert ntf(7, documents) == 3 / 10
    assert itf(7, documents) == 4 / 2
    assert tf_itf(7, documents) == pytest.approx(0.6)
    assert tf_itf(9, documents) == 0


@pytest.mark.parametrize("engine", ["gibbs", "gensim"])
def test_each_engine_separates_two_themes_and_repeats_itself(engine):
    if engine == "gensim":
        pytest.importorskip("gensim")
    themes = fit(topic_engine=engine)
    found = {frozenset(word.shown for word in words) for words in themes.words}
    assert found == set(map(frozenset, THEMES))
    assert [len(set(members % 2)) for members in themes.clusters] == [1, 1]
    assert np.array_equal(themes.shares, fit(topic_engine=engine).shares)


def test_kept_words_are_those_of_highest_tf_itf_in_the_cluster():
    themes = fit(kept_words=3)
    texts = [PASSAGES.text(number).replace(".", "").split() for number in themes.clusters[0]]
    theme = next(words for words in THEMES if themes.words[0][0].shown in words)
    tokens = 10 * 4 * 4  # documents, sentences, and words that are no stop words
    weights = [
        sum(text.count(word) for text in texts) / tokens * 10 / sum(word in text for text in texts)
        for word in theme
    ]
    assert [w.weight for w in themes.words[0]] == pytest.approx(sorted(weights, reverse=True)[:3])


@pytest.mark.parametrize("change", [{"seed": 1}, {"alpha": 5}, {"eta": 5}, {"iterations": 1}])
def test_each_sampler_setting_changes_the_topics(change):
    assert not np.array_equal(fit(topics=4).shares, fit(topics=4, **change).shares)


def test_each_size_setting_has_its_effect():
    themes = fit(topics=3, cluster_size=7)
    assert [len(members) for members in themes.clusters] == [7, 7, 7]
    narrow, wide = (fit(topic_words=n, kept_words=3).words for n in (3, 6))
    assert narrow != wide
    assert all(a[-1].weight <= b[-1].weight for a, b in zip(narrow, wide, strict=True))


def test_past_the_sample_size_the_other_documents_are_inferred(monkeypatch):
    fitted, real = [], fitting._fit
    monkeypatch.setattr(fitting, "_fit", lambda t, s: fitted.extend(t) or real(t, s))
    main = fit(topic_sample_words=500).shares.argmax(axis=1).tolist()
    assert 10 < len(fitted) < 20
    assert main in ([0, 1] * 20, [1, 0] * 20)


def test_folding_in_counts_each_word_toward_its_topic():
    texts = [np.array(words, dtype=int) for words in ([0, 0, 0, 1], [], [1])]
    shares = fold_in(texts, np.eye(2, dtype=np.float32), alpha=0.5)
    assert shares == pytest.approx(np.array([[3.5 / 5, 1.5 / 5], [0.5, 0.5], [0.25, 0.75]]))
