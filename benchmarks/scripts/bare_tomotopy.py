"""The least that the method needs: 50 topics, 300 iterations, one worker. Takes a JSONL file."""

import json
import re
import sys
from pathlib import Path

import tomotopy
from Stemmer import Stemmer

from ontogen.text.word_classes import CLOSED

stem = Stemmer("english").stemWords
model = tomotopy.LDAModel(k=50, seed=0)
with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    for line in lines:
        words = re.findall(r"[a-z]{2,}", json.loads(line)["text"].lower())
        model.add_doc(stem([word for word in words if word not in CLOSED]))
model.train(300, workers=1)
print([word for word, _ in model.get_topic_words(0)])
