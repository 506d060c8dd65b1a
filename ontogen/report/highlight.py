"""Finding concepts' labels in a quoted sentence, whatever their case, number or spelling."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from ontogen.text.keys import word_key

Part = tuple[str, str]
"""A stretch of a sentence, and the role of the concept that it names, or "" for none."""

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+[+#]*")
# What `key` passes over in a label.
_SILENT = re.compile(r"(?<=\w)['’]s\b|(?<=\bof )(?:the|an?)\b", re.IGNORECASE)
# A stop and a space end a sentence, except after a word as short as "St".
_JOINT = re.compile(r"[\s_'’&()‐‑–-]*|[/.,]|(?<!\w{3})\. ")


def highlight(sentence: str, labels: Mapping[str, Iterable[str]]) -> list[Part]:
    """Cut a sentence into parts, given the labels for each role. The longest label wins."""
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for role, names in labels.items():
        for name in names:
            if words := _WORD.findall(_muted(name)):
                phrases.setdefault(word_key(words[0]), []).append((words, role))
    muted = _muted(sentence)
    tokens = list(_WORD.finditer(muted))
    parts, done = [], 0
    for index, token in enumerate(tokens):
        found = [
            (tokens[index + len(words) - 1].end(), role)
            for words, role in phrases.get(word_key(token[0]), ())
            if token.start() >= done and _spells(tokens[index : index + len(words)], words, muted)
        ]
        if found:
            end, role = max(found)
            parts += [(sentence[done : token.start()], ""), (sentence[token.start() : end], role)]
            done = end
    return [part for part in (*parts, (sentence[done:], "")) if part[0]]


def _muted(text: str) -> str:
    return _SILENT.sub(lambda match: " " * len(match[0]), text)


def _spells(tokens: list[re.Match[str]], words: list[str], sentence: str) -> bool:
    if len(tokens) < len(words):
        return False
    if len(words) == 1:  # the acronym "AS" is not the word "as"
        return not words[0].isupper() or tokens[0][0].startswith(words[0])
    joined = (_JOINT.fullmatch(sentence, a.end(), b.start()) for a, b in pairwise(tokens))
    same = (word_key(t[0]) == word_key(word) for t, word in zip(tokens, words, strict=True))
    return all(same) and all(joined)
