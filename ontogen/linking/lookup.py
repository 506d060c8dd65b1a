"""DBpedia Lookup: a fuzzy search, whose hits are only candidates."""

from __future__ import annotations

import re
from email.message import Message
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import requests

from ontogen.iris import last_part
from ontogen.linking.pages import Page, article_iri, split_title, title_of
from ontogen.linking.service import ANSWER_SECONDS, MAX_ANSWER_BYTES, USER_AGENT, Reply, Service

PUBLIC_URL = "https://lookup.dbpedia.org/api/search"
# Popular pages that merely resemble the label can come before the one that has it.
MAX_RESULTS = 20

_HIGHLIGHT = re.compile(r"</?B>")
# Lookup indexes disambiguation pages and does not mark them, but their wording gives them away.
_LISTS_SENSES = re.compile(
    r"\b(?:may|can|might) (?:\w+ )?(?:refers? to\b|(?:stand for|mean|be)\s*:)"
    r"|\brefers? to\s*:|\bdisambiguation page\b"
)
_FIRST_SENTENCE = re.compile(r"(?<=[a-z]{2}\.)\s")


class Lookup:
    """The Lookup service at a URL."""

    def __init__(self, url: str = PUBLIC_URL) -> None:
        self._service = Service(url, self._send)
        parts = urlsplit(url)
        path = parts.path if parts.path.strip("/") else urlsplit(PUBLIC_URL).path
        self._url = parts._replace(path=path, query="").geturl()
        self._parameters = dict(parse_qsl(parts.query))
        self._session = requests.Session()
        self._session.headers["User-Agent"] = USER_AGENT

    def pages(self, label: str) -> list[Page]:
        """The hits for a label, without disambiguation pages."""
        return self._service.ask(label, _pages)

    def link_count(self, page: Page) -> int | None:
        """Lookup's `refCount`: the indexed triples that point at the resource."""
        return page.link_count

    def _send(self, label: str) -> Reply:
        # Without `format` the answer is XML, whatever `Accept` says.
        asked = {"query": label, "format": "JSON_RAW", "maxResults": str(MAX_RESULTS)}
        with self._session.get(
            self._url, params=self._parameters | asked, timeout=ANSWER_SECONDS, stream=True
        ) as response:
            body = bytearray()
            for chunk in response.iter_content(1 << 16):
                body += chunk
                if len(body) > MAX_ANSWER_BYTES:
                    break
        headers = Message()
        for name, value in response.headers.items():
            headers[name] = value
        return Reply(response.status_code, headers, bytes(body))


def _pages(answer: Any) -> list[Page]:
    hits = answer["docs"] if "docs" in answer else answer["results"]  # the latter is the old API's
    if not isinstance(hits, list):
        raise TypeError("the hits are not a list")
    return [page for hit in hits if (page := _page(hit)) and not _is_disambiguation(page)]


def _page(hit: dict[str, Any]) -> Page | None:
    def texts(*keys: str) -> list[str]:
        """Every value is optional, and is a list of strings except in the old API."""
        value: Any = next((hit[key] for key in keys if hit.get(key) is not None), [])
        items = value if isinstance(value, list) else [value]
        return [_HIGHLIGHT.sub("", str(x["uri"] if isinstance(x, dict) else x)) for x in items]

    resource = next(map(article_iri, texts("resource", "id", "uri")), None)
    if resource is None:
        return None
    title, *others = texts("label") or [title_of(resource)]
    return Page(
        resource,
        title,
        redirects=(*others, *texts("redirectlabel")),
        description=" ".join(texts("comment", "description")),
        types=tuple(map(last_part, texts("typeName", "type", "classes"))),
        categories=tuple(map(title_of, texts("category", "categories"))),
        link_count=next((int(n) for n in texts("refCount") if n.isdecimal()), None),
    )


def _is_disambiguation(page: Page) -> bool:
    titles = (page.title, title_of(page.resource), *page.redirects)
    return (
        # Wikipedia redirects "X (disambiguation)" to "X" when that page lists the senses.
        any(
            split_title(title) == (split_title(page.title)[0], "disambiguation") for title in titles
        )
        or any("disambiguation" in category.lower() for category in page.categories)
        or bool(_LISTS_SENSES.search(_FIRST_SENTENCE.split(page.description)[0]))
    )
