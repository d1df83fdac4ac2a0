"""Clubs: the daily challenge among people who know each other. docs/playing.md has the rules."""
