import pytest

from tests.learning import learn, link_between, pairs


def rules(ontology, child, parent):
    return {piece.rule for piece in link_between(ontology, child, parent).evidence}


def test_a_compound_goes_under_its_nearest_head():
    ontology = learn("A valve opens. The heart valve closes. Each mitral heart valve leaks.")
    assert pairs(ontology) == {("heart valve", "valve"), ("mitral heart valve", "heart valve")}


@pytest.mark.parametrize(
    ("text", "child", "parent"),
    [
        ("He drew a fake gun. A gun is loud.", "fake gun", "gun"),
        (
            "A low-income country borrows. An income country is odd.",
            "low-income country",
            "income country",
        ),
        ("Each cell type divides. A type matters. The price level rose.", "cell type", "type"),
        (
            "The inner ear is deep. "
            + "".join(
                f"We {verb} the ear. "
                for verb in ("saw", "washed", "tested", "cleaned", "examined", "warmed")
            ),
            "inner ear",
            "ear",
        ),
    ],
)
def test_a_head_that_loses_its_meaning_is_no_parent(text, child, parent):
    ontology = learn(text)
    assert ontology.concept(child)
    assert (child, parent) not in pairs(ontology)


@pytest.mark.parametrize(
    ("sentence", "child", "parent"),
    [
        ("Mammals such as dogs and cats have fur.", "dog", "mammal"),
        ("Oaks, birches and other trees grow here.", "birch", "tree"),
        ("We stock many metals, including copper and zinc.", "zinc", "metal"),
        ("A guitar is a string instrument.", "guitar", "string instrument"),
        ("A sonnet is a type of poem.", "sonnet", "poem"),
        ("They prescribed warfarin, an anticoagulant, for a month.", "warfarin", "anticoagulant"),
    ],
)
def test_one_plain_sentence_in_a_small_corpus_gives_a_link(sentence, child, parent):
    ontology = learn(sentence, "The harbour was quiet in the winter.")
    (quoted,) = (
        piece for piece in link_between(ontology, child, parent).evidence if piece.quotation
    )
    assert quoted.quotation == sentence[quoted.start : quoted.end] == sentence


def test_a_sentence_repeated_word_for_word_is_one_piece_of_evidence():
    said = "Birds such as wrens sing."
    ontology = learn(*(f"{said} The {noun} leaks." for noun in ("pump", "valve", "pipe")))
    assert sum(bool(e.quotation) for e in link_between(ontology, "wren", "bird").evidence) == 1


def test_a_second_sentence_raises_the_confidence():
    def confidence(second):
        ontology = learn("Birds such as wrens sing.", second, min_confidence=0)
        return link_between(ontology, "wren", "bird").confidence

    assert confidence("A wren is a bird.") > confidence("A wren follows a bird.")


def test_a_concept_can_have_two_parents():
    ontology = learn(
        "A piano is a keyboard instrument that has hammers.",
        "A piano is a percussion instrument that has keys.",
    )
    assert {c.label for c in ontology.parents("piano")} == {
        "keyboard instrument",
        "percussion instrument",
    }


def test_a_solid_compound_needs_a_combining_form_that_the_corpus_uses():
    ontology = learn(
        "The glycoprotein binds a protein. Glycogen feeds glycolysis.",
        "The xylophone rang beside the phone. A harpsichord plays a chord.",
        min_confidence=0.3,
    )
    assert pairs(ontology) == {("glycoprotein", "protein")}


def test_a_word_ending_is_learned_from_the_corpus():
    unseen = "The marrow makes the megakaryocyte."
    stated = "Cells such as osteocytes, chondrocytes and hepatocytes divide."
    assert "word ending" in rules(
        learn(stated, unseen, min_confidence=0.5), "megakaryocyte", "cell"
    )
    assert not learn("Cells divide.", unseen, min_confidence=0).parents("megakaryocyte")


def test_occurring_together_gives_related_and_never_is_a():
    together = [f"The {a} needs rosin for the bow." for a in ("cellist", "fiddler", "violist")]
    apart = [f"The pump number {n} moves water." for n in range(12)]
    ontology = learn(*together, *apart, min_confidence=0)
    assert ("bow", "rosin") in pairs(ontology, "related")
    assert not {("bow", "rosin"), ("rosin", "bow")} & pairs(ontology)


def test_min_confidence_trades_coverage_for_sureness(demo_texts):
    loose, strict = (learn(*demo_texts, min_confidence=floor) for floor in (0.5, 0.9))
    assert 0 < len(pairs(strict)) < len(pairs(loose))
    assert min(x.confidence for x in strict.links if x.relation != "related") >= 0.9


def test_every_link_has_evidence_and_a_confidence(demo_texts):
    ontology = learn(*demo_texts, relations=True)
    assert len(pairs(ontology)) >= 30
    assert all(link.evidence and 0 < link.confidence < 1 for link in ontology.links)


def test_evidence_for_part_of_counts_against_is_a():
    said = "Wings such as the aileron move."

    def confidence(other):
        links = learn(said, other, min_confidence=0).links
        return max((x.confidence for x in links if x.relation == "is-a"), default=0)

    assert confidence("The aileron is part of the wing.") < confidence("The aileron hit the wing.")
