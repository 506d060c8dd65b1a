"""Making decisions in Chromium."""

from dataclasses import replace

from playwright.sync_api import expect

from ontogen.records import Decision
from ontogen.report.page import render
from tests.support import concept, ontology_of

EARLIER = "accept|web page|internet|broader|agreed"
CLAIM = "#card h2"


def answer(tab, key, text):
    tab.keyboard.press(key)
    tab.keyboard.insert_text(text)
    tab.keyboard.press("Enter")


def test_the_queue_is_worked_by_keyboard_and_covers_every_kind_of_statement(
    show, downloaded, sample
):
    tab = show(sample, "/review")
    expect(tab.locator(CLAIM)).to_have_text("Findex is an instance of search engine")
    tab.keyboard.type("arjkaraar")
    expect(tab.get_by_text("All reviewed.")).to_be_visible()
    assert downloaded() == {
        EARLIER,
        "accept|Findex|search engine",
        "reject|crawler|search engine|part-of",
        "accept|search engine|software",
        "reject|crawler|web page|reads from",
        "accept|search engine||definition",
        "accept|news search engine|search engine",
        "reject|search engine|web page|related",
    }


def test_every_action_works_by_mouse_and_shows_at_once(show, visit, downloaded, sample):
    tab = show(sample, "Crawler")

    def click(name):
        tab.get_by_role("button", name=name, exact=True).click()

    click("Reject: crawler reads from web page")
    for button, text in (("Rename", "spider"), ("Define", "A program that reads pages.")):
        click(button)
        tab.get_by_role("dialog").get_by_role("textbox").fill(text)
        click("Save")
    click("Move")
    tab.get_by_label("New parent").fill("soft")
    tab.get_by_role("option", name="software").click()
    expect(tab.get_by_role("list", name="parents")).to_have_text("software")
    expect(tab.get_by_role("treeitem", selected=True)).to_have_text("spider")
    visit("NewsSearchEngine")
    click("Merge")
    tab.get_by_label("Merge into").fill("SE")
    click("Save")
    tab.locator(".notice").get_by_role("link", name="search engine").click()
    expect(tab.locator(".labels")).to_contain_text("news search engine")
    click("Accept concept")
    visit("/decisions")
    click("Note: “search engine”")
    tab.get_by_label("Note", exact=True).fill("core term")
    click("Save")
    assert downloaded() == {
        EARLIER,
        "reject|crawler|web page|reads from",
        "rename|crawler|spider",
        "define|crawler|A program that reads pages.",
        "move|crawler|software",
        "merge|news search engine|search engine",
        "accept|search engine|||core term",
    }


def test_steps_survive_a_reload_and_can_still_be_undone(show, downloaded, sample):
    tab = show(sample, "/review")
    tab.keyboard.type("ar")
    tab.reload()
    expect(tab.locator("#settled")).to_have_text("2 of 7 reviewed")
    tab.keyboard.press("Control+z")
    expect(tab.locator(CLAIM)).to_have_text("crawler is part of search engine")
    tab.get_by_role("button", name="Undo").click()
    assert downloaded() == {EARLIER}
    tab.get_by_role("button", name="Redo").click()
    assert downloaded() == {EARLIER, "accept|Findex|search engine"}
    show(replace(sample, decisions=()), "/decisions")
    expect(tab.get_by_text("There are no decisions yet.")).to_be_visible()


def test_decisions_never_downloaded_outlive_the_page_that_took_them(show, sample, tmp_path):
    tab = show(sample, "Findex")
    tab.keyboard.press("x")
    [page] = tmp_path.glob("*.html")
    page.write_text(render(replace(sample, decisions=())), encoding="utf-8")
    tab.reload()
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download them").click()
    assert "reject,Findex,,," in download.value.path().read_text().splitlines()
    expect(tab.get_by_role("alert")).to_have_count(0)


def test_two_tabs_share_one_review(show, downloaded, sample):
    tab = show(sample, "Crawler")
    other = tab.context.new_page()
    other.goto(tab.url.replace("Crawler", "Findex"))
    other.keyboard.press("x")
    expect(tab.locator("#decision-count")).to_have_text("2")
    tab.keyboard.press("a")
    assert downloaded() == {EARLIER, "reject|Findex", "accept|crawler"}


def test_a_browser_that_stores_nothing_says_so_and_still_downloads(show, tab, downloaded, sample):
    tab.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    show(sample, "Findex").keyboard.press("x")
    expect(tab.get_by_role("alert")).to_contain_text("not storing your decisions")
    assert downloaded() == {EARLIER, "reject|Findex"}


def test_a_later_choice_replaces_what_it_contradicts(show, visit, downloaded, sample):
    tab = show(sample, "WebPage")
    answer(tab, "m", "software")
    expect(tab.locator("#status")).to_contain_text("This replaces 1 decision.")
    answer(tab, "m", "search engine")
    visit("NewsSearchEngine")
    answer(tab, "g", "search engine")
    visit("SearchEngine")
    tab.keyboard.type("ax")
    assert downloaded() == {
        "move|web page|software",
        "reject|news search engine",
        "reject|search engine",
    }
    visit("Findex")
    expect(tab.get_by_role("list", name="parents")).to_have_text("software")


def test_cycles_and_taken_labels_are_refused_with_the_reason(show, downloaded, sample):
    tab = show(sample, "Software")
    for key, text, reason in (
        ("m", "news", "cycle: software → news search engine → search engine → software"),
        ("g", "news", "That would make a cycle"),
        ("m", "Findex", "No other concept has that label."),
        ("n", "Web-Pages", "That label belongs to “web page”"),
        ("n", " ", "Type something"),
    ):
        answer(tab, key, text)
        expect(tab.get_by_role("dialog").get_by_role("alert")).to_contain_text(reason)
        tab.keyboard.press("Escape")
    assert downloaded() == {EARLIER}


def test_earlier_decisions_can_be_withdrawn_or_replaced(show, visit, downloaded):
    violin = replace(concept("fiddle"), label="violin", alt_labels=("fiddle",))
    rows = (Decision("rename", "fiddle", "violin"), Decision("reject", "noise"))
    tab = show(ontology_of([violin], decisions=(*rows, Decision("reject", "thing"))), "Fiddle")
    answer(tab, "n", "violino")
    visit("/decisions")
    tab.get_by_role("button", name="Withdraw: “noise”").click()
    assert downloaded() == {"rename|fiddle|violino", "label|fiddle|violin", "reject|thing"}


def test_withdrawing_a_split_merges_the_concepts_again(show, downloaded):
    split = (Decision("split", "lute", "oud"),)
    tab = show(ontology_of(["lute", "oud"], decisions=split), "/decisions")
    tab.get_by_role("button", name="Withdraw").click()
    assert downloaded() == {"merge|oud|lute"}
    tab.get_by_role("button", name="Withdraw").click()
    assert downloaded() == {"split|lute|oud"}


def test_no_cell_becomes_a_formula_and_each_reads_back(show, downloaded, tmp_path):
    labels = ["=1+1", "+ion", "-ase", "@home", "'=x", 'a "b", c', "d;=e", "naïve"]
    earlier = tuple(Decision("reject", label) for label in labels)
    tab = show(ontology_of(["sum"], decisions=earlier), "Sum")
    answer(tab, "n", "=SUM(A1)")
    assert downloaded() == {"rename|sum|=SUM(A1)", *(f"reject|{label}" for label in labels)}
    text = (tmp_path / "decisions.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffaction,concept,target,relation,note\n")
    assert not any(f",{sign}" in text or f',"{sign}' in text for sign in "=+-@")


def test_the_focus_stays_on_a_button_that_was_used(show, sample):
    tab = show(sample, "Crawler")
    button = tab.get_by_role("button", name="Accept: crawler is part of search engine")
    button.press("Enter")
    expect(button).to_have_attribute("aria-pressed", "true")
    expect(button).to_be_focused()
    answer(tab, "n", "spider")
    tab.get_by_role("button", name="Move").focus()
    answer(tab, "Enter", "software")
    expect(tab.get_by_role("button", name="Move")).to_be_focused()


def test_single_key_shortcuts_can_be_turned_off(show, downloaded, sample):
    tab = show(sample, "/review")
    tab.keyboard.press("?")
    tab.get_by_label("Use single-key shortcuts").uncheck()
    tab.keyboard.press("Escape")
    tab.keyboard.press("a")
    assert downloaded() == {EARLIER}


def test_concepts_of_an_extended_file_cannot_be_changed(show, downloaded):
    tab = show(ontology_of([concept("bone", foreign=True), "rib"], [("rib", "bone")]), "Bone")
    tab.keyboard.press("x")
    expect(tab.locator("#status")).to_contain_text("belongs to the extended file")
    tab.get_by_role("button", name="Reject: rib is a kind of bone").click()
    assert downloaded() == {"reject|rib|bone"}
