"""The bots whose bids promise a count. Start at `classique` or `expert`, which are the second ids.

Both rest on `promises`, `conventions`, `inference` and `manners`, in that order.
"""
