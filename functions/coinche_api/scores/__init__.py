"""Ranking a game, and reading boards and a day's field."""
