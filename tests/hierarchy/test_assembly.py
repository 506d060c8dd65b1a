from hypothesis import given
from hypothesis import strategies as st

from ontogen.graphs import adjacency, implied, reachable
from ontogen.hierarchy.assembly import assemble
from ontogen.records import DECISION, Evidence, Link

SAID = (Evidence("said"),)


def learned(source, target, confidence, relation="is-a"):
    return Link(source, target, relation, confidence, SAID)


def ends(links):
    return {link.source + link.target for link in links}


def test_the_weakest_link_of_a_cycle_goes():
    links = [learned("a", "b", 0.9), learned("b", "c", 0.95), learned("c", "a", 0.85)]
    assert ends(assemble(links, 0.5)) == {"ab", "bc"}


def test_a_decision_beats_any_confidence():
    decided = Link("b", "a", "is-a", 1.0, (Evidence(DECISION),))
    assert ends(assemble([learned("a", "b", 0.99), decided], 0.5)) == {"ba"}


def test_more_is_asked_of_a_link_the_more_descendants_its_child_has():
    doubtful = learned("a", "top", 0.72)
    below = [learned(str(number), "a", 0.9) for number in range(20)]
    assert doubtful in assemble([doubtful], 0.7)
    assert doubtful not in assemble([doubtful, *below], 0.7)


def test_a_second_parent_must_be_surer_and_a_third_is_refused():
    def parents(*confidences):
        return ends(assemble([learned("a", str(i), c) for i, c in enumerate(confidences)], 0.7))

    assert parents(0.9, 0.72) == {"a0"}
    assert parents(0.95, 0.9, 0.85) == {"a0", "a1"}


NODES = st.sampled_from("abcdef")
LINKS = st.builds(
    learned, NODES, NODES, st.floats(0.5, 0.99), st.sampled_from(["is-a", "part-of", "related"])
).filter(lambda link: link.source != link.target)


@given(st.lists(LINKS, max_size=25), st.sampled_from([None, 0.5]))
def test_any_links_give_a_sound_hierarchy_whatever_their_order(links, floor):
    links = list({(x.source, x.target, x.relation): x for x in links}.values())
    kept = assemble(links, floor)
    kinds, parts = (
        adjacency((x.source, x.target) for x in kept if x.relation == relation)
        for relation in ("is-a", "part-of")
    )
    assert not any(node in reachable(node, graph) for graph in (kinds, parts) for node in graph)
    assert not implied(kinds)
    for link in (link for link in kept if link.relation != "is-a"):
        assert link.target not in reachable(link.source, kinds)
        assert link.source not in reachable(link.target, kinds)
    assert set(assemble(links[::-1], floor)) == set(kept)
