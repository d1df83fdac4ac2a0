"""What every expert needs to ask its networks."""
