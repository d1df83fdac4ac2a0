"""Clubs: the daily challenge among people who know each other. `docs/clubs.md` has the rules."""
