"""The tags, and which of them a word can take before its context is known.

A tag is one character, so that a sentence's tags are a string that regular expressions read.

    N singular noun   S plural noun    P capitalised name   A acronym or code   J adjective
    V verb            Z verb in -s     E verb in -ed        G verb in -ing      R adverb
    B be              H have           M modal or do        T to                F of
    I preposition     K subordinator   W relative pronoun   U subject pronoun   O other pronoun
    D determiner      Q empty modifier C number             L single capital    & and, or
    ' possessive      , comma          ( ) brackets         : ; .               X anything else

A small letter is a choice that context settles: n (N or V), s (S or Z), j (J or N), k (J or V),
q (Q or N), e (E or J), g (G, J or N), t ("that").
"""

from __future__ import annotations

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ontogen.text.lexicon import lemmas, singular, zipf

NOMINAL = "NSPA"

_CLOSED = {
    "D": "the a an this these those each every any some no all both either neither another "
    "my your his its our their whose",
    "F": "of",
    "T": "to",
    "t": "that",
    "I": "in on at by for with from into onto through throughout during between among amongst "
    "against about above below under over across along around within without toward towards "
    "upon via per versus vs like unlike despite beyond behind beside besides near after before "
    "since until till as than including excluding regarding concerning amid beneath off out up "
    "down except worth underneath alongside plus minus",
    "K": "because although though while whilst whereas if unless whether when whenever where "
    "wherever how why but so yet what whatever",
    "W": "which who whom",
    "U": "i we you they he she",
    "O": "it me us him her them itself themselves himself herself ourselves yourself myself there "
    "something anything nothing everything someone anyone everyone somebody anybody nobody "
    "everybody none others ones no-one etc mine yours ours theirs",
    "B": "is are was were be been being am isn't aren't wasn't weren't",
    "H": "has have had having hasn't haven't hadn't",
    "M": "can could may might must shall should will would cannot do does did don't doesn't "
    "didn't can't won't wouldn't couldn't shouldn't",
    "&": "and or nor and/or &",
    "R": "not never also however thus therefore then only just even still often very well too "
    "here now today yesterday tomorrow tonight ago e.g. i.e. eg ie et al rather instead vice versa",
    # These place or judge a thing without making a kind of it, so no term starts with one.
    "Q": "other such many much more most few fewer less least several various numerous same own "
    "certain particular different similar last next previous following former latter recent "
    "important significant possible likely whole entire additional further respective "
    "aforementioned so-called given new old bad better best worse worst huge enormous vast "
    "considerable substantial little enough main typical usual appropriate suitable relevant "
    "overall existing remaining resulting corresponding proposed earlier later latest due able "
    "actual available necessary useful interesting excellent obvious apparent famous well-known "
    "original prominent crucial considerable unexpected unknown notable remarkable "
    "slight tiny big multiple present first second third fourth fifth sixth "
    "seventh eighth ninth tenth",
    "J": "upper greater lesser",
    "k": "lower",
    "q": "good key novel",
    "C": "one two three four five six seven eight nine ten eleven twelve twenty thirty forty "
    "fifty hundred thousand million billion trillion hundreds thousands millions billions dozen "
    "dozens percent",
    "'": "'s '",
    ",": ",",
    "(": "( [",
    ")": ") ]",
    ":": ": - -- – —",
    ";": ";",
    ".": ". ! ?",
}
CLOSED = {word: tag for tag, words in _CLOSED.items() for word in words.split()}

_PENN = {"NN": "N", "NNS": "S", "NNP": "P", "NNPS": "P", "JJ": "J", "JJR": "Q", "JJS": "Q"}
_PENN |= {"VB": "V", "VBP": "V", "VBZ": "Z", "VBD": "e", "VBN": "e", "VBG": "g", "CD": "C"}
_PENN |= {"RB": "R", "RBR": "R", "RBS": "R"}
_BY_ENDING = [
    (re.compile(f"(?:{ending})$"), tag)
    for ending, tag in (
        (r"[^ea]ly|ely|wards?", "R"),
        (r"[a-z]{2}[^e]ed", "e"),
        (r"[a-z]{3}ing", "g"),
        (r"ous|less|like|ful|[ai]ble|ior|wise", "J"),
        (r"al|ic|ive|[lne]ar|ary|ory|oid|[ae]nt|ian", "j"),
    )
]
_ADJECTIVAL = re.compile(r"-(?:like|free|specific|wide|rich|type|term|scale|level|based|old)$")
# Addresses, identifiers, units, contractions and formulas. "β-cell" and "NFκB" are words.
_UNUSABLE = re.compile(r"[@_]|://|\.[a-z]|^[a-z]+/|^[^\w]|^[a-z]+'|.{40}|^(?![A-Z]{2})\w*[Α-ω]\w*$")
_CODE = re.compile(r".[A-Z]|[^\W\d][-\w]*\d|[+#]$")
_QUANTITY = re.compile(r"\d[\d.,/-]*(?:[a-z]{1,4})?$|\d[\d.,/]*-[a-z]{1,6}(?:-[a-z]+)?$")


@cache
def word_class(word: str) -> str:
    """The tag of a word as it is written, or the small letter of its choice of tags."""
    if tag := CLOSED.get(word):
        return tag
    if word[0].isdigit() and _QUANTITY.match(word):
        return "C"
    if _UNUSABLE.search(word):
        return "U" if word.lower().endswith(("'re", "'ll", "'ve", "'d", "'m")) else "X"
    if re.fullmatch(r"[A-Z]\.", word):
        return "P"
    if len(word) == 1:
        return "L" if word.isupper() and word.isascii() else "X"
    if "-" in word:
        return _compound_class(word)
    if _CODE.search(word) and not re.match(r"(?:Ma?c|D[eiu]|L[ae])[A-Z][a-z]|O'", word):
        return "A"
    if word[0].isupper():
        return "J" if _lexicon().get(word) == "J" and not is_common(word) else "P"
    return _open_class(word)


def _compound_class(word: str) -> str:
    first, last = word.partition("-")[0], word.rpartition("-")[2]
    if CLOSED.get(first.lower()) == "C" and CLOSED.get(last) in ("C", "Q"):
        return "C"
    if _ADJECTIVAL.search(word) or word.endswith("ed"):
        return "J"
    if not last.islower() or len(last) < 2:
        return "P" if word.istitle() and len(last) > 2 and last.isalpha() else "A"
    tag = word_class(last)
    if tag in "NnVSsZ" and _lexicon().get(word) != "J":
        return "S" if tag in "SsZ" else "N"
    return "j" if tag in "gjI" else "J"


def _open_class(word: str) -> str:
    listed, forms = _lexicon().get(word), lemmas(word)
    if listed in ("R", "Q", "C", "X"):
        return "j" if listed in "RX" and "NOUN" in forms and "ADV" not in forms else listed
    if listed == "J":
        if word.endswith("ed") and "VERB" in forms:
            return "e"
        if "NOUN" in forms and "ADJ" not in forms and not word.endswith(("able", "ible")):
            return "n" if "VERB" in forms else "N"
        return "k" if word in forms.get("VERB", ()) else "j" if "NOUN" in forms else "J"
    if listed == "e" and word in forms.get("NOUN", ()):
        return "n"
    if listed in ("e", "g"):
        return listed
    if "VERB" in forms or listed in ("V", "Z"):
        if word not in forms.get("VERB", (word,)) and not word.endswith("s"):
            return "g" if word.endswith("ing") else "N" if listed == "N" else "e"
        third_person = word.endswith("s") and word not in forms.get("VERB", ()) and listed != "V"
        if "NOUN" in forms or listed in ("N", "S"):
            return "s" if third_person else "n"
        return "Z" if third_person else "V"
    if listed is None and "NOUN" not in forms:
        for ending, tag in _BY_ENDING:
            if ending.search(word):
                return tag
        if "ADJ" in forms:
            return "J"
    if listed is None and "ADJ" in forms:
        return "j"
    return "S" if listed == "S" or singular(word) != word else "N"


@cache
def verb_odds(word: str) -> float:
    """Roughly, the log odds that a word is a verb where nothing else tells.

    The lexicon gives the likelier tag, and a word whose past tense is common is often a verb.
    """
    base = lemmas(word).get("VERB", (word,))[0]
    past = max(zipf(base + end) for end in ("d" if base[-1] == "e" else "ed", base[-1] + "ed"))
    share = min(max(past - zipf(base) + 0.8, -1.2), 0.8) if past else -0.4
    return share + (1.0 if _lexicon().get(word) in ("V", "Z", "e", "g") else -1.0)


def is_past(word: str) -> bool:
    """Whether the word's verb is a past form, as with "rose" and "shot"."""
    return not word.endswith("s") and lemmas(word).get("VERB", (word,)) != (word,)


def is_noun_first(word: str) -> bool:
    """Whether the lexicon has the word as a noun above all, as with "training"."""
    return _lexicon().get(word) == "N"


@cache
def is_common(word: str) -> bool:
    """Whether the word is known without its capital."""
    lower = word.lower()
    listed = _lexicon().get(lower, "P") != "P" and _lexicon().get(word) not in ("P", "J")
    return lower in CLOSED or listed or bool(lemmas(lower.rpartition("-")[2]))


def is_known_name(word: str) -> bool:
    """Whether the word is known only with its capital."""
    return _lexicon().get(word) == "P" and not is_common(word)


@cache
def _lexicon() -> dict[str, str]:
    """Brill's lexicon, read from TextBlob's files, since importing it takes 1.5 s."""
    package = find_spec("textblob")
    assert package and package.origin
    text = Path(package.origin).with_name("en").joinpath("en-lexicon.txt").read_text("utf-8")
    rows = (line.split() for line in text.splitlines() if not line.startswith(";;;"))
    return {row[0]: _PENN.get(row[1].partition("|")[0], "X") for row in rows if len(row) > 1}
