"""The engine's side of the worker: it turns a game into frames that the page only draws."""
