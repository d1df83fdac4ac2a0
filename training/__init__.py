"""Makes the expert's weights. Nothing imports this package."""
