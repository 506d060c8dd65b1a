import pytest

from tests.learning import learn, link_between, pairs
from tests.support import assert_owl_dl, ontogen

DRUGS = (
    "Aspirin inhibits cyclooxygenase. We know that neostigmine inhibits cholinesterase.",
    "Cyclooxygenase is inhibited by aspirin. Aspirin has salicylate. Heparin has sulfate.",
    "Heparin may inhibit renin. Warfarin does not inhibit thrombin. Does digoxin inhibit lipase?",
)


def definition(ontology, label):
    found = ontology.concept(label).definition
    return found and found.text


def test_the_defining_sentence_is_quoted_with_its_source():
    text = "We tuned the theodolite. A theodolite is an instrument that measures angles."
    found = learn(text).concept("theodolite").definition
    assert found.text == text[found.evidence.start : found.evidence.end] == text[25:]


@pytest.mark.parametrize(
    "sentence",
    [
        "We carried the theodolite up the hill.",
        "The theodolite is an important part of any survey.",
        "This theodolite is an instrument that we borrowed.",
        "A theodolite is not a telescope that magnifies stars.",
        "Is a theodolite an instrument that measures angles?",
    ],
)
def test_a_sentence_that_only_mentions_a_concept_defines_nothing(sentence):
    assert definition(learn(sentence, "A surveyor owns a theodolite."), "theodolite") is None


def test_without_quotes_no_sentence_of_the_corpus_is_kept(demo_texts):
    ontology = learn(*demo_texts, quotes=False, relations=True)
    assert not any(concept.definition for concept in ontology.concepts)
    pieces = [e for x in (*ontology.concepts, *ontology.links) for e in x.evidence]
    assert any(piece.document for piece in pieces)
    assert not any(piece.quotation for piece in pieces)


@pytest.mark.parametrize(
    "sentence",
    [
        "The impeller is part of the pump.",
        "A pump consists of an impeller and a casing.",
        "The pump is divided into an impeller and a casing.",
    ],
)
def test_a_stated_part_is_part_of_and_not_is_a(sentence):
    ontology = learn(sentence, "The harbour was quiet in the winter.")
    assert ("impeller", "pump") in pairs(ontology, "part-of") - pairs(ontology)


def test_a_noun_that_goes_with_many_wholes_is_part_of_none():
    bones = ("femur", "radius", "humerus", "fibula")
    ontology = learn(*(f"The head of the {bone} is round." for bone in bones))
    assert not [pair for pair in pairs(ontology, "part-of") if pair[0] == "head"]


def test_active_and_passive_merge_and_doubt_asserts_nothing():
    ontology = learn(*DRUGS, relations=True)
    assert pairs(ontology, "inhibits") == {
        ("aspirin", "cyclooxygenase"),
        ("neostigmine", "cholinesterase"),
    }
    assert len(link_between(ontology, "aspirin", "cyclooxygenase").evidence) == 2
    assert {link.relation for link in ontology.links} <= {"inhibits", "is-a", "related"}


def test_verbs_are_left_out_unless_asked_for():
    assert not pairs(learn(*DRUGS), "inhibits")


def test_learned_relations_are_declared_properties_in_owl_dl(tmp_path):
    learn(*DRUGS, relations=True).save(path := tmp_path / "drugs.ttl")
    assert_owl_dl(path)
    assert not {"owl:Restriction", "rdfs:domain", "rdfs:range"} & set(path.read_text().split())
    assert "inhibits" in ontogen("explain", path, "aspirin").output


def test_decisions_reach_learned_definitions_parts_and_verbs(tmp_path):
    texts = (*DRUGS, "The impeller is part of the pump. A pump is a machine that moves fluid.")
    rows = (
        "action,concept,target,relation\n"
        "reject,aspirin,cyclooxygenase,inhibits\nreject,impeller,pump,part-of\n"
        "reject,pump,,definition\ndefine,impeller,The rotor of a pump.,\n"
    )
    (decisions := tmp_path / "decisions.csv").write_text(rows)
    before, after = (
        learn(*texts, relations=True),
        learn(*texts, relations=True, decisions=decisions),
    )
    assert pairs(before, "inhibits") - pairs(after, "inhibits") == {("aspirin", "cyclooxygenase")}
    assert pairs(before, "part-of") - pairs(after, "part-of") == {("impeller", "pump")}
    assert definition(before, "pump")
    assert definition(after, "pump") is None
    assert definition(after, "impeller") == "The rotor of a pump."
