"""What a character is, and which of its cards are working."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from doorkick.model.box import SEXES
from doorkick.model.cards import Card, Doubling
from doorkick.model.conditions import Condition, Filter
from doorkick.model.matching import matches
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Live
from doorkick.rules.core import reach
from doorkick.rules.core.basics import card_of
from doorkick.rules.core.links import freed, host_of, in_play_as, is_under, linked, no_longer_item

_STROKED: Final = str.maketrans("øłđħı", "oldhi", "'’")  # noqa: RUF001 (Unicode does not take these letters apart)


def traits_of_kind(state: State, seat: Seat, kind: str) -> list[Piece]:
    of_kind, in_play = state.box.index.of_kind[kind], state.players[seat].in_play
    return [] if of_kind.isdisjoint(in_play) else list(filter(of_kind.__contains__, in_play))


def doubling(state: State, seat: Seat, kind: str) -> Doubling | None:
    cards = state.box.index.pieces
    for piece in state.players[seat].in_play:
        doubles = cards[piece].doubles
        if doubles is not None and doubles.kind == kind:
            return doubles
    return None


def _single(state: State, seat: Seat, kind: str) -> str:
    """What a doubling card makes of the only trait of its kind, if that is the case here."""
    doubles = doubling(state, seat, kind)
    return doubles.single if doubles is not None and len(traits_of_kind(state, seat, kind)) == 1 else ""


def is_default(state: State, seat: Seat, kind: str, held: list[Piece]) -> bool:
    """Whether a character who holds these traits of a kind is what one is without any."""
    return not held or _single(state, seat, kind) == "mixed"


def has_trait(state: State, seat: Seat, trait: str, seen_by: str = "all") -> bool:
    """Whether the character has this sex or trait, or any of this kind, as cards of this sort see it."""
    if not borrows(state, seat):
        return _really(state, seat, trait)
    lent, hidden = _borrowed(state, seat, seen_by)
    kind = kind_of(state, trait)
    if trait in hidden or kind in hidden:
        return kind in hidden and trait in state.box.trait_cards.defaults
    return _among(state, trait, lent) or _really(state, seat, trait)


def stays_as_last(state: State, piece: Piece) -> bool:
    """Whether no other card can take this trait, as only one player has it."""
    if not state.box.index.pieces[piece].last_stays:
        return False
    copies = state.box.index.copies[state.box.index.ids[piece]]
    return sum([not copies.isdisjoint(player.in_play) for player in state.players]) <= 1


def borrows(state: State, seat: Seat) -> bool:
    """False if no card can be lending this character a trait, or hiding one."""
    return "counts_as" in state.box.mechanics.stats and reach.may_bear(
        state, "counts_as", state.players[seat].in_play, seat
    )


def _really(state: State, seat: Seat, trait: str) -> bool:
    player, box = state.players[seat], state.box
    if trait in SEXES:
        return player.sex == trait
    kind = box.trait_cards.defaults.get(trait)
    if kind is not None:
        return is_default(state, seat, kind, traits_of_kind(state, seat, kind))
    if trait in box.trait_cards.making:
        return not box.trait_cards.making[trait].isdisjoint(player.in_play)
    return trait in box.traits and bool(traits_of_kind(state, seat, trait))


def _among(state: State, trait: str, traits: list[str]) -> bool:
    if trait in state.box.traits:
        return any(kind_of(state, each) == trait for each in traits)
    return trait in traits or any(name in traits for name in state.box.trait_cards.same_name.get(trait, ()))


def _loans(state: State, seat: Seat, *seen_by: str) -> list[Live]:
    """To ask for a trait here would be circular."""
    return [
        live
        for live in reach.on_character(state, seat, "counts_as", _lends)
        if live.modifier.seen_by in seen_by
        and (live.modifier.when is None or _plainly(state, live.cue.seat, live.modifier.when))
        and (live.modifier.unless is None or not _plainly(state, live.cue.seat, live.modifier.unless))
    ]


def _borrowed(state: State, seat: Seat, seen_by: str) -> tuple[list[str], list[str]]:
    """The traits that cards lend, and those that they hide."""
    lent: list[str] = []
    hidden: list[str] = []
    for live in _loans(state, seat, seen_by, "all"):
        (hidden if live.modifier.at_most == 0 else lent).append(live.modifier.of or "")
    return lent, hidden


def _lends(state: State, seat: Seat, piece: Piece) -> bool:
    return in_force(state, seat, piece) and silencer(state, seat, piece) == NOTHING


def _plainly(state: State, seat: Seat, when: Condition) -> bool:
    level, wanted = state.players[seat].level, when.has
    if not (when.level_at_least or level) <= level <= (when.level_at_most or level):
        return False
    return wanted is None or any(matches(in_play_as(state, it), wanted) for it in _lying(state, seat, wanted))


def _lying(state: State, seat: Seat, wanted: Filter) -> list[Piece]:
    player = state.players[seat]
    if "play" in wanted.zones:
        return player.in_play + player.carried
    return items_of(state, seat) if "items" in wanted.zones else worn_by(state, seat)


def kind_of(state: State, trait: str) -> str:
    card = state.box.cards.get(trait)
    return (
        "sex"
        if trait in SEXES
        else state.box.trait_cards.defaults.get(trait, "")
        if card is None
        else card.kind
    )


def disguised_as(state: State, seat: Seat, trait: str, harm: bool = False) -> bool | None:
    """Whether monsters see this trait (X-DISGUISE); None if no disguise hides the truth about it.

    A trait that looks like another hides only itself, and is hidden by any other disguise.
    """
    masks: list[str] = []
    looks: dict[str, str] = {}
    for live in _loans(state, seat, "monsters"):
        modifier, cue = live.modifier, live.cue
        card = card_of(state, cue.source)
        if modifier.at_most != 0 and card.kind in state.box.traits:
            looks[card.id] = modifier.of or ""
        elif modifier.at_most != 0:
            masks.append(modifier.of or "")
    if _among(state, trait, masks):
        return True
    if any(kind_of(state, mask) == kind_of(state, trait) for mask in masks):
        return False
    for real, look in looks.items():
        if _among(state, trait, [look]):
            return not harm or exposed(state, seat, real)
    return False if trait in looks else None


def is_named(name: str, wanted: str) -> bool:
    """Whether the words of `wanted` stand in a player's name, whatever the case, accents and punctuation."""
    return _plain(wanted) in _plain(name)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKED)
    bare = "".join([letter for letter in letters if not unicodedata.combining(letter)])
    words = re.findall(r"[^\W_]+", bare) or bare.split()
    return f" {' '.join(words)} "


def exposed(state: State, seat: Seat, trait: str) -> bool:
    """Whether the character has the trait's drawbacks too (R-DUAL-3)."""
    if not has_trait(state, seat, trait, "foes"):
        return False
    box = state.box
    if trait not in box.trait_cards.same_name:
        return True
    for piece in state.players[seat].in_play:
        if (
            piece in box.trait_cards.making[trait]
            and _single(state, seat, box.index.pieces[piece].kind) != "shielded"
        ):
            return True
    return borrows(state, seat) and _among(state, trait, _borrowed(state, seat, "foes")[0])


def barred_by(state: State, seat: Seat, card: Card) -> str:
    """The restriction of an Item that the character fails: "only", "not", or "" for none (R-ITEM-7)."""
    waived = SEXES if state.rules.any_sex else ()
    allowed = not card.only
    for trait in card.only:
        allowed = allowed or trait in waived or _may_use(state, seat, trait)
    if not allowed:
        return "only"
    for trait in card.not_:
        if trait not in waived and exposed(state, seat, trait):
            return "not"
    return ""


def _may_use(state: State, seat: Seat, trait: str) -> bool:
    if not borrows(state, seat):
        return _really(state, seat, trait)
    return has_trait(state, seat, trait, "items") or has_trait(state, seat, trait, "friends")


def usable(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether the character meets the restrictions of a card in play, or need not."""
    card = state.box.index.pieces[piece]
    if not (card.only or card.not_):
        return True
    return (
        not barred_by(state, seat, card)
        or freed(state, piece, "traits")
        or piece in state.players[seat].cheated
    )


def in_force(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether a card in play would work for anyone who can use it. A tamed monster's own text never does."""
    player, box = state.players[seat], state.box
    if piece in player.stuck or piece in box.index.tamed or is_under(state, piece, "no_powers"):
        return False
    if state.combat is not None and piece in state.combat.resting:
        return False
    host = host_of(state, piece)
    if host == NOTHING or box.index.pieces[piece].kind == "curse":
        return True
    return host in player.in_play and (host in box.index.tamed or in_force(state, seat, host))


def works(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether a card in play gives its effects. An unusable Item may be stuck in its slot (R-COMBAT-11)."""
    card = state.box.index.pieces[piece]
    may_be_idle = card.optional or card.kind == "monster" or state.players[seat].stuck
    if may_be_idle or (state.links and linked(state, piece)):
        host = NOTHING if card.kind == "curse" else host_of(state, piece)
        if not in_force(state, seat, piece) or (host != NOTHING and not usable(state, seat, host)):
            return False
    if state.box.mechanics.silences and silencer(state, seat, piece) != NOTHING:
        return False
    return not (card.only or card.not_) or usable(state, seat, piece)


def silencer(state: State, seat: Seat, piece: Piece) -> Piece:
    """The card that takes away this one's powers, or NOTHING. An Item's enhancers fall silent with it.

    Conditions are not asked, as they ask which cards work.
    """
    if not reach.may_bear(state, "no_powers", state.players[seat].in_play, seat):
        return NOTHING
    lives = reach.on_character(state, seat, "no_powers", in_force)
    host = host_of(state, piece)
    meant = host if host in state.box.gear.items and card_of(state, piece).kind != "curse" else piece
    for live in lives:
        wanted, cue = live.modifier.cards, live.cue
        if wanted is None or not matches(in_play_as(state, meant), wanted):
            continue
        if meant == cue.source if "this" in wanted.zones else meant in _lying(state, seat, wanted):
            return cue.source
    return NOTHING


def items_of(state: State, seat: Seat) -> list[Piece]:
    """The equipped ones, then the carried."""
    player = state.players[seat]
    if state.box.gear.items.isdisjoint(player.in_play):
        return player.carried.copy()
    return worn_by(state, seat) + player.carried


def worn_by(state: State, seat: Seat) -> list[Piece]:
    """One that is attached to another is no Item of its own."""
    worn: list[Piece] = []
    for piece in state.players[seat].in_play:
        if piece in state.box.gear.items:
            worn.append(piece)
    for link in state.links:
        if link.piece in worn and not link.holds:
            worn.remove(link.piece)
        if (
            link.item in worn
            and link.piece in state.box.powers.with_stat["binds_item"]
            and no_longer_item(state, link.item)
        ):
            worn.remove(link.item)
    return worn
