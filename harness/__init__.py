"""Simulated players, servers and meters, which the tests and the benchmarks share."""
