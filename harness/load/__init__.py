"""A rush of players on a live site, and the checks that its ranks came out exact."""
