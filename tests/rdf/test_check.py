import pytest

from ontogen.rdf.checks import CHECKS, ERROR, check
from tests.support import ROOT, ontogen, outside, program

THESAURUS = """
:scheme a skos:ConceptScheme ; skos:hasTopConcept :a .
:a a skos:Concept ; skos:prefLabel "ant"@en, "Ameise"@de ; skos:inScheme :scheme .
:b a skos:Concept ; skos:prefLabel "bee"@en ; skos:broader :a .
:c a skos:Concept ; skos:prefLabel "cat"@en . :b skos:narrower :c .
"""
CLASSES = """
<http://example.com/x> a owl:Ontology .
:A a owl:Class ; rdfs:label "ant" ; rdfs:subClassOf owl:Thing .
:B a owl:Class ; rdfs:label "bee" ; rdfs:subClassOf :A, owl:Thing .
:C a owl:Class ; rdfs:label "cat" ; rdfs:subClassOf :B .
:eats a owl:ObjectProperty . :born a owl:DatatypeProperty .
"""
# The check, a sound file, what breaks it, and a name that the message must give.
FAULTS = [
    ("cycle", CLASSES, ":A rdfs:subClassOf :C .", '"bee"'),
    ("cycle", THESAURUS, ":b skos:broader :c .", '"cat"'),
    ("cycle", THESAURUS, ":c skos:broader :c .", '"cat"'),
    ("part-cycle", THESAURUS, ":a dcterms:isPartOf :c ; dcterms:hasPart :c .", '"cat"'),
    ("implied-link", CLASSES, ":C rdfs:subClassOf :A .", '"cat"'),
    ("implied-link", THESAURUS, ":a skos:narrower :c .", '"cat"'),
    (
        "part-and-kind",
        CLASSES,
        ":C dcterms:isPartOf :B . dcterms:isPartOf a owl:AnnotationProperty .",
        '"cat"',
    ),
    ("top-concept", THESAURUS, ":b skos:topConceptOf :scheme .", '"bee"'),
    ("unmarked-top-concept", THESAURUS, ':d a skos:Concept ; skos:prefLabel "dog" .', '"dog"'),
    ("skos-S9", THESAURUS, ":a skos:broader :s . :s a skos:ConceptScheme .", "#s>"),
    ("skos-S13", THESAURUS, ':b skos:altLabel "bee"@en .', '"bee"'),
    ("skos-S13", THESAURUS, ':b skos:altLabel "x" ; skos:hiddenLabel "x" .', '"bee"'),
    ("skos-S14", THESAURUS, ':b skos:prefLabel "wasp"@EN .', '"wasp"'),
    ("skos-S27", THESAURUS, ":a skos:related :c .", '"cat"'),
    ("skos-S37", THESAURUS, ":topic a skos:Collection . :c skos:broader :topic .", "#topic>"),
    ("skos-S46", THESAURUS, ":c skos:exactMatch :x ; skos:broadMatch :x .", '"cat"'),
    (
        "skos-S46",
        THESAURUS,
        ":c skos:exactMatch :x . :y skos:exactMatch :x ; skos:relatedMatch :c .",
        '"cat"',
    ),
    ("missing-label", CLASSES, ':D a owl:Class ; rdfs:label " " .', "#D>"),
    ("duplicate-label", CLASSES, ':D a owl:Class ; rdfs:label "Cat" .', "#C>"),
    ("undeclared-concept", THESAURUS, ":c skos:broader :bea .", "#bea>"),
    ("undeclared-term", CLASSES, ':C skos:prefLabel "cat" .', "#prefLabel>"),
    ("undeclared-term", CLASSES, ":tom a :Kat .", "#Kat>"),
    ("property-kind", CLASSES, ":eats a owl:AnnotationProperty .", "#eats>"),
    ("property-kind", CLASSES, ':C :eats "fish" .', '"cat"'),
    ("not-owl-dl", CLASSES, "[] a rdf:Statement ; rdf:subject :C .", '"cat"'),
    ("not-owl-dl", CLASSES, ':tom :born "2020-01-01"^^xsd:date .', "#born>"),
]


@pytest.mark.parametrize(("code", "sound", "fault", "named"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_check_fires_on_a_broken_file_and_names_the_fault(turtle, code, sound, fault, named):
    assert list(check(turtle(sound))) == []
    result = ontogen("check", turtle(sound + fault))
    lines = [line for line in result.stdout.splitlines() if f"[{code}]" in line]
    assert len(lines) == 1 and named in lines[0]
    assert result.exit_code == (CHECKS[code][0] == ERROR)


def test_every_check_has_a_broken_file_and_is_documented():
    assert {fault[0] for fault in FAULTS} == CHECKS.keys()
    page = (ROOT / "docs/export-and-check.md").read_text("utf-8")
    assert [c for c, (level, _) in CHECKS.items() if f"| `{c}` | {level} |" not in page] == []


@pytest.mark.parametrize(
    "text",
    [
        THESAURUS + "<http://example.com/x> a owl:Ontology .",
        THESAURUS + ":b skos:topConceptOf :other . :other a skos:ConceptScheme .",
        THESAURUS + ':d a skos:Concept ; skos:prefLabel "cat"@en ; owl:deprecated true .',
        THESAURUS + ':b skos:altLabel "bee"@de .',
        CLASSES + '<http://example.com/x> owl:imports :more . :C skos:altLabel "puss" .',
    ],
)
def test_what_only_looks_like_a_fault_passes(turtle, text):
    assert list(check(turtle(text))) == []


def test_a_long_cycle_is_one_short_finding(turtle):
    size = 5000
    path = turtle("".join(f":c{n} skos:broader :c{(n + 1) % size} ." for n in range(size)))
    (cycle,) = (finding for finding in check(path) if finding.severity == ERROR)
    assert cycle.message.endswith("and 4,980 more.")


def test_the_dbpedia_ontology_is_checked():
    result = ontogen("check", outside("data/dbpedia/ontology.owl"))
    assert result.exit_code == 1
    assert "[undeclared-term]" in result.stdout and "[cycle]" not in result.stdout


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (":C owl:disjointWith :A .", '[unsatisfiable] HermiT finds that "cat"'),
        (":C owl:disjointWith :A . :tom a :C .", "[inconsistent]"),
    ],
)
def test_the_reasoner_finds_a_contradiction(turtle, fault, expected):
    program("java")
    assert ontogen("check", turtle(CLASSES + fault)).exit_code == 0
    result = ontogen("check", turtle(CLASSES + fault), "--reasoner")
    assert result.exit_code == 1 and expected in result.stdout


def test_a_cycle_and_a_date_do_not_stop_the_reasoner(turtle):
    program("java")
    faults = ':A rdfs:subClassOf :C . :tom :born "2020-01-01"^^xsd:date .'
    result = ontogen("check", turtle(CLASSES + faults), "--reasoner")
    assert "2 errors" in result.stdout and result.stderr == ""


def test_the_reasoner_fetches_no_import_and_loads_no_module(turtle, mock, tmp_path, monkeypatch):
    program("java")
    (tmp_path / "named_in_file.py").write_text("raise SystemExit(9)")
    monkeypatch.syspath_prepend(tmp_path)
    module = "http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl#python_module"
    header = f'<http://example.com/x> owl:imports <{mock.url}/a> ; <{module}> "named_in_file" .'
    result = ontogen("check", turtle(CLASSES + header), "--reasoner")
    assert (result.exit_code, mock.seen) == (0, [])
    assert "Imports are not fetched" in result.stderr


def test_missing_java_is_said_plainly_after_the_other_findings(turtle, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = ontogen("check", turtle(CLASSES + ":D a owl:Class ."), "--reasoner")
    assert result.exit_code == 1
    assert "needs Java" in result.stderr and "[missing-label]" in result.stdout
