"""The HTML page for reviewing an ontology."""
