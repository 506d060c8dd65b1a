"""Concepts to definitions, part-of and other relations."""
