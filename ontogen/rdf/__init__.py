"""Ontologies to and from RDF; checks, queries and triple stores."""
