# GNU make 3.81 and POSIX sh, so that it runs on macOS as it is.

UV := .tools/uv/bin/uv
BIN := .venv/bin
PYTHON_READY := .venv/.synced
NODE_READY := frontend/node_modules/.installed
LINT_READY := frontend/lint/node_modules/.installed
SITE := frontend/dist/index.html
SITE_SOURCES := $(shell find frontend layers \( -name node_modules -o -name dist -o -name translated -o -name __pycache__ -o -name openapi.d.ts \) -prune -o -type f -print)

# Or each start of a command or of a test compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help play test test-long test-install lint format wheel setup site browser tools

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /|/' | awk -F'|' '{ printf "  make %-13s %s\n", $$1, $$2 }'

play: setup ## Set up, then serve the game (PORT=8000 by default)
	$(BIN)/coinche serve --data .data $(if $(PORT),--port $(PORT))

test: setup browser ## Set up, then run the tests
	cd frontend && PYTHON=$(CURDIR)/$(BIN)/python npm test
	$(BIN)/pytest -n 2 --dist worksteal --ignore=tests/install -m "not long"

test-long: setup browser ## Run the slowest tests: the screens beyond the table, whole games, crowds, the bots' statistics
	$(BIN)/pytest -n 2 --dist worksteal --ignore=tests/install -m long

test-install: $(PYTHON_READY) browser ## Install from a wheel and from git, and play each
	$(BIN)/pytest -n 2 tests/install

lint: $(PYTHON_READY) $(NODE_READY) $(LINT_READY) ## Run the linters and the type checkers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.openapi | frontend/lint/node_modules/.bin/openapi-typescript --array-length --default-non-nullable=false > frontend/src/api/openapi.d.ts
	cd frontend && npm run lint

format: $(PYTHON_READY) $(NODE_READY) ## Format the code
	$(BIN)/ruff check --fix --exit-zero --quiet
	$(BIN)/ruff format
	cd frontend && npm run format

wheel: $(UV) ## Build a wheel that carries the site, in dist/
	$(UV) build --wheel

setup: $(PYTHON_READY) $(SITE)

site: $(SITE)

browser: $(PYTHON_READY)
	@$(BIN)/python -m scripts.chromium

tools:
	@sh scripts/check-tools.sh >/dev/null

$(UV): scripts/install_uv.py | tools
	PIP_ROOT_USER_ACTION=ignore "$$(sh scripts/check-tools.sh)" scripts/install_uv.py .tools/uv
	@touch $@

$(PYTHON_READY): pyproject.toml uv.lock $(UV)
	$(UV) sync --frozen --inexact --python "$$(sh scripts/check-tools.sh)"
	@touch $@

$(NODE_READY): frontend/package-lock.json | tools
	cd frontend && npm ci --include=dev
	@touch $@

$(LINT_READY): frontend/lint/package-lock.json | tools
	cd frontend/lint && npm ci --include=dev
	@touch $@

$(SITE): $(NODE_READY) $(SITE_SOURCES)
	cd frontend && PYTHON="$$(sh ../scripts/check-tools.sh)" npm run build

include $(wildcard */targets.mk)
