"""What any bot may work out from its view. Nothing here is one generation's own choice."""
