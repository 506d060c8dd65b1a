"""One document to sentences, tags and noun phrases. Pure, so it is cached and runs anywhere."""
