PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
OLDEST := .venv/oldest
OLDEST_CACHE := NUMBA_CACHE_DIR="$(abspath $(OLDEST))/numba"
MAKEMESSAGES := $(BIN)/python manage.py makemessages --all --no-obsolete --no-wrap \
	--add-location file -i node_modules -i built -i tests -i scripts -i benchmarks
# The tests start Python many times over.
unexport PYTHONDONTWRITEBYTECODE

# Between them, these use every dependency.
OLDEST_TESTS := \
	tests/browser/table/test_saving.py::test_two_tabs_share_one_game \
	tests/games/analysis/test_queue.py \
	tests/games/deals/test_decks.py \
	tests/games/solver/test_commands.py \
	tests/games/solver/test_loading.py \
	tests/kingtut/server/test_http.py \
	tests/kingtut/server/test_processes.py::test_the_worker_ends_with_a_killed_server_and_has_no_input_to_read \
	tests/kingtut/server/test_sockets.py \
	tests/kingtut/server/test_transfer.py::test_every_row_arrives_and_the_site_goes_on \
	tests/kingtut/test_environment.py \
	tests/stats/personal/test_linking.py

.PHONY: run test test-oldest lint format bundle messages deals journey
# An environment that failed half-way must not look finished.
.DELETE_ON_ERROR:

run: .venv/run.stamp
	$(BIN)/kingtut serve $(ARGS)

test: .venv/test.stamp
	$(BIN)/python -m pytest -n auto -m "not slow" $(ARGS)

# With the lowest release of each dependency that pyproject.toml allows.
test-oldest: .venv/test.stamp .venv/oldest.stamp
	$(OLDEST_CACHE) $(OLDEST)/bin/python -m pytest -q -n auto $(OLDEST_TESTS) $(ARGS)

lint: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --check --lint
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc
	npx --no-install stylelint "static/css/**/*.css"
	npx --no-install eslint static/js
	$(BIN)/python -m scripts.export_rules --check
	node scripts/bundle.js --check

format: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/djlint templates --reformat --quiet --warn
	npx --no-install biome check --write
	$(MAKE) bundle

bundle: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python -m scripts.export_rules
	node scripts/bundle.js

# For a new rule set, as in: make deals RULES=giza
deals: .venv/dev.stamp
	$(BIN)/kingtut catalogue --rules "$(RULES)" --jobs $(ARGS)
	$(BIN)/kingtut shares --rules "$(RULES)" --jobs $(ARGS)
	$(MAKE) bundle

journey:
	node scripts/journey/build.js $(ARGS)

# Needs GNU gettext. What it compiles is committed, so that nothing else does.
messages: .venv/dev.stamp
	$(MAKEMESSAGES) --domain django
	$(MAKEMESSAGES) --domain djangojs
	cd kingtut && ../$(BIN)/python ../manage.py compilemessages

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit(sys.argv[1])' \
		"King Tut needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12"
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. This happens once, and may take a minute."
	$(INSTALL) --editable .
	touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/run.stamp

# The last step compiles the solver, which each test process would otherwise do for itself.
.venv/oldest.stamp: .venv/dev.stamp
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct --editable '.[postgres,redis]'
	$(BIN)/uv pip install --quiet --python $(OLDEST) hypothesis playwright pytest-django pytest-xdist
	$(OLDEST_CACHE) KINGTUT_DATA_DIR=$(OLDEST)/data $(OLDEST)/bin/kingtut solve --deal 1 --par --goal score
	touch $@

# Neither step has to succeed: the test run names whatever it had to skip.
.venv/test.stamp: .venv/dev.stamp package-lock.json
	-command -v npm >/dev/null && $(MAKE) node_modules/.package-lock.json
	-$(BIN)/python -m tests.browser.chromium
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
