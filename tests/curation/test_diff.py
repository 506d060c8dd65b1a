import json
from dataclasses import replace

import pytest

from ontogen.curation.decisions import read_decisions
from tests.curation.rebuild import EVERY_KIND, TERMS, rebuild, said
from tests.support import concept, iri, ontogen, ontology_of


@pytest.fixture
def diff(tmp_path):
    def diff(old, new, form="text"):
        old.save(tmp_path / "old.ttl")
        new.save(tmp_path / "new.ttl")
        result = ontogen("diff", tmp_path / "old.ttl", tmp_path / "new.ttl", "--format", form)
        assert result.exit_code == 0
        if form == "decisions":
            (tmp_path / "rows.csv").write_text(result.stdout, encoding="utf-8")
            return read_decisions([tmp_path / "rows.csv"])
        return json.loads(result.stdout) if form == "json" else result.stdout

    return diff


def content(ontology):
    concepts = {(c.labels, c.definition and c.definition.text) for c in ontology.concepts}
    return concepts, said(ontology), ontology.retired


def named(label):
    return {"iri": iri(label), "label": label}


@pytest.mark.parametrize("previous", [None, rebuild()], ids=["by label", "by IRI"])
def test_each_kind_of_change_is_told_in_words(diff, previous):
    text = diff(rebuild(), rebuild(*EVERY_KIND, previous=previous))
    for section in (
        "## Added (4)\n\n- gland\n- rib, under organ\n- sesamoid, under bone\n- tendon\n",
        "## Retired (2)\n\n- figure\n- long bone\n",
        "## Renamed (1)\n\n- muscle is now muscle organ\n",
        "## Merged (1)\n\n- thigh bone into femur\n",
        "## Split (1)\n\n- CNS from central nervous system\n",
        "- femur: from long bone to bone\n",
        "- heart: from muscle organ to organ and skeleton (broader)\n",
        "## Alternative labels (1)\n\n- heart gains “cor”\n",
        "## Definitions (1)\n\n- heart: “A pump.”\n",
        "## Other links added (1)\n\n- gland *is related to* muscle organ\n",
        "## Other links removed (1)\n\n- bone *is part of* skeleton\n",
    ):
        assert section in text


def test_json_gives_iris_and_has_every_key_even_when_empty(diff):
    changes = diff(rebuild(), rebuild(*EVERY_KIND), "json")
    assert changes["merged"] == [named("thigh bone") | {"into": named("femur")}]
    assert changes["links_removed"] == [
        {"source": named("bone"), "relation": "part-of", "target": named("skeleton")}
    ]
    assert diff(rebuild(), rebuild(), "json") == {name: [] for name in changes}


def test_changes_of_weight_alone_are_not_listed(diff, sample):
    reweighed = replace(
        sample,
        concepts=tuple(replace(c, score=0.1, mention_count=1) for c in sample.concepts),
        links=tuple(replace(link, confidence=0.5) for link in sample.links),
        topics=(),
    )
    assert diff(sample, reweighed) == "No changes.\n"


def test_a_child_has_not_moved_when_its_parent_is_merged(diff):
    assert diff(rebuild(), rebuild("merge,muscle,figure"), "json")["moved"] == []


def test_a_concept_under_another_iri_is_the_same_concept(diff):
    old = ontology_of(["rib"])
    changes = diff(old, ontology_of([replace(concept("rib"), iri="urn:x:1")]), "json")
    assert {name: found for name, found in changes.items() if found} == {
        "new_iris": [{"iri": "urn:x:1", "label": "rib", "old_iri": iri("rib")}]
    }


def test_a_label_stays_text(diff):
    labels = ["<img src=x> *now* @ada", "=1+1", "red\x1b[31m"]
    text = diff(ontology_of([]), ontology_of(labels))
    assert r"- \<img src=x\> \*now\* \@ada" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    "lines",
    [
        EVERY_KIND,
        ("accept,heart,muscle,broader",),
        ("accept,heart,organ",),
        ("reject,muscle,bone,pulls", "accept,heart,bone,pulls", "reject,femur,,definition"),
        ("split,central nervous system,CNS", "reject,CNS"),
        ("rename,heart,figure", f"reject,{iri('figure')}"),
        ("rename,femur,thigh bone",),
        ("add,=1+1,bone", "move,rib,heart", "accept,tendon,bone", "accept,tendon,muscle"),
    ],
    ids=lambda lines: lines[0],
)
def test_the_decisions_turn_the_first_file_into_the_second(diff, lines):
    first = rebuild(terms=TERMS[:11], budget=11)
    second = rebuild(*lines, previous=first)
    again = rebuild(decisions=diff(first, second, "decisions"), previous=first)
    assert content(again) == content(second) != content(first)


def test_a_label_that_two_concepts_share_is_replaced_by_the_iri(diff):
    one, other = (replace(concept("cell"), iri=f"urn:x:{n}") for n in (1, 2))
    (row,) = diff(ontology_of([one, other]), ontology_of([one]), "decisions")
    assert (row.action, row.concept) == ("reject", "urn:x:2")


def test_a_missing_file_is_an_error(tmp_path):
    result = ontogen("diff", tmp_path / "a.ttl", tmp_path / "b.ttl")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "a.ttl" in result.stderr
