"""Translates the engine's Python into ES modules, with Python's meaning or not at all.

Every expression has a type, worked out from the annotations, and that type chooses its JavaScript.
What depends on a value, such as a missing key, throws in a checked build.
Read `types`, `symbols`, `expressions`, `calls` and `statements` in that order.
"""
