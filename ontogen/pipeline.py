"""The stages of a build, in order. No other file knows the order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from ontogen.cache import Cache
from ontogen.concepts.candidates import Finder
from ontogen.concepts.description import described, topics_of, unquoted
from ontogen.concepts.paper import rank_combinations
from ontogen.concepts.ranking import rank_terms
from ontogen.concepts.usage import Usage
from ontogen.corpus.read import Source, read_corpus
from ontogen.curation.concepts import curate_concepts
from ontogen.curation.finish import finish
from ontogen.curation.links import curate_links
from ontogen.curation.rulings import Curated
from ontogen.errors import InputError
from ontogen.files import cache_folder
from ontogen.hierarchy.assembly import assemble
from ontogen.hierarchy.budget import best_within, first_within
from ontogen.hierarchy.company import related
from ontogen.hierarchy.sources import WEIGHTS
from ontogen.hierarchy.subsumption import subsumption_links
from ontogen.hierarchy.weighing import propose, weigh
from ontogen.index.building import build_index
from ontogen.index.passages import Passages
from ontogen.index.search import Search
from ontogen.index.tables import Index
from ontogen.inputs import Inputs, load_inputs
from ontogen.ontology import Ontology
from ontogen.records import IS_A, PART_OF, Concept, Link, Run
from ontogen.relations import parts
from ontogen.relations.definitions import definitions
from ontogen.relations.verbs import verb_links
from ontogen.settings import Settings, recorded
from ontogen.topics.fitting import Themes, default_topics, start_fitting
from ontogen.version import __version__
from ontogen.workers import start_workers

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Build:
    """An ontology, and what reading the corpus left out."""

    ontology: Ontology
    skipped: int
    duplicates: int


def run(corpus: Iterable[Source], settings: Settings, progress: Progress = lambda _: None) -> Build:
    """Learn an ontology."""
    inputs = load_inputs(settings)
    with read_corpus(corpus, settings, progress) as documents:
        passages = Passages(documents, whole=settings.method == "paper")
        topics = settings.topics or default_topics(settings.method, passages.size)
        settings = replace(settings, topics=topics)
        index, themes = analyse(passages, settings, progress)
        ontology = learn(passages, index, themes, inputs, settings, progress)
        return Build(ontology, documents.skipped, documents.duplicates)


def analyse(passages: Passages, settings: Settings, progress: Progress) -> tuple[Index, Themes]:
    """The costly stages, which are cached. The text is analysed while the sampler runs."""
    cache = Cache(cache_folder() if settings.cache else None)
    with start_workers(settings.jobs, settings.scheduler, passages.size) as workers:
        topics = start_fitting(passages, settings, workers, cache)
        progress("Analysing the text")
        index = build_index(passages, workers, cache, progress)
        progress(f"Fitting {settings.topics} topics")
        return index, topics()


def learn(
    passages: Passages,
    index: Index,
    themes: Themes,
    inputs: Inputs,
    settings: Settings,
    progress: Progress,
) -> Ontology:
    """From the analysed corpus to concepts, links and topics."""
    paper, search = settings.method == "paper", Search(index)
    base = inputs.guidance.base(settings.base_iri)

    progress("Choosing concepts")
    if paper:
        candidates = rank_combinations(index, search, themes, settings, base)
    else:
        candidates = rank_terms(passages, index, themes, settings.max_concepts, base)
    find = Finder(candidates, index, search, base)
    curated = curate_concepts(candidates.concepts, find, inputs.guidance, base)
    if not curated.concepts:
        raise InputError(
            f"No concept was found in the corpus's {index.word_count:,} words. "
            "Give it more English prose."
        )
    pool = _paper_pool(curated, settings) if paper else curated.concepts
    usage = Usage(pool, passages, index, search, themes, as_nouns=not paper)

    progress("Weighing links")
    links = list(subsumption_links(usage, settings)) if paper else _weighed(usage, inputs, settings)
    links = curate_links(links, curated, inputs.guidance)
    chosen = (
        first_within(pool, settings.max_concepts, curated.rejected)
        if paper
        else best_within(usage, links, settings.max_concepts, curated.rejected)
    )
    kept = {*chosen, *curated.pinned, *(c.iri for c in pool if c.foreign)} - curated.rejected
    links = [link for link in links if link.source in kept and link.target in kept]
    links = assemble(links, None if paper else settings.min_confidence)

    defined = definitions(usage, settings.min_confidence) if settings.quotes and not paper else {}
    documents = passages.spans[-1].document + 1
    ontology = Ontology(
        iri=base.rstrip("/#"),
        base=base,
        title=settings.title or inputs.title,
        concepts=tuple(described(usage, kept, defined)),
        links=tuple(links),
        topics=tuple(topics_of(usage, kept, candidates.topics)),
        run=Run(__version__, recorded(settings), documents, index.word_count, candidates.total),
    )
    return finish(ontology if settings.quotes else unquoted(ontology), curated, inputs.guidance)


def _paper_pool(curated: Curated, settings: Settings) -> list[Concept]:
    """The paper's links do not change the ranking, so only what will be kept is compared."""
    wanted = {*first_within(curated.concepts, settings.max_concepts, curated.rejected)}
    wanted |= curated.pinned | curated.rejected
    return [concept for concept in curated.concepts if concept.iri in wanted or concept.foreign]


def _weighed(usage: Usage, inputs: Inputs, settings: Settings) -> list[Link]:
    """The evidence method's links, of every relation."""
    floor = settings.min_confidence
    kinds = propose(usage, inputs.sources.values(), inputs.supports.values())
    wholes = propose(usage, parts.SOURCES, parts.SUPPORTS)
    return [
        *weigh(usage, kinds, WEIGHTS, IS_A, floor),
        *weigh(usage, wholes, parts.WEIGHTS, PART_OF, floor),
        *(verb_links(usage, floor) if settings.relations else ()),
        *related(usage, settings.max_concepts),
    ]
