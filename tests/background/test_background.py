import sys
import zipfile
from pathlib import Path

import pytest

from ontogen import InputError, ServiceError
from ontogen.background import wordnet
from ontogen.background.vectors import Encoder
from tests.learning import learn, link_between, pairs
from tests.support import require

DEBIAN = Path("/usr/share/wordnet")
BIRDS = (
    "The crane waded through the marsh on long legs. The crane has a long neck.",
    "A heron and a crane fed in the marshes. Every bird wades in the marsh, near a lifting device.",
)
SITES = (
    "The crane lifts heavy objects with its boom. The boom of the crane moves a lifting tackle.",
    "A crane lifts the heavy beam. The lifting device has a bird on it.",
)


@pytest.fixture
def debian():
    require(DEBIAN.is_dir(), "wordnet-base is not installed")
    return DEBIAN


@pytest.fixture
def encoder():
    try:
        return Encoder()
    except ServiceError as error:
        return require(False, str(error))


@pytest.mark.parametrize(("texts", "parent"), [(BIRDS, "bird"), (SITES, "lifting device")])
def test_the_sense_of_a_word_is_chosen_from_the_corpus(debian, texts, parent):
    ontology = learn(*texts, background="wordnet", min_confidence=0.4)
    assert [concept.label for concept in ontology.parents("crane")] == [parent]
    assert "WordNet" in link_between(ontology, "crane", parent).evidence[0].detail


def test_wordnet_links_what_no_sentence_does(debian):
    texts = ("The pancreas releases glucagon. The hormones reach the liver with glucagon.",)
    assert not pairs(learn(*texts))
    assert ("glucagon", "hormone") in pairs(learn(*texts, background=debian))


def test_nltks_zipped_download_is_found(debian, tmp_path, monkeypatch):
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / "wordnet.zip", "w") as archive:
        for name in ("index.noun", "data.noun"):
            archive.write(debian / name, f"wordnet/{name}")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    found = wordnet.installed_wordnet()
    assert "wordnet.zip" in str(found._folder)
    assert "heron" in found.sense(found.senses("heron")[-1]).labels


def test_a_missing_wordnet_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.setattr(wordnet, "_usual_places", lambda: [tmp_path])
    with pytest.raises(InputError, match="apt install wordnet-base"):
        learn(*BIRDS, background="wordnet")
    with pytest.raises(InputError, match="not a WordNet folder"):
        learn(*BIRDS, background=tmp_path)


@pytest.mark.parametrize(
    ("broader", "label"), [("skos:broader", "skos:prefLabel"), ("rdfs:subClassOf", "rdfs:label")]
)
def test_the_users_own_file_links_concepts_of_the_corpus(tmp_path, broader, label):
    (path := tmp_path / "own.ttl").write_text(
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <urn:own:> .\n"
        "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
        f':a {label} "Herons" ; {broader} :b . :b {label} "Waders" ; {broader} :c .\n'
        f':c {label} "Birds" ; {broader} :d . :d {label} "Fauna" .'
    )
    ontology = learn(*BIRDS, background=path)
    assert ("heron", "bird") in pairs(ontology)
    assert "own.ttl" in link_between(ontology, "heron", "bird").evidence[0].detail


def test_phrase_vectors_raise_a_sound_link_and_lower_an_odd_one(encoder):
    text = "Antibiotics such as penicillin work. Staircases such as marmalade work."
    plain, helped = (learn(text, min_confidence=0, embeddings=flag) for flag in (False, True))

    def gain(*ends):
        return link_between(helped, *ends).confidence - link_between(plain, *ends).confidence

    assert gain("penicillin", "antibiotic") > 0 > gain("marmalade", "staircase")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ServiceError, match=r"\.\[embeddings\]"):
        learn(*BIRDS, embeddings=True)
