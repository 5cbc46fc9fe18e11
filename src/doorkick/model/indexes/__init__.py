"""What a box works out once from its cards, so that the rules need not read them all at every move."""
