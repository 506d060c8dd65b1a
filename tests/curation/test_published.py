from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ontogen.curation.guidance import Guidance
from ontogen.errors import InputError
from ontogen.records import Concept, Match, Run
from tests.curation.rebuild import EVERY_KIND, TERMS, labels, parents, rebuild
from tests.support import concept, iri, ontology_of


def without(*gone):
    return [term for term in TERMS if term not in gone]


def retired(ontology):
    return {c.iri: c.replaced_by for c in ontology.retired}


def test_a_published_concept_stays_however_far_its_rank_slips():
    built = rebuild(terms=[*without("femur"), "femur"], previous=rebuild())
    assert labels(built) == labels(rebuild()) | {"rib"}
    assert parents(built, "femur") == {"long bone"}


def test_it_keeps_its_parent_until_the_corpus_offers_another():
    second = rebuild(links=[("femur", "bone")], previous=rebuild())
    assert (parents(second, "heart"), parents(second, "femur")) == ({"muscle"}, {"bone"})
    assert second.links_of("heart")[0].evidence[0].rule == "previous release"
    assert rebuild(links=[("femur", "bone")], previous=second) == second


def test_a_decision_beats_a_published_parent():
    assert not parents(rebuild("reject,heart,muscle", links=[], previous=rebuild()), "heart")


def test_it_keeps_its_iri_and_match_when_its_preferred_label_changes():
    match = Match("matched", "http://dbpedia.org/resource/Tumor")
    previous = ontology_of([concept("tumour", match=match)])
    (found,) = rebuild(terms=["neoplasm|tumor"], previous=previous).concepts
    assert (found.iri, found.label, found.match) == (iri("tumour"), "neoplasm", match)


def test_it_keeps_its_iri_when_an_editor_has_replaced_its_labels():
    previous = ontology_of([Concept(iri("heart"), "cor")])
    built = rebuild("rename,heart,cor", previous=previous)
    assert (built.concept("cor").iri, built.retired) == (iri("heart"), ())


def test_rejected_merged_and_unmentioned_concepts_are_retired():
    lines = "reject,figure", "merge,thigh bone,femur"
    built = rebuild(*lines, terms=without("heart"), previous=rebuild())
    assert retired(built) == {
        iri("figure"): None,
        iri("heart"): None,
        iri("thigh bone"): iri("femur"),
    }
    assert not retired(built).keys() & {end for x in built.links for end in (x.source, x.target)}


def test_a_retired_concept_stays_retired_and_follows_its_replacement():
    terms = without("thigh bone")
    second = rebuild("merge,thigh bone,femur", previous=rebuild())
    third = rebuild("merge,femur,long bone", terms=terms, previous=second)
    assert retired(third) == dict.fromkeys(map(iri, ("thigh bone", "femur")), iri("long bone"))


def test_a_retired_concept_that_the_corpus_mentions_again_returns_under_its_iri():
    previous = ontology_of([], retired=(Concept("urn:x:7", "heart", deprecated=True),))
    built = rebuild(previous=previous)
    assert (built.concept("heart").iri, built.retired) == ("urn:x:7", ())


def test_a_new_concept_never_takes_a_retired_iri():
    previous = ontology_of([], retired=(Concept(iri("heart"), "cherry", deprecated=True),))
    built = rebuild(previous=previous)
    assert built.concept("heart").iri != iri("heart")
    assert retired(built) == {iri("heart"): None}


def test_two_published_concepts_stay_two_when_the_corpus_takes_them_for_one():
    previous = rebuild(terms=["CNS", "central nervous system"])
    built = rebuild(terms=["central nervous system|CNS"], previous=previous)
    assert {c.iri: c.labels for c in built.concepts} == {c.iri: c.labels for c in previous.concepts}


def test_two_published_spellings_become_one_concept():
    built = rebuild(terms=["bone"], previous=ontology_of(["bone", "bones"]))
    assert retired(built) == {iri("bones"): iri("bone")}


def test_an_accepted_concept_outlives_its_last_mention_and_a_renamed_one_does_not(caplog):
    lines = "accept,heart", "rename,figure,diagram"
    built = rebuild(*lines, terms=without("heart", "figure"), previous=rebuild(*lines))
    assert "heart" in labels(built)
    assert retired(built) == {iri("figure"): None}
    assert "no longer mentions" in caplog.text


def test_the_base_is_that_of_the_previous_file_unless_another_is_given():
    guidance = Guidance(previous=ontology_of([], base="urn:ours:"))
    assert (guidance.base(None), guidance.base("https://x.test/a")) == (
        "urn:ours:",
        "https://x.test/a/",
    )


def test_earlier_decisions_are_applied_only_when_given(caplog):
    built = rebuild(previous=rebuild("reject,figure", "merge,thigh bone,femur"))
    assert {"figure", "thigh bone"} <= labels(built)
    assert built.concept("femur").iri == iri("femur")
    assert "add --decisions" in caplog.text


def test_a_previous_extension_needs_its_file_again():
    previous = ontology_of([], run=Run("0.1.0", ('extend = "ours.ttl"',)))
    with pytest.raises(InputError, match=r"ours\.ttl.*--extend"):
        Guidance(previous=previous)


def test_statements_that_will_be_dropped_are_announced(caplog):
    rebuild(previous=replace(rebuild(), statements=('<urn:a> <urn:b> "c" .',)))
    assert "not carried over" in caplog.text


@pytest.mark.parametrize("previous", [None, rebuild()], ids=["first", "later"])
def test_rebuilding_from_the_same_corpus_changes_nothing(previous, caplog):
    built = rebuild(*EVERY_KIND, previous=previous)
    assert rebuild(*EVERY_KIND, previous=built) == built
    assert not caplog.text


NAMES = st.sampled_from(
    ["bone", "femur", "CNS", "central nervous system", "rib", "tendon", "wing", "fin"]
)
ACTIONS = st.sampled_from(["accept", "add", "label", "merge", "move", "reject", "rename", "split"])
ROWS = st.tuples(ACTIONS, NAMES, NAMES) | st.tuples(st.sampled_from(["add", "reject"]), NAMES)


@settings(max_examples=200)
@given(st.lists(ROWS.map(",".join), max_size=4), st.booleans())
def test_no_mix_of_decisions_loses_an_iri_or_drifts_between_rebuilds(lines, published):
    first = rebuild() if published else None
    try:
        built = rebuild(*lines, previous=first)
    except InputError:
        assume(False)
    iris = [c.iri for c in (*built.concepts, *built.retired)]
    assert len(iris) == len(set(iris))
    assert not first or {c.iri for c in first.concepts} <= set(iris)
    again = rebuild(*lines, previous=built)
    assert {c.iri: c.labels for c in again.concepts} == {c.iri: c.labels for c in built.concepts}
