"""A sentence reduced to what patterns read, and the notation in which patterns are written.

"Other small birds, such as the wren" becomes `@oS0 ,/, such/Q as/I @tN1 `: each noun phrase is
one unit that gives its determiner, its number and its place, and any other word keeps its tag.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

BARE, INDEFINITE, DEFINITE, OTHER, COUNTED, POINTED, DENIED = "_atocdn"

_DETERMINERS = {"a": INDEFINITE, "an": INDEFINITE, "another": INDEFINITE, "the": DEFINITE}
_DETERMINERS |= {"no": DENIED, "neither": DENIED, "each": DEFINITE, "every": DEFINITE}
_DETERMINERS |= dict.fromkeys(("some", "all", "both", "any", "either"), BARE)
_NOT_MODIFIERS = {"not", "never", "such", "especially", "particularly", "notably", "e.g.", "namely"}


class Slot(NamedTuple):
    """A noun phrase of the sentence."""

    start: int
    end: int
    determiner: str
    number: str
    """N, S, or P for a name."""
    narrowed: bool
    """Whether a modifier was left out, so that the sentence speaks only of some such things."""


def skeleton(
    words: Sequence[str], tags: str, phrases: Sequence[tuple[int, int]], asides: set[int]
) -> tuple[str, list[Slot]]:
    """The sentence's units, and its phrases. The words at `asides` and all quotes are left out."""
    units: list[str] = []
    slots: list[Slot] = []
    position = 0
    for start, end in (*phrases, (len(words), len(words))):
        if start in asides:
            continue
        gap = [i for i in range(position, start) if i not in asides and words[i] != '"']
        cut, determiner = _lead(words, tags, gap, tags[start]) if start < end else (len(gap), BARE)
        if cut == 1 and tags[gap[0]] == "'" and units:
            units.pop()
            cut, determiner = 0, POINTED
        units += [f"{words[i].lower()}/{tags[i]}" for i in gap[:cut]]
        if start < end:
            last = tags[end - 1]
            plural = last == "S" or (last == "A" and words[end - 1].endswith("s"))
            number = "S" if plural else "P" if "P" in tags[start:end].rstrip("L")[-1:] else "N"
            narrowed = any(tags[i] in "QJE" for i in gap[cut:])
            units.append(f"@{determiner}{number}{len(slots)}")
            slots.append(Slot(start, end, determiner, number, narrowed))
        position = end
    return " ".join(units) + " ", slots


def _lead(words: Sequence[str], tags: str, gap: list[int], first: str) -> tuple[int, str]:
    """Where in the gap the phrase's determiner and loose modifiers start, and what they say."""
    cut = len(gap)
    while cut:
        i = gap[cut - 1]
        tag = tags[i]
        following = tags[gap[cut]] if cut < len(gap) else first
        joins = tag in ",&" and cut > 1 and tags[gap[cut - 2]] in "JQ" and following in "JQ"
        qualifies = tag in "RE" and tags[gap[max(cut - 2, 0)]] in "DR"
        if not (tag in "DCQJ" or joins or qualifies) or words[i].lower() in _NOT_MODIFIERS:
            break
        cut -= 1
        if tag == "D":
            break
    determiner = BARE
    for i in gap[cut:]:
        word = words[i].lower()
        if word == "other":
            return cut, OTHER
        if tags[i] == "D":
            determiner = _DETERMINERS.get(word, POINTED)
        elif tags[i] == "C" and determiner in (BARE, DEFINITE):
            determiner = COUNTED
    return cut, determiner


_PHRASE = r"@\S+ "
_TERM = rf"{_PHRASE}(?:of/F {_PHRASE})?"
_ASIDE = r"(?:\S/\( (?:\S+ ){1,8}?\S/\) )?"
_JOIN = r"(?:(?:,/, )?\S+/& |,/, (?!@\S+ (?:\S+/R )?\S+/[BHMVZ] ))"
_PLACE = re.compile(r"\{(\w+)(\*?)(?::(\S*):(\S*))?\}")


def compile_pattern(template: str) -> tuple[re.Pattern[str], frozenset[str]]:
    """A template as a regular expression, with the words of which a match must hold one.

    `is|was` is a choice of words, `<BM>` a word with one of these tags, and a last `?` makes
    either optional. `{source}` and `{target}` are noun phrases, with any "of" phrase. `{source*}`
    is a list of them, and `{target:at:S}` limits the determiner and number. `^` is the start of a
    clause, `$` the end of a phrase, `~` any adverbs, and `...` any words.
    """
    parts, choices = [], []
    for item in template.split():
        if place := _PLACE.fullmatch(item):
            role, many, determiners, numbers = place.groups()
            limit = rf"(?=@[{determiners or '^n'}][{numbers or 'NSP'}])"
            more = rf"(?:{_ASIDE}{_JOIN}{_TERM})*" if many else ""
            parts.append(rf"(?P<{role}>{limit}{_TERM}{more})")
        elif item in _SIGNS:
            parts.append(_SIGNS[item])
        else:
            choice, optional = item.removesuffix("?"), "?" if item.endswith("?") else ""
            if choice.startswith("<"):
                parts.append(rf"(?:\S+/[{choice[1:-1]}] ){optional}")
                continue
            alternatives = [words.split("_") for words in choice.split("|")]
            written = ("".join(rf"{re.escape(w)}/\S " for w in words) for words in alternatives)
            parts.append(f"(?:{'|'.join(written)}){optional}")
            if not optional:
                choices.append(frozenset(words[0] for words in alternatives))
    rarest = max(choices, key=lambda words: min(map(len, words)), default=frozenset())
    return re.compile("".join(parts)), rarest


_SIGNS = {
    "^": r"(?:^|(?<=/[;:] )|(?<=that/K )|(?<=because/K )|(?<=while/K )|(?<=whereas/K )"
    r"|(?<=/R ,/, ))",
    "^^": "^",
    "$": r"(?=\S+/[.,;:)WKIT] |\S+/E \S+/[IT] |\S+/G (?!@_N)|$)",
    "~": r"(?:(?!not/|never/|no/|rarely/|hardly/|seldom/)\S+/R )*",
    "...": r"(?:\S+ )*?",
    "()": _ASIDE,
    "<verb>": r"(?P<verb>\S+/[VZE] (?:(?:to|into|with|from|on)/\S )?)",
}
