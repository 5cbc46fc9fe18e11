"""Picking a fight, and winning it or getting rid of it."""

from doorkick.bots.casual import outfitting
from doorkick.bots.casual.bargaining import seek_help, wins_with
from doorkick.bots.casual.odds import TREASURE, danger_from, fought, gap_between, plan_for
from doorkick.bots.casual.outlook import LEVEL, Outlook, leaves_for
from doorkick.model import effects as do
from doorkick.model.actions import Action, seat_in, seat_word
from doorkick.model.views import CombatView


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


def turn_the_fight(look: Outlook, combat: CombatView) -> Action | None:
    """A combatant's next move towards winning, if the win is worth its price."""
    fighter = look.seat == combat.fighter
    if combat.would_win and look.seat not in combat.would_win:
        return None
    danger = sum(danger_from(look, foe) for foe in fought(combat))
    share = (
        combat.treasures if fighter else min(combat.treasures, combat.deal.treasures if combat.deal else 0)
    )
    stakes = 999 if combat.would_win else danger + share * TREASURE + fighter * combat.levels * LEVEL
    free = outfitting.go_up(look) or outfitting.take_trait(look)
    sure = [each for each in look.doing(do.Seize, do.KillMonster) if look.price(each) < stakes]
    sure += [each for each in look.doing(do.CompelHelp) if wins_with(look, combat, seat_in(each.action.on))]
    if free or sure:
        return free or sure[0].action
    plan = plan_for(
        look, combat, gap_between(look, combat.players, combat.monsters, [combat.fighter, combat.helper])
    )
    if plan and sum(look.price(choice) for choice in plan) < stakes:
        return plan[0].action
    return seek_help(look, combat) or _way_out(look, combat, danger, share)


def _way_out(look: Outlook, combat: CombatView, danger: float, share: int) -> Action | None:
    """Be rid of the monsters, if that beats running from them."""
    gap = gap_between(look, combat.players, combat.monsters, [combat.fighter, combat.helper])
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
        elif foe is None or foe.status != "fighting" or (foe.strength < gap and len(fought(combat)) > 1):
            continue
        elif choice.does(do.AddMonster):
            newcomer = look.monster_strength(look.card(choice.action.cards[0]), look.me)
            treasures = 3 if foe.strength - newcomer >= gap else -99
        elif not isinstance(effect, do.RemoveMonster) or effect.treasures == 0:
            treasures = 0
        gains.append((danger + treasures * TREASURE - look.price(choice), choice.action))
    gain, action = max(gains, key=lambda each: each[0], default=(-1, None))
    return action if gain >= 0 else None
