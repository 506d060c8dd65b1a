"""Phrases and topics to ranked candidates, their variants and named instances."""
