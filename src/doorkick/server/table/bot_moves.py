"""The bots' three jobs: playing a seat, standing in for someone, and giving hints."""

import msgspec

from doorkick.bots import shark
from doorkick.bots.casual import CasualBot, rule_of_thumb
from doorkick.bots.casual.appraisal.outlook import Outlook
from doorkick.bots.memory import Memory
from doorkick.bots.rookie import RookieBot
from doorkick.bots.shark.puzzle import Puzzle
from doorkick.model.actions import Action, seat_in
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common.tokens import digest
from doorkick.server.table.pace import wins_game
from doorkick.server.table.state import Match, Table


def bot_move(table: Table, seat: Seat, searched: Action | None = None) -> Action:
    """For a seat that the game waits for. Without a shark's `searched` move, it goes by rules of thumb."""
    match, member = table.playing(), table.record.members[seat]
    rookie = member.bot and member.skill == "rookie"
    bot = RookieBot(luck(match, seat)) if rookie else CasualBot(memory=_memory(table, seat))
    view, repeats = match.game.view(seat), table.clocks.repeats_of(seat)
    if searched and not repeats.worn_out(view, searched):
        return searched
    return repeats.choose(view, match.game.legal_actions(seat), lambda among: bot.pick(view, among))


def puzzle(table: Table, seat: Seat) -> Puzzle | None:
    """What a shark in this seat has to think about, if anything."""
    match = table.playing()
    view, actions = match.game.view(seat), match.game.legal_actions(seat)
    look = Outlook(view, actions)
    if not shark.in_doubt(look, rule_of_thumb(look, _memory(table, seat))):
        return None
    box = msgspec.Raw(msgspec.json.encode(view.box))
    return Puzzle(view, actions, _memory(table, seat), box, view.rules, luck(match, seat))


def stand_in_move(table: Table, seat: Seat) -> Action | None:
    """A bot's move, unless that would spend or risk what the player may have plans for."""
    game, repeats = table.playing().game, table.clocks.repeats_of(seat)
    view = game.view(seat)

    def may(action: Action) -> bool:
        return _cautious(action, view) and not repeats.worn_out(view, action)

    allowed = list(filter(may, game.legal_actions(seat)))
    choice = rule_of_thumb(Outlook(view, allowed), None) if allowed else None
    choice = choice if choice and may(choice) else None
    if choice is None or choice.verb == "end":  # A bot would sell the Big Item that it has left in its hand.
        return next(
            (action for action in allowed if action.verb == "carry" and not view.rules.cheating), choice
        )
    return choice


def luck(match: Match, seat: Seat) -> int:
    """Seeded by the moment, a bot plays the same after a restart. Hashed, it learns nothing of the deal."""
    return int(digest(f"bot {match.deal.seed} {seat} {match.view.turn_number} {match.view.stamp}")[:15], 16)


def _cautious(action: Action, view: View) -> bool:
    if action.verb in ("play", "use"):
        fighting = view.combat is not None and view.seat in (view.combat.fighter, view.combat.helper)
        return fighting or wins_game(view) or (action.verb == "play" and not action.on and not view.combat)
    if action.verb == "carry":  # Only what Charity would take.
        assert view.seat is not None
        return (
            view.phase == "charity"
            and view.turn == view.seat
            and len(view.hand) > view.seats[view.seat].hand_limit
        )
    if action.verb == "accept":
        offers = [
            each for each in view.offers if each.to == view.seat and seat_in(action.player) in (None, each.by)
        ]
        return all(offer.kind == "trade" and not offer.taking for offer in offers)
    return action.verb in ("kick", "loot", "end", "equip", "claim", "run", "pass", "decline", "choose")


def _memory(table: Table, seat: Seat) -> Memory:
    return table.memories[seat].copy() if seat in table.memories else Memory()
