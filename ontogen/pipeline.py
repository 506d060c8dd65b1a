"""The stages of a build, in order. No other file knows the order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ontogen.background.thesaurus import OwnThesaurus, Thesaurus
from ontogen.background.vectors import Encoder
from ontogen.background.wordnet import WordNet, installed_wordnet
from ontogen.cache import Cache
from ontogen.concepts.candidates import Candidates, Finder
from ontogen.concepts.description import described, topics_of, unquoted
from ontogen.concepts.paper import rank_combinations
from ontogen.concepts.ranking import rank_terms
from ontogen.concepts.usage import Usage
from ontogen.corpus import read
from ontogen.curation.concepts import curate_concepts
from ontogen.curation.decisions import read_decisions
from ontogen.curation.finish import finish
from ontogen.curation.guidance import Guidance
from ontogen.curation.links import curate_links
from ontogen.errors import InputError
from ontogen.files import cache_folder
from ontogen.hierarchy.assembly import assemble
from ontogen.hierarchy.background import known_links
from ontogen.hierarchy.budget import best_within, first_within
from ontogen.hierarchy.clues import Source, Support
from ontogen.hierarchy.company import related
from ontogen.hierarchy.likeness import likeness
from ontogen.hierarchy.sources import SOURCES, SUPPORTS, WEIGHTS
from ontogen.hierarchy.subsumption import subsumption_links
from ontogen.hierarchy.weighing import propose, weigh
from ontogen.index.building import build_index
from ontogen.index.passages import Passages
from ontogen.index.search import Search
from ontogen.index.tables import Index
from ontogen.ontology import Ontology
from ontogen.rdf.read import load
from ontogen.records import IS_A, PART_OF, Concept, Link, Run
from ontogen.relations import parts
from ontogen.relations.definitions import definitions
from ontogen.relations.verbs import verb_links
from ontogen.settings import WORDNET, Settings, recorded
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


@dataclass(frozen=True)
class Inputs:
    """What a build has besides the corpus."""

    guidance: Guidance
    sources: Mapping[str, Source]
    supports: Mapping[str, Support]


def run(
    corpus: Iterable[read.Source], settings: Settings, progress: Progress = lambda _: None
) -> Build:
    """Learn an ontology."""
    inputs = load_inputs(settings)
    with read.read_corpus(corpus, settings, progress) as documents:
        passages = Passages(documents, whole=settings.method == "paper")
        topics = settings.topics or default_topics(settings.method, passages.size)
        settings = replace(settings, topics=topics)
        index, themes = analyse(passages, settings, progress)
        ontology = learn(passages, index, themes, inputs, settings, progress)
        return Build(ontology, documents.skipped, documents.duplicates)


def load_inputs(settings: Settings) -> Inputs:
    """Load what the user supplies first, so that a mistake in it costs no waiting."""
    guidance = Guidance(
        read_decisions(map(Path, settings.decisions)),
        load(settings.previous) if settings.previous else None,
        load(settings.extend) if settings.extend else None,
    )
    sources, supports = dict(SOURCES), dict(SUPPORTS)
    if settings.background:
        sources["background"] = partial(known_links, _thesaurus(settings.background))
    if settings.embeddings:
        supports["phrase vectors"] = partial(likeness, Encoder())
    return Inputs(guidance, sources, supports)


def _thesaurus(background: str) -> Thesaurus:
    if background.lower() == WORDNET:
        return installed_wordnet()
    path = Path(background)
    return WordNet(path) if path.is_dir() else OwnThesaurus(load(path), path.name)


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
    paper, budget = settings.method == "paper", settings.max_concepts
    guidance = inputs.guidance
    base, search = guidance.base(settings.base_iri), Search(index)

    progress("Choosing concepts")
    if paper:
        candidates = rank_combinations(index, search, themes, settings, base)
    else:
        candidates = rank_terms(passages, index, themes, budget, base)
    find = Finder(candidates, index, search, base)
    curated = curate_concepts(candidates.concepts, find, guidance, base)
    pool, kept = curated.concepts, {c.iri for c in curated.concepts if c.foreign} | curated.pinned
    kept -= curated.rejected
    if paper:
        kept |= {*first_within(pool, budget, curated.rejected)}
        pool = [c for c in pool if c.iri in kept or c.iri in curated.rejected]
    usage = Usage(pool, passages, index, search, themes, as_nouns=not paper)

    progress("Weighing links")
    links = list(subsumption_links(usage, settings)) if paper else _weighed(usage, inputs, settings)
    links = curate_links(links, curated, guidance)
    if not paper:
        mentions = dict(
            zip((concept.iri for concept in pool), usage.mentions.tolist(), strict=True)
        )
        kept |= {*best_within(pool, links, mentions, budget, curated.rejected)}
    links = [link for link in links if link.source in kept and link.target in kept]
    links = assemble(links, None if paper else settings.min_confidence)

    concepts = described(usage, kept)
    if settings.quotes and not paper:
        defined = definitions(usage, settings.min_confidence)
        concepts = [c if c.foreign else replace(c, definition=defined.get(c.iri)) for c in concepts]
    if not settings.quotes:
        concepts = [replace(c, evidence=unquoted(c.evidence)) for c in concepts]
        links = [replace(link, evidence=unquoted(link.evidence)) for link in links]
    _require_some(concepts, candidates, index)
    documents = passages.spans[-1].document + 1
    ontology = Ontology(
        iri=base.rstrip("/#"),
        base=base,
        title=settings.title or _inherited_title(guidance),
        concepts=tuple(concepts),
        links=tuple(links),
        topics=tuple(topics_of(usage, kept, candidates.topics)),
        run=Run(__version__, recorded(settings), documents, index.word_count, candidates.total),
    )
    return finish(ontology, curated, guidance)


def _weighed(usage: Usage, inputs: Inputs, settings: Settings) -> list[Link]:
    proposals = propose(usage, inputs.sources.values(), inputs.supports.values())
    links = weigh(usage, proposals, WEIGHTS, IS_A, settings.min_confidence)
    proposals = propose(usage, parts.SOURCES, parts.SUPPORTS)
    links += weigh(usage, proposals, parts.WEIGHTS, PART_OF, settings.min_confidence)
    if settings.relations:
        links += verb_links(usage, settings.min_confidence)
    return [*links, *related(usage, np.arange(min(len(usage.concepts), settings.max_concepts)))]


def _inherited_title(guidance: Guidance) -> str:
    """A file with no header has no title to hand on."""
    earlier = (
        x for x in (guidance.previous, guidance.extended) if x and (x.run or x.iri != Ontology.iri)
    )
    return next(earlier, Ontology).title


def _require_some(concepts: Sequence[Concept], candidates: Candidates, index: Index) -> None:
    if not concepts and not candidates.total:
        raise InputError(
            f"No concept was found in the corpus's {index.word_count:,} words. "
            "Give it more English prose."
        )
