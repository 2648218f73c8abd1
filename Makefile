PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint format

run: .venv/run.stamp
	$(BIN)/kingtut serve $(ARGS)

test: .venv/test.stamp
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

format: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx --no-install biome check --write

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

# Neither step has to succeed: the test run names whatever it had to skip.
.venv/test.stamp: .venv/dev.stamp package-lock.json
	-command -v npm >/dev/null && npm ci --no-audit --no-fund
	-$(BIN)/python -m tests.browser.chromium
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
