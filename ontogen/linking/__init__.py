"""Confirming concepts against DBpedia."""
