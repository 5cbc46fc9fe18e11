"""The counter: levels and combats of a group that plays with a real box. No game is dealt here."""
