"""NewsML as in Reuters Corpus Volume 1 (RCV1): one story in each file."""

from __future__ import annotations

from collections.abc import Iterator

from lxml import etree

from ontogen.corpus.file import File, UnreadableError
from ontogen.corpus.words import plain_letters, word_mender
from ontogen.records import Document
from ontogen.settings import Settings


def read(file: File, settings: Settings) -> Iterator[Document]:
    """The headline and paragraphs of each `newsitem`, under its `itemid`."""
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
    try:
        root = etree.fromstring(file.data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"it is damaged, or not XML (line {error.lineno})") from error
    etree.strip_elements(root, etree.Entity, etree.Comment, with_tail=False)
    stories = list(root.iter("newsitem"))
    if not stories:
        raise UnreadableError("it is XML, but not Reuters NewsML; convert it to text or HTML")
    for story in stories:
        # The title only repeats the headline behind the name of a country.
        parts = story.findall("headline") + (story.findall("text/p") or story.findall("text"))
        blocks = ("".join(map(str, part.itertext())).strip() for part in parts)
        text = plain_letters("\n\n".join(filter(None, blocks)))
        yield Document(story.get("itemid") or file.name, word_mender(text)(text))
