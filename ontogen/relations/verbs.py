"""Verbs that join concepts again and again, as relations between them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from ontogen.concepts.usage import Usage
from ontogen.hierarchy.heads import is_junk_drawer
from ontogen.hierarchy.weighing import CERTAIN, QUOTATIONS
from ontogen.records import Link
from ontogen.text.lexicon import word_set
from ontogen.text.patterns import VERB

MIN_SENTENCES = 2
"""A verb that joins concepts in fewer sentences is no relation of the field."""
DOUBT = 0.2
"""The chance that one sentence is misread. An everyday word at either end adds to it."""
EVERYDAY = 4.3

EMPTY_VERBS = word_set(
    # Light verbs, verbs of saying and finding, those that need a further complement, and those
    # that is-a and part-of already stand for.
    "be have do make take get give go come put set keep let play run use see look find show say "
    "tell call mean seem appear become remain need want try begin start continue tend involve "
    "include exclude contain comprise consist constitute form represent refer suggest indicate "
    "reveal demonstrate report describe note observe confirm study examine investigate assess "
    "evaluate compare consider discuss explain illustrate present exhibit display identify define "
    "allow enable help permit offer provide bring lead hold turn leave follow accompany occur "
    "result undergo experience face serve act think know believe argue expect ask add name term "
    "associate relate stem characterize work perform receive develop reach"
)


def verb_links(usage: Usage, floor: float) -> Iterator[Link]:
    """Active and passive sentences give the same statement."""
    said: defaultdict[tuple[int, str, int], dict[int, str]] = defaultdict(dict)
    for found in usage.index.found(VERB):
        verb = found.relation.partition(":")[2]
        source, target = usage.at(found.source), usage.at(found.target)
        if source is None or target is None or source == target or not found.sure:
            continue
        empty = verb.split()[0] in EMPTY_VERBS and verb != "lead to"
        if not (empty or any(is_junk_drawer(usage.keys[end][0]) for end in (source, target))):
            said[source, verb, target][found.sentence] = found.rule
    uses = Counter(verb for verb, _ in {(v, s) for (_, v, _), rules in said.items() for s in rules})
    for (source, verb, target), rules in said.items():
        everyday = sum(usage.commonness[end] > EVERYDAY for end in (source, target))
        confidence = round(min(1 - (DOUBT + 0.15 * everyday) ** len(rules), CERTAIN), 2)
        if uses[verb] >= MIN_SENTENCES and confidence >= floor:
            quoted = list(rules.items())[:QUOTATIONS]
            evidence = tuple(usage.quote(f"{voice} verb", sentence) for sentence, voice in quoted)
            ends = usage.concepts[source].iri, usage.concepts[target].iri
            yield Link(*ends, _third_person(verb), float(confidence), evidence)


def _third_person(verb: str) -> str:
    """ "bind to" gives "binds to"."""
    from lemminflect import getInflection

    base, *particle = verb.split()
    return " ".join((getInflection(base, "VBZ")[0], *particle))
