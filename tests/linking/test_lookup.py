import pytest

from ontogen.rdf.read import load
from ontogen.records import Decision, Match, Topic
from tests.support import assert_owl_dl, concept, iri, ontogen, ontology_of, outside

DBR = "http://dbpedia.org/resource/"


def hit(title, links=7, **fields):
    lists = {name: [value] for name, value in fields.items()}
    return {
        "resource": [DBR + title.replace(" ", "_")],
        "label": [title],
        "refCount": [str(links)],
    } | lists


@pytest.fixture
def look_up(server, link):
    def run(ontology, hits, *options):
        server.answer = lambda query: {"docs": hits} if isinstance(hits, list) else hits
        return link(ontology, "--lookup-url", server.url, *options)

    return run


def test_the_request_asks_for_raw_json_and_encodes_the_label_without_escapes(look_up, server):
    look_up(ontology_of(['R&D "C++" (é)']), [])
    (request,) = server.seen
    assert (request["query"], request["format"]) == ('R&D "C++" (é)', "JSON_RAW")
    assert request["agent"].startswith("ontogen/")


def test_a_server_named_without_a_path_is_asked_at_the_usual_one(server, link):
    server.answer = lambda query: {"docs": []}
    link(ontology_of(["owl"]), "--lookup-url", server.url.removesuffix("/api/search"))
    assert server.seen[0]["path"].startswith("/api/search?")


def test_a_match_is_stored_with_its_count_and_shown_in_a_table(look_up, tmp_path):
    result = look_up(ontology_of(["barn owls", "barn"]), [hit("Barn owl", 1234), hit("Barnet")])
    assert result.matches == {
        "barn owls": Match("matched", DBR + "Barn_owl", exact=True, link_count=1234),
        "barn": Match("unmatched"),
    }
    assert f"barn owls  1,234  {DBR}Barn_owl" in result.stdout
    assert "1 matched, 1 unmatched, 0 unchecked." in result.stdout
    assert (
        "exact match (1,234 links)" in ontogen("explain", tmp_path / "out.ttl", "barn owl").stdout
    )


def test_in_a_recorded_reply_only_titles_and_true_other_names_match(look_up):
    names = [
        "Paris",
        "Paris Hilton",
        "Paris Whitney Hilton",
        "Tinkerbell",
        "Heiress Records",
        "dog",
    ]
    reply = outside("outside/replies/lookup-paris.json").read_bytes()
    matches = look_up(ontology_of(names, [("Tinkerbell", "dog")]), reply).matches
    assert {name: match for name, match in matches.items() if match.resource} == {
        "Paris Hilton": Match("matched", DBR + "Paris_Hilton", True, 67),
        "Paris Whitney Hilton": Match("matched", DBR + "Paris_Hilton", False, 67),
    }


@pytest.mark.parametrize(
    ("name", "count"), [("old-api", 1059), ("old-api-empty", None), ("empty", None)]
)
def test_the_other_recorded_replies_are_read(look_up, name, count):
    reply = outside(f"outside/replies/lookup-{name}.json").read_bytes()
    result = look_up(ontology_of(["salon", "website"], [("salon", "website")]), reply)
    assert (result.exit_code, result.matches["salon"].link_count) == (0, count)


def test_every_field_of_a_hit_is_optional(look_up):
    hits = [{}, {"label": ["Wren"]}, {"id": ["http://x.example/1"], "label": ["Owl"]}]
    hits.append({"resource": [DBR + '3.5"_disk']})
    assert look_up(ontology_of(["owl", "wren", '3.5" disk']), hits).matches == {
        "owl": Match("matched", "http://x.example/1", True),
        "wren": Match("unmatched"),
        '3.5" disk': Match("matched", DBR + "3.5%22_disk", True),
    }


@pytest.mark.parametrize(
    ("label", "found", "matched"),
    [
        ("car", hit("Automobile", redirectlabel="Cars"), True),
        ("mercury", hit("Mercury", comment="Mercury commonly refers to:"), False),
        ("mercury", hit("Mercury", comment="Mercury may refer to"), False),
        ("mercury", hit("Mercury", redirectlabel="Mercury (disambiguation)"), False),
        ("mercury", hit("Mercury (disambiguation)"), False),
        ("owl", hit("Owl", comment="Owl refers to a bird. It may refer to others."), True),
        ("owl", hit("Category:Owl", label="Owl"), False),
        ("IT", hit("It"), False),
        ("C++", hit("C"), False),
        (concept("owl", alt_labels=("strigid",)), hit("Strigid"), True),
        (concept("pulse rate", alt_labels=("PR",)), hit("Puerto Rico", redirectlabel="PR"), False),
    ],
)
def test_what_a_label_matches(look_up, label, found, matched):
    (match,) = look_up(ontology_of([label]), [found]).matches.values()
    assert match.status == ("matched" if matched else "unmatched")


SENSES = [
    hit("Crane (bird)", 10, comment="Cranes nest in marshes."),
    hit("Crane (machine)", 900, comment="A crane lifts loads on building sites."),
]


@pytest.mark.parametrize(
    ("parent", "word", "chosen"),
    [
        ("wading bird", "site", "Crane_(bird)"),
        ("thing", "marsh", "Crane_(bird)"),
        ("thing", "load", "Crane_(machine)"),
        ("thing", "paper", None),
    ],
)
def test_parents_and_topics_choose_between_senses(look_up, parent, word, chosen):
    topics = (Topic(1, ((word, 1.0),), (iri("crane"),)),)
    result = look_up(ontology_of(["crane", parent], [("crane", parent)], topics=topics), SENSES)
    assert result.matches["crane"].resource == (chosen and DBR + chosen)


@pytest.mark.parametrize(("parent", "chosen"), [("device", "Computer_mouse"), ("pest", "Mouse")])
def test_the_usual_sense_stands_unless_the_context_speaks_for_another(look_up, parent, chosen):
    device = hit("Computer mouse", redirectlabel="Mouse (computing)", typeName="Device")
    result = look_up(ontology_of(["mouse", parent], [("mouse", parent)]), [hit("Mouse"), device])
    assert result.matches["mouse"] == Match("matched", DBR + chosen, False, 7)


def test_dropping_moves_children_up_and_spares_what_a_decision_keeps(look_up, tmp_path):
    links = [("owl", "odd bird"), ("odd bird", "animal"), ("owl", "bird"), ("bird", "animal")]
    ontology = ontology_of(
        ["animal", "bird", "odd bird", "owl", "wren", "our bird"],
        [*links, ("wren", "odd bird")],
        decisions=(Decision("accept", "our birds"),),
        retired=(concept("rare bird", deprecated=True, replaced_by=iri("odd bird")),),
        statements=(f'<{iri("odd bird")}> <http://www.w3.org/2000/01/rdf-schema#comment> "x" .',),
    )
    result = look_up(
        ontology, list(map(hit, ["Animal", "Bird", "Owl", "Wren"])), "--drop-unmatched"
    )
    assert {(x.source, x.target) for x in result.ontology.links} == {
        (iri("owl"), iri("bird")),
        (iri("bird"), iri("animal")),
        (iri("wren"), iri("animal")),
    }
    assert "our bird" in result.matches
    assert "OddBird" not in (tmp_path / "out.ttl").read_text()
    assert_owl_dl(tmp_path / "out.ttl")


def test_another_persons_file_gains_matches_and_loses_nothing(look_up, tmp_path):
    (tmp_path / "theirs.ttl").write_text(
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> ."
        '<urn:x:1> a skos:Concept ; skos:prefLabel "owl" .'
        '<urn:x:2> a skos:Concept ; skos:prefLabel "odd bird" .'
    )
    theirs = load(tmp_path / "theirs.ttl")
    result = look_up(theirs, [hit("Owl")], "--drop-unmatched")
    assert result.matches["owl"] == Match("matched", DBR + "Owl", True, 7)
    assert set(theirs.statements) < set(result.ontology.statements)
    assert look_up(result.ontology, [hit("Owl")]).ontology == result.ontology
