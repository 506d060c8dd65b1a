"""Documents marked with the concepts that they are most about."""
