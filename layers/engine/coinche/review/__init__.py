"""The coach: what each move gives away, why, and whether a lost deal could have been saved.

All but `hindsight` are given views only, so they cannot judge by a card that the player could not
see. `docs/coach.md` describes the methods.
"""
