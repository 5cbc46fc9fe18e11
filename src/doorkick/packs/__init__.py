"""Finding, reading and checking card packs."""

from doorkick.packs.format import PackText
from doorkick.packs.icons import icons
from doorkick.packs.limits import MAX_CARDS
from doorkick.packs.loading import bundled, check, load, own_cards, title
from doorkick.packs.problems import Problem

__all__ = ["MAX_CARDS", "PackText", "Problem", "bundled", "check", "icons", "load", "own_cards", "title"]
