"""What the patterns find in a sentence, with coordination and "of" phrases resolved."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ontogen.records import IS_A, PART_OF
from ontogen.text.keys import word_key
from ontogen.text.lexicon import lemmas
from ontogen.text.patterns import (
    DEFINITION,
    GROUP_NOUNS,
    HEDGES,
    KIND_NOUNS,
    PART_NOUNS,
    PATTERNS,
    VERB,
)
from ontogen.text.skeleton import BARE, DENIED, POINTED, Slot, compile_pattern

Span = tuple[int, int]
_Term = list[Slot]
"""A noun phrase, and its "of" phrase if it has one."""
_TERMS = re.compile(r"\S/\( .*?\S/\) |@\S\S(\d+) (?:of/F @\S\S(\d+) )?")
_AFTER_PREPOSITION = re.compile(r"/[IFT] $")
_IN_A_LIST = re.compile(r"@\S+ (?:,/,|\S+/&) $")
_SPEECH = re.compile(r"(?:(?:[^,;]\S* ){1,4}?)?(?:said|says|told|added|reported)/")
_SECOND_OF_TWO = re.compile(r"@\SS\d+ \S+/& $")
_MANY_ONE = "S", "N"
_OPENING_PHRASE = re.compile(r"(?:^|/[;:K] )(?:\S+/R ,/, )?\S+/[IKGT] [^,]*$")


class Finding(NamedTuple):
    """`source` `relation` `target`, as spans of words. The target of a definition is its genus."""

    relation: str
    rule: str
    source: Span
    target: Span
    sure: bool = True
    """False where the sentence allows another reading."""


def findings(words: Sequence[str], units: str, slots: Sequence[Slot]) -> Iterator[Finding]:
    """Every reading that a pattern gives the sentence. A question asserts nothing."""
    if len(slots) < 2 or "?" in words[-2:]:
        return
    present = set(map(str.lower, words))
    for relation, rule, pattern, triggers in _compiled():
        if not triggers or not triggers.isdisjoint(present):
            for match in pattern.finditer(units):
                yield from _Reading(words, slots, match, rule).of(relation)


@cache
def _compiled() -> list[tuple[str, str, re.Pattern[str], frozenset[str]]]:
    return [(relation, rule, *compile_pattern(template)) for relation, rule, template in PATTERNS]


@dataclass(slots=True)
class _Reading:
    words: Sequence[str]
    slots: Sequence[Slot]
    match: re.Match[str]
    rule: str

    def of(self, relation: str) -> Iterator[Finding]:
        if relation == IS_A:
            return self.kinds()
        if relation == PART_OF:
            return self.parts()
        return self.definitions() if relation == DEFINITION else self.statements()

    def kinds(self) -> Iterator[Finding]:
        (parent,), rule = self.terms("target"), self.rule
        subject = self.terms("source")[0]
        if rule.startswith("is ") and len(subject) == 2 and self.head(subject[0]) in KIND_NOUNS:
            if len(parent) == 1:  # "One type of joint is a suture" names the parent first
                yield Finding(IS_A, "type of", _span(parent[0]), _span(subject[1]))
            return
        if self.only_looks_like_a_kind(subject, parent):
            return
        children = list(self.members("source"))
        if len(parent) == 2 and self.head(parent[0]) in PART_NOUNS:
            if parent[1].number == "N" and rule not in ("apposition", "like", "named"):
                for child, sure in children:
                    yield Finding(PART_OF, "is part of", child, _span(parent[1]), sure)
            return
        if len(parent) == 2 and self.head(parent[0]) in KIND_NOUNS and parent[0].number == "N":
            rule = "type of" if rule in ("is a", "is the", "apposition", "called") else rule
        for target, certain in self.parents(parent):
            for child, sure in children:
                if (sure and certain) or rule != "like":  # the rest are mostly similes
                    yield Finding(IS_A, rule, child, target, sure and certain)

    def only_looks_like_a_kind(self, subject: _Term, parent: _Term) -> bool:
        """Whether the sentence has the shape of the pattern and says something else."""
        alone = len(self.terms("source")) == 1
        capitalised = not self.words[parent[-1].end - 1].islower()
        match self.rule:
            case "apposition":  # ", a spokesman said"
                speech = _SPEECH.match(self.match.string, self.match.end())
                return bool(speech) or not self.is_apposition()
            case "named":
                return capitalised or bool(_IN_A_LIST.search(self.before("target")))
            case "aside":  # a name in brackets is mostly a credit or a source
                return subject[0].number == "P"
            case "called":  # "cells known as the cuticle"
                of_kinds = len(parent) == 2 and self.head(parent[0]) in KIND_NOUNS
                return (
                    alone and not of_kinds and (parent[-1].number, subject[0].number) == _MANY_ONE
                )
            case "list":  # a heading that runs into its text
                return alone or capitalised
            case "and other":  # "..., and other firms followed" opens a clause
                return alone and self.match.string.startswith(",", self.match.end("source"))
            case "is a" | "is the":  # "Another tax is a tariff" names the parent first
                return self.words[max(subject[0].start - 1, 0)].lower() in ("another", "one")
        return False

    def parents(self, term: _Term) -> Iterator[tuple[Span, bool]]:
        """In "effects of drugs such as X", the list may belong to either noun."""
        first, last = term[0], term[-1]
        leads = self.match.start("target") < self.match.start("source")
        lists = leads and self.rule not in ("called", "named", "apposition")
        if len(term) == 1:
            attached = leads and _AFTER_PREPOSITION.search(self.before("target"))
            if not (lists and attached and first.number != "S"):
                doubtful = (lists and first.number != "S") or (attached and self.rule == "called")
                doubtful = doubtful or (
                    lists and bool(_SECOND_OF_TWO.search(self.before("target")))
                )
                yield _span(first), not doubtful and first.number != "P"
        elif self.head(first) in KIND_NOUNS or self.head(first) in GROUP_NOUNS:
            plural = any(self.slots[i].number == "S" for i in self.indexes("source"))
            if self.head(first) in KIND_NOUNS or leads or plural:
                yield _span(last), True
        elif self.rule == "named":
            yield _span(last), False
        elif lists and last.number == "S":
            yield _span(last), first.number != "S"
        else:
            yield (first.start, last.end), not lists or first.number == "S"
            yield _span(first), False

    def members(self, role: str) -> Iterator[tuple[Span, bool]]:
        """The things that a list names. In "oil and gas firms", oil is not one of them."""
        terms = self.terms(role)
        last = terms[-1][0]
        shares_head = last.end - last.start > 1 and last.number == "S" and last.determiner == BARE
        ends = self.match.end(role) == self.match.end()
        after = self.match.string[self.match.end(role) :].partition(" ")[0][-1:] if ends else "."
        opens = self.match.start(role) == self.match.start()
        for term in terms:
            first, is_last = term[0], term is terms[-1]
            sure = not (is_last and after in ("I", "T", "F", "G", "'"))
            if opens and term is terms[0] and len(terms) > 1:
                sure = not _IN_A_LIST.search(self.before(role))
            if first.determiner in (DENIED, POINTED) or (is_last and after.isdigit()):
                continue
            sure = sure and not first.narrowed
            if is_last and len(terms) > 1 and after in ("B", "H", "M", "Z") and self.parted(role):
                continue
            if shares_head and not is_last and first.number != "S" and len(terms) == 2:
                continue
            if (len(term) == 2 and self.head(first) in KIND_NOUNS) or (
                len(term) == 2 and opens and self.rule in ("apposition", "and other")
            ):
                yield _span(term[1]), False
            else:
                yield (first.start, term[-1].end), sure

    def is_apposition(self) -> bool:
        """Not a list ("X, a Y, and a Z") and not an opening phrase ("In France, a law...")."""
        before = self.match.string[: self.match.start()]
        after = self.match.string[self.match.end() :]
        if _IN_A_LIST.search(before) or re.match(r"(?:,/, )?(?:\S+/& )?@\S+ \S+/[,.&)]", after):
            return False
        return "(" in self.match[0] or not _OPENING_PHRASE.search(before)

    def parts(self) -> Iterator[Finding]:
        (whole,) = self.terms("target")
        if self.is_hedged() or whole[0].determiner == POINTED:
            return
        if len(whole) == 2 and self.head(whole[0]) in PART_NOUNS:
            target, certain = _span(whole[1]), True
        elif self.rule == "is part of":
            return
        else:
            target = whole[0].start, whole[-1].end
            certain = not _AFTER_PREPOSITION.search(self.before("target"))
        for part, sure in self.members("source"):
            yield Finding(PART_OF, self.rule, part, target, sure and certain)

    def definitions(self) -> Iterator[Finding]:
        (term,) = self.terms("source")
        if term[0].determiner == POINTED or term[0].narrowed or self.is_hedged():
            return
        first = term[-1] if self.head(term[0]) == "term" else term[0]
        genus = self.terms("target")[0][0] if "target" in self.match.re.groupindex else first
        yield Finding(DEFINITION, self.rule, (first.start, term[-1].end), _span(genus))

    def statements(self) -> Iterator[Finding]:
        verb, *particle = (unit.rpartition("/")[0] for unit in self.match["verb"].split())
        base = lemmas(verb).get("VERB")
        if not base or self.is_hedged() or (self.rule == "passive" and particle):
            return
        rest = self.match.string[self.match.end() :]
        if re.match(r"(?:\S+/R )?\S+/[BHMVZ] ", rest) and self.rule == "active":
            return  # the "object" is the subject of the real verb
        if self.rule == "active" and re.match(r"to/T \S+/V |\S+/[JEG] |@", rest):
            return  # "causes the muscle to contract" does not cause the muscle
        if base[0] in ("cause", "induce", "stimulate") and re.match(r"[^,]*?to/T \S+/V ", rest):
            return
        if self.rule == "passive" and not self.match["verb"].endswith("/E "):
            return
        relation = " ".join((f"{VERB}:{base[0]}", *particle))
        for source, sure in self.members("source"):
            for target, certain in self.members("target"):
                yield Finding(relation, self.rule, source, target, sure and certain)

    def terms(self, role: str) -> list[_Term]:
        found = (match.groups() for match in _TERMS.finditer(self.match[role]))
        return [[self.slots[int(i)] for i in term if i] for term in found if term[0]]

    def indexes(self, role: str) -> list[int]:
        return [int(i) for i in re.findall(r"@\S\S(\d+)", self.match[role])]

    def parted(self, role: str) -> bool:
        """Whether ", and" comes before a list's last member, which may then open a new clause."""
        return bool(re.search(r",/, \S+/& @\S+ (?:of/F \S+ )?$", self.match[role]))

    def before(self, role: str) -> str:
        return self.match.string[: self.match.start(role)]

    def head(self, slot: Slot) -> str:
        return word_key(self.words[slot.end - 1])

    def is_hedged(self) -> bool:
        units = self.match.string[: self.match.end()].split()
        return any(unit.rpartition("/")[0] in HEDGES for unit in units)


def _span(slot: Slot) -> Span:
    return slot.start, slot.end
