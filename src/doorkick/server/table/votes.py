"""A card's question is about the real world, of which bots know nothing. So the people decide it."""

from doorkick.model.actions import Action
from doorkick.model.events import Events
from doorkick.model.record import Seat
from doorkick.model.views import PromptView
from doorkick.referee import ballot
from doorkick.server.table.state import Table

NO, YES = Action("choose", cards=("no",)), Action("choose", cards=("yes",))


def bot_vote(table: Table, seat: Seat) -> Action | None:
    """The bots split so that more than half of the people carry the vote. None if there is no vote."""
    if (prompt := _vote(table)) is None:
        return None
    voters = _voters(table, prompt)
    bots = [at for at in voters if not _is_person(table, at)]
    people = len(voters) - len(bots)
    if not people:  # They repeat what `witness` has said.
        return YES if ballot.ayes(table.playing().game) else NO
    return YES if seat in bots[: len(voters) // 2 - people // 2] else NO


def peoples(table: Table, events: Events) -> Events:
    """Without the votes of bots, which only even out the count or repeat a person's word."""
    idle = [
        each
        for each in events.happenings
        if each.event.kind == "voted"
        and each.event.seat is not None
        and not _is_person(table, each.event.seat)
    ]
    return Events(tuple([each for each in events.happenings if each not in idle])) if idle else events


def witness(table: Table) -> Seat | None:
    """Where only bots have a vote, the person who gives the first one's answer: whom it is about, if any."""
    if (prompt := _vote(table)) is None:
        return None
    voters = _voters(table, prompt)
    people = [at for at in range(len(table.record.members)) if _is_person(table, at)]
    if not people or not set(people).isdisjoint(voters) or len(voters) > ballot.due(table.playing().game):
        return None
    return prompt.about if prompt.about in people else people[0]


def mover(table: Table, seat: Seat, action: Action) -> Seat:
    """The seat for which this person's move is made."""
    prompt = _vote(table)
    return prompt.seat if prompt and action in (NO, YES) and seat == witness(table) else seat


def is_asked(table: Table, seat: Seat) -> bool:
    prompt = _vote(table)
    return prompt is not None and seat in (prompt.seat, witness(table))


def _vote(table: Table) -> PromptView | None:
    prompt = table.match.view.prompt if table.match else None
    return prompt if prompt and prompt.question == "vote" else None


def _voters(table: Table, prompt: PromptView) -> list[Seat]:
    return [at for at, each in enumerate(table.playing().view.seats) if at != prompt.about and not each.dead]


def _is_person(table: Table, seat: Seat) -> bool:
    member = table.record.members[seat]
    return not member.bot and not table.stood_in_for(member)
