PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint benchmark example

demo: $(VENV)/.installed
	$(BIN)/ontogen demo -o demo.ttl

test: lint
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(VENV)/.installed-dev
	set -e; for name in quality weights samples paper stability speed; do \
		$(BIN)/python -m benchmarks.$$name; \
	done

example: $(VENV)/.installed
	$(BIN)/ontogen demo -o ontologies/demo.ttl

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[dev,embeddings,dask]"
	touch $@ $(VENV)/.installed
