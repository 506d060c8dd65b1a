from dataclasses import replace

import pytest
from pyoxigraph import BlankNode

from ontogen.errors import InputError
from ontogen.rdf.read import load
from ontogen.rdf.syntax import read_triples
from tests.curation.rebuild import EVERY_KIND, labels, parents, rebuild, said
from tests.support import assert_owl_dl, iri

OURS = "https://anatomy.test/id/"
PREFIXES = f"""
@prefix : <{OURS}> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
FILES = {
    "skos": """
        :scheme a skos:ConceptScheme .
        :part a skos:Concept ; skos:prefLabel "Body parts"@en ; skos:topConceptOf :scheme .
        :c1 a skos:Concept ; skos:prefLabel "Bones (human)"@en, "Os"@fr ; skos:broader :part .
        :c2 a skos:Concept ; skos:prefLabel "Neuraxis"@en ; skos:altLabel "CNS"@en .
    """,
    "owl": """
        <https://anatomy.test/id> a owl:Ontology .
        :has a owl:ObjectProperty .
        :part a owl:Class ; rdfs:label "Body parts" .
        :c1 a owl:Class ; rdfs:label "bone" ; rdfs:subClassOf :part,
            [ a owl:Restriction ; owl:onProperty :has ; owl:someValuesFrom :part ] .
        :Central_Nervous_System a owl:Class .
    """,
}


@pytest.fixture
def ours(tmp_path):
    def ours(text):
        (tmp_path / "ours.ttl").write_text(PREFIXES + text, encoding="utf-8")
        return load(tmp_path / "ours.ttl")

    return ours


@pytest.mark.parametrize("kind", FILES)
def test_learned_concepts_hang_under_the_users_and_none_is_duplicated(ours, kind):
    built = rebuild(extended=ours(FILES[kind]))
    assert [parent.iri for parent in built.parents("long bone")] == [OURS + "c1"]
    assert not {iri("bone"), iri("central nervous system")} & {c.iri for c in built.concepts}
    assert parents(built, OURS + "c1") == {"Body parts"}


@pytest.mark.parametrize("kind", FILES)
def test_the_users_statements_stay_untouched_in_a_valid_file(ours, kind, tmp_path):
    extended = ours(FILES[kind])
    built = rebuild("reject,figure", extended=extended, previous=rebuild())
    built.save(tmp_path / "grown.ttl")

    def about_theirs(name):
        triples = read_triples(tmp_path / name)
        return {
            (t.subject, t.predicate, None if isinstance(t.object, BlankNode) else t.object)
            for t in triples
            if t.subject.value.startswith(OURS)
        }

    before, after = about_theirs("ours.ttl"), about_theirs("grown.ttl")
    assert before <= after
    # OWL 2 DL needs a SKOS concept declared as a class before it has subclasses.
    assert {str(value) for *_, value in after - before} <= {"<http://www.w3.org/2002/07/owl#Class>"}
    assert_owl_dl(tmp_path / "grown.ttl")


def test_a_published_concept_that_the_user_adopts_is_replaced_by_theirs(ours):
    built = rebuild(extended=ours(FILES["owl"]), previous=rebuild())
    assert built.concept(iri("bone")).replaced_by == OURS + "c1"


def test_an_extension_can_be_rebuilt_from_its_saved_file(ours, tmp_path):
    extended = ours(FILES["owl"])
    rebuild("add,wing,Body parts", extended=extended).save(tmp_path / "grown.ttl")
    grown = load(tmp_path / "grown.ttl")
    again = rebuild("add,wing,Body parts", extended=extended, previous=grown)
    again.save(tmp_path / "again.ttl")
    assert (tmp_path / "again.ttl").read_bytes() == (tmp_path / "grown.ttl").read_bytes()


def test_decisions_can_put_learned_concepts_under_and_into_the_users(ours):
    extended = ours(FILES["owl"])
    built = rebuild("move,heart,body part", "merge,long bone,bone", extended=extended)
    assert (parents(built, "heart"), parents(built, "femur")) == ({"Body parts"}, {"bone"})
    assert set(extended.concepts) <= set(built.concepts)


@pytest.mark.parametrize(
    "row",
    ["reject,bone", "rename,bone,os", "move,bone,organ", "merge,bone,organ", "define,bone,Hard."],
)
def test_a_decision_does_not_change_the_users_concept(ours, row, caplog):
    extended = ours(FILES["owl"])
    assert replace(rebuild(row, extended=extended), decisions=()) == rebuild(extended=extended)
    assert "belongs to the extended file" in caplog.text


def test_two_of_the_users_concepts_with_one_label_need_an_iri(ours):
    extended = ours(':a a owl:Class ; rdfs:label "cell" . :b a owl:Class ; rdfs:label "cell" .')
    with pytest.raises(InputError, match=r"row 2.*Write the IRI"):
        rebuild("move,heart,cell", extended=extended)
    assert rebuild(f"move,heart,{OURS}b", extended=extended).parents("heart")[0].iri == OURS + "b"


def test_a_concept_that_the_user_has_retired_is_not_learned_again(ours):
    built = rebuild(extended=ours(':a a owl:Class ; rdfs:label "figure" ; owl:deprecated true .'))
    assert "figure" not in labels(built)


def test_a_new_concept_does_not_take_one_of_the_users_iris(ours):
    built = rebuild(extended=ours(f'<{iri("heart")}> a owl:Class ; rdfs:label "cherry" .'))
    assert built.concept("heart").iri != built.concept("cherry").iri == iri("heart")


def test_a_file_that_ontogen_wrote_can_be_extended():
    first = rebuild(*EVERY_KIND)
    built = rebuild(
        terms=["heart", "fetal heart"], links=[("fetal heart", "heart")], extended=first
    )
    assert set(first.concepts) < set(built.concepts)
    assert set(first.links) < set(built.links)
    assert said(built) - said(first) == {("fetal heart", "is-a", "heart")}
