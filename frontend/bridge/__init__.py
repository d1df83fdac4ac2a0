"""What the page calls in the engine. The build translates it, and all that it imports."""
