"""What a public board does not show or take: offensive names, and banned games."""
