"""What Clerical Errors holds."""

PACK = "clerical-errors"
DECKS = {"door": 66, "treasure": 46}
REPRINTS = {
    "dwarf": 1,
    "elf": 1,
    "halfling": 1,
    "orc": 1,
    "cleric": 1,
    "thief": 1,
    "warrior": 1,
    "wizard": 1,
    "undead": 1,
    "cheat": 1,
    "half-breed": 1,
    "super-munchkin": 1,
    "wandering-monster": 2,
    "loaded-die": 1,
    "wishing-ring": 1,
    "hireling": 1,
}
# The new cards that come more than once
COPIES = {"gnome": 5, "bard": 5}

# Level, Treasures, levels, Undead
MONSTERS = {
    "goldfish": (1, 1, 1, False),
    "stick-figure": (1, 1, 1, False),
    "tequila-mockingbird": (1, 1, 1, False),
    "bobble-head": (2, 1, 1, False),
    "perfectly-ordinary-bunny-rabbit": (2, 1, 1, False),
    "resident-weevil": (2, 1, 1, False),
    "pack-rat": (3, 1, 1, False),
    "rapier-twit": (3, 1, 1, False),
    "gothyanki": (4, 2, 1, False),
    "gummi-golem": (4, 2, 1, False),
    "bad-ass": (5, 2, 1, False),
    "lord-yahoo": (5, 2, 1, False),
    "barrel-of-monkeys": (6, 2, 1, False),
    "kamikaze-kobolds": (7, 2, 1, False),
    "male-chauvinist-pig": (8, 2, 1, False),
    "dryad": (9, 3, 1, False),
    "dopplegangsters": (10, 3, 1, False),
    "filthy-geats": (11, 3, 1, False),
    "the-dead-sea-trolls": (12, 3, 1, False),
    "redneck-tree": (13, 3, 1, False),
    "over-bear": (14, 4, 1, False),
    "poison-ivy-kudzu-flytrap": (15, 4, 2, False),
    "fowl-fiend": (16, 4, 2, False),
    "seven-year-lich": (17, 4, 2, True),
    "auntie-paladin": (18, 4, 2, False),
    "medusa": (19, 5, 2, False),
    "kali": (20, 5, 2, False),
}
# Bonus, gold, slot, Big, who may use it
ITEMS = {
    "awful-socks": (4, 200, "feet", False, None),
    "big-fat-lyre": (4, 500, None, True, "bard"),
    "casting-couch": (None, 800, None, True, None),
    "chainmail-bikini": (3, 600, "armor", False, None),
    "fake-ears": (None, 100, None, False, None),
    "foot-mounted-mace": (4, 400, None, False, None),
    "freudian-slippers": (None, 600, "feet", False, None),
    "ghoul-lash": (3, 500, None, False, None),
    "gnomex-suit": (4, 600, "armor", False, "gnome"),
    "joy-buzzer": (5, 400, None, False, "gnome"),
    "magnificent-hat": (2, 900, "head", False, None),
    "slay-bells": (3, 400, None, False, "bard"),
    "stab-a-matic": (None, 400, None, False, None),
    "the-occasionally-reliable-amulet": (None, 600, None, False, None),
    "the-other-ring": (2, 1000, None, False, None),
    "two-handed-sword": (2, 800, None, False, None),
    "vorpal-blade": (3, 400, None, False, None),
}
# What an Item takes, less what it gives
HANDS = {
    "big-fat-lyre": 1,
    "ghoul-lash": 1,
    "joy-buzzer": 1,
    "slay-bells": 1,
    "stab-a-matic": 1,
    "two-handed-sword": -1,
    "vorpal-blade": 1,
}
# Bonus, gold
ONE_SHOTS = {
    "hot-pepper-sauce": (3, 300),
    "liquid-wench": (3, 400),
    "monster-chow": (5, 300),
    "oil-of-boiling": (3, 200),
    "potion-of-apathy": (None, 0),
    "restraining-order": (None, 100),
    "royal-oil": (3, 100),
    "tasty-pie": (2, 100),
}
