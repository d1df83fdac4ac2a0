"""The rules of coinche, the bots and the replay of a game.

No I/O, clock or global state: the same files run under CPython on the server and under MicroPython
in the browser. Read in this order: `cards`, `bidding`, `tricks`, `scoring`, `deal`, `game`, `view`.
"""
