# Training has an environment of its own: PyTorch stays out of the game, its tests and its layers.

NUMBA_READY := training/.venv/.numba
TRAINING_READY := training/.venv/.installed
RUN := training/runs
DEALS := 8000000
# The last three settings keep PyTorch from compiling its kernels and mapping its memory again.
TRAIN := PYTHONPATH=layers/engine:functions ONEDNN_PRIMITIVE_CACHE_CAPACITY=8192 \
	MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=2000000000 training/.venv/bin/python -m

.PHONY: train train-test test-training

train: $(TRAINING_READY) ## Train an expert into training/runs/expert.bin (one to three hours; resumes)
	test -f $(RUN)/imitation.pt || $(TRAIN) training.imitate $(RUN) --deals $$(($(DEALS) / 200 + 2000))
	$(TRAIN) training.selfplay $(RUN) --deals $(DEALS)
	$(TRAIN) training.weights $(RUN) $(RUN)/expert.bin

train-test: $(TRAINING_READY) $(PYTHON_READY) ## Check the training code against the engine
	$(TRAIN) pytest training/test_*.py
	$(BIN)/mypy --config-file training/mypy.ini --package training

test-training: $(NUMBA_READY) ## Hold training's copy of the rules to the engine, without PyTorch
	$(TRAIN) pytest training/test_copy.py

$(NUMBA_READY): training/requirements.txt | tools
	"$$(sh scripts/check-tools.sh)" -m venv training/.venv
	training/.venv/bin/pip install --quiet --constraint training/requirements.txt numba pytest
	@touch $@

$(TRAINING_READY): $(NUMBA_READY)
	training/.venv/bin/pip install --quiet --requirement training/requirements.txt
	@touch $@
