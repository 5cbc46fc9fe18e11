"""Doorkick: an unofficial, rules-enforcing Munchkin."""
