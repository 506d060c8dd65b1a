"""Small builds, and their results as plain sets of labels."""

import ontogen


def learn(*texts, **settings):
    return ontogen.build(list(texts), **{"iterations": 20, "cache": False, **settings})


def labels(ontology):
    return {concept.label for concept in ontology.concepts}


def pairs(ontology, relation="is-a"):
    label = {concept.iri: concept.label for concept in ontology.concepts}
    return {(label[x.source], label[x.target]) for x in ontology.links if x.relation == relation}


def link_between(ontology, source, target):
    ends = ontology.concept(source).iri, ontology.concept(target).iri
    return next(link for link in ontology.links if (link.source, link.target) == ends)
