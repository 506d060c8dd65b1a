"""Learn a SKOS/OWL ontology from documents. Only what `__all__` lists is public."""

from ontogen.version import __version__

__all__ = ["__version__"]
