import pytest
from playwright.sync_api import sync_playwright

from ontogen.curation.decisions import read_decisions
from ontogen.report.page import render
from tests.support import program

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


# Playwright keeps an event loop running, which other folders' tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=OFFLINE)


@pytest.fixture
def tab(browser):
    """A tab with its own storage. An error in a script, or any request, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    tab, problems = context.new_page(), []
    tab.on("pageerror", lambda error: problems.append(error.stack))
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("request", lambda r: r.url.startswith(("file:", "blob:")) or problems.append(r.url))
    yield tab
    context.close()
    assert problems == []


@pytest.fixture
def show(tab, tmp_path):
    """Open the report on an ontology, from disk, at an address."""

    def show(ontology, address=""):
        path = tmp_path / f"report{len(list(tmp_path.glob('*.html')))}.html"
        path.write_text(render(ontology), encoding="utf-8")
        tab.goto(f"{path.as_uri()}#{address}")
        return tab

    return show


@pytest.fixture
def visit(tab):
    """Go to an address, and wait until the page has drawn it."""
    script = """(address) => new Promise((drawn) => {
        addEventListener("hashchange", () => drawn(), {once: true});
        location.hash = address;
    })"""
    return lambda address: tab.evaluate(script, address)


@pytest.fixture
def downloaded(tab, tmp_path):
    """Download tmp_path/decisions.csv, and return its rows as a build reads them."""

    def downloaded():
        with tab.expect_download() as download:
            tab.get_by_role("button", name="Download decisions").click()
        path = tmp_path / download.value.suggested_filename
        download.value.save_as(path)
        rows = read_decisions([path])
        return {
            "|".join((r.action, r.concept, r.target, r.relation, r.note)).rstrip("|") for r in rows
        }

    return downloaded
