FUZZ_SEED ?= 1

.PHONY: fuzz test-browsers test-proxy test-upgrade

test-browsers: setup ## Play, send and review a game in Firefox and WebKit
	@$(BIN)/python -m scripts.other_browsers
	$(BIN)/pytest tests/other_browsers

test-proxy: setup ## Serve over HTTPS behind Caddy, which must be installed (Linux)
	$(BIN)/pytest tests/proxy

test-upgrade: setup browser ## Update a browser from the released site, built from the git history
	$(BIN)/pytest tests/upgrade

fuzz: setup browser ## Fuzz every parser and the API at length (FUZZ_SEED=N for other inputs)
	FUZZ_SCALE=20 $(BIN)/pytest -n 2 --dist worksteal --hypothesis-seed=$(FUZZ_SEED) tests/fuzz
	FUZZ_STATES=40 $(BIN)/pytest -n 2 tests/browser/test_absurd_states.py
	MONKEY_STEPS=600 MONKEY_SEED=$(FUZZ_SEED) $(BIN)/pytest -n 2 tests/browser/test_monkey.py
	cd frontend && FUZZ_RUNS=20000 npm test
