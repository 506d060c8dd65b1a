"""From the page back to a build."""

import random
from dataclasses import replace

import pytest

from ontogen.curation.concepts import curate_concepts
from ontogen.curation.decisions import read_decisions
from ontogen.curation.finish import finish
from ontogen.curation.guidance import Guidance
from ontogen.curation.links import curate_links
from ontogen.records import Definition
from ontogen.text.keys import key
from tests.support import concept, ontology_of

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
        const [link, row] = [pick(draft.linksOf(id).filter(isShown)), pick(draft.rows)];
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
        files.push(toCsv(journal.draft.rows));
    }
    return files;
}"""


def curated(learned, decisions):
    """What a build does with decisions, on concepts and links that are given."""
    guidance = Guidance(decisions)
    by_key = {key(candidate.label): candidate for candidate in learned.concepts}
    result = curate_concepts(learned.concepts, lambda x: by_key.get(key(x)), guidance, learned.base)

    def follow(iri):
        return result.replacements.get(iri, iri)

    links = [replace(x, source=follow(x.source), target=follow(x.target)) for x in learned.links]
    links = curate_links([x for x in links if x.source != x.target], result, guidance)
    concepts = [x for x in result.concepts if x.iri not in result.rejected]
    return finish(replace(learned, concepts=concepts, links=links), result, guidance)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_choices_gives_a_file_that_a_build_refuses(show, tmp_path, seed):
    chance = random.Random(seed)
    pairs = {tuple(sorted(chance.sample(NOUNS, 2))): chance.choice(RELATIONS) for _ in range(22)}
    learned = ontology_of(
        [concept(noun, definition=Definition(f"A {noun} sounds.")) for noun in NOUNS],
        [(*pair, relation) for pair, relation in pairs.items()],
    )
    ontology, path = learned, tmp_path / "decisions.csv"
    for _ in range(3):
        files = show(ontology).evaluate(RANDOM_REVIEW, [chance.random() for _ in range(300)])
        assert len(set(files)) > 10
        for text in dict.fromkeys(files):
            path.write_text(text, encoding="utf-8")
            ontology = curated(learned, read_decisions([path]))
