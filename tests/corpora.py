"""Small corpora for tests of the whole build."""

import json
import random
import sys

from ontogen import Document
from tests.support import ROOT

COMMAND = (sys.executable, "-m", "ontogen")
DEMO = ROOT / "ontogen" / "demo" / "corpus.jsonl"
THEMES = (
    ("violin", "cello", "piano", "trumpet", "concert", "orchestra"),
    ("tomato", "onion", "pepper", "soup", "kitchen", "salad"),
)
QUICK = {"topics": 2, "iterations": 30}


def themed(count, sentences=4):
    """Documents on music and on cooking in turn."""
    chance = random.Random(0)
    shape = "The {} {} is near the {} and the {}."
    return [
        Document(
            str(number),
            " ".join(shape.format(*chance.sample(THEMES[number % 2], 4)) for _ in range(sentences)),
        )
        for number in range(count)
    ]


def write_jsonl(path, documents):
    path.write_text("".join(json.dumps({"id": d.id, "text": d.text}) + "\n" for d in documents))
    return path
