"""Bringing back into a live store what a backup holds and it has lost, on either kind of store.

A restore adds to the live data and never replaces it. So whatever was done since the backup stands,
and a restore that was cut short can be run again. Read `evidence`, `fates`, then `steps`.
"""
