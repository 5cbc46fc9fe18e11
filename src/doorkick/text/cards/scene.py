"""What a clause needs to know of the text around it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from doorkick.model.box import Box
from doorkick.model.cards import Card, Use
from doorkick.text.catalogue import phrase

PLAYERS = ("player", "rival", "rival_combatant")
_OWNED = ("own_item", "rival_item", "own_card", "card")


@dataclass
class Target:
    """What is aimed at: described the first time, and "it" or "that player" from then on."""

    kind: str = ""
    unsaid: str = ""
    """Its description, until that has been given."""

    def mention(self) -> str:
        text, self.unsaid = self.unsaid, ""
        return text or phrase("target-again", kind=self.kind)


@dataclass(frozen=True)
class Scene:
    """The card that is being described, and whom its words address."""

    card: Card
    box: Box
    target: Target = field(default_factory=Target)
    use: Use | None = None
    moments: tuple[str, ...] = ()
    """The timings or the event at which it happens."""
    person: Literal["you", "they"] = "you"
    that: Literal["number", "bonus", "cards", "players"] = "number"
    """What the amount "that" counts."""
    latest: Literal["roll", "that"] = "roll"
    """The amount that "that many" would be taken for."""
    dated: bool = True
    """Whether a deed must say "this turn" for itself."""

    def say(self, message: str, /, **args: object) -> str:
        return phrase(message, **args, person=self.person)

    def of_another(self) -> "Scene":
        return replace(self, person="they")

    def undated(self) -> "Scene":
        return replace(self, dated=False)

    def about_a_player(self) -> "Scene":
        """Where a player has just been singled out."""
        return replace(self, target=Target("player"))

    def who(self, who: str, each: bool = True) -> str:
        """These players in the singular: "each other player", or else "any other player"."""
        if who == "you" and self.person == "they":
            return phrase("target-again", kind="player")
        if who != "target":
            return self.say("who", who=who, each=int(each))
        if self.target.kind in _OWNED:
            return phrase("target-owner", item=self.target.mention())
        return self.target.mention() if self.target.kind in PLAYERS else phrase("target-again", kind="player")

    def monster(self) -> str:
        """The targeted monster, or else the one at hand."""
        if self.target.kind == "monster":
            return self.target.mention()
        return phrase("target-unaimed", kind=self.card.kind)


def aside(text: str, remark: str) -> str:
    return phrase("effect-aside", clause=text, remark=remark)


def followed(text: str, sentence: str) -> str:
    return phrase("effect-followed", clause=text, sentence=sentence)
