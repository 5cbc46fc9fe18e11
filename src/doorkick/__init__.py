"""Doorkick: an unofficial, rules-enforcing Munchkin."""

from doorkick import bots
from doorkick.errors import IllegalAction, InputError
from doorkick.game import Game
from doorkick.model.actions import Action
from doorkick.model.options import Rules

__all__ = ["Action", "Game", "IllegalAction", "InputError", "Rules", "bots"]
