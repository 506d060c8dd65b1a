"""A DBpedia resource as either back end describes it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import quote, unquote

from pyoxigraph import NamedNode

RESOURCES = "http://dbpedia.org/resource/"

_QUALIFIED = re.compile(r"(.+?) \(([^()]+)\)")
_NOT_AN_ARTICLE = re.compile(r"/resource/(?:Category|Template|File):")
_NOT_IN_IRIS = re.compile(r'[\x00-\x20"<>\\^`{|}\[\]]|%(?![0-9A-Fa-f]{2})')


@dataclass(frozen=True, slots=True)
class Page:
    """An article that a label may name."""

    resource: str
    title: str
    redirects: tuple[str, ...] = ()
    """Titles that lead here."""
    description: str = ""
    types: tuple[str, ...] = ()
    """The names of its classes, such as "SoccerPlayer"."""
    categories: tuple[str, ...] = ()
    link_count: int | None = None


class Source(Protocol):
    """A back end. Its methods raise `ServiceError` when they cannot tell."""

    def pages(self, label: str) -> list[Page]:
        """The articles that the label may name, and no disambiguation page."""

    def link_count(self, page: Page) -> int | None:
        """How many links lead to the page."""


def split_title(title: str) -> tuple[str, str]:
    """ "Mercury (planet)" gives its name and its qualifier, "Mercury" and "planet"."""
    found = _QUALIFIED.fullmatch(title)
    return (found[1], found[2]) if found else (title, "")


def title_of(resource: str) -> str:
    """The title that a resource's IRI spells."""
    name = resource.partition("/resource/")[2] or resource.rpartition("/")[2]
    return unquote(name).replace("_", " ")


def resource_of(title: str) -> str | None:
    """The IRI that DBpedia gives the article with this title."""
    name = re.sub(r"[%?#]", lambda found: quote(found[0]), title.replace(" ", "_"))
    return article_iri(RESOURCES + name)


def article_iri(text: str) -> str | None:
    """The text as an IRI that is safe in a query or a file; None if it is not an article's."""
    if _NOT_AN_ARTICLE.search(text) or not text.startswith(("http://", "https://")):
        return None
    try:
        return NamedNode(_NOT_IN_IRIS.sub(lambda found: quote(found[0]), text)).value
    except ValueError:
        return None
