"""From what the sentences of a cell say to the keys of a card."""
