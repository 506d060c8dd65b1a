"""Parts of speech: the lexicon's tags, corrected by context. `word_classes` lists the tags."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ontogen.text.word_classes import (
    CLOSED,
    is_common,
    is_known_name,
    is_noun_first,
    is_past,
    verb_odds,
    word_class,
)

_CHOICE = re.compile("[a-z]")
_STARTS_PHRASE = "NSPAJnsjkL"
_OPENERS = {'"', ":", "(", "•", "●", "*", "-", "–"}
_OPENING = re.compile(r"\.[CX&]*$")
_SINGULAR_DETERMINERS = {"a", "an", "this", "each", "every", "another", "one"}
_FINITE_AHEAD = re.compile(r"[^KWt;:&]*?[BHMVZ]|[^KWt;:&,]*?[NSPAnsR]e[DOtTCK]")
_VERB = re.compile("[BHMVZE]")
_FINITE_BEHIND = re.compile(r"[BHMVZE][^KW;:]*$")

# How much each neighbouring tag adds to the log odds of a verb.
_BEFORE_BASE = {"M": 6, "U": 6, "W": 4, "T": 1.5, "S": 4, "O": 2, "K": -0.5, "N": -2, "A": -2}
_BEFORE_BASE |= {"P": -1.5, "^": -1, "&": -0.3, ",": -0.5, "(": -2, "C": -3, "Q": -3, "L": -2}
_BEFORE_BASE |= dict.fromkeys("DJ'FI", -6) | dict.fromkeys("BHVZEG", -3)
_BEFORE_THIRD = {"U": 6, "W": 5, "O": 4, "K": 1, "S": 0.5, ")": 2, "^": -4, "(": -3, "T": -6}
_BEFORE_THIRD |= dict.fromkeys("DJ'FICQ", -6) | dict.fromkeys("BHVZEGM", -4) | {"&": -0.5}
_AFTER = {"D": 3, "O": 2.5, "Q": 1.5, "C": 0.7, "J": 1, "j": 1, "k": 0.7, "K": 0.3, "P": 0.7}
_AFTER |= {"F": -3, "B": -4, "M": -4, "H": -4, "V": -3, "Z": -3, "W": -2, "'": -4, "(": -1.5}
_AFTER |= dict.fromkeys(".,;:)$&", -1) | {"e": -0.7}
_OBJECT_AFTER = 1.5
"""A noun that follows "to" and a word, or a word in -s, is likelier that word's object."""
_CLAUSE = 1.5
"""A clause has one finite verb."""
_UNLIKELY = -2.5
"""Below these odds, the "sentence" is rather a title that ends with a full stop."""


def tag(words: Sequence[str]) -> str:
    """One tag for each word of a sentence."""
    tags, plain = _look_up(words)
    classes = "".join(tags) + "$"
    for choice in _CHOICE.finditer(classes):
        i = previous = choice.start()
        while previous and tags[previous - 1] == "R":
            previous -= 1
        before = tags[previous - 1] if previous else "^"
        after = classes[i + 1]
        match choice[0]:
            case "n" | "s":
                tags[i] = _noun_or_verb(plain, tags, classes, i, before, previous < i)
            case "j":
                tags[i] = _adjective_or_noun(classes, i, "R" if previous < i else before)
            case "k":
                verb = before in "MUW" or (before in "TS&" and after in "DOQ")
                verb = verb or (before == "T" and after in _STARTS_PHRASE)
                tags[i] = "V" if verb else _adjective_or_noun(classes, i, before, rarely=True)
            case "q":
                noun = before in "DJN" and after not in _STARTS_PHRASE + "qQge"
                tags[i] = "N" if noun else "Q"
            case "e":
                modifies = before in "DJQFI'C^VZEG(" and after in _STARTS_PHRASE
                tags[i] = "J" if modifies and plain[i - 1] not in ("this", "as") else "E"
            case "g":
                tags[i] = _gerund(plain[i], before, after)
            case _:
                tags[i] = "D" if before in "IFT^" and after in "NnJj" else "K"
    return _mend(_with_a_verb(plain, tags, classes))


def _look_up(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Each word's class, and the word without any capital that only its place explains."""
    tags, plain = list(map(word_class, words)), list(words)
    capitals = [i for i, word in enumerate(words) if word[0].isupper()]
    heading = len(capitals) > 1 and not any(t in "NSVZJnsjkegBHM" for t in tags if t != "J")
    for i in capitals:
        word = words[i]
        lower = word.lower()
        if word.endswith("."):
            continue
        first = (
            i == 0
            or words[i - 1] in _OPENERS
            or _OPENING.search("".join(tags[max(i - 3, 0) : i]).rjust(3, "."))
        )
        if tags[i] == "A":
            if heading and word.isupper() and (len(word) > 3 or lower in CLOSED):
                tags[i], plain[i] = (word_class(lower), lower) if is_common(word) else ("P", word)
        elif lower in CLOSED and (first or heading or word == "I"):
            in_name = CLOSED[lower] in "Qq" and not heading and tags[i + 1 : i + 2] == ["P"]
            numeral = word == "I" and i and tags[i - 1] in "NnAP"
            if not (in_name or numeral):
                tags[i], plain[i] = CLOSED[lower], lower
        elif (first or heading) and tags[i] == "P" and not is_known_name(word):
            opens_name = tags[i + 1 : i + 2] == ["P"] and word_class(lower) not in "RegZ"
            if heading or not opens_name:
                tags[i], plain[i] = word_class(lower), lower
    if heading:
        tags = [{"n": "N", "s": "S"}.get(t, t) for t in tags]
    return tags, plain


def _noun_or_verb(
    words: list[str], tags: list[str], classes: str, i: int, before: str, adverb: bool
) -> str:
    past, after = is_past(words[i]), classes[i + 1]
    third_person = classes[i] == "s" or past  # either can follow a singular subject
    if before == "P" and words[i - 1].endswith("s") and verb_odds(words[i]) > 0:
        before = "S"
    if third_person and i and words[i - 1] == "this":
        return "Z"
    odds = verb_odds(words[i]) + _AFTER.get(after, 0) + (2 if adverb else 0)
    odds += (_BEFORE_THIRD if third_person else _BEFORE_BASE).get(before, 0)
    if (third_person or before == "T") and after in "NSAnsg":
        odds += _OBJECT_AFTER
    if past and before in "NSPA" and not is_noun_first(words[i]):
        odds += 3
    if before == "&" and i > 1 and tags[i - 2] in "VZ":
        odds += 3
    if before == "K" and words[i - 1] == "that" and i > 1 and tags[i - 2] in "NSA,":
        odds += 3
    if before in "NSPAL" and abs(odds) < 2 * _CLAUSE:
        behind = "".join(tags[:i])
        start = len(behind.rstrip("NJAP"))
        if third_person and start and words[start - 1] in _SINGULAR_DETERMINERS:
            return "Z"
        has_verb = _FINITE_BEHIND.search(behind) or _FINITE_AHEAD.match(classes, i + 1)
        odds += -_CLAUSE if has_verb or classes[-2] != "." else _CLAUSE
    if past:
        return "E" if odds > 0 or before in "BH" else "N"
    if third_person:
        return "Z" if odds > 0 else "S"
    return "V" if odds > 0 else "N"


def _adjective_or_noun(classes: str, i: int, before: str, rarely: bool = False) -> str:
    after = classes[i + 1]
    if after in _STARTS_PHRASE or before in "BR":
        return "J"
    if (after in "&," and classes[i + 2] in "Jjk") or (after in "geQ" and classes[i + 2] in "NSns"):
        return "J"
    return "N" if before in ("DJ'Q" if rarely else "DJ'FNQ") or after in "BZ" else "J"


def _gerund(word: str, before: str, after: str) -> str:
    if before in "BUO" or after in "DOQtKC":
        return "G"
    if before in ",&^" and after in ",&.:$(":
        return "N"
    nominal = is_noun_first(word)
    if after in _STARTS_PHRASE:
        if before in "DJ'Q":
            return "N" if nominal else "J"
        return "N" if nominal and before != "S" and after in "NSns" else "G"
    if nominal or after in "FBZ" or before in "DJ'":
        return "N"
    return "N" if before in "NAFI" and after in ".,;:()$&" else "G"


def _with_a_verb(words: list[str], tags: list[str], classes: str) -> list[str]:
    """A sentence has a verb. If none was found, it is the likeliest that agrees with a subject."""
    found = "".join(tags)
    if not found.endswith(".") or _VERB.search(found):
        return tags
    options = [
        (verb_odds(words[i]) + _AFTER.get(classes[i + 1], 0), i)
        for i in range(1, len(found))
        if classes[i] in "ns" and found[i - 1] in "NSPALC),"
        if (found[i - 1] != "S" if classes[i] == "s" else re.search("[S&]", found[:i]))
    ]
    odds, i = max(options, default=(_UNLIKELY, 0))
    if odds > _UNLIKELY:
        tags[i] = "Z" if classes[i] == "s" else "V"
    return tags


def _mend(tags: list[str]) -> str:
    """What the lexicon has only as a verb or an adjective is a noun where only a noun can be."""
    text = "".join(tags)
    text = re.sub(r"(?<=[JF])V(?![DO])|(?<=D)V(?=[NSFBZ.,])", "N", text)
    return re.sub(r"(?<=[JF'])Z(?![DO])", "S", text)
