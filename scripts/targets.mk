.PHONY: problems mutants audit

mutants: $(PYTHON_READY) ## Check that the tests notice any change to a rule (MODULES="scoring deal")
	$(UV) sync --frozen --inexact --python $(BIN)/python --group mutation
	$(BIN)/python -m scripts.mutants $(MODULES)

audit: $(PYTHON_READY) ## Look up every locked dependency in the advisory databases
	$(UV) sync --frozen --inexact --python $(BIN)/python --group audit
	@sh scripts/audit.sh

problems: $(PYTHON_READY) ## Vet the lessons' and the days' problems again, and replace those that fail
	$(BIN)/python -m scripts.problems
