"""Records and the user's decisions to records; the difference between two ontologies."""
