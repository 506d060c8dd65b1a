"""A build in which the test says what the corpus yields, so that only curation is at work."""

from dataclasses import replace

from ontogen.curation.concepts import curate_concepts
from ontogen.curation.finish import finish
from ontogen.curation.guidance import Guidance
from ontogen.curation.links import curate_links
from ontogen.hierarchy.removal import without_concepts
from ontogen.iris import mint
from ontogen.ontology import Ontology
from ontogen.records import IS_A, Concept, Decision, Definition, Evidence, Link, Run
from ontogen.text.keys import key

# Best first. Alternative labels follow a bar. The budget ends after "heart".
TERMS = (
    *("organ", "bone|bones", "long bone", "femur", "thigh bone", "skeleton", "muscle"),
    *("central nervous system|CNS", "figure", "heart", "rib", "gland", "tendon"),
)
BUDGET = 10
CANDIDATES = 12
LINKS = (
    ("bone", "organ"),
    ("long bone", "bone"),
    ("femur", "long bone"),
    ("thigh bone", "bone"),
    ("heart", "muscle"),
    ("rib", "bone"),
    ("bone", "skeleton", "part-of"),
    ("thigh bone", "muscle", "related"),
    ("muscle", "bone", "pulls"),
)
FEMUR = Definition("The femur is the bone of the thigh.", 0.8, Evidence("is a", document="d1"))


def rows(*lines):
    cells = (line.split(",") for line in lines)
    return tuple(Decision(*row, origin=f"d.csv, row {n}") for n, row in enumerate(cells, 2))


def rebuild(*lines, terms=TERMS, links=LINKS, budget=BUDGET, settings=(), **given):
    guidance = Guidance(**{"decisions": rows(*lines), **given})
    base = guidance.base(None)
    corpus = []
    for rank, term in enumerate(terms):
        label, *others = term.split("|")
        corpus.append(Concept(mint(base, label), label, tuple(others), score=1 / (rank + 1)))
    known = {key(label): concept for concept in corpus for label in concept.labels}
    curated = curate_concepts(corpus[:CANDIDATES], lambda x: known.get(key(x)), guidance, base)

    iris = {key(label): c.iri for c in reversed(curated.concepts) for label in c.labels}
    ends = [(iris.get(key(a)), iris.get(key(b)), *(how or [IS_A])) for a, b, *how in links]
    proposed = [
        Link(*x, 0.8, (Evidence("test"),)) for x in dict.fromkeys(ends) if all(x) and x[0] != x[1]
    ]
    decided = curate_links(proposed, curated, guidance)
    left = [c for c in curated.concepts if c.iri not in curated.rejected]
    kept = left[:budget] + [c for c in left[budget:] if c.iri in curated.pinned]
    ontology = Ontology(
        base=base,
        concepts=tuple(replace(c, definition=FEMUR) if "femur" in c.labels else c for c in kept),
        links=tuple(without_concepts(decided, {c.iri for c in left} - {c.iri for c in kept})),
        run=Run("0.1.0", settings),
    )
    return finish(ontology, curated, guidance)


def labels(ontology):
    return {concept.label for concept in ontology.concepts}


def parents(ontology, name):
    return {parent.label for parent in ontology.parents(name)}


def said(ontology):
    label = {concept.iri: concept.label for concept in ontology.concepts}
    return {(label[x.source], x.relation, label[x.target]) for x in ontology.links}


EVERY_KIND = (
    "reject,figure",
    "reject,long bone",
    "reject,heart,muscle",
    "accept,tendon",
    "accept,heart,organ,,agreed",
    "accept,gland,muscle,related",
    "accept,heart,skeleton,broader",
    "add,sesamoid bone,bone",
    "rename,sesamoid bone,sesamoid",
    "label,heart,cor",
    "rename,muscle,muscle organ",
    "move,rib,organ",
    "merge,thigh bone,femur",
    "split,central nervous system,CNS",
    "define,heart,A pump.",
    "reject,bone,skeleton,part-of",
)
