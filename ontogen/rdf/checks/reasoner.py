"""HermiT, through owlready2."""

from __future__ import annotations

import io
import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import redirect_stderr

import owlready2
from pyoxigraph import NamedNode, Triple

from ontogen.errors import ServiceError
from ontogen.rdf.checks.subject import Subject
from ontogen.rdf.syntax import excerpt, n_triples
from ontogen.rdf.terms import OWL, RDFS

# owlready2 obeys its own annotations, one of which imports a Python module.
_OWLREADY = "http://www.lesfleursdunormal.fr/"

_log = logging.getLogger("ontogen")


def contradictions(file: Subject) -> Iterator[tuple[str, str]]:
    """The code and message of an inconsistency, or of each class that can have no member."""
    if not shutil.which(owlready2.JAVA_EXE):
        raise ServiceError(
            "--reasoner needs Java, and there is no `java` on the PATH. "
            "Install a Java runtime, or leave out --reasoner."
        )
    if file.pairs(OWL.imports):
        _log.warning("Imports are not fetched, so the reasoner sees this file alone.")
    world = owlready2.World()
    try:
        # owlready2 cannot read Turtle.
        data = io.BytesIO(n_triples(_logical(file)))
        with redirect_stderr(io.StringIO()):  # it prints remarks on its own Python classes
            world.get_ontology("urn:ontogen:checked#").load(fileobj=data, format="ntriples")
            owlready2.sync_reasoner_hermit(world, debug=0, ignore_unsupported_datatypes=True)
            empty = [entity.iri for entity in world.inconsistent_classes()]
    except owlready2.OwlReadyInconsistentOntologyError:
        yield "inconsistent", "HermiT finds that the statements contradict each other."
    except (owlready2.OwlReadyError, TypeError, ValueError, RecursionError) as error:
        reason = re.search(r"(?:Exception|Error): (.+)", str(error))
        raise ServiceError(
            f"The reasoner could not finish: {excerpt(reason[1] if reason else error)}. "
            "Mend what `ontogen check` finds without --reasoner, and try again."
        ) from error
    else:
        for node in {NamedNode(iri) for iri in empty} - {OWL.Nothing}:
            yield "unsatisfiable", f"HermiT finds that {file.name(node)} can have no member."
    finally:
        world.close()


def _logical(file: Subject) -> Iterator[Triple]:
    """The statements that bear on reasoning, and none that would fetch or run anything."""
    skipped = {OWL.imports, RDFS.label, RDFS.comment, *file.instances(OWL.AnnotationProperty)}
    annotations = file.instances(OWL.Axiom) | file.instances(OWL.Ontology)
    for triple in file.triples:
        if triple.predicate in skipped or triple.predicate.value.startswith(_OWLREADY):
            continue
        if triple.subject not in annotations:
            yield triple
