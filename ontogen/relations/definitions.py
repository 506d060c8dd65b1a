"""The sentence of the corpus that best says what a concept is. None is ever composed."""

from __future__ import annotations

import re

from ontogen.concepts.usage import Usage
from ontogen.index.tables import Found
from ontogen.records import Definition
from ontogen.text.lexicon import word_set
from ontogen.text.patterns import DEFINITION

CONFIDENCE = {"defined as": 0.95, "refers to": 0.9, "is a": 0.85, "is called": 0.8}
"""Of a sentence of each pattern that passes the checks below."""
NO_DIFFERENTIA = 0.1
"""What is lost where the genus is not followed at once by what sets the concept apart."""
LONGEST = 400
EVERYDAY = 4.0
"""Above this Zipf frequency, "the X" is the one that the text was just talking about."""

_LEANS_ON_CONTEXT = re.compile(
    r"\b(?:this|these|also|another|here|we|our|you|they|however|therefore|thus|then|again|"
    r"still|now|not|above|below|figure|table)\b|^(?:the|an?) (?:other|same|\w+st|second|third)\b",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"\b(?:important|common|frequent|major|significant|serious|rare|uncommon|useful|effective|safe|"
    r"good|key|critical|essential|crucial|promising|well-known|recognized|potential|leading|main|"
    r"popular|valuable|difficult|attractive|reasonable|little|most|more|only|same|large|huge)\b"
)
_NOT_A_GENUS = word_set(
    "cause complication effect result consequence example factor problem issue concern reason "
    "feature sign marker predictor target candidate option choice alternative source focus subject "
    "topic matter exception requirement goal key basis contributor finding case opposite lot bit "
    "challenge threat priority risk"
)
_DIFFERENTIA = frozenset(b"KWEGFITJ")


def definitions(usage: Usage, floor: float) -> dict[str, Definition]:
    """By IRI, for the classes that have one. Among equals, the first in the corpus wins."""
    best: dict[str, Definition] = {}
    for found in usage.index.found(DEFINITION):
        number = usage.at(found.source)
        if number is None or usage.concepts[number].individual:
            continue
        source = usage.quote(found.rule, found.sentence)
        text = " ".join((source.quotation or "").split())
        confidence = round(_confidence(usage, number, found, text), 2)
        earlier = best.get(usage.concepts[number].iri)
        if confidence >= max(floor, 0.01) and (
            not earlier or confidence > (earlier.confidence or 0)
        ):
            best[usage.concepts[number].iri] = Definition(text, confidence, source)
    return best


def _confidence(usage: Usage, number: int, found: Found, text: str) -> float:
    index = usage.index
    if len(text) > LONGEST or not text.rstrip("\"'”’)").endswith("."):
        return 0
    opening = text.lower().partition(",")[0] if found.rule != "is called" else text.lower()
    if _LEANS_ON_CONTEXT.search(opening):
        return 0
    if found.rule not in ("is a", "is called"):
        return CONFIDENCE[found.rule]
    first, end = found.target
    genus = index.forms_of(first, end)[-1].key
    after = index.tags[end : end + 4]
    if found.rule == "is called":
        return CONFIDENCE[found.rule] * (after[:1] not in b"B," and genus not in _NOT_A_GENUS)
    verb = index.tags.find(b"B", found.source[1], first)
    if _REMARK.search(index.text_of(verb, end).lower()) or genus in _NOT_A_GENUS:
        return 0
    if opening.startswith("the ") and usage.commonness[number] > EVERYDAY:
        return 0
    if after[0] in _DIFFERENTIA and b"." not in after[:2]:
        return CONFIDENCE[found.rule]
    # "The middle layer is the dermis" names the concept, and does not define it.
    described = end - verb > 3 and index.forms_of(verb + 1, verb + 2)[0].key != "the"
    return (CONFIDENCE[found.rule] - NO_DIFFERENTIA) * described
