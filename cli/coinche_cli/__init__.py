"""The `coinche` command."""
