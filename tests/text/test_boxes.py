"""Sentences of the three boxes that the general wording would get wrong, or make too long."""

import pytest
from msgspec.structs import replace

from doorkick.model.modifiers import Modifier
from doorkick.packs import load
from doorkick.text.cards import face

BOX = load(["base", "unnatural-axe", "clerical-errors", "cthulhu"])


@pytest.mark.parametrize(
    ("card", "sentence"),
    [
        ("cursed-thingy", "You cannot unequip or trade that Item, and Bad Stuff does not take it."),
        ("helm-of-peripheral-vision", "No other player may use Backstabbing on you."),
        ("horny-helmet", "Headgear. Clothing."),
        ("dryad", "if you are a Wizard, lose your Wizard card. Bad Stuff"),
        ("fungus", "If Humongous is on this card, do that once more."),
        ("perfectly-ordinary-bunny-rabbit", "no new helper may join."),
        ("lust-monster", "Weapon Items for an extra Hand"),
        ("kali", "end your turn at once. No Charity is owed."),
        ("necronookiecon", "at once (any combat ends too, for no reward)."),
        (
            "elder-globs",
            "played for this monster counts twice. Ichor cards give no bonus when played for the",
        ),
        ("elder-globs", "give a card to each other player who has Cultist in play (in any order)."),
        ("cult-meeting", "from their hand to each other player who is a Cultist (in any order)."),
        ("cultist", "Once only one player is left without Cultist in play, they must go up a level."),
        ("weapon-becomes-evil", "you get a penalty equal to that bonus."),
        ("investigator", "if you have 3 or more cards in hand"),
        ("investigator", "from the deck (look at it before deciding)."),
        ("ruggoth", "(take a discarded one from the reserve pile, if there is any)"),
        ("slime-proof-poncho", "give no bonus to either side."),
        ("unwelcome-enlightenment", "winning one). The next time that player begins a turn"),
        ("giant-skunk", "is halved, rounding down."),
        ("freudian-slippers", "Change Sex cards gives no penalty."),
        ("the-other-ring", "no card can undo that escape."),
        ("cultist", "While nobody else has one in play, no other card can take it from you."),
        ("bagpipes", "When this combat is over, if you have not won it with a kill, discard this card."),
        ("bicker-ichor", "Against Elder Globs, that works only if there is a monster of Level 10 or lower"),
        ("coggoth", "if a player in the fight has an even number of cards in hand"),
        ("cult-membership-card", "If each other player (dead or alive) has Cultist in play, you may end"),
        ("giant-skunk", "may play or use only Wandering Monster or a Monster enhancer card in this fight."),
        ("giant-skunk", "All this lasts until you have lost all of those Items."),
        ("new-edition-rules", "each player of your choice must lose a level; otherwise each other player"),
        ("potion-of-cowardice", "the players cannot beat any monster"),
        ("solar-eclipse", "the player whose turn it is takes all that Treasure. Then they must give half"),
        ("sole-survivor", "If this turn you have escaped a monster, you have not been caught,"),
        ("thicker-ichor", "until someone rolls to Run Away, pick the last Ichor Item that was played"),
    ],
)
def test_a_card_says(card, sentence):
    assert sentence in face(BOX.cards[card], BOX).text


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("bicker-ichor", "more than one monster"),
        ("quicker-ichor", "Slime-Proof Poncho"),
        ("song-of-madness", "Was the song sung aloud?"),
    ],
)
def test_a_card_says_once(card, words):
    assert face(BOX.cards[card], BOX).text.count(words) == 1


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        (Modifier("level", at_least=2), "Your Level is at least 2 (for combat strength only)."),
        (Modifier("gold", add=100), "+100 (only for cards in play)."),
    ],
)
def test_a_changed_figure_says_where_it_counts(modifier, words):
    assert words in face(replace(BOX.cards["elf"], modifiers=(modifier,)), BOX).text
