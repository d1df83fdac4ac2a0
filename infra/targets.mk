CDK := node_modules/.bin/cdk
CDK_READY := .venv/.synced-cdk
CLOUD_CHECKS_READY := .venv/.synced-cloud-checks

.PHONY: deploy synth test-cloud bench-cloud cdk-app

deploy: $(CDK) setup $(CDK_READY) ## Deploy to AWS, bootstrapping a new account (CDK_ARGS="-c stage=test")
	$(CDK) bootstrap $(CDK_ARGS)
	$(CDK) deploy $(CDK_ARGS)

synth: $(CDK) $(CLOUD_CHECKS_READY) ## Write the stack to cdk.out, through cdk-nag and cfn-lint
	$(BIN)/python -m infra.offline $(CDK) synth --quiet --no-notices --no-lookups $(CDK_ARGS)
	$(BIN)/cfn-lint --config-file infra/cfn-lint.yaml --template cdk.out/*.template.json

test-cloud: synth ## Test the stack, then deploy it to an emulator and play through it (Linux)
	$(BIN)/pytest -n 2 --dist loadscope tests/infra tests/cloud

bench-cloud: $(CDK_READY) ## Measure the table's use, the cost and the functions' cold start (Linux)
	$(BIN)/python -m benchmarks.table_use
	$(BIN)/python -m benchmarks.club_use
	$(BIN)/python -m benchmarks.cold_start

# What cdk.json runs, so that `npx cdk deploy` works in a fresh clone.
cdk-app: setup $(CDK_READY)
	$(BIN)/python -m infra.app

# mypy reads the CDK's types.
lint: $(CDK_READY)

$(CDK): package-lock.json | tools
	npm ci --include=dev
	@touch $@

$(CDK_READY): $(PYTHON_READY)
	$(UV) sync --frozen --inexact --python $(BIN)/python --group cdk
	@touch $@

$(CLOUD_CHECKS_READY): $(CDK_READY)
	$(UV) sync --frozen --inexact --python $(BIN)/python --group cloud-checks
	@touch $@
