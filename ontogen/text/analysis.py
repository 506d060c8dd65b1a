"""Everything that later stages need to know about one passage."""

from __future__ import annotations

from typing import NamedTuple

from ontogen.text.acronyms import acronyms
from ontogen.text.chunks import longer_phrases, noun_phrases
from ontogen.text.findings import Finding, findings
from ontogen.text.patterns import ACRONYM
from ontogen.text.sentences import sentence_spans, tokens
from ontogen.text.skeleton import skeleton
from ontogen.text.tagger import tag

Row = tuple[str, str, int, int, int, int, bool]
"""A finding: relation, rule, the source's span, the target's span, and whether it is sure."""


class Analysis(NamedTuple):
    """Plain values only, so that it is quick to store. Positions count the passage's words."""

    words: list[str]
    tags: str
    sentences: list[tuple[int, int, int]]
    """The first character, the end, and the first word of each."""
    phrases: list[tuple[int, int, str]]
    """The first word, the end, and the kind of determiner of each."""
    findings: list[Row]


def analyse(text: str) -> Analysis:
    """Split, tag and chunk a passage, and run the patterns over it."""
    result = Analysis([], "", [], [], [])
    all_tags = []
    for start, end in sentence_spans(text):
        if not (words := tokens(text[start:end])):
            continue
        at, tags = len(result.words), tag(words)
        phrases = noun_phrases(words, tags)
        defined = list(acronyms(words, tags))
        units, slots = skeleton(words, tags, phrases, _asides(tags, defined))
        determiners = {slot.start: slot.determiner for slot in slots}
        found = [Finding(ACRONYM, ACRONYM, (i, i + 1), long) for i, long in defined]
        found += dict.fromkeys(findings(words, units, slots))
        spans = [*phrases, *longer_phrases(words, tags, phrases)]
        spans += [long for _, long in defined if long not in spans]
        all_tags.append(tags)
        result.words.extend(words)
        result.sentences.append((start, end, at))
        result.phrases.extend((at + a, at + b, determiners.get(a, "_")) for a, b in spans)
        result.findings.extend(
            (relation, rule, at + a, at + b, at + c, at + d, sure)
            for relation, rule, (a, b), (c, d), sure in found
        )
    return result._replace(tags="".join(all_tags))


def _asides(tags: str, defined: list[tuple[int, tuple[int, int]]]) -> set[int]:
    """The brackets that only define an acronym, which patterns should read past."""
    spans = [(i, i + 1) if i > long[0] else long for i, long in defined]
    return {i for start, end in spans if tags[end] == ")" for i in range(start - 1, end + 1)}
