"""Concepts to proposed links, weighed links and an acyclic hierarchy."""
