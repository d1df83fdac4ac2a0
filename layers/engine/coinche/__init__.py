"""The rules of coinche, the bots and the replay of a game.

No I/O, clock or global state: the server runs these files, and the browser their translation.
Read in this order: `cards`, `bidding`, `tricks`, `scoring`, `deal`, `game`, `view`.
"""
