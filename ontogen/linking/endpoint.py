"""A SPARQL endpoint that holds DBpedia."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlsplit

from pyoxigraph import Literal
from SPARQLWrapper import JSON, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from ontogen.errors import ServiceError
from ontogen.iris import last_part
from ontogen.linking.pages import Page, article_iri, resource_of, split_title, title_of
from ontogen.linking.service import (
    ANSWER_SECONDS,
    MAX_ANSWER_BYTES,
    USER_AGENT,
    Refused,
    Reply,
    Service,
)
from ontogen.text.keys import key

T = TypeVar("T")
_Facts = dict[str, dict[str, list[str]]]
"""For each resource, the values of each property, by the property's local name."""

# From a label to a redirect, to a disambiguation page, to a redirect, to an article.
MAX_STEPS = 3
# More would make the request's URL longer than servers accept.
MAX_SENSES = 30

_PREFIXES = """\
PREFIX dbo: <http://dbpedia.org/ontology/>
PREFIX dcterms: <http://purl.org/dc/terms/>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
"""
_ANY_LABEL = """SELECT ?label WHERE {
  ?page rdfs:label ?label
  FILTER (LANG(?label) = "en" && CONTAINS(STR(?page), "/resource/"))
} LIMIT 20"""
_FACTS = """SELECT DISTINCT ?page ?property ?value WHERE {
  %s
  FILTER (?property IN (rdfs:label, rdfs:comment, dbo:abstract, rdf:type, dcterms:subject,
    dbo:wikiPageRedirects, dbo:wikiPageDisambiguates))
  FILTER (isIRI(?value) || LANG(?value) = "en")
}"""
_IN_LINKS = """SELECT (COUNT(DISTINCT ?source) AS ?count) WHERE {
  { ?source dbo:wikiPageWikiLink <%(page)s> } UNION
  { ?redirect dbo:wikiPageRedirects <%(page)s> . ?source dbo:wikiPageWikiLink ?redirect }
  FILTER NOT EXISTS { ?source dbo:wikiPageRedirects ?target }
}"""
# `bif:` stays undeclared: Virtuoso knows it, and any other store then fails instead of counting 0.
_TEXT_HITS = """SELECT (COUNT(DISTINCT ?page) AS ?count) WHERE {
  ?page ?property ?text . ?text bif:contains %s
}"""
_ANY_TEXT_HIT = """SELECT ?page WHERE { ?page ?property ?text . ?text bif:contains %s } LIMIT 1"""


class Endpoint:
    """The SPARQL endpoint at a URL."""

    def __init__(self, url: str) -> None:
        self._service = Service(url, self._send)
        self._url = url
        self._known_label: str | None = None
        self._searches: bool | None = None

    def pages(self, label: str) -> list[Page]:
        """The articles with this title, and those that it redirects to or is short for."""
        self._require_labels()
        titles = _spellings(label)
        facts = self._facts(filter(None, map(resource_of, titles)), titles)
        for _ in range(MAX_STEPS):
            wanted = set()
            for about in facts.values():
                senses = about["wikiPageDisambiguates"]
                wanted.update(about["wikiPageRedirects"])
                wanted.update(x for x in senses if key(split_title(title_of(x))[0]) == key(label))
            if new := sorted(wanted - facts.keys())[:MAX_SENSES]:
                facts |= {resource: defaultdict(list) for resource in new}
                facts |= self._facts(new)
        return _articles(facts)

    def link_count(self, page: Page) -> int | None:
        """The articles that link to the page or to a redirect to it; None if that took too long."""
        try:
            return self._select(_IN_LINKS % {"page": page.resource}, _count)
        except Refused:
            return None

    def text_hits(self, label: str) -> int:
        """The paper's count: the resources that have all the label's words in one text."""
        if self._searches is None:
            # Without its text index, Virtuoso finds nothing and reports no error.
            try:
                search = _all_words(self._require_labels())
                self._searches = bool(self._select(_ANY_TEXT_HIT % search, _some))
            except Refused:
                self._searches = False
        if not self._searches:
            raise ServiceError(
                f"{self._service.name} has no full-text search (Virtuoso's bif:contains, "
                "with its text index), which --text-hits needs"
            )
        return self._select(_TEXT_HITS % _all_words(label), _count) if _words(label) else 0

    def _require_labels(self) -> str:
        """An empty dataset would leave every concept unmatched, and so fit to be dropped."""

        def label(rows: list[dict[str, str]]) -> str:
            if not rows:
                raise ServiceError(
                    f"{self._service.name} shows no DBpedia resource with an English label; "
                    "if they lie in a named graph, add ?default-graph-uri=IRI to the URL"
                )
            # The label will be searched for, and stores differ on words that are not plain.
            return max(
                (row["label"] for row in rows),
                key=lambda x: x.replace(" ", "").isalpha() and x.isascii(),
            )

        if self._known_label is None:
            self._known_label = self._select(_ANY_LABEL, label)
        return self._known_label

    def _facts(self, resources: Iterable[str], titles: Iterable[str] = ()) -> _Facts:
        names = " ".join(str(Literal(title, language="en")) for title in titles)
        pages = " ".join(f"<{resource}>" for resource in resources)
        patterns = [f"{{ VALUES ?page {{ {pages} }} ?page ?property ?value }}"] if pages else []
        if names:
            patterns.append(
                f"{{ VALUES ?name {{ {names} }} ?page rdfs:label ?name . ?page ?property ?value }}"
            )
        return self._select(_FACTS % " UNION ".join(patterns), _by_resource)

    def _select(self, query: str, read: Callable[[list[dict[str, str]]], T]) -> T:
        def rows(answer: Any) -> T:
            found = answer["results"]["bindings"]
            return read([{name: str(term["value"]) for name, term in x.items()} for x in found])

        return self._service.ask(query, rows)

    def _send(self, query: str) -> Reply:
        client = SPARQLWrapper(self._url.partition("?")[0], returnFormat=JSON, agent=USER_AGENT)
        for name, value in parse_qsl(urlsplit(self._url).query):
            client.addParameter(name, value)
        client.setOnlyConneg(True)
        client.setTimeout(math.ceil(ANSWER_SECONDS))
        client.setQuery(_PREFIXES + query)
        try:
            response = client.query().response
        except (HTTPError, SPARQLWrapperException) as error:
            # SPARQLWrapper replaces some HTTP errors with its own, which lack the headers.
            failed = error if isinstance(error, HTTPError) else error.__context__
            if not isinstance(failed, HTTPError):
                raise
            with failed:
                return Reply(failed.code, failed.headers, b"")
        with response:
            return Reply(response.status, response.headers, response.read(MAX_ANSWER_BYTES + 1))


def _spellings(label: str) -> list[str]:
    """Labels match by exact case, and a title starts with a capital."""
    label = " ".join(label.split())
    sentence = label[:1].upper() + label[1:]
    headline = re.sub(r"(?<=\s)(?!(?:of|the|and|in|for)\b)\w", lambda x: x[0].upper(), sentence)
    spellings = [label, sentence, headline, sentence.replace("-", " ")]
    if not label.isupper():
        spellings += [label.capitalize(), label.upper()]
    return list(dict.fromkeys([*spellings, f"{sentence} (disambiguation)"]))


def _by_resource(rows: list[dict[str, str]]) -> _Facts:
    facts: _Facts = {}
    for row in sorted(rows, key=lambda row: row["value"]):
        name, page = last_part(row["property"]), article_iri(row["page"])
        value = article_iri(row["value"]) if name.startswith("wikiPage") else row["value"]
        # Classes, properties and categories have labels too.
        if page and value and "/resource/" in page:
            facts.setdefault(page, defaultdict(list))[name].append(value)
    return facts


def _articles(facts: _Facts) -> list[Page]:
    def title(resource: str) -> str:
        return next(iter(facts[resource]["label"]), title_of(resource))

    redirects: dict[str, list[str]] = {}
    for start in sorted(facts):
        end = start
        for _ in range(MAX_STEPS):
            end = next((x for x in facts[end]["wikiPageRedirects"] if x in facts), end)
        redirects.setdefault(end, []).extend([title(start)] if end != start else [])
    return [
        Page(
            resource,
            title(resource),
            tuple(titles),
            description=next(iter(about["comment"] + about["abstract"]), ""),
            types=tuple(map(last_part, about["type"])),
            categories=tuple(map(title_of, about["subject"])),
        )
        for resource, titles in redirects.items()
        if not ((about := facts[resource])["wikiPageRedirects"] or about["wikiPageDisambiguates"])
        and split_title(title(resource))[1] != "disambiguation"
    ]


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W_]+", label)


def _all_words(label: str) -> str:
    """Each word is quoted, so that "and" or "near" in a label is no operator."""
    return str(Literal(" AND ".join(f"'{word}'" for word in _words(label))))


def _count(rows: list[dict[str, str]]) -> int:
    return int(rows[0]["count"])


def _some(rows: list[dict[str, str]]) -> bool:
    """No hit is raised rather than returned, so that it is not cached."""
    if not rows:
        raise Refused("there is no text index")
    return True
