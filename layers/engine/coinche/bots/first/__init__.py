"""`classique-1` and `expert-1`, whose bids promise honours. Start at `classique` or `expert`."""
