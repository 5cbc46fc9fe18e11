"""Building what one viewer may see. Each field is put in by name: nothing is copied and then deleted."""

from msgspec.structs import replace

from doorkick.model.actions import card_in
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import Combat, Offer, State
from doorkick.model.steps import Inviting, Levy, Moving, Prompt, Resolve, Strike, Voting, Window
from doorkick.model.views import (
    AmbushView,
    CombatView,
    CopyView,
    Fate,
    LastingView,
    MonsterView,
    OfferView,
    PileView,
    PromptView,
    RollView,
    SeatView,
    View,
    WindowView,
)
from doorkick.rules.cards import cancelling
from doorkick.rules.combat import help, run_away
from doorkick.rules.core import strength
from doorkick.rules.core.basics import combat_of, first_edition, id_of, ids, others, seat_or_none
from doorkick.rules.core.character import is_default, traits_of_kind
from doorkick.rules.core.copies import companions, copy_word
from doorkick.rules.core.names import monster_word
from doorkick.rules.flow import dice, stakes
from doorkick.rules.flow.levels import goal, kills_from
from doorkick.rules.flow.triggers import number_of
from doorkick.rules.flow.waiting import prompt, window
from doorkick.rules.legal import waiting_for
from doorkick.rules.memo import Memo
from doorkick.rules.player.charity import hand_limit


def view_of(state: State, viewer: Seat | None, memo: Memo | None = None) -> View:
    """With a memo, views share the parts that everyone sees: read them, and never change them."""
    public = _public(state) if memo is None else public_view(state, memo)
    awaited = waiting_for(state)
    if public.window is not None:
        asked = [offer.to for offer in state.offers] if state.offers else []
        awaited = [seat for seat in awaited if seat == viewer or seat in asked]
    view = replace(
        public,
        seat=viewer,
        stamp=state.stamp,
        awaited=awaited,
        hand=[] if viewer is None else _ids(state, state.players[viewer].hand),
        combat=_with_declined(state, public.combat),
        prompt=None if public.prompt is None else _prompt_for(state, public.prompt, viewer),
        offers=[_offer(state, offer) for offer in state.offers] if state.offers else [],
    )
    view.__dict__["box"] = state.box
    view.__dict__["rules"] = state.rules
    return view


def public_view(state: State, memo: Memo) -> View:
    """What the views of all seats share. It is one object until a step runs.

    Left blank are the fields that depend on the viewer or on talk: `seat`, `stamp`, `awaited`, `hand`,
    `offers`, the combat's `declined`, and the prompt's `subject` and `options`.
    """
    if memo.view is None:
        memo.view = _public(state)
    return memo.view


def _public(state: State) -> View:
    over = bool(state.winners)
    top, question, roll = None if over else window(state), None if over else prompt(state), state.roll
    return View(
        seat=None,
        stamp=0,
        phase=state.phase,
        turn=seat_or_none(state.active),
        turn_number=state.turn_number,
        awaited=[],
        seats=[_seat(state, seat) for seat in range(len(state.players))],
        hand=[],
        piles=[_pile(state, deck) for deck in state.decks],
        aside=_ids(
            state, [*state.aside, *state.pool, *[it for each in state.ambushes for it in each.pieces]]
        ),
        combat=None if state.combat is None else _combat(state, state.combat),
        window=None if top is None else _window(state, top),
        prompt=None if question is None else _prompt(state, question),
        roll=None if roll is None else RollView(roll.seat, roll.face, dice.result(state, roll)),
        offers=[],
        winning_level=goal(state),
        winners=list(state.winners),
        kills_from=kills_from(state),
        table=_ids(state, state.table) if state.table else [],
        banished=_ids(state, state.banished) if state.banished else [],
        reserve=ids(state, state.reserve),
        ambushes=tuple([AmbushView(each.seat, ids(state, each.pieces)) for each in state.ambushes]),
    )


def _with_declined(state: State, shown: CombatView | None) -> CombatView | None:
    if shown is None or not combat_of(state).declined:
        return shown
    return replace(shown, declined=[_offer(state, offer) for offer in combat_of(state).declined])


def _ids(state: State, pieces: list[Piece] | tuple[Piece, ...]) -> list[str]:
    names = state.box.index.ids
    return [names[piece] for piece in pieces] if pieces else []


def _id_or_none(state: State, piece: Piece) -> str | None:
    return None if piece == NOTHING else id_of(state, piece)


def _seat(state: State, seat: Seat) -> SeatView:
    player, box = state.players[seat], state.box
    cards = box.index.pieces
    parts = strength.character_parts(state, seat)
    backs = dict.fromkeys(box.decks, 0)
    for piece in player.hand:
        backs[cards[piece].deck] += 1
    links: dict[str, str] = {}
    for link in state.links:
        if link.piece in player.in_play:
            name = cards[link.piece].id
            earlier = sum([card_in(word) == name for word in links]) if name in links else 0
            links[f"{name}#{earlier + 1}" if earlier else name] = cards[link.item].id
    in_play, carried = _ids(state, player.in_play), _ids(state, player.carried)
    return SeatView(
        name=player.name,
        level=player.level,
        sex=player.sex,
        dead=player.dead,
        strength=strength.total(parts),
        parts=parts,
        traits=_traits(state, seat),
        in_play=in_play,
        carried=carried,
        links=links,
        backs=backs,
        hand_limit=hand_limit(state, seat),
        copies=_copies(state, seat) if len({*in_play, *carried}) < len(in_play) + len(carried) else (),
        lasting=_lasting(state, seat) if state.lasting else (),
    )


def _lasting(state: State, seat: Seat) -> tuple[LastingView, ...]:
    views: list[LastingView] = []
    for held in state.lasting:
        if held.cue.seat == seat:
            ends = state.combat is not None and (held.begun or held.effect.until == "combat")
            views.append(LastingView(id_of(state, held.cue.source), number_of(state, held), ends))
    return tuple(views)


def _copies(state: State, seat: Seat) -> tuple[CopyView, ...]:
    player = state.players[seat]
    copies = [
        CopyView(id_of(state, piece), copy_word(state, seat, piece), tuple(companions(state, piece)))
        for piece in player.in_play + player.carried
    ]
    differing = {copy.card for copy in copies if copy.word != copy.card}
    return tuple([copy for copy in copies if copy.card in differing])


def _traits(state: State, seat: Seat) -> list[str]:
    """Kind by kind, so that they read as a title does, whichever was played first."""
    traits: list[str] = []
    for name, kind in state.box.traits.items():
        held = traits_of_kind(state, seat, name)
        if kind.default is not None and is_default(state, seat, name, held):
            traits.append(kind.default)
        for piece in held:
            traits.append(id_of(state, piece))
    return traits


def _pile(state: State, deck: str) -> PileView:
    pile = state.discards[deck]
    visible = pile[::-1] if first_edition(state) else pile[-1:]  # E-11
    return PileView(
        deck, len(state.decks[deck]), len(pile), _ids(state, visible), state.box.decks[deck].ends_at
    )


def _offer(state: State, offer: Offer) -> OfferView:
    giving, taking = _ids(state, offer.giving), _ids(state, offer.taking)
    words = [copy_word(state, offer.by, piece) for piece in offer.giving]
    words += [copy_word(state, offer.to, piece) for piece in offer.taking]
    return OfferView(
        offer.kind, offer.by, offer.to, offer.treasures, offer.picks, giving, taking, tuple(words)
    )


def _totals_with(state: State, helper: Seat) -> tuple[int, int, bool]:
    imagined = help.imagine(state, helper)
    return strength.totals(imagined, combat_of(imagined))


def _combat(state: State, combat: Combat) -> CombatView:
    player_parts, monster_parts = strength.player_parts(state, combat), strength.monster_parts(state, combat)
    players, monsters = strength.total(player_parts), strength.total(monster_parts)
    winning = (
        strength.ahead(state, combat, players, monsters)
        if combat.stage == "fighting"
        else combat.stage == "won"
    )
    helpers = [] if winning or help.vacancy_refusal(state) else others(state, combat.fighter)
    on_monsters = [monster.token for monster in combat.monsters] + [each.piece for each in combat.enhancers]
    return CombatView(
        fighter=combat.fighter,
        helper=seat_or_none(combat.helper),
        players=players,
        monsters=monsters,
        winning=winning,
        player_parts=player_parts,
        monster_parts=monster_parts,
        foes=[_monster(state, combat, at) for at in range(len(combat.monsters))],
        played=_ids(state, [piece for piece in combat.pieces if piece not in on_monsters]),
        treasures=stakes.treasures_for(state, combat),
        levels=stakes.level_gains(state, combat)[combat.fighter],
        would_win=stakes.would_win(state, combat) if combat.stage == "fighting" else [],
        with_help={
            seat: _totals_with(state, seat) for seat in helpers if help.helper_refusal(state, seat) is None
        },
        deal=None if combat.deal is None else _offer(state, combat.deal),
        declined=[],
        runner=None if combat.running is None else combat.running.seat,
    )


def _monster(state: State, combat: Combat, at: int) -> MonsterView:
    monster = combat.monsters[at]
    tokens = [each.token for each in combat.monsters]
    runner = combat.fighter if combat.running is None else combat.running.seat
    return MonsterView(
        word=monster_word(state, combat, at),
        card=id_of(state, monster.piece),
        status=monster.status,
        strength=strength.total(strength.one_monster_parts(state, combat, monster)),
        enhancers=_ids(
            state, [e.piece for e in combat.enhancers if e.brood == monster.brood and e.piece not in tokens]
        ),
        treasures=stakes.treasures_of(state, combat, monster),
        levels=stakes.levels_of(state, combat, monster),
        escape_on=run_away.face_needed(state, combat, at, runner),
    )


def _window(state: State, top: Window) -> WindowView:
    if type(top.then) is Resolve:
        return WindowView(
            "card", top.stamp, top.seat, _ids(state, top.then.pieces), False, top.then.action.on
        )
    pieces = [top.then.piece] if isinstance(top.then, Strike) else []
    if isinstance(top.then, Levy):
        pieces += top.then.named
    if top.kind == "drawn":
        pieces = list(cancelling.just_drawn(state))
    if top.kind == "escape":
        pieces = [combat_of(state).monsters[at].piece for at in run_away.running_of(state).attempt]
    escaping = top.kind == "escape" and run_away.escaping(state)
    return WindowView(top.kind, top.stamp, seat_or_none(top.seat), _ids(state, pieces), escaping)


def _prompt(state: State, question: Prompt) -> PromptView:
    return PromptView(
        seat=question.seat,
        question=question.question,
        source=_id_or_none(state, question.source),
        about=seat_or_none(question.about),
        amount=question.amount,
        subject=None,
        options=[],
        text=question.then.effect.question if isinstance(question.then, Voting) else "",
        fate=_fate(question.then, question.seat) if isinstance(question.then, Moving) else None,
        tag=question.then.tag if isinstance(question.then, Inviting) else None,
    )


def _fate(step: Moving, picker: Seat) -> Fate:
    if step.taker != NOBODY:
        return "take" if step.taker == picker else "give"
    return "destroy" if step.effect.to == "out" else "order" if step.effect.to == "deck" else "discard"


def _prompt_for(state: State, shown: PromptView, viewer: Seat | None) -> PromptView:
    question = prompt(state)
    if question is None or viewer != question.seat:
        return shown
    options = list(dict.fromkeys([option.word for option in question.options]))
    return replace(shown, subject=_id_or_none(state, question.subject), options=options)
