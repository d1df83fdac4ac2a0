"""Measures one pair of bots against another, on the same cards with the sides swapped."""
