import pytest

from ontogen.text.analysis import analyse
from ontogen.text.findings import _compiled
from ontogen.text.patterns import PATTERNS


def found(sentence, relation):
    """The pairs that the sentence surely states."""
    analysis = analyse(sentence)

    def text(start, end):
        return " ".join(analysis.words[start:end]).lower()

    return {
        f"{text(a, b)} > {text(c, d)}"
        for kind, _, a, b, c, d, sure in analysis.findings
        if kind.startswith(relation) and sure
    }


# One row for each pattern, in order: a sentence, what it states, and a near miss.
EXAMPLES = [
    (
        "Birds such as wrens and robins sing.",
        "wrens > birds; robins > birds",
        "The nests in the forest such as this are rare.",
    ),
    ("We saw such birds as wrens.", "wrens > birds", "We saw such birds as we expected."),
    ("Metals (e.g. copper) conduct heat.", "copper > metals", "Metals (e.g. in wires) conduct."),
    ("Metals like copper conduct heat.", "copper > metals", "The wire looks like copper."),
    (
        "Wrens, robins and other birds sing.",
        "wrens > birds; robins > birds",
        "They nest in the hedge, and other birds follow.",
    ),
    (
        "Grains, including barley, need rain.",
        "barley > grains",
        "They sold the price of the farm including barley.",
    ),
    (
        "Grains, especially barley, need rain.",
        "barley > grains",
        "Grains, especially in May, grow.",
    ),
    (
        "Grains include barley and rye.",
        "barley > grains; rye > grains",
        "Grains do not include peas.",
    ),
    ("A wren is a small bird.", "wren > small bird", "A bat is not a bird."),
    ("Wrens are birds that nest in hedges.", "wrens > birds", "Are wrens birds?"),
    (
        "Copper is one of the metals.",
        "copper > metals",
        "If copper is one of the metals, it shines.",
    ),
    ("They mine copper, which is a metal.", "copper > metal", "They mine coal, which is no metal."),
    ("Copper is the metal in the wire.", "copper > metal", "This wire is the problem."),
    (
        "They mine copper, a soft metal, in Chile.",
        "copper > soft metal",
        "In the valley, a miner found it.",
    ),
    (
        "They mine a soft metal, copper.",
        "copper > soft metal",
        "They saw a miner, his dog, and me.",
    ),
    (
        "It has a protein called keratin.",
        "keratin > protein",
        "It has hard cells called the cuticle.",
    ),
    (
        "It has two proteins: actin and myosin.",
        "actin > proteins; myosin > proteins",
        "It has two proteins: they move.",
    ),
    (
        "The proteins (actin and myosin) move.",
        "actin > proteins; myosin > proteins",
        "The proteins (in the cell) move.",
    ),
    (
        "It has the hormones secretin and glucagon.",
        "secretin > hormones; glucagon > hormones",
        "It has the hormones that matter.",
    ),
    ("We met the violinist Ada Brook.", "ada brook > violinist", "We met the BBC Ada Brook."),
    ("The piston is part of the pump.", "piston > pump", "The piston is not part of the pump."),
    (
        "A pump consists of a piston and a valve.",
        "piston > pump; valve > pump",
        "If a pump consists of a piston, it works.",
    ),
    ("A pump is composed of a piston.", "piston > pump", "A pump is not composed of a piston."),
    (
        "It has a pump, which consists of a piston.",
        "piston > pump",
        "It might have a pump, which consists of a piston.",
    ),
    ("The hull is divided into cabins.", "cabins > hull", "The hull may be divided into cabins."),
    ("The pump contains a piston.", "piston > pump", "The pump contains no piston."),
    ("The planks form the hull.", "planks > hull", "The planks never form the hull."),
    (
        "Torque is defined as a turning force.",
        "torque > torque",
        "It is defined as a turning force.",
    ),
    ("Torque refers to a turning force.", "torque > torque", "This torque refers to a force."),
    ("A wren is a bird that sings.", "wren > bird", "The other wren is a bird that sings."),
    ("Wrens are birds that sing.", "wrens > birds", "These wrens are birds that sing."),
    ("A young hare is called a leveret.", "leveret > young hare", "A hare is not called a rabbit."),
    (
        "Aspirin inhibits cyclooxygenase.",
        "aspirin > cyclooxygenase",
        "Aspirin may inhibit cyclooxygenase.",
    ),
    (
        "We gave aspirin, which inhibits cyclooxygenase.",
        "aspirin > cyclooxygenase",
        "We gave aspirin, which never inhibits cyclooxygenase.",
    ),
    (
        "Cyclooxygenase is inhibited by aspirin.",
        "aspirin > cyclooxygenase",
        "Cyclooxygenase is not inhibited by aspirin.",
    ),
    ("We treat ulcers caused by aspirin.", "aspirin > ulcers", "Are ulcers caused by aspirin?"),
]


@pytest.mark.parametrize(("pattern", "example"), list(zip(PATTERNS, EXAMPLES, strict=True)))
def test_each_pattern_reads_its_example_and_not_its_near_miss(pattern, example, monkeypatch):
    alone = [_compiled()[PATTERNS.index(pattern)]]
    monkeypatch.setattr("ontogen.text.findings._compiled", lambda: alone)
    sentence, stated, near_miss = example
    assert found(sentence, pattern[0]) == set(stated.split("; "))
    assert not found(near_miss, pattern[0])


@pytest.mark.parametrize(
    ("sentence", "stated"),
    [
        ("A wren is a type of bird.", "wren > bird"),
        ("One type of joint is a suture.", "suture > joint"),
        ("We weighed the effect of drugs such as aspirin.", "aspirin > drugs"),
        ("It stocks a range of tools such as saws.", "saws > tools"),
        ("It taxes firms such as oil and gas companies.", "gas companies > firms"),
        ("It uses metals such as copper, and the wire is thin.", "copper > metals"),
        ("Nitric oxide (NO) is a gas.", "nitric oxide > gas"),
        ("Birds such as wrens, but not bats, sing.", "wrens > birds"),
    ],
)
def test_coordination_and_of_phrases_attach_where_a_reader_would(sentence, stated):
    assert found(sentence, "is-a") == {stated}


@pytest.mark.parametrize(
    "sentence",
    [
        "Prices fell in Kuwait, a spokesman said on the radio.",
        "Fix crashes in triggers (Ada Brook).",
    ],
)
def test_a_source_or_a_credit_is_not_a_statement_of_kind(sentence):
    assert not found(sentence, "is-a")


@pytest.mark.parametrize(
    "sentence",
    [
        "Another grain is a barley.",
        "It has hard cells called the cuticle.",
        "The mill raised the wage, and other mills followed.",
        "It has two proteins: actin.",
        "The proteins in the rods like needles in the cloth.",
    ],
)
def test_a_sentence_with_only_the_shape_of_a_pattern_is_not_even_doubtful_evidence(sentence):
    assert not [finding for finding in analyse(sentence).findings if finding[0] == "is-a"]


def test_a_portion_of_something_is_a_part_and_not_a_kind():
    sentence = "The ileum is a portion of the intestine."
    assert found(sentence, "part-of") == {"ileum > intestine"}
    assert not found(sentence, "is-a")


def test_a_verb_with_a_further_complement_states_nothing_about_its_object():
    assert not found("Adrenaline causes the pupil to widen.", "verb")
