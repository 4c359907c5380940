# Everything is installed inside this folder: uv in .uv, the rest in .venv and web/node_modules.
PYTHON ?= python3
UV := .uv/bin/uv
RUN := $(UV) run --frozen --python $(PYTHON) --no-python-downloads
# Many tests wait for a server or a clock, so one process more than there are cores fills the gaps.
PROCESSES ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
PYTEST := $(RUN) --group test pytest --numprocesses $(PROCESSES) --dist loadscope --no-loadscope-reorder

.PHONY: run kernels test test-slow test-all test-install lint types bench

# make run ARGS="--host 0.0.0.0" lets the local network in.
run: $(UV)
	$(RUN) vabank serve $(ARGS)

# Once, ahead of the tests; else each test process and each room would compile for itself.
kernels: $(UV)
	$(RUN) python -c 'import vabank.bots; vabank.bots.warm_up()'

test: kernels
	$(PYTEST) -m "not slow and not exhaustive and not install" $(ARGS)

test-slow: kernels
	$(PYTEST) -m "slow and not exhaustive" $(ARGS)

test-all: kernels
	$(PYTEST) -m "not install" --timeout 1800 $(ARGS)

test-install: $(UV)
	$(RUN) --group test pytest -m install tests/install $(ARGS)

lint: $(UV)
	$(RUN) --all-groups ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	cd web && npm run lint && npm run check

types: $(UV)
	$(RUN) python -m vabank.server.api.schema | (cd web && npm run --silent types)

bench: $(UV)
	$(RUN) --group bench python -m benchmarks.engine
	$(RUN) --group bench python -m benchmarks.odds
	$(RUN) --group bench python -m benchmarks.fantasyland

$(UV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("vabank needs Python 3.11 or later: try make PYTHON=python3.12")'
	@$(PYTHON) -m venv .uv || { echo "Python cannot make an environment. On Debian or Ubuntu: apt install python3-venv"; exit 1; }
	.uv/bin/python -m pip install --quiet --disable-pip-version-check uv
