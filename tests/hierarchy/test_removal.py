from hypothesis import given
from hypothesis import strategies as st

from ontogen.graphs import adjacency, implied, reachable
from ontogen.hierarchy.removal import without_concepts
from ontogen.records import Evidence
from tests.support import iri, link


def ends(links):
    return {(x.source, x.relation, x.target) for x in links}


def test_a_child_moves_up_with_the_product_of_the_confidences_and_says_why():
    quoted = (Evidence("such as", None, "a.txt", quotation="birds such as owls"),)
    links = [link("barn owl", "owl", confidence=0.9), link("owl", "bird", "is-a", 0.5, quoted)]
    (moved,) = without_concepts(links, {iri("owl")})
    assert (moved.source, moved.target, moved.confidence) == (iri("barn owl"), iri("bird"), 0.45)
    assert [(piece.rule, piece.detail, piece.quotation) for piece in moved.evidence] == [
        ("moved up", "its parent Owl was removed", None),
        ("shared head", "for BarnOwl under Owl", None),
        ("such as", "for Owl under Bird", "birds such as owls"),
    ]


def test_a_path_with_a_grouping_step_gives_a_grouping_that_nobody_decided():
    links = [link("a", "b"), link("b", "c", "broader", 1.0, (Evidence("decision"),))]
    (moved,) = without_concepts(links, {iri("b")})
    assert (moved.relation, moved.decided) == ("broader", False)


def test_the_surest_path_is_the_one_kept():
    links = [link("a", "b", confidence=0.5), link("a", "c"), link("b", "d"), link("c", "d")]
    assert [x.confidence for x in without_concepts(links, {iri("b"), iri("c")})] == [0.81]


def test_other_relations_of_a_removed_concept_go_and_a_part_never_becomes_a_kind():
    part = link("a", "c", "part-of")
    links = [link("a", "b"), link("b", "c"), link("b", "d", "related"), part]
    assert without_concepts(links, {iri("b")}) == [part]


def test_a_child_of_a_cycle_keeps_one_way_into_it():
    cycle = [link("c", "d"), link("d", "c")]
    links = [link("a", "b"), link("b", "b"), link("b", "c"), link("b", "d"), *cycle]
    assert ends(without_concepts(links, {iri("b")})) == ends([*cycle, link("a", "c")])


@given(
    st.sets(st.tuples(st.sampled_from("abcdefg"), st.sampled_from("abcdefg")), min_size=8),
    st.sets(st.sampled_from("bcdef")),
)
def test_the_rest_keep_their_ancestors_and_no_link_is_implied(pairs, gone):
    edges = {(child, parent) for child, parent in pairs if child < parent}
    before = [link(*edge) for edge in sorted(edges - implied(adjacency(edges)))]
    gone = set(map(iri, gone))
    after = without_concepts(before, gone)
    old, new = (adjacency((x.source, x.target) for x in links) for links in (before, after))
    assert all(reachable(node, new) == reachable(node, old) - gone for node in old.keys() - gone)
    assert not implied(new)
    assert len(ends(after)) == len(after)


@given(
    st.sets(st.tuples(st.sampled_from("abcdef"), st.sampled_from("abcdef")), min_size=6),
    st.sets(st.sampled_from("bcde")),
)
def test_the_rest_keep_their_ancestors_even_among_cycles(edges, gone):
    before, gone = [link(*edge) for edge in sorted(edges)], set(map(iri, gone))
    after = without_concepts(before, gone)
    old, new = (adjacency((x.source, x.target) for x in links) for links in (before, after))
    for node in old.keys() - gone:
        assert reachable(node, new) - {node} == reachable(node, old) - gone - {node}
