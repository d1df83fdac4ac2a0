"""A player as a whole, across boards, clubs and devices."""
