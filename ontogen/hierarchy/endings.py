"""Word endings, learned from the corpus: where lipase and amylase are enzymes, so is lactase."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.clues import Clue
from ontogen.hierarchy.statements import stated

RULE = "word ending"
MIN_EXAMPLES = 3
MIN_AGREEMENT = 0.6
"""Of the words with the ending whose kind the text states, the share with this kind."""
EVERYDAY = 3.3
"""Coined words follow their endings. Above this Zipf frequency, words do not."""
_LENGTHS = (6, 5, 4, 3)


def word_endings(usage: Usage) -> Iterator[Clue]:
    """A rare word under the parent that sentences give to most words with its ending."""
    coined = {
        concept: keys[0]
        for concept, keys in enumerate(usage.keys)
        if keys[0].isalpha() and len(keys[0]) > 6 and usage.commonness[concept] < EVERYDAY
        if usage.concepts[concept].label.islower()
    }
    parents: defaultdict[int, set[int]] = defaultdict(set)
    for child, parent, found in stated(usage):
        if found.sure and child in coined:
            parents[child].add(parent)
    families: defaultdict[str, list[int]] = defaultdict(list)
    for concept, word in coined.items():
        for length in _LENGTHS:
            families[word[-length:]].append(concept)
    proposed = set()
    for ending, members in sorted(families.items(), key=lambda item: (-len(item[0]), item[0])):
        known = [member for member in members if member in parents]
        votes = Counter(parent for member in known for parent in sorted(parents[member]))
        for parent, count in votes.items():
            # Three letters are often shared by chance ("overtone", "trombone").
            enough = MIN_EXAMPLES * (2 if len(ending) < 4 else 1)
            if count < max(enough, MIN_AGREEMENT * len(known)):
                continue
            if usage.keys[parent][0].endswith(ending):
                continue  # a thermoreceptor is a receptor for its head, which "descriptor" lacks
            examples = [usage.concepts[m].label for m in known if parent in parents[m]]
            detail = f"the text says so of other words in -{ending}: {', '.join(examples[:4])}"
            for member in members:
                if (member, parent) not in proposed:
                    proposed.add((member, parent))
                    yield Clue(
                        member, parent, RULE, RULE, detail, strength=count / (len(known) + 1)
                    )
