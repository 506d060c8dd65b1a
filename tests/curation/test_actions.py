import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.errors import InputError
from ontogen.records import DECISION, Definition, Evidence
from tests.curation.rebuild import (
    EVERY_KIND,
    FEMUR,
    LINKS,
    TERMS,
    labels,
    parents,
    rebuild,
    said,
)
from tests.support import iri


def test_a_rejected_concept_goes_and_its_children_move_up():
    built = rebuild("reject,Long bones")
    assert "long bone" not in labels(built)
    assert [(x.target, x.confidence) for x in built.links_of("femur")] == [(iri("bone"), 0.8)]


def test_a_child_does_not_move_up_along_a_rejected_link():
    assert not parents(rebuild("reject,long bone", "reject,femur,long bone"), "femur")


@pytest.mark.parametrize(
    "link",
    [
        ("femur", "is-a", "long bone"),
        ("bone", "part-of", "skeleton"),
        ("muscle", "related", "thigh bone"),
        ("muscle", "pulls", "bone"),
    ],
)
def test_with_a_target_only_that_link_is_rejected(link, caplog):
    source, relation, target = link
    built = rebuild(f"reject,{source},{target},{relation}")
    assert said(built) == said(rebuild()) - {link} != said(rebuild())
    assert labels(built) == labels(rebuild())
    assert not caplog.text


def test_a_rejected_link_is_not_lifted_back_by_the_cut_to_the_budget(caplog):
    links = [("heart", "gland"), ("gland", "organ")]
    assert parents(rebuild(links=links), "heart") == {"organ"}
    assert not parents(rebuild("reject,heart,organ", links=links), "heart")
    assert not caplog.text


def test_a_rejected_link_that_others_imply_is_a_warning(caplog):
    rebuild("reject,femur,bone")
    assert "'femur' > 'long bone' > 'bone' implies it" in caplog.text


@pytest.mark.parametrize("name", ["tendon", iri("tendon"), f"<{iri('tendon')}>", ":Tendon"])
def test_an_accepted_concept_stays_whatever_its_rank(name):
    built = rebuild(f"accept,{name},,,core term")
    assert labels(built) == labels(rebuild()) | {"tendon"}
    assert built.concept("tendon").evidence == (Evidence(DECISION, "accept: core term"),)


@pytest.mark.parametrize("relation", ["is-a", "broader", "part-of", "related", "pulls"])
def test_an_accepted_link_is_added_with_both_its_concepts(relation):
    (link,) = rebuild(f"accept,gland,tendon,{relation}").links_of("tendon")
    assert (link.source, link.relation, link.confidence) == (iri("gland"), relation, 1.0)
    assert link.decided


def test_an_accepted_link_keeps_the_evidence_of_the_corpus():
    (link,) = rebuild("accept,muscle,bone,pull").links_of("muscle", "pulls")
    assert {piece.rule for piece in link.evidence} == {DECISION, "test"}


@pytest.mark.parametrize("relation", ["broader", "part-of", "related"])
def test_a_decided_relation_takes_the_place_of_a_learned_is_a(relation):
    links = rebuild(f"accept,heart,muscle,{relation}").links_of("heart")
    assert [link.relation for link in links] == [relation]


def test_related_beats_a_learned_path_between_the_two(caplog):
    built = rebuild("accept,femur,bone,related", "accept,long bone,bone")
    assert not parents(built, "femur")
    assert "weakest link" in caplog.text


def test_add_brings_a_concept_that_the_corpus_lacks():
    built = rebuild("add,sesamoid bone,bone", "add,patella,sesamoid bone", "add,bones")
    assert labels(built) == labels(rebuild()) | {"sesamoid bone", "patella"}
    assert parents(built, "patella") == {"sesamoid bone"}


def test_an_added_concept_can_be_moved_later():
    assert parents(rebuild("add,patella,organ", "move,patella,bone"), "patella") == {"bone"}


def test_rename_keeps_the_iri_and_the_old_label():
    concept = rebuild("rename,heart,cor", "label,cor,ticker").concept(iri("heart"))
    assert concept.labels == ("cor", "heart", "ticker")


def test_a_concept_can_be_renamed_twice_and_named_by_any_of_its_labels():
    built = rebuild("rename,heart,cor", "rename,cor,pump", "move,cor,organ", "merge,figure,pump")
    assert built.concept(iri("heart")).labels == ("pump", "cor", "figure", "heart")
    assert parents(built, "pump") == {"organ"}


def test_a_rename_may_change_only_the_case():
    assert rebuild("rename,heart,Heart").concept(iri("heart")).label == "Heart"


def test_a_rename_to_the_label_of_another_concept_merges_it_and_says_so(caplog):
    built = rebuild("rename,femur,thigh bone")
    assert [c.iri for c in built.concepts if "thigh bone" in c.labels] == [iri("femur")]
    assert "the two are merged" in caplog.text


def test_a_rename_can_take_the_label_of_a_concept_that_is_rejected_by_iri():
    built = rebuild("rename,heart,figure", f"reject,{iri('figure')}")
    assert [c.iri for c in built.concepts if "figure" in c.labels] == [iri("heart")]


def test_move_leaves_one_parent():
    built = rebuild("move,femur,organ", links=[*LINKS, ("femur", "skeleton", "broader")])
    assert parents(built, "femur") == {"organ"}


@pytest.mark.parametrize("row", ["move,long bone,skeleton", "reject,long bone,bone"])
def test_a_branch_follows_its_top(row):
    built = rebuild(row, links=[*LINKS, ("femur", "bone"), ("femur", "organ")])
    assert parents(built, "femur") == {"long bone"}
    assert parents(built, "thigh bone") == {"bone"}


def test_rejecting_one_of_two_opposite_links_spares_the_siblings():
    built = rebuild("reject,long bone,bone", links=[*LINKS, ("bone", "long bone")])
    assert parents(built, "thigh bone") == {"bone"}


def test_move_can_give_a_part_its_only_whole():
    built = rebuild("move,bone,heart,part-of")
    assert {x for x in said(built) if x[0] == "bone"} == {
        ("bone", "is-a", "organ"),
        ("bone", "part-of", "heart"),
    }


def test_a_merged_concept_brings_its_labels_links_and_rank():
    built = rebuild("merge,thigh bone,rib", "merge,rib,tendon")
    assert built.concept(iri("tendon")).labels == ("tendon", "rib", "thigh bone")
    assert built.concept("tendon").score == rebuild().concept("thigh bone").score
    assert {("tendon", "is-a", "bone"), ("muscle", "related", "tendon")} <= said(built)


@pytest.mark.parametrize("term", ["central nervous system|CNS", "CNS|central nervous system"])
def test_split_makes_a_label_a_concept_whichever_label_the_corpus_prefers(term):
    built = rebuild("split,central nervous system,CNS", terms=[term])
    assert {c.iri: c.labels for c in built.concepts} == {
        iri(label): (label,) for label in ("CNS", "central nervous system")
    }


def test_a_label_that_came_with_a_merge_can_be_split_off():
    built = rebuild("merge,central nervous system,organ", "split,organ,CNS")
    assert built.concept("organ").labels == ("organ", "central nervous system")
    assert "CNS" in labels(built)


def test_split_and_reject_remove_a_wrong_label():
    built = rebuild("split,central nervous system,CNS", "reject,CNS")
    assert built.concept("central nervous system").alt_labels == ()
    assert labels(built) == labels(rebuild())


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("define,femur,A long bone.", "A long bone."),
        ("accept,femur,,definition", FEMUR.text),
        ("accept,femur,An earlier sentence.,definition", "An earlier sentence."),
        ("reject,femur,Another sentence.,definition", FEMUR.text),
        (f"reject,femur,{FEMUR.text},definition", None),
        ("reject,femur,,definition", None),
    ],
)
def test_decisions_settle_the_definition(row, text):
    definition = rebuild(row).concept("femur").definition
    assert (definition and definition.text) == text


def test_an_accepted_definition_keeps_its_source():
    built = rebuild(f"accept,femur,{FEMUR.text},definition")
    assert built.concept("femur").definition == Definition(FEMUR.text, 1.0, FEMUR.evidence)


def test_without_quotes_no_decision_brings_corpus_text_back():
    built = rebuild("accept,heart,A quoted sentence.,definition", settings=("quotes = false",))
    assert built.concept("heart").definition is None
    assert [row.target for row in built.decisions] == [""]


@given(st.permutations(EVERY_KIND))
def test_the_order_of_rows_does_not_matter(lines):
    assert rebuild(*lines) == rebuild(*EVERY_KIND)


def test_decisions_that_all_hold_give_no_warning(caplog):
    assert len(rebuild(*EVERY_KIND).decisions) == len(EVERY_KIND)
    assert not caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("reject,wing", "'wing' matches no concept"),
        ("move,heart,wing", "'wing' matches no concept"),
        ("merge,heart,wing", "'wing' matches no concept"),
        ("rename,wing,fin", "'wing' matches no concept"),
        (f"add,{iri('wing')}", "matches no concept"),
        ("reject,heart,bone", "no such is-a link"),
        ("reject,heart,bone,sibling", "unknown relation 'sibling'"),
        ("split,heart,wing", "not a label of that concept"),
        ("split,bone,bones", "more than a spelling"),
        ("accept,CNS,central nervous system", "both are labels of"),
        ("reject,heart,,definition", "no such definition"),
    ],
)
def test_a_decision_that_matches_nothing_is_a_warning_and_changes_nothing(row, message, caplog):
    built = rebuild(row)
    assert message in caplog.text
    assert "d.csv, row 2" in caplog.text
    assert (labels(built), said(built)) == (labels(rebuild()), said(rebuild()))


def test_accepting_an_unknown_verb_says_so(caplog):
    assert ("heart", "feeds", "bone") in said(rebuild("accept,heart,bone,feeds"))
    assert "unknown relation 'feeds'" in caplog.text


@pytest.mark.parametrize(
    "lines",
    [
        ("accept,bones", "reject,bone"),
        ("add,wing", "reject,wing"),
        ("move,heart,organ", "reject,organ"),
        ("merge,thigh bone,femur", "reject,femur"),
        ("merge,thigh bone,femur", "reject,thigh bone"),
        ("move,heart,organ", "move,heart,bone"),
        ("move,heart,organ", "accept,heart,muscle"),
        ("move,heart,organ", "reject,Heart,organ"),
        ("merge,heart,organ", "merge,heart,bone"),
        ("merge,heart,bones", "merge,bone,heart"),
        ("merge,heart,organ", "accept,heart,organ"),
        ("rename,heart,cor", "rename,heart,pump"),
        ("rename,heart,cor", "rename,bone,cor"),
        ("rename,heart,figure", "reject,figure"),
        ("split,central nervous system,CNS", "merge,CNS,central nervous system"),
        ("split,central nervous system,CNS", "label,central nervous system,CNS"),
        ("define,heart,A pump.", "define,heart,A muscle."),
        ("accept,heart,organ", "accept,organ,heart,part-of"),
        ("accept,heart,organ", "accept,organ,bone", "accept,bone,heart,related"),
        ("move,heart,organ", "accept,organ,bones,broader", "move,bone,heart"),
        ("accept,heart,organ,part-of", "accept,organs,heart,part-of"),
        ("add,wing,fin", "add,fin,wing"),
        ("move,heart,hearts",),
    ],
    ids=" & ".join,
)
def test_a_contradiction_or_cycle_is_an_error_that_names_its_rows(lines):
    with pytest.raises(InputError) as error:
        rebuild(*lines, "accept,tendon")
    named = [n for n in range(2, 7) if f"d.csv, row {n}" in str(error.value)]
    assert named == list(range(2, 2 + len(lines)))


def test_a_long_chain_of_decisions_needs_no_recursion():
    lines = [f"add,level {n},level {n + 1}" for n in range(2000)] + ["add,level 2000"]
    assert len(rebuild(*lines, terms=TERMS[:1]).links) == 2000
