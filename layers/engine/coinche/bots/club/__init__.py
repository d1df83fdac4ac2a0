"""What `classique-2` and `expert-2` share: a club's conventions, its habits, and counted endings.

Read `promises`, `conventions`, `reading`, `habits` and `ending` in that order.
"""
