"""Web pages: the prose, without scripts, navigation or code."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from lxml import etree

from ontogen.corpus.file import File
from ontogen.corpus.noise import blank_noise
from ontogen.corpus.words import plain_letters, word_mender
from ontogen.records import Document
from ontogen.settings import Settings

_Element = etree._Element

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("p", "div", "section", "article", "main", "header", "blockquote", "center", "hr", "body"),
    *("ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "td", "th", "caption", "form", "pre"),
    *("figure", "figcaption", "details", "summary", "nav", "aside", "footer", "address"),
}
_NOT_PROSE = {
    *("head", "title", "script", "style", "noscript", "template", "svg", "math", "iframe", "pre"),
    *("nav", "aside", "footer", "address", "menu", "dialog", "button", "select", "textarea"),
    *("label", "object", "canvas", "video", "audio", "rt"),
}
_CONTENT = ("main", "article", "section")
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"}
# A whole class or id must match: "wy-nav-content" and "has-sidebar" wrap a page's main text.
_FURNITURE = re.compile(
    r"(?:(?:site|page|main|top|bottom|left|right|side|global|primary|mobile|mw|sphinx)[-_]?)?"
    r"(?:nav|navigation|menu|sidebar|footer|masthead|breadcrumbs?|toc|pagination|cookies?|consent"
    r"|share|social|advert|ads|skip|newsletter|copyright)"
    r"(?:[-_]?(?:bar|box|banner|notice|consent|links?|menu|header|footer|buttons|signup))?"
    r"|headerlink|mw-editsection|reflist|sr-only|visually-hidden|gmail_quote|gmail_signature"
    r"|moz-signature|moz-cite-prefix|programlisting|sourcecode|code-?block",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden")
_PERMALINK_SIGNS = ("#", "¶", " ¶", "§")
_MENU_LABEL = re.compile(r"(?:\w+ ){0,2}\w+:?")
_NOTE_MARK = re.compile(r"\[[\w ]{1,20}\]")
_BLOCK_TAG = re.compile(r"<(?:p|div|br|li|td|h[1-6])\b", re.IGNORECASE)
_SOURCE_BREAK = re.compile(r"(?<=[^\W\d_]-)[ \t]*\n\s*(?=\w)")
_SPACE = re.compile(r"\s+")
_BREAK = "\ue000"
"""Stands for a line break while white space is collapsed. It is a private-use character."""
# Prose that is thick with links, as in an encyclopedia, stays well below this share.
_MAX_LINK_SHARE = 0.75
# Mail archives and standards put all of their text in <pre>, with a heading or two outside.
_MIN_PREFORMATTED_SHARE = 0.9
_SENTENCE_END = re.compile(r"[a-z]{2} [a-z]+ [a-z]+\.\s")


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The page as one document."""
    yield Document(file.name, prose(file.text(), preformatted=True))


def fragment_prose(markup: str) -> str:
    """The prose of a field. Where it has no block tags, its own line breaks count."""
    if not _BLOCK_TAG.search(markup):
        markup = markup.replace("\n", "<br>")
    return prose(markup)


def prose(markup: str, *, preformatted: bool = False) -> str:
    """The text that a person reads, with a blank line between blocks.

    With `preformatted`, a page that is little but sentences in <pre> gives those.
    """
    # The text is decoded already, so a charset that the page declares must not count.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    page = etree.fromstring(markup.encode(errors="replace"), parser)
    if page is None:
        return ""
    mains = [each for each in page.iter() if each.tag == "main" or each.get("role") == "main"]
    text = "\n\n".join(_without_menus(_blocks(mains[0]))) if len(mains) == 1 else ""
    text = text or "\n\n".join(_without_menus(_blocks(page)))
    if preformatted:
        verbatim = "\n\n".join(_all_text(each) for each in page.iter("pre"))
        mostly = len(verbatim) > _MIN_PREFORMATTED_SHARE * (len(verbatim) + len(text))
        if mostly and 2 * len(_SENTENCE_END.findall(verbatim)) > verbatim.count(";\n"):
            text = f"{text}\n\n{verbatim}".lstrip("\n")
    text = plain_letters(text)
    return blank_noise(word_mender(text)(text))


def _without_menus(blocks: Iterable[tuple[str, bool]]) -> list[str]:
    """The blocks that are not links, less the label above each run of links."""
    kept: list[str] = []
    for are_links, run in groupby(blocks, key=lambda block: block[1]):
        texts = [text for text, _ in run]
        if not are_links:
            kept += texts
        elif len(texts) > 1 and kept and _MENU_LABEL.fullmatch(kept[-1]):
            kept.pop()
    return kept


def _blocks(root: _Element) -> Iterator[tuple[str, bool]]:
    """Each block's text, and whether it is little but links."""
    parts: list[str] = []
    linked = open_links = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, starts = element.tag, event == "start"
        if tag in _BLOCKS or (element is root and not starts):
            if block := _tidy("".join(parts)):
                heading = tag in _HEADINGS and not starts
                yield block, not heading and linked > _MAX_LINK_SHARE * _letters(block)
            parts, linked = [], 0
        if tag == "a" and element.get("href") is not None:
            open_links += 1 if starts else -1
            if element.text in _PERMALINK_SIGNS:
                element.text = None
        if starts and element is not root and _is_furniture(element):
            walk.skip_subtree()
            continue
        if starts and tag == "br":
            parts.append(_BREAK)
        if text := element.text if starts else element.tail:
            parts.append(text)
            linked += _letters(text) if open_links else 0


def _is_furniture(element: _Element) -> bool:
    tag = element.tag
    if tag in _NOT_PROSE or not isinstance(tag, str):
        return True
    if tag == "header":
        return next(element.iterancestors(*_CONTENT), None) is None
    if tag == "sup":
        return element.find("a") is not None or bool(_NOTE_MARK.fullmatch(_all_text(element)))
    if tag == "code":  # Over several lines it is a code block, even outside <pre>.
        return element.find("br") is not None or _all_text(element).strip().count("\n") > 1
    if not element.attrib or tag in ("html", "body"):
        return False
    if element.get("hidden") is not None or _HIDDEN.search(element.get("style", "")):
        return True
    if element.get("role") in _FURNITURE_ROLES or element.get("type") == "cite":
        return True
    # The id of a heading or a section comes from its title, which may well be "Navigation".
    if tag in _HEADINGS or tag in _CONTENT:
        return False
    names = element.get("class", "").split()
    if "section" not in names:
        names.append(element.get("id", ""))
    return any(map(_FURNITURE.fullmatch, names)) and element.find(".//article") is None


def _tidy(text: str) -> str:
    text = _SPACE.sub(" ", _SOURCE_BREAK.sub(_BREAK, text) if "-" in text else text)
    return "\n".join(line.strip() for line in text.split(_BREAK)).strip()


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _all_text(element: _Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)
