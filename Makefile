PYTHON ?= python3
# ID="a b" picks assignments, and COURSE=dir a course of your own.
WHICH = $(ID) $(if $(COURSE),--course "$(COURSE)")
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
CODE := autograder assignments interfaces reference student_templates tests benchmarks .ci/check_kits.py
# `auto` alone would count every core of a shared host.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PINS := autograder/branchmark/build/pins
LOCK := uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate

# Python compiles what it uses, once. Compiling every package would double the time of `make setup`.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help setup demo test test-slow test-exhaustive test-kits test-wine lint format generate dist audit strength bench lock clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-15s %s\n", $$1, $$2}' Makefile

setup: $(READY) ## Create .venv with Branchmark and its tools

$(READY): pyproject.toml requirements/dev.txt
	@echo "Installing Branchmark and its tools in $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(PIP) --no-compile --requirement requirements/dev.txt
	@$(PIP) --no-deps --editable .
	@touch $@

demo: $(READY) ## Grade a subtle pruning bug through the built zip
	@echo "Building the Gradescope zip and the student kit of 'adversarial' in dist/ ..."
	@$(BIN)/branchmark build adversarial --out dist >/dev/null
	@echo "Setting the zip up as Gradescope would, and submitting an alpha-beta with a subtle bug ..."
	@$(BIN)/branchmark rehearse dist/adversarial-autograder.zip --sample no_deep_cutoffs --brief

test: $(READY) ## Run the tests, without the slow ones
	$(PYTEST) -m "not slow and not exhaustive"

test-slow: $(READY) ## Run the slow tests: zips, clusters, and a share of the samples
	$(PYTEST) -m slow

test-exhaustive: $(READY) ## Grade and replay every sample, and install from a wheel and from git
	$(PYTEST) -m exhaustive

test-kits: $(READY) ## Run check.py in every kit, on the stub and on the reference; ONLY=ids picks some
	$(BIN)/branchmark build $(ONLY) --out dist >/dev/null
	$(BIN)/python .ci/check_kits.py dist $(ONLY)

# pip cannot be counted on under wine, so what the kits require is installed from outside.
test-wine: $(READY) ## The same under wine; WINDOWS_PYTHON=path/python.exe names a Python for Windows
	@test -f "$(WINDOWS_PYTHON)" || { echo "Set WINDOWS_PYTHON to a python.exe, 3.11 or newer."; exit 2; }
	$(BIN)/branchmark build $(ONLY) --out dist >/dev/null
	$(PIP) --upgrade --target dist/packages --requirement $(PINS)/chess.txt
	export WINEDEBUG=-all PYTHONPATH="Z:$(CURDIR)/dist/packages" \
	  WINEPATH="Z:$(abspath $(dir $(WINDOWS_PYTHON)))/Library/bin"; \
	  bash -o pipefail -c 'wine "$$@" </dev/null 2>&1 | cat' - "$(WINDOWS_PYTHON)" \
	  .ci/check_kits.py dist $(ONLY)

lint: $(READY) ## Check formatting, style, types and imports
	$(BIN)/black --check --quiet $(CODE)
	$(BIN)/ruff check $(CODE)
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: $(READY) ## Format the code
	$(BIN)/ruff check --quiet --select I --fix $(CODE)
	$(BIN)/black --quiet $(CODE)

generate: $(READY) ## Rewrite the stubs and the handouts' point tables
	$(BIN)/branchmark generate $(WHICH)

dist: $(READY) ## Build the zips in dist/; ID=id and COURSE=dir pick, here and in the audits
	$(BIN)/branchmark build $(WHICH) --out dist

audit: $(READY) ## Grade the references, the stubs and every sample
	$(BIN)/branchmark audit $(WHICH)

strength: $(READY) ## Grade mutants of the references, and mixtures of correct styles
	$(BIN)/branchmark audit $(WHICH) --mutants --styles 15

.venv-bench/.ready: requirements/bench.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install --quiet --requirement requirements/bench.txt
	@touch $@

bench: $(READY) .venv-bench/.ready ## Measure speed and memory; ONLY="grading peers" picks some
	$(BIN)/python -m benchmarks $(ONLY)

lock: ## Pin the dependencies again (needs uv)
	$(LOCK) pyproject.toml --extra dev --output-file requirements/dev.txt
	$(LOCK) requirements/hosted.in --constraint requirements/dev.txt --output-file $(PINS)/hosted.txt
	$(subst 3.10,3.11,$(LOCK)) requirements/bench.in --output-file requirements/bench.txt
	grep '^chess==' requirements/dev.txt > $(PINS)/chess.txt
	echo uv | $(LOCK) - --output-file $(PINS)/installer.txt
	echo pip | $(LOCK) - --output-file $(PINS)/pip.txt

clean: ## Remove the environments and everything built
	rm -rf $(VENV) .venv-bench dist
