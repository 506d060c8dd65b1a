"""spaCy's 2,000 commonest noun chunks, each under its head. Takes a JSONL file."""

import json
import sys
from collections import Counter
from pathlib import Path

import spacy

language = spacy.load("en_core_web_sm", exclude=["ner"])
counts: Counter[tuple[str, ...]] = Counter()
with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    for document in language.pipe((json.loads(line)["text"] for line in lines), batch_size=16):
        for chunk in document.noun_chunks:
            if words := [w.lemma_.lower() for w in chunk if w.is_alpha and not w.is_stop]:
                counts[tuple(words)] += 1
terms = dict(counts.most_common(2000))
for term in terms:
    parent = next((term[i:] for i in range(1, len(term)) if term[i:] in terms), ())
    print(" ".join(term), " ".join(parent), sep="\t")
