"""Makes the bank of problems for the lessons and the problem of the day."""
