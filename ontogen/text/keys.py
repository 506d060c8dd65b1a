"""The form in which labels are compared: no case, hyphens, plurals or British spellings."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from ontogen.text.lexicon import singular

_WORD = re.compile(r"(?:[^\W_]|(?<=\d)[.,](?=\d)|(?<=\w)[&/](?=\w))+[+#]*|[^\w\s.,'’()‐‑–-]")
_POSSESSIVE = re.compile(r"(?<=\w)['’][sS]\b")
_ARTICLES = {"the", "a", "an"}

# Each rule asks for enough of the word to spare its look-alikes: "hour", "prise", "poet".
_AMERICAN = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (
            r"(?<=[a-z]{2})(?<!\bfl)(?<!\bsc)(?<!\bde)(?<!cont)our(?=$|al|ed|ing|ite|abl|less|h)",
            "or",
        ),
        (r"(?<=[a-z]{3}[ln]|[a-z]{3}[rtmgd])is(?=e[dr]?$|ing$|ation)", "iz"),
        (r"(?<=[a-z]{2}l)ys(?=e[dr]?$|ing$)", "yz"),
        (r"(?<=[a-z]{2}[tb])re$", "er"),
        (r"(?<=[a-z])ae(?=[mdstcv][a-z]{2})|(?<=h)ae(?=m)|^ae(?=[ts])", "e"),
        (r"^oe(?=[ds])|(?<=f)oe(?=t)|(?<=rrh|apn|spn)oe(?=a)|(?<=c)oe(?=lia)", "e"),
        (r"(?<=def|off|lic|ret)ence$", "ense"),
        (r"(?<=[a-z]{3})ogue$", "og"),
        (r"(?<=[a-z]{3}[ae])ll(?=ing$|ed$|er$|or$)", "l"),
        (r"gramme$", "gram"),
        (r"sulph", "sulf"),
        (r"^leuco", "leuko"),
    )
]
_IRREGULAR_SPELLINGS = {
    "ageing": "aging",
    "aeroplane": "airplane",
    "aluminium": "aluminum",
    "grey": "gray",
    "jewellery": "jewelry",
    "judgement": "judgment",
    "manoeuvre": "maneuver",
    "mould": "mold",
    "plough": "plow",
    "sceptic": "skeptic",
    "tyre": "tire",
}


@cache
def word_key(word: str) -> str:
    """One word as it is compared. Capitals spare "AIDS" from becoming "aid"."""
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word)
        word = "".join(part for part in parts if not unicodedata.combining(part))
    folded = word.lower() if word.isupper() else singular(word).lower()
    if len(folded) < 4:
        return folded
    for pattern, spelling in _AMERICAN:
        folded = pattern.sub(spelling, folded)
    return _IRREGULAR_SPELLINGS.get(folded, folded)


def words(text: str) -> list[str]:
    """The words of a label or a text, as `key` splits them."""
    text = unicodedata.normalize("NFC", text)
    return _WORD.findall(_POSSESSIVE.sub("", text).replace("_", " "))


@lru_cache(maxsize=1 << 18)
def key(label: str) -> str:
    """Two labels with the same key name the same concept.

    "Tumour-cells" and "tumor cell" agree, as do "head of the femur" and "head of femur".
    "C", "C++" and "C#" do not.
    """
    keys = [word_key(word) for word in words(label)]
    if "of" in keys:
        keys = [w for i, w in enumerate(keys) if not (w in _ARTICLES and keys[i - 1] == "of")]
    return " ".join(keys)
