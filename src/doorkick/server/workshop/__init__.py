"""The routes behind the page in which people make their own cards."""
