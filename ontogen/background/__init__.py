"""Knowledge from outside the corpus: WordNet, the user's own file, and phrase vectors."""
