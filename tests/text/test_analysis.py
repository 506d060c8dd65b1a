import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.text.analysis import analyse
from ontogen.text.keys import key
from ontogen.text.sentences import MAX_SENTENCE, sentence_spans, tokens


def sentences(text):
    return [" ".join(text[start:end].split()) for start, end in sentence_spans(text)]


def phrases(text):
    analysis = analyse(text)
    return [" ".join(analysis.words[start:end]) for start, end, _ in analysis.phrases]


def test_abbreviations_and_initials_do_not_end_a_sentence():
    text = "Dr. Lee met Ann J. Roe in the U.S. Senate. It lacks vitamin D. Then it ends."
    assert len(sentences(text)) == 3


def test_headings_and_list_items_are_sentences():
    text = "Pumps\nA pump moves water through a pipe to the field.\n- a piston\n- a valve"
    assert sentences(text)[0::2] == ["Pumps", "- a piston"]


@pytest.mark.parametrize("width", [30, 45, 72])
def test_hard_wrapping_changes_no_sentence(width):
    text = "The old Royal Navy pump moved sea water out of HMS Victory. It had a piston. " * 4
    assert sentences(textwrap.fill(text, width)) == sentences(text)


def test_a_word_broken_across_lines_is_rejoined_unless_it_has_a_hyphen():
    assert tokens("a hier-\narchy of wind-\ndriven pumps")[1::2] == ["hierarchy", "wind-driven"]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The pump needs a new joint.", ["pump", "joint"]),
        ("They pump water into the joint.", ["water", "joint"]),
        ("The rider shortens the inside rein.", ["rider", "inside rein"]),
        ("Other large search engines rank web pages.", ["large search engines", "web pages"]),
        ("Unemployment rose in the spring.", ["Unemployment", "spring"]),
        ("The oil giant Brex lacks vitamin D.", ["oil giant", "Brex", "vitamin D"]),
        ("It sets the angle of attack.", ["angle", "attack", "angle of attack"]),
        ("See https://example.org/a or ada@example.org for C++.", ["C++"]),
    ],
)
def test_noun_phrases_follow_the_context(sentence, expected):
    assert phrases(sentence) == expected


@pytest.mark.parametrize(
    "forms",
    [
        ("tumour-cells", "Tumor cell"),
        ("mice", "mouse"),
        ("vertebrae", "vertebra"),
        ("nuclei", "nucleus"),
        ("criteria", "criterion"),
        ("movies", "movie"),
        ("oesophagus", "esophagus"),
        ("head of the femur", "head of femur"),
    ],
)
def test_forms_of_one_word_share_a_key(forms):
    assert key(forms[0]) == key(forms[1])


@pytest.mark.parametrize(
    "words",
    [("news", "new"), ("physics", "physic"), ("AIDS", "aid"), ("C++", "C"), ("goods", "good")],
)
def test_look_alikes_keep_their_own_keys(words):
    assert key(words[0]) != key(words[1])


PIECES = ["the", "Pump", "valves", "such as", "(", ")", ",", ".", "is a", "of", "'s", "DNA", "and"]
PIECES += ["other", '"', "\n", "\n\n", "-", "-\n", "é", "β", "I", "to", "/", "@", "called", "by"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join)))
def test_any_text_gives_a_consistent_analysis(text):
    analysis = analyse(text)
    assert len(analysis.tags) == len(analysis.words)
    assert all(0 < end - start <= MAX_SENTENCE for start, end, _ in analysis.sentences)
    assert all(0 <= start < end <= len(analysis.words) for start, end, _ in analysis.phrases)
