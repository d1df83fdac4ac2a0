"""`classique-2` and `expert-2`, whose bids promise a count. Start at `classique` or `expert`.

Both rest on `promises`, `conventions`, `inference` and `manners`, in that order.
"""
