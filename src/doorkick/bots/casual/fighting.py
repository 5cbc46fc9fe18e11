"""On the players' side of a combat: winning it, getting help, or getting away."""

from doorkick.bots.casual import outfitting
from doorkick.bots.casual.outlook import LEVEL, Choice, Outlook, leaves_for
from doorkick.model import effects as do
from doorkick.model.actions import PLAYERS, Action, card_in, seat_in, seat_word
from doorkick.model.record import Seat
from doorkick.model.views import CombatView, MonsterView, OfferView

TREASURE = 3.5
FACES = 6
ESCAPE_ON = 5


def pick_trouble(look: Outlook) -> Action | None:
    """The most rewarding monster in the hand that the player beats."""
    beatable = [
        action
        for action in look.listed("fight")
        if look.monster_strength(look.card(action.card), look.me)
        < look.me.strength + look.stat(look.seat, "wins_ties")
    ]

    def reward(action: Action) -> float:
        card = look.card(action.card)
        return 0 if leaves_for(card, look.me) else card.levels * LEVEL + (card.treasures or 0) * TREASURE

    # A fight that wins the game will be fought by the whole table, so the widest margin is best.
    last_level = look.levels_to_go(look.seat) == 1
    key = (
        (lambda action: -(look.card(action.card).level or 0) if reward(action) else -99)
        if last_level
        else reward
    )
    return max(beatable, key=key, default=None)


def _fighting(combat: CombatView) -> list[MonsterView]:
    return [foe for foe in combat.foes if foe.status == "fighting"]


def _danger(look: Outlook, foe: MonsterView) -> float:
    """The harm to be expected from running from this monster."""
    caught = 1.0 if foe.escape_on is None else min(1.0, max(0, foe.escape_on - 1) / FACES)
    return caught * look.harm(look.cards[foe.card].bad_stuff, look.seat)


def _has_rule(look: Outlook, combat: CombatView, *stats: str) -> bool:
    return any(each.stat in stats for foe in _fighting(combat) for each in look.cards[foe.card].modifiers)


def _swing(look: Outlook, combat: CombatView, choice: Choice) -> int:
    """How far this choice moves the combat the players' way, without removing a monster."""
    bonus = choice.card.bonus or 0
    if choice.does(do.Enhance):
        return -bonus
    muted = look.stat(look.seat, "only_slot") and choice.card.gold is not None
    if muted or _has_rule(look, combat, "no_bonuses", "no_item_bonuses"):
        return 0
    if choice.does(do.Boost):
        return bonus if choice.action.on == PLAYERS else 0
    if choice.does(do.Double):
        return combat.players
    return sum(each.add for each in choice.use.effects if isinstance(each, do.Bonus) and each.who == "you")


def _plan(look: Outlook, combat: CombatView, gap: int, alone: bool = True) -> list[Choice] | None:
    """Cheap plays that together close the gap; None if there are not enough."""
    useful = [
        (swing, look.price(choice), choice)
        for choice in look.choices
        if (swing := _swing(look, combat, choice)) > 0 and (alone or not choice.does(do.Double))
    ]
    plan: list[Choice] = []
    while gap > 0:
        if not useful:
            return None
        swing, _, choice = min(useful, key=lambda each: each[1] / min(each[0], gap))
        plan.append(choice)
        gap -= swing
        spent = {
            card_in(word) for word in (*choice.action.cards, choice.action.card) if word != choice.use.id
        }
        limit = choice.use.limit
        used_up = limit is not None and _times_used(look, combat, choice, plan) >= limit.count
        useful = [
            each
            for each in useful
            if not spent & {card_in(word) for word in (*each[2].action.cards, each[2].action.card)}
            and each[2] is not choice
            and not (used_up and each[2].use is choice.use)
        ]
    return plan


def _times_used(look: Outlook, combat: CombatView, choice: Choice, plan: list[Choice]) -> int:
    before = sum(part.source == choice.card.id and part.seat == look.seat for part in combat.player_parts)
    return before + sum(each.use is choice.use for each in plan)


def _gap(look: Outlook, players: int, monsters: int, side: list[Seat | None]) -> int:
    wins_ties = any(seat is not None and look.stat(seat, "wins_ties") for seat in side)
    return monsters - players + (0 if wins_ties else 1)


def turn_the_fight(look: Outlook, combat: CombatView) -> Action | None:
    """A combatant's next move towards winning, if the win is worth its price."""
    fighter = look.seat == combat.fighter
    if combat.would_win and look.seat not in combat.would_win:
        return None
    danger = sum(_danger(look, foe) for foe in _fighting(combat))
    share = (
        combat.treasures if fighter else min(combat.treasures, combat.deal.treasures if combat.deal else 0)
    )
    stakes = 999 if combat.would_win else danger + share * TREASURE + fighter * combat.levels * LEVEL
    free = outfitting.go_up(look) or outfitting.take_trait(look)
    sure = [each for each in look.doing(do.Seize, do.KillMonster) if look.price(each) < stakes]
    sure += [each for each in look.doing(do.CompelHelp) if _wins_with(look, combat, seat_in(each.action.on))]
    if free or sure:
        return free or sure[0].action
    plan = _plan(look, combat, _gap(look, combat.players, combat.monsters, [combat.fighter, combat.helper]))
    if plan and sum(look.price(choice) for choice in plan) < stakes:
        return plan[0].action
    return _seek_help(look, combat) or _way_out(look, combat, danger, share)


def _way_out(look: Outlook, combat: CombatView, danger: float, share: int) -> Action | None:
    """Be rid of the monsters, if that beats running from them."""
    gap = _gap(look, combat.players, combat.monsters, [combat.fighter, combat.helper])
    gains: list[tuple[float, Action]] = []
    for choice in look.doing(do.RemoveMonster, do.ClearRoom, do.IgnoreMonster, do.Transfer):
        effect = choice.use.effects[0]
        foe = look.foe(choice.action.on or choice.card.id)
        treasures = share
        if isinstance(effect, do.Transfer):
            treasures = (
                0
                if choice.action.on == seat_word(look.leader) and look.levels_to_go(look.leader) > 2
                else -99
            )
        elif isinstance(effect, do.ClearRoom):
            treasures = effect.treasures
        elif foe is None or foe.status != "fighting" or (foe.strength < gap and len(_fighting(combat)) > 1):
            continue
        elif choice.does(do.AddMonster):
            newcomer = look.monster_strength(look.card(choice.action.cards[0]), look.me)
            treasures = 3 if foe.strength - newcomer >= gap else -99
        elif not isinstance(effect, do.RemoveMonster) or effect.treasures == 0:
            treasures = 0
        gains.append((danger + treasures * TREASURE - look.price(choice), choice.action))
    gain, action = max(gains, key=lambda each: each[0], default=(-1, None))
    return action if gain >= 0 else None


# Help


def _helper_would_win(look: Outlook, combat: CombatView, helper: Seat) -> bool:
    return look.stat(helper, "helper_levels") * len(_fighting(combat)) >= look.levels_to_go(helper)


def _wins_with(look: Outlook, combat: CombatView, helper: Seat | None) -> bool:
    """Whether the fighter wants this helper: together they win, with the fighter's cards if need be."""
    if helper is None or helper not in combat.with_help:
        return False
    if _helper_would_win(look, combat, helper) and not combat.would_win:
        return False
    players, monsters, winning = combat.with_help[helper]
    return (
        winning
        or _plan(look, combat, _gap(look, players, monsters, [look.seat, helper]), alone=False) is not None
    )


def _seek_help(look: Outlook, combat: CombatView) -> Action | None:
    """Offer half the Treasure to the lowest who would do, and all of it to one who has said no."""
    asks = look.listed("ask")
    bids: list[tuple[int, int, Action]] = []
    for helper in combat.with_help if asks else ():
        refused = [offer for offer in combat.declined if helper in (offer.by, offer.to)]
        hopeless = combat.would_win and not _helper_would_win(look, combat, helper)
        if hopeless or any(offer.by == helper for offer in refused) or not _wins_with(look, combat, helper):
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
        monsters - players > 2 or sum(_danger(look, foe) for foe in _fighting(combat)) > LEVEL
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
        return accept if fair and _wins_with(look, combat, offer.by) else None
    price = _asking_price(look, combat)
    if price is None:
        return None
    if min(offer.treasures, combat.treasures) + sum(map(look.worth, offer.giving)) / TREASURE >= price:
        return accept
    if any(earlier.by == look.seat for earlier in combat.declined):
        return None
    return next((action for action in look.listed("volunteer") if action.treasures >= price), None)


# Running Away


def before_rolling(look: Outlook, combat: CombatView) -> Action | None:
    """An escape without a roll, if it is worth its price."""
    assert look.view.prompt is not None
    if "escape" in look.view.prompt.options:
        return None
    foes = [foe for foe in combat.foes if foe.word in look.view.prompt.options and foe.escape_on is not None]
    for choice in look.doing(do.Escape, do.OfferEscape):
        one = look.foe(choice.action.on or choice.card.id)
        if look.price(choice) < sum(_danger(look, foe) for foe in ([one] if one else foes)):
            return choice.action
    return None


def after_failing(look: Outlook) -> Action | None:
    """The cheapest way to turn a failed roll, if the Bad Stuff is worse."""
    window, roll = look.view.window, look.view.roll
    assert window is not None
    harm = look.harm(look.cards[window.cards[0]].bad_stuff, look.seat)
    short = ESCAPE_ON - roll.total if roll else FACES
    prices: list[tuple[float, Action]] = []
    for choice in look.choices:
        foe = look.foe(choice.action.on)
        banishes = choice.does(do.RemoveMonster) and foe is not None and foe.card == window.cards[0]
        loads = choice.does(do.SetRoll) and roll is not None and roll.face + short <= FACES
        if choice.does(do.Escape) or banishes or loads:
            prices.append((look.price(choice), choice.action))
        elif (
            choice.does(do.AdjustRoll)
            and choice.use.limit
            and short <= min(choice.use.limit.count, len(look.view.hand))
        ):
            prices.append((look.price(choice) * short, choice.action))
        elif choice.does(do.Reroll):
            prices.append((look.price(choice) * 3, choice.action))
    price, action = min(prices, key=lambda each: each[0], default=(harm, None))
    return action if price < harm else None
