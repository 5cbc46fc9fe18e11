"""Records only: no rule is decided here."""
