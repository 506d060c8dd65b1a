from hypothesis import given
from hypothesis import strategies as st

from ontogen.graphs import adjacency, reachable
from ontogen.outline import outline
from ontogen.records import Topic
from tests.support import concept, iri, ontology_of


def labels(concepts):
    return [concept.label for concept in concepts]


def test_large_branches_come_first_and_individuals_last():
    names = ["bird", "fish", "cod", "wren", "owl", "barn owl", concept("Ana", individual=True)]
    links = [("cod", "fish"), ("wren", "bird"), ("owl", "bird"), ("barn owl", "owl")]
    top = outline(ontology_of(names, [*links, ("Ana", "bird")]))
    assert labels(top.branches) == ["bird", "fish"]
    assert labels(top.children[iri("bird")]) == ["owl", "wren", "Ana"]


def test_a_lone_concept_is_listed_once_under_the_topic_that_ranks_it_highest():
    scores = {"tide": 9, "sail": 4, "mast": 1, "odd": 5}
    topics = (
        Topic(1, (("sea", 1.0),), (iri("tide"), iri("sail"))),
        Topic(2, (("ship", 1.0),), (iri("sail"), iri("mast"))),
    )
    top = outline(ontology_of([concept(k, score=v) for k, v in scores.items()], topics=topics))
    groups = [(group.topic and group.topic.number, labels(group.concepts)) for group in top.groups]
    assert groups == [(2, ["sail", "mast"]), (1, ["tide"]), (None, ["odd"])]


@given(st.sets(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("abcdefgh")), max_size=14))
def test_any_graph_is_covered_and_each_descendant_is_counted_once(edges):
    top = outline(ontology_of("abcdefgh", edges))
    children = adjacency((iri(parent), iri(child)) for child, parent in edges)
    below = {iri(name): reachable(iri(name), children) - {iri(name)} for name in "abcdefgh"}
    assert top.descendants == {node: len(nodes) for node, nodes in below.items()}
    shown = [c.iri for c in top.branches] + [c.iri for g in top.groups for c in g.concepts]
    under = set().union(*(below[node] for node in shown))
    assert sorted([*shown, *under]) == sorted(below)
