import json
import os

import pytest
from hypothesis import settings

from ontogen.records import Decision, Definition, Evidence, Match, Run, Topic
from tests.support import ROOT, concept, iri, link, ontology_of

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    os.environ["ONTOGEN_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def sample():
    """A small ontology with one of everything that a file can hold."""

    def quoted(rule, text):
        return Evidence(rule, None, "notes/web.pdf", 3, 120, 120 + len(text), text)

    definition = "A search engine is software that finds web pages."
    return ontology_of(
        [
            concept("software", score=0.9, document_count=40, mention_count=90),
            concept(
                "search engine",
                alt_labels=("search engines", "SE"),
                score=0.8,
                document_count=12,
                mention_count=30,
                evidence=(quoted("mention", "Every search engine ranks pages."),),
                definition=Definition(definition, 0.9, quoted("is a", definition)),
                match=Match(
                    "matched", "http://dbpedia.org/resource/Search_engine_(computing)", link_count=9
                ),
            ),
            concept("news search engine", score=0.5, document_count=2, mention_count=2),
            concept("crawler", score=0.4, match=Match("unmatched", text_hits=0)),
            concept("web page", score=0.7),
            concept("internet", score=0.6),
            concept("Findex", individual=True, score=0.3),
        ],
        [
            link("search engine", "software", evidence=(quoted("is a", definition),)),
            link("news search engine", "search engine", confidence=0.95),
            link("Findex", "search engine", confidence=0.6),
            link("web page", "internet", "broader", 1.0, (Evidence("decision", "accept"),)),
            link("crawler", "search engine", "part-of", 0.7, (Evidence("consists of"),)),
            link(
                "search engine", "web page", "related", 0.4, (Evidence("occurs with", "9 of 12"),)
            ),
            link("crawler", "web page", "reads from", 0.8, (Evidence("verb"),)),
        ],
        title="Web concepts",
        retired=(concept("web presence", deprecated=True, replaced_by=iri("web page")),),
        topics=(
            Topic(1, (("search", 0.12), ("web", 0.00005)), (iri("search engine"), iri("crawler"))),
            Topic(2, (("page", 0.2),), (iri("web page"), iri("internet"), iri("software"))),
        ),
        decisions=(Decision("accept", "web page", "internet", "broader", "agreed"),),
        run=Run("0.1.0", ('method = "evidence"',), documents=50, words=9000, candidates=300),
    )


@pytest.fixture(scope="session")
def demo_texts():
    lines = (ROOT / "ontogen" / "demo" / "corpus.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)["text"] for line in lines]
