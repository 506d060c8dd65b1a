"""What concepts are called in a page's address and in a decisions file."""

from __future__ import annotations

from collections import Counter

from ontogen.iris import last_part
from ontogen.ontology import Ontology
from ontogen.text.keys import key


def addresses(ontology: Ontology) -> dict[str, str]:
    """For each IRI its last part. Where namespaces share one, the later ones get "~2" and so on."""
    iris = [concept.iri for concept in (*ontology.concepts, *ontology.retired)]
    uses: Counter[str] = Counter()
    found = {}
    for iri in sorted(iris, key=lambda iri: (not iri.startswith(ontology.base), iri)):
        part = last_part(iri)
        uses[part] += 1
        found[iri] = part if part and uses[part] == 1 else f"{part}~{uses[part]}"
    return found


class Names:
    """The names in a decisions file and the live concepts that they stand for."""

    def __init__(self, ontology: Ontology) -> None:
        self._iris = {concept.iri: concept.iri for concept in ontology.concepts}
        self._iris |= {
            concept.iri: concept.replaced_by
            for concept in ontology.retired
            if concept.replaced_by and concept.replaced_by in self._iris
        }
        self._owners: dict[str, dict[str, None]] = {}
        preferred = [(concept.label, concept.iri) for concept in ontology.concepts]
        others = [(label, c.iri) for c in ontology.concepts for label in c.alt_labels]
        for label, iri in (*preferred, *others):
            self._iris.setdefault(label, iri)
            self._owners.setdefault(key(label), {})[iri] = None
        # A label that a rename gave would name nothing once that rename is replaced.
        self._names = {iri: label for label, iri in preferred} | {
            renamed: decision.concept
            for decision in ontology.decisions
            if decision.action == "rename" and (renamed := self.iri_of(decision.concept))
        }

    def iri_of(self, name: str) -> str | None:
        """The concept that a cell names, if it is still there."""
        return self._iris.get(name) or next(iter(self._owners.get(key(name), ())), None)

    def name_of(self, iri: str) -> str:
        """A label, which reads well and outlives a change of base IRI, unless it is ambiguous."""
        name = self._names[iri]
        is_plain = name.isprintable() and name == name.strip() and bool(key(name))
        return name if is_plain and len(self._owners.get(key(name), ())) == 1 else iri
