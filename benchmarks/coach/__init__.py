"""How well the coach judges. `docs/measurements.md` gives the method and the figures."""
