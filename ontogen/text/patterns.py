"""Sentence patterns, one a line, in the notation of `skeleton.compile_pattern`.

The is-a patterns start from Hearst (1992). In each, `source` is the child, the part or the
subject, and `target` the parent, the whole or the object.
"""

from __future__ import annotations

from ontogen.records import IS_A, PART_OF
from ontogen.text.lexicon import word_set

ACRONYM = "acronym"
DEFINITION = "definition"
VERB = "verb"

PATTERNS = (
    (IS_A, "such as", "{target} () ,|(|—|-? such_as {source*}"),
    (IS_A, "such as", "such {target::S} as {source*}"),
    (IS_A, "such as", "{target::S} ,|( e.g.|eg|for_example ,? {source*}"),
    (IS_A, "like", "{target:_oc:S} ,? like {source*}"),
    (IS_A, "and other", "{source*} ,? and|or|as_well_as {target:o:}"),
    (IS_A, "including", "{target} () ,|(|—? including {source*}"),
    (IS_A, "including", "{target::S} ,|( especially|particularly|notably|namely {source*} $"),
    (IS_A, "including", "^ {target} () ~ include :? {source*}"),
    (IS_A, "is a", "^ {source:_atc:NP} () is|was ~ {target:a:N}"),
    (IS_A, "is a", "^ {source*:_at:} () are ~ {target:_c:S} $"),
    (IS_A, "is a", "^ {source:_at:NP} () is|was ~ one_of {target:t:S}"),
    (IS_A, "is a", "{source:_at:} () ,? which_is ~ {target:a:N}"),
    (IS_A, "is the", "^ {source:_at:N} () is ~ {target:t:N}"),
    (IS_A, "apposition", "{source:_t:} () ,|( {target:a:N} $"),
    (IS_A, "apposition", "{target:a:N} , {source:_t:NP} () ,|."),
    (IS_A, "called", "{target:_aoc:} ,? called|termed|known_as|referred_to_as {source*}"),
    (IS_A, "list", "{target:c:S} :|(|—|are {source*} $"),
    (IS_A, "aside", "{target:_to:S} :|( {source*} )|."),
    (IS_A, "list", "{target:tc:S} {source*:_:} $"),
    (IS_A, "named", "{target:_ta:N} {source:_:P}"),
    (PART_OF, "is part of", "^ {source*:_at:} () is|are|form|forms ~ {target:_:}"),
    (PART_OF, "consists of", "^ {target} () ~ consists_of|consist_of|comprises {source*}"),
    (PART_OF, "consists of", "^ {target} () is|are ~ composed_of|made_up_of|formed_by {source*}"),
    (PART_OF, "consists of", "{target} ,? which ~ consists_of|is_composed_of|comprises {source*}"),
    (PART_OF, "divided into", "^ {target} () <M>? <B> ~ divided_into|subdivided_into {source*}"),
    (PART_OF, "contains", "^ {target:ta:N} () ~ contains|includes|has {source*}"),
    (PART_OF, "forms", "^ {source*:t:} () ~ form|forms|make_up|makes_up|constitute {target:t:N}"),
    (DEFINITION, "defined as", "^^ {source:_at:} () is|are ~ defined_as"),
    (DEFINITION, "refers to", "^^ {source:_at:} () refers_to|refer_to"),
    (DEFINITION, "is a", "^^ {source:_at:N} () is {target:at:N}"),
    (DEFINITION, "is a", "^^ {source:_t:S} () are {target:_t:S}"),
    (DEFINITION, "is called", "^^ {target:_at:} ... is|are called|termed|known_as {source} () ."),
    (VERB, "active", "^ {source:_at:} () ~ <verb> {target*:_at:}"),
    (VERB, "active", "{source:_at:} , which ~ <verb> {target*:_at:}"),
    (VERB, "passive", "^ {target*:_at:} () <B> ~ <verb> by {source:_at:}"),
    (VERB, "passive", "{target:_at:} <verb> by {source:_at:} $"),
)
"""The relation, the rule that evidence names, and the template."""

KIND_NOUNS = word_set("type kind sort class category form variety example species subtype subclass")
""""A type of drug" is a drug."""
GROUP_NOUNS = word_set(
    "number range group family set series lot array host list collection pair couple majority "
    "handful spectrum"
)
""""A range of drugs" is drugs."""
PART_NOUNS = word_set(
    "part portion component region segment section division subdivision layer constituent "
    "piece compartment subunit"
)
""""A portion of the stem" says part-of, not is-a."""
HEDGES = word_set(
    "if whether unless may might could would not no never neither nor cannot possibly perhaps "
    "probably presumably suggest suggests suggested suggesting suppose assume imagine hypothesis "
    "hypothesized hypothesised unclear unknown"
)
"""After one of these a sentence does not assert what its verb says."""
