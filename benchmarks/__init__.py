"""Measurements of quality and speed. Each module runs as `python -m benchmarks.NAME FOLDER`."""
