"""Asking for help, and setting a price on one's own."""

from doorkick.bots.casual.odds import TREASURE, danger_from, fought, gap_between, plan_for
from doorkick.bots.casual.outlook import LEVEL, Outlook
from doorkick.model.actions import Action, seat_word
from doorkick.model.record import Seat
from doorkick.model.views import CombatView, OfferView


def _helper_would_win(look: Outlook, combat: CombatView, helper: Seat) -> bool:
    return look.stat(helper, "helper_levels") * len(fought(combat)) >= look.levels_to_go(helper)


def wins_with(look: Outlook, combat: CombatView, helper: Seat | None) -> bool:
    """Whether the fighter wants this helper: together they win, with the fighter's cards if need be."""
    if helper is None or helper not in combat.with_help:
        return False
    if _helper_would_win(look, combat, helper) and not combat.would_win:
        return False
    players, monsters, winning = combat.with_help[helper]
    return (
        winning
        or plan_for(look, combat, gap_between(look, players, monsters, [look.seat, helper]), alone=False)
        is not None
    )


def seek_help(look: Outlook, combat: CombatView) -> Action | None:
    """Offer half the Treasure to the lowest who would do, and all of it to one who has said no."""
    asks = look.listed("ask")
    bids: list[tuple[int, int, Action]] = []
    for helper in combat.with_help if asks else ():
        refused = [offer for offer in combat.declined if helper in (offer.by, offer.to)]
        hopeless = combat.would_win and not _helper_would_win(look, combat, helper)
        if hopeless or any(offer.by == helper for offer in refused) or not wins_with(look, combat, helper):
            continue
        offers = [ask for ask in asks if ask.player == seat_word(helper)]
        bid = offers[-1] if refused else next(ask for ask in offers if ask.treasures >= combat.treasures // 2)
        if all(offer.treasures < bid.treasures for offer in refused):
            bids.append((bid.treasures, look.view.seats[helper].level, bid))
    return min(bids, key=lambda bid: bid[:2])[2] if bids else None


def _asking_price(look: Outlook, combat: CombatView) -> int | None:
    """How many Treasures the player wants for their help; None if they will not give it."""
    players, monsters, winning = combat.with_help.get(look.seat, (0, 0, False))
    if not winning and (
        monsters - players > 2 or sum(danger_from(look, foe) for foe in fought(combat)) > LEVEL
    ):
        return None
    if _helper_would_win(look, combat, look.seat):
        return 0
    to_go = look.levels_to_go(combat.fighter) - combat.levels
    lead = look.levels_to_go(look.seat) - to_go
    if to_go <= 0 or (to_go <= 2 and lead > 1):
        return None
    share = -(-combat.treasures // 2) + (lead > 2) - (lead < 0) - look.stat(look.seat, "helper_levels")
    return max(0, min(share, combat.treasures))


def answer_about_help(look: Outlook, combat: CombatView, offer: OfferView) -> Action | None:
    """Accept or counter; None to decline."""
    accept = Action("accept", player=seat_word(offer.by))
    if offer.kind == "volunteer":
        fair = sum(look.worth(name) for name in offer.taking) < combat.levels * LEVEL
        return accept if fair and wins_with(look, combat, offer.by) else None
    price = _asking_price(look, combat)
    if price is None:
        return None
    if min(offer.treasures, combat.treasures) + sum(map(look.worth, offer.giving)) / TREASURE >= price:
        return accept
    if any(earlier.by == look.seat for earlier in combat.declined):
        return None
    return next((action for action in look.listed("volunteer") if action.treasures >= price), None)
