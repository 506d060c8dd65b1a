"""Reading the report in Chromium."""

from dataclasses import replace
from itertools import pairwise

from playwright.sync_api import expect

from ontogen.rdf.read import load
from ontogen.records import Concept, Decision, Definition, Evidence, Match, Topic
from tests.support import concept, iri, link, ontology_of

ROWS = "#tree .label"
TITLE = "#concept h2"


def test_the_overview_has_the_corpus_branches_confidence_and_topics(show, sample):
    tab = show(sample)
    expect(tab.locator(".totals")).to_contain_text("Words9,000")
    expect(tab.locator(".weights").first).to_contain_text("search 0.12")
    assert tab.locator(".chart").first.get_by_role("listitem").all_text_contents() == [
        "0.6 to 0.7: 1",
        "0.9 to 1.0: 3",
    ]
    tab.locator(".branches").get_by_role("link").first.click()
    expect(tab.locator(TITLE)).to_have_text("software")


def test_an_address_shows_the_concept_with_its_diagram_and_evidence(show, sample):
    tab = show(sample, "SearchEngine")
    expect(tab.locator(".labels span")).to_have_text(["SE", "search engines"])
    expect(tab.get_by_role("treeitem", selected=True)).to_contain_text("search engine")
    expect(tab.get_by_role("list", name="parents")).to_have_text("software")
    expect(tab.locator(".diagram path")).to_have_count(3)
    expect(tab.locator("#concept .claim")).to_have_text(
        [
            "search engine is a kind of software",
            "crawler is part of search engine",
            "news search engine is a kind of search engine",
            "Findex is an instance of search engine",
            "search engine occurs with web page",
        ]
    )
    parent = tab.locator("article.statement").first
    expect(parent.locator("mark")).to_have_text(["search engine", "software"])
    expect(parent.locator("cite")).to_have_text("notes/web.pdf, page 3")
    tab.locator(".diagram").get_by_role("link", name="Findex").click()
    expect(tab.locator(TITLE)).to_have_text("Findex")
    assert tab.url.endswith("#Findex")
    tab.go_back()
    expect(tab.locator(TITLE)).to_have_text("search engine")


def test_retired_unknown_and_unusual_addresses_are_answered(show, visit, sample):
    unusual = (concept("café"), Concept("urn:x:a%20b", "spaced"), Concept("urn:x:tree", "tree"))
    tab = show(replace(sample, concepts=sample.concepts + unusual), "WebPresence")
    expect(tab.locator("#concept")).to_contain_text("It is replaced by web page.")
    for address, title in {"Café": "café", "a%20b": "spaced", "tree": "tree"}.items():
        visit(address)
        expect(tab.locator(TITLE)).to_have_text(title)
    visit("100%")
    expect(tab.locator(TITLE)).to_have_text("There is no concept “100%”")


def test_the_tree_and_the_search_work_by_keyboard(show, sample):
    tab = show(sample, "Software")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        tab.keyboard.press(key)
    expect(tab.locator(TITLE)).to_have_text("news search engine")
    current = tab.locator("#tree").get_attribute("aria-activedescendant")
    expect(tab.locator(f'[id="{current}"]')).to_have_attribute("aria-level", "3")
    for key in ["ArrowLeft"] * 4:
        tab.keyboard.press(key)
    expect(tab.locator(ROWS)).to_have_text(["software", "internet", "topic 1: search, web"])
    tab.keyboard.type("/se")
    expect(tab.locator(ROWS)).to_have_text(["search engine", "news search engine"])
    tab.keyboard.press("Enter")
    expect(tab.locator(TITLE)).to_have_text("search engine")
    tab.keyboard.type("/nothing")
    expect(tab.locator("#found")).to_have_text("No concept found")


def test_text_stays_text_wherever_it_appears(show, visit):
    text = '</script><!--<script><img src=x onerror="alert(1)">{{ 7 }} &amp;'
    piece = Evidence(text, text, text, quotation=text)
    match = Match("matched", "javascript:alert(1)")
    odd = Concept(iri("odd"), text, (text + "s",), definition=Definition(text), match=match)
    ontology = ontology_of(
        [odd, "plain"],
        [link("plain", "odd", evidence=(piece,))],
        title=text,
        topics=(Topic(1, ((text, 1.0),), (odd.iri,)),),
        decisions=(Decision("reject", text + " too", note=text),),
    )
    tab = show(ontology)
    assert tab.title() == text
    for address, place in {
        "/overview": ".weights dt",
        "Odd": "article blockquote",
        "/review": "#card blockquote",
        "/decisions": "#ledger .hint",
    }.items():
        visit(address)
        expect(tab.locator(place)).to_have_text(text)
        expect(tab.locator("img, a[href^=javascript]")).to_have_count(0)


def test_someone_elses_file_can_be_browsed_cycles_and_all(show, visit, downloaded, tmp_path):
    (tmp_path / "theirs.ttl").write_text("""
        @prefix : <http://example.com/farm#> .
        @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :c1 a skos:Concept ; skos:prefLabel "hen"@en ; skos:broader :c2, :c1 .
        :c2 skos:prefLabel "egg" ; skos:broader :c1 ; skos:definition "What a hen lays." .
        :Bantam rdfs:subClassOf :c1 .
        :c3 a skos:Concept ; skos:prefLabel "barn" .
    """)
    tab = show(load(tmp_path / "theirs.ttl"))
    expect(tab.get_by_text("The file gives no confidence")).to_be_visible()
    visit("c2")
    expect(tab.locator(ROWS)).to_have_text(["hen", "egg", "hen", "Bantam", "other concepts"])
    expect(tab.locator("#concept blockquote")).to_have_text("What a hen lays.")
    visit("/review")
    expect(tab.locator("#card")).to_contain_text("The file gives none.")
    tab.keyboard.press("r")
    assert downloaded() == {"reject|hen|egg|broader"}


def test_a_narrow_screen_shows_one_pane_and_never_scrolls_sideways(show, visit, tab, sample):
    tab.set_viewport_size({"width": 340, "height": 700})
    show(sample, "/concepts")
    expect(tab.locator("#concept")).to_be_hidden()
    tab.get_by_role("treeitem", name="search engine").click()
    expect(tab.locator(TITLE)).to_be_visible()
    expect(tab.locator("#tree")).to_be_hidden()
    tab.get_by_role("link", name="All concepts").click()
    expect(tab.locator("#tree")).to_be_visible()
    too_wide = """[...document.querySelectorAll("html, .scrolls")]
        .filter((pane) => pane.scrollWidth > pane.clientWidth).length"""
    for address in ("/overview", "SearchEngine", "/review", "/decisions"):
        visit(address)
        assert tab.evaluate(too_wide) == 0, address


def test_the_colours_follow_the_systems_scheme(show, sample):
    tab, brightness = show(sample), {}
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        colour = tab.evaluate("getComputedStyle(document.body).backgroundColor")
        brightness[scheme] = int(colour.removeprefix("rgb(").split(",")[0])
    assert brightness["dark"] < 64 < 192 < brightness["light"]


def test_ten_thousand_concepts_are_drawn_a_screenful_at_a_time(show, visit):
    wide = [f"leaf {n}" for n in range(5000)]
    deep = ["root", *(f"step {n}" for n in range(5000))]
    links = [(leaf, "root") for leaf in wide] + [(low, high) for high, low in pairwise(deep)]
    tab = show(ontology_of(wide + deep, links), "Step4999")
    expect(tab.get_by_role("treeitem", selected=True)).to_be_in_viewport()
    visit("Root")
    tab.keyboard.press("x")
    tab.keyboard.press("u")
    tab.keyboard.type("/leaf")
    expect(tab.locator("#found")).to_have_text("5,000 concepts found")
    expect(tab.locator("#concept .claim")).to_have_count(10)
    tab.get_by_role("button", name="Show 100 more").click()
    expect(tab.locator("#concept .claim")).to_have_count(110)
    visit("/review")
    tab.keyboard.press("End")
    expect(tab.locator("#card")).to_contain_text("10,000 of 10,000")
    assert tab.locator("*").count() < 3000
