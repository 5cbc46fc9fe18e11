"""What Unnatural Axe holds."""

PACK = "unnatural-axe"
DECKS = {"door": 64, "treasure": 44}
REPRINTS = {
    "lose-1-big-item": 1,
    "lose-1-small-item": 1,
    "dwarf": 1,
    "elf": 1,
    "halfling": 1,
    "cleric": 1,
    "thief": 1,
    "warrior": 1,
    "wizard": 1,
    "cheat": 1,
    "half-breed": 1,
    "super-munchkin": 1,
    "wandering-monster": 2,
    "loaded-die": 2,
    "wishing-ring": 1,
}
# The new cards that come more than once
COPIES = {"cursed-thingy": 2, "orc": 4}

# Level, Treasures, levels, Undead
MONSTERS = {
    "pinata": (3, 0, 1, False),
    "psycho-squirrel": (3, 1, 1, False),
    "the-mighty-germ": (3, 1, 1, False),
    "were-turtle": (3, 1, 1, False),
    "crawling-hand": (5, 2, 1, True),
    "fungus": (5, 2, 1, False),
    "plague-rats": (5, 2, 1, False),
    "teddy-bear": (5, 2, 1, False),
    "giant-cockroach": (7, 2, 1, False),
    "grassy-gnoll": (7, 2, 1, False),
    "monster-the-gm-made-up-himself": (7, 2, 1, False),
    "moon-maidens": (7, 2, 1, False),
    "cat-girl": (9, 3, 1, False),
    "giant-skunk": (9, 3, 1, False),
    "santa": (9, 3, 1, False),
    "scary-clowns": (9, 3, 1, True),
    "m-t-suit": (11, 3, 1, True),
    "pterodactyl": (11, 3, 1, False),
    "the-shadow-nose": (11, 3, 1, True),
    "lust-monster": (13, 3, 1, False),
    "snot-elemental": (13, 3, 1, False),
    "thing-with-a-name-so-long": (13, 3, 1, False),
    "frost-giant": (15, 4, 2, False),
    "hydrant": (15, 4, 2, False),
    "tentacle-demon": (15, 4, 2, False),
    "jabberwock": (17, 4, 2, False),
    "judge-fredd": (17, 4, 2, False),
}
# Bonus, gold, slot, Big, who may use it
ITEMS = {
    "bag-of-caltrops": (None, 200, None, False, None),
    "barbecue-fork": (3, 400, None, False, "halfling"),
    "blessed-mallet": (4, 1200, None, True, None),
    "boomdagger": (1, 100, None, False, "thief"),
    "coat-of-arms": (None, 500, None, False, None),
    "cute-shoulder-dragon": (2, 600, None, False, None),
    "fake-beard": (None, 100, None, False, None),
    "familiar": (3, 400, None, False, "wizard"),
    "funny-looking-sword": (4, 600, None, False, "orc"),
    "helm-of-peripheral-vision": (2, 600, "head", False, None),
    "knight-light": (2, 400, "head", False, None),
    "lawn-roller": (4, 400, None, True, "dwarf"),
    "raincoat": (None, 100, "armor", False, None),
    "scary-false-teeth": (1, 200, None, False, None),
    "siege-engine": (4, 700, None, True, None),
    "skull-helmet": (2, 400, "head", False, None),
    "slug-thrower": (5, 800, None, False, "orc"),
    "spiked-codpiece": (2, 600, None, False, None),
    "sword-of-slaying-everything-except-squid": (4, 800, None, False, None),
    "tinfoil-hat": (None, 800, "head", False, None),
    "tweezers-of-terror": (3, 400, None, False, "elf"),
    "unnatural-axe": (5, 800, None, True, "warrior"),
    "very-holy-book": (3, 400, None, True, "cleric"),
}
# What an Item takes, less what it gives
HANDS = {
    "barbecue-fork": 1,
    "blessed-mallet": 2,
    "coat-of-arms": -2,
    "funny-looking-sword": 1,
    "lawn-roller": 1,
    "siege-engine": 2,
    "slug-thrower": 2,
    "sword-of-slaying-everything-except-squid": 1,
    "tweezers-of-terror": 1,
    "unnatural-axe": 1,
}
# Bonus, gold
ONE_SHOTS = {
    "baby-oil": (None, 300),
    "druid-fluid": (3, 100),
    "itching-powder": (None, 200),
    "lemming-juice": (3, 100),
    "potion-of-cowardice": (None, 300),
    "potion-of-disbelief": (None, 1000),
    "potion-of-flight": (5, 300),
}
