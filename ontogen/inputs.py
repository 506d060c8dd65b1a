"""What the user supplies besides the corpus, loaded first so that a mistake costs no waiting."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ontogen.background.thesaurus import OwnThesaurus, Thesaurus
from ontogen.background.vectors import Encoder
from ontogen.background.wordnet import WordNet, installed_wordnet
from ontogen.curation.decisions import read_decisions
from ontogen.curation.guidance import Guidance
from ontogen.hierarchy.background import known_links
from ontogen.hierarchy.clues import Source, Support
from ontogen.hierarchy.likeness import likeness
from ontogen.hierarchy.sources import SOURCES, SUPPORTS
from ontogen.ontology import Ontology
from ontogen.rdf.read import load
from ontogen.settings import WORDNET, Settings


@dataclass(frozen=True)
class Inputs:
    """The user's guidance, and the sources of is-a evidence that the settings ask for."""

    guidance: Guidance
    sources: Mapping[str, Source]
    supports: Mapping[str, Support]

    @property
    def title(self) -> str:
        """The title that an earlier file hands on. One with no header has none."""
        earlier = filter(None, (self.guidance.previous, self.guidance.extended))
        return next((x.title for x in earlier if x.run or x.iri != Ontology.iri), Ontology.title)


def load_inputs(settings: Settings) -> Inputs:
    """Read the files, and the model, that the settings name."""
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
