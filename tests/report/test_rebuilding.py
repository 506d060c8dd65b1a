"""From the page back to a build."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ontogen.curation.concepts import curate_concepts
from ontogen.curation.decisions import read_decisions
from ontogen.curation.finish import finish
from ontogen.curation.guidance import Guidance
from ontogen.curation.links import curate_links
from ontogen.iris import last_part
from ontogen.rdf.read import load
from ontogen.records import Decision, Definition
from ontogen.text import keys
from tests.support import ROOT, concept, ontogen, ontology_of

NOUNS = ["harp", "lute", "drum", "horn", "oboe", "tuba", "gong", "lyre", "viol"]
RELATIONS = ["is-a", "is-a", "broader", "part-of", "related", "drowns"]

# Only what the page offers: its live concepts, the links that it shows, and its rows.
RANDOM_REVIEW = """(dice) => {
    const pick = (items) => items[Math.floor(dice.pop() * items.length)];
    const files = [];
    while (dice.length > 5) {
        const { draft } = journal;
        const live = [...CONCEPTS.keys()].filter((id) => draft.isLive(id));
        const [id, other] = [pick(live), pick(live)];
        const isShown = (link) => draft.isLive(link.source) && draft.isLive(link.target);
        const [link, row] = [pick(draft.linksOf(id).filter(isShown)), pick(draft.written)];
        const text = `name ${Math.floor(dice.pop() * 1e6)}`;
        const onLink = (action) => () => link && judge(action, link);
        const moved = () => id !== other && decide(newRow("move", id, { target: other }));
        if (dice.length) pick([
            onLink("accept"), onLink("accept"), onLink("accept"), onLink("reject"), moved, moved,
            () => judge("accept", { source: id }),
            () => live.length > 5 && judge("reject", { source: id }),
            () => live.length > 5 && id !== other && decide(newRow("merge", id, { target: other })),
            () => judge("accept", { source: id, relation: "definition" }),
            () => judge("reject", { source: id, relation: "definition" }),
            () => decide(newRow("rename", id, { text })),
            () => decide(newRow("define", id, { text })),
            () => row && withdraw(row),
            undo,
        ])();
        files.push(toCsv(journal.draft.written));
    }
    return files;
}"""


def curated(learned, decisions):
    """What a build does with decisions, on concepts and links that are given."""
    guidance = Guidance(decisions)
    by_key = {keys.key(candidate.label): candidate for candidate in learned.concepts}
    result = curate_concepts(
        learned.concepts, lambda x: by_key.get(keys.key(x)), guidance, learned.base
    )

    def follow(iri):
        return result.replacements.get(iri, iri)

    links = [replace(x, source=follow(x.source), target=follow(x.target)) for x in learned.links]
    links = curate_links([x for x in links if x.source != x.target], result, guidance)
    concepts = [x for x in result.concepts if x.iri not in result.rejected]
    return finish(replace(learned, concepts=concepts, links=links), result, guidance)


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_choices_gives_a_file_that_a_build_refuses(show, tmp_path, seed):
    chance = random.Random(seed)
    pairs = {tuple(sorted(chance.sample(NOUNS, 2))): chance.choice(RELATIONS) for _ in range(22)}
    learned = ontology_of(
        [
            concept(noun, alt_labels=(f"old {noun}",), definition=Definition(f"A {noun} sounds."))
            for noun in NOUNS
        ],
        [(*pair, relation) for pair, relation in pairs.items()],
    )
    typed = (
        Decision("add", "fife", "oboe"),
        Decision("split", "lute", "old lute"),
        Decision("label", "drum", "tabor"),
    )
    ontology, path = curated(learned, typed), tmp_path / "decisions.csv"
    for _ in range(3):
        files = show(ontology).evaluate(RANDOM_REVIEW, [chance.random() for _ in range(300)])
        assert len(set(files)) > 10
        for text in dict.fromkeys(files):
            path.write_text(text, encoding="utf-8")
            ontology = curated(learned, read_decisions([path]))


def test_a_review_holds_in_the_next_build_and_shows_in_its_report(tab, visit, downloaded, tmp_path):
    file, page = tmp_path / "music.ttl", tmp_path / "music.html"

    def build_and_open(*flags):
        corpus = ROOT / "ontogen" / "demo" / "corpus.jsonl"
        result = ontogen("build", corpus, "-o", file, "--jobs", 1, *flags)
        assert result.exit_code == 0, result.stderr
        assert "decisions.csv" not in result.stderr
        assert ontogen("report", file, "-o", page).exit_code == 0
        tab.goto(page.as_uri())
        return load(file)

    def edit(label, key, text=None):
        visit(last_part(first.concept(label).iri))
        tab.keyboard.press(key)
        if text:
            tab.keyboard.insert_text(text)
            tab.keyboard.press("Enter")

    first = build_and_open()
    edit("violin", "n", "=fiddle")
    edit("harp", "m", "piano")
    edit("viola", "g", "cello")
    edit("tuba", "d", "The lowest brass instrument, in F or B♭.")
    edit("marimba", "x")
    visit("/review")
    tab.get_by_label("What to review").select_option("hierarchy")
    judged = {}
    for key in "ar":
        judged[key] = tab.locator("#card h2 a").all_text_contents()
        tab.keyboard.press(key)
    rows = downloaded()
    assert len(rows) == 7

    second = build_and_open("--decisions", tmp_path / "decisions.csv", "--previous", file)
    assert second.concept(first.concept("violin").iri).label == "=fiddle"
    assert [parent.label for parent in second.parents("harp")] == ["piano"]
    assert second.concept("viola").iri == first.concept("cello").iri
    assert second.concept("tuba").definition.text == "The lowest brass instrument, in F or B♭."
    assert second.concept("marimba").deprecated
    for key, (child, parent) in judged.items():
        assert (second.concept(parent) in second.parents(child)) == (key == "a")
    visit("/decisions")
    expect(tab.locator("#ledger h3")).to_have_text(["From earlier reviews 7"])
    assert downloaded() == rows
