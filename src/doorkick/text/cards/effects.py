"""Words for effects in order, for whom they befall, and for those that hold others.

A clause starts in lower case and has no final stop, so that it can nest.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import groupby

from msgspec import structs

from doorkick.model import effects as do
from doorkick.model.conditions import Condition, Count, Filter
from doorkick.model.modifiers import Modifier, Occasion
from doorkick.text.cards import moves
from doorkick.text.cards.amounts import bonus
from doorkick.text.cards.conditions import group, holds, qualified, roll_range
from doorkick.text.cards.deeds import deed, levels
from doorkick.text.cards.demands import counts_by_heads
from doorkick.text.cards.modifiers import side_by_side, standing
from doorkick.text.cards.occasions import comes
from doorkick.text.cards.scene import Scene, Target, aside, followed
from doorkick.text.catalogue import phrase
from doorkick.text.words import asked, listing, name_in

_ONE_PLAYER = ("you", "target", "left", "right", "active", "fighter", "helper")
_ORDERED_ABOUT = ("target", "left", "right")
"""Those whom "you make" do something. Any others are the subject of their clause."""

_HIGHER = Condition(roll_at_least=1)


def described(effects: do.Effects, scene: Scene) -> str:
    """The effects in order, as one clause."""
    text, link, last = "", "", ""
    for effect, clause in _clauses(effects, scene):
        command = is_command((effect,))
        if link == "branch" and is_conditional((effect,)) and ". " not in last:
            link = "apart"  # Its own condition shows that the one before has ended.
        link, last = link if command or link == "branch" else "apart", clause
        if text and link == "branch":
            clause = _with_subject(clause, command, scene)
        text = scene.say("effect-then", link=link, first=text, second=clause) if text else clause
        simple = command and not {*".;,"} & {*text}
        link = "branch" if _branches(effect) else "clause" if simple else "sentence"
    return text or scene.say("effect-nothing")


def is_command(effects: do.Effects) -> bool:
    """Whether their clause starts with a verb, and so can follow "you may" or "discard a card to"."""
    if (
        not effects
        or effects[0].when
        or effects[0].who not in ("you", *_ORDERED_ABOUT)
        or _is_offer(effects[0])
    ):
        return False
    match effects[0]:
        case do.Move() as move:
            return moves.is_order(move)
        case do.Pick() as pick:
            return is_command(pick.then) if _is_a_handout(pick) else not pick.each and not _is_a_test(pick)
        case do.If() | do.Vote() | do.Lasting() | do.Die() | do.AllowLooting():
            return False
        case do.EndGame() | do.ForgoTreasure():
            return False
    return True


def lasting(effect: do.Lasting, scene: Scene, whom: str = "") -> str:
    """What holds, how long, and what then. `whom` it befalls, if the scene does not say."""
    until, end = effect.until, {"until": str(effect.until), "occasion": ""}
    after = scene.about_a_player() if isinstance(until, Occasion) and until.whose != "you" else scene
    if isinstance(until, Occasion):
        end = {"until": "occasion", "occasion": comes(until, scene, of_any_card=True)}
        after = replace(after, moments=(until.on,)) if until.on == "turn_start" else after
    during = replace(scene, moments=("combat",) if until == "combat" else ())
    said = [standing(each, during, lasting=True, whom=whom) for each in effect.modifiers]
    rules = list(dict.fromkeys(said))  # A rule about one card reads the same for either side.
    then = anew(effect.then, after)
    if not rules and scene.moments == ("spoils",) and until == Occasion(on="rewarded", whose="anyone"):
        return _spoils_taken(effect.then, scene) or phrase("effect-once-drawn", clause=then)
    if not rules:
        return scene.say("effect-later", clause=then, **end)
    short = (
        len(rules) == 1
        and not any(mark in rules[0] for mark in (", ", "; "))
        and not (effect.modifiers[0].when or effect.modifiers[0].unless)
    )
    if until == "combat" and all(_ends_with_its_card(each, scene) for each in effect.modifiers):
        text = side_by_side(rules)
    elif effect.when and isinstance(until, Occasion) and not short:  # Its condition comes first already.
        text = followed(side_by_side(rules), phrase("effect-lasts", occasion=end["occasion"]))
    else:
        text = scene.say("effect-lasting", rules=side_by_side(rules), short=int(short), **end)
    if effect.then and until == "combat":
        return followed(text, scene.say("effect-later", clause=then, **end))
    return scene.say("effect-afterwards", first=text, second=then) if effect.then else text


def _ends_with_its_card(modifier: Modifier, scene: Scene) -> bool:
    """What is said of a card that was played into the fight cannot outlast the fight."""
    return modifier.cards == Filter(("target",)) and scene.target.kind == "in_combat"


def _spoils_taken(effects: do.Effects, scene: Scene) -> str:
    """Where one player gets all the Treasure as it is drawn, and may have more to do; otherwise ""."""
    match effects:
        case (do.Move(to=to, then=then) as move,) if to in _ONE_PLAYER[2:]:
            plain = move == do.Move(cards=Filter(("those",)), to=to, count="all", then=then)
            if plain and all(each.who == to for each in then):
                text = scene.say("moves-taken", whom=scene.who(to), optional=0, cards=phrase("effect-spoils"))
                theirs = tuple(structs.replace(each, who="you") for each in then)
                after = anew(theirs, replace(scene.of_another(), that="cards", latest="roll"))
                return scene.say("effect-then", link="sentence", first=text, second=after) if then else text
    return ""


def is_conditional(effects: do.Effects) -> bool:
    """Whether their clause starts with its condition."""
    if not effects or effects[0].who != "you":
        return False
    return bool(effects[0].when) or isinstance(effects[0], do.If)


def _following(effects: do.Effects, scene: Scene) -> str:
    """The effects, where a condition has just been said."""
    text = anew(effects, scene)
    if not is_conditional(effects):
        return text
    forks = isinstance(effects[0], do.If) and bool(effects[0].otherwise)
    return phrase("effect-and-if", clause=text, forks=int(forks))


def anew(effects: do.Effects, scene: Scene) -> str:
    """The effects, where no subject stands before them."""
    return _with_subject(described(effects, scene), is_command(effects), scene)


def _with_subject(clause: str, command: bool, scene: Scene) -> str:
    """A bare order would seem to be meant for the reader."""
    return phrase("effect-they", clause=clause) if command and scene.person == "they" else clause


def _clauses(effects: do.Effects, scene: Scene) -> Iterator[tuple[do.Effect, str]]:
    """A clause for each effect, or for each run of effects that one clause says better."""
    for merger, grouped in groupby(effects, lambda effect: _merger(effect, scene)):
        run = list(grouped)
        if merger == "losses":
            yield run[0], scene.say("effect-discard", cards=listing(_lost(effect, scene) for effect in run))
        elif isinstance(run[0], do.Move) and merger == "neighbors" and run[1:] == [_mirrored(run[0])]:
            yield run[0], moves.moved(run[0], scene, neighbors=True)
        else:
            before: do.Effects = ()
            for effect, same in groupby(run):
                text, times = _once_more(effect, before, scene) or _addressed(effect, scene), len(list(same))
                before = (effect,)
                yield (
                    effect,
                    followed(text, phrase("effect-repeated", count=times - 1)) if times > 1 else text,
                )


def _once_more(effect: do.Effect, before: do.Effects, scene: Scene) -> str:
    """An effect that only repeats the one before it, on a condition; "" if it is not that."""
    if not (before and isinstance(effect, do.If) and effect == do.If(effect.test, before)):
        return ""
    return scene.say("effect-when", test=holds(effect.test, scene), clause=phrase("effect-repeated", count=1))


def _merger(effect: do.Effect, scene: Scene) -> str:
    if effect.who != "you" or effect.when or _branches(effect) or _is_offer(effect):
        return ""
    match effect:
        case do.LoseLevels(count=int(), to=None):
            return "losses"
        case do.Move(count=int() | "all") if moves.is_loss(effect) and not scene.use:
            return "losses"
        case do.Move(picker="left" | "right") | do.Move(to="left" | "right"):
            return "neighbors"
    return ""


def _mirrored(move: do.Move) -> do.Move | None:
    """What the left neighbor does, done by the right one."""
    turned = {key: "right" for key in ("to", "picker") if getattr(move, key) == "left"}
    return structs.replace(move, **turned) if turned else None


def _branches(effect: do.Effect) -> bool:
    return (effect.when is not None and effect.who in _ONE_PLAYER) or len(do.flattened((effect,))) > 1


def _lost(effect: do.Effect, scene: Scene) -> str:
    if isinstance(effect, do.LoseLevels):
        return levels(effect.count, scene)
    assert isinstance(effect, do.Move)
    return moves.cards_of(effect, scene)


def _is_offer(effect: do.Effect) -> bool:
    """Whether its clause starts with "you may"."""
    match effect:
        case do.Move():
            return moves.is_offer(effect)
        case do.Choose() | do.Become():
            return effect.optional
        case do.Pick():
            return effect.optional and not effect.each
    return False


def _addressed(effect: do.Effect, scene: Scene) -> str:
    """The effect with whom it befalls, and on what condition."""
    when = None if scene.use and effect.when == scene.use.when and effect.who == "you" else effect.when
    if effect.who != "you":
        return _for_another(effect, scene)
    test = holds(when, scene) if when else ""
    text = _clause(effect, scene)
    text = scene.say("effect-may", clause=text) if _is_offer(effect) else text
    if when:
        text = _with_subject(text, is_command((structs.replace(effect, when=None),)), scene)
    if when and _is_on_a_roll(when):
        return scene.say("effect-on-roll", results=roll_range(when), clause=text)
    return scene.say("effect-when", test=test, clause=text) if when else text


def _for_another(effect: do.Effect, scene: Scene) -> str:
    when, theirs = effect.when, scene.of_another()
    command = is_command((structs.replace(effect, who="you", when=None),))
    people = group(when, scene.box) if when and effect.who == "everyone" and command else None
    if people:
        return scene.say("effect-group", people=people, clause=_clause(effect, theirs))
    chosen = effect.who == "target" and bool(scene.target.unsaid)
    whom = scene.who(effect.who)
    if when and effect.who not in _ONE_PLAYER:
        whom, when = qualified(whom, when, scene), None
    if effect.who == "target" and isinstance(effect, do.Bonus):
        text = scene.say("effect-bonus-target", target=whom, add=bonus(effect.add, theirs))
    elif isinstance(effect, do.Stay):
        text = scene.say("effect-stay-theirs", whom=whom)
    elif isinstance(effect, do.Lasting) and _needs_only_a_subject(effect):
        text = lasting(effect, theirs, whom)
    elif (
        isinstance(effect, do.Lasting) and effect.who == "target" and not chosen and _names_its_player(effect)
    ):
        text = lasting(effect, theirs)
    elif _is_offer(effect):
        text = scene.say("effect-who-may", whom=whom, clause=_clause(effect, theirs))
    else:
        who = "target" if chosen else "made" if effect.who in _ORDERED_ABOUT else effect.who
        message = "effect-who" if command else "effect-who-apart"
        text = scene.say(message, who=who, whom=whom, clause=_clause(effect, theirs))
    if when and ". " in text and not chosen:  # At the end, it would seem to bear on the last sentence alone.
        return scene.say("effect-when", test=holds(when, scene, whom), clause=text)
    return scene.say("effect-only-if", clause=text, test=holds(when, theirs)) if when else text


def _names_its_player(effect: do.Lasting) -> bool:
    """Whether it starts with "the next time that player"."""
    return not effect.modifiers and isinstance(effect.until, Occasion) and effect.until.whose == "you"


def _needs_only_a_subject(effect: do.Lasting) -> bool:
    return bool(effect.modifiers) and not effect.then and effect.until in ("combat", "turn", "forever")


def _clause(effect: do.Effect, scene: Scene) -> str:
    """Without "may", if it is an offer."""
    match effect:
        case do.If():
            return _if(effect, scene)
        case do.Choose():
            return _choice(effect, scene)
        case do.Pick():
            return _pick(effect, scene)
        case do.Roll():
            return _roll(effect, scene)
        case do.Vote():
            question = asked(effect.question, scene.box)
            text = scene.say("effect-vote", question=question, then=anew(effect.then, scene))
            return _or_else(text, effect.otherwise, scene)
        case do.Lasting():
            return lasting(effect, scene)
        case do.Move():
            return _move(effect, scene)
        case do.ForgoTreasure():
            return _forgone(effect, scene)
    return deed(effect, scene)


def _or_else(text: str, otherwise: do.Effects, scene: Scene) -> str:
    if not otherwise:
        return text
    message = "effect-otherwise-if" if is_conditional(otherwise) else "effect-otherwise"
    return scene.say(message, first=text, second=anew(otherwise, scene))


def _is_on_a_roll(test: Condition) -> bool:
    only = Condition(roll_at_least=test.roll_at_least, roll_at_most=test.roll_at_most)
    return test == only and bool(test.tests)


def _if(effect: do.If, scene: Scene, asked_about: str = "") -> str:
    test = effect.test
    on_a_roll = _is_on_a_roll(test) and not asked_about
    asked_about = asked_about or holds(test, scene)
    if isinstance(test.amount, Count) and counts_by_heads(test):
        scene = replace(scene, that="cards" if test.amount.cards else "players", latest="roll")
    elif test.amount is not None:
        of_bonus = isinstance(test.amount, Count) and test.amount == Count(
            cards=test.amount.cards, sum="bonus"
        )
        scene = replace(scene, that="bonus" if of_bonus else "number", latest="that")
    if effect.otherwise and not effect.then:
        denial = holds(Condition(not_=test), scene)
        return scene.say("effect-when", test=denial, clause=_following(effect.otherwise, scene))
    then = _following(effect.then, scene)
    if on_a_roll:
        return _or_else(
            scene.say("effect-on-roll", results=roll_range(test), clause=then), effect.otherwise, scene
        )
    text = scene.say("effect-when", test=asked_about, clause=then)
    # A bare "otherwise" would seem to belong to its last sentence or condition.
    if effect.otherwise and (". " in then or is_conditional(effect.then)):
        second = anew(effect.otherwise, scene)
        return scene.say("effect-unless", first=text, test=asked_about, second=second)
    return _or_else(text, effect.otherwise, scene)


def _choice(effect: do.Choose, scene: Scene) -> str:
    if effect.up_to:
        then = described(effect.then, replace(scene, that="number", latest="that"))
        return followed(scene.say("effect-name-number", most=effect.up_to), then)
    orders = bool(effect.options) and all(is_command(each.effects) for each in effect.options)
    if len(effect.options) == 1 and orders:
        first, *rest = effect.options[0].effects
        text = described((first,), scene)
        return (
            scene.say("effect-if-done", first=text, second=_following(tuple(rest), scene)) if rest else text
        )
    if shared := _shared_test(effect):
        freed = [
            structs.replace(each, effects=(structs.replace(each.effects[0], when=None),))
            for each in effect.options
        ]
        only = phrase("effect-each-only-if", test=holds(shared, scene.of_another()))
        return followed(_choice(structs.replace(effect, options=tuple(freed)), scene), only)
    options = [described(each.effects, scene) for each in effect.options]
    if orders and not any(mark in option for option in options for mark in (". ", ", ", "; ")):
        return scene.say("effect-choose", options=listing(options, "or"))
    apart = [phrase("effect-option", clause=it, first=int(not place)) for place, it in enumerate(options)]
    return reduce(followed, apart, scene.say("effect-choose-one"))


def _shared_test(choice: do.Choose) -> Condition | None:
    """What every option asks of the several players whom it befalls, so that it is said once."""
    effects = [effect for option in choice.options for effect in option.effects]
    single = len(effects) > 1 and all(len(option.effects) == 1 for option in choice.options)
    if single and all(it.who not in _ONE_PLAYER and it.when == effects[0].when for it in effects):
        return effects[0].when
    return None


def _is_a_handout(pick: do.Pick) -> bool:
    """Whether each player is only given cards, so that "give a card to each" says it."""
    match pick.then:
        case (do.Move(to="target", owner="you", who="you", when=None, then=(), otherwise=()) as move,):
            return (
                pick.each and pick.by == "you" and moves.is_order(move) and (move.up_to or not pick.optional)
            )
    return False


def _is_a_test(pick: do.Pick) -> bool:
    """With one player to pick from, all that counts is whether they qualify."""
    return pick.among in _ONE_PLAYER and pick.only is not None and not pick.optional and not pick.each


def _is_a_selection(pick: do.Pick) -> bool:
    """Whether any number of players are picked, for something in which their order cannot matter."""
    match pick.then:
        case (do.LoseLevels(who="target", when=None),) if pick.among in ("everyone", "others"):
            return pick.each and pick.optional and pick.by == "you" and pick.only is None
    return False


def _pick(effect: do.Pick, scene: Scene) -> str:
    if _is_a_selection(effect) and scene.person == "you":
        chosen = phrase("effect-chosen-players", others=int(effect.among == "others"))
        clause = _clause(effect.then[0], scene.of_another())
        return scene.say("effect-who", who=effect.among, whom=chosen, clause=clause)
    whom = scene.who(effect.among, each=effect.each)
    then = described(effect.then, scene.about_a_player())
    if effect.only and _is_a_test(effect):
        return scene.say("effect-when", test=holds(effect.only, scene, whom), clause=then)
    whom = qualified(whom, effect.only, scene) if effect.only else whom
    if _is_a_handout(effect):
        text = described(effect.then, replace(scene, target=Target("player", whom)))
        return aside(text, phrase("effect-any-order"))
    if not effect.each:
        return scene.say("effect-pick", whom=whom, by=effect.by, then=then)
    text = scene.say("effect-pick-each", whom=whom, by=effect.by, then=then)
    return followed(text, scene.say("effect-may-stop")) if effect.optional else text


def _roll(effect: do.Roll, scene: Scene) -> str:
    scene = replace(scene, latest="roll")
    if effect.against is None:
        return scene.say(
            "effect-roll", then=described(effect.then, scene), direct=int(is_command(effect.then))
        )
    text = scene.say("effect-roll-against", whom=scene.who(effect.against, each=False))
    match effect.then:
        case (do.If(who="you", when=None) as contest,) if contest.test == _HIGHER:
            return followed(text, _if(contest, scene, scene.say("cond-higher")))
        case (only,) if only.who == "you" and only.when == _HIGHER:
            contest = do.If(_HIGHER, (structs.replace(only, when=None),))
            return followed(text, _if(contest, scene, scene.say("cond-higher")))
    return followed(aside(text, phrase("effect-difference")), described(effect.then, scene))


def _forgone(effect: do.ForgoTreasure, scene: Scene) -> str:
    then = described(effect.then, scene)
    if effect.forced:
        text = phrase("effect-no-treasure")
        return followed(text, then) if effect.then else text
    return scene.say("effect-forgo-treasure", then=then, direct=int(is_command(effect.then)))


def _move(move: do.Move, scene: Scene) -> str:
    if count := _levels_instead(move):
        slot, cards = move.cards.slot, moves.cards_of(move, scene)
        if slot and move.count == "all" and move.cards == Filter(("worn",), slot=slot):
            cards = scene.say("cards-yours", noun=name_in(scene.box.slots, slot, scene.box))
        return scene.say(
            "effect-discard-or-levels", cards=cards, count=count, worn=int(move.cards.zones == ("worn",))
        )
    if moves.is_levy(move) and not move.then:
        amount, short = "that" if move.worth == "gold" else move.worth, described(move.otherwise, scene)
        return scene.say("effect-pay-gold", amount=amount, short=short, penalty=int(bool(move.otherwise)))
    text, order, offer = moves.moved(move, scene), moves.is_order(move), moves.is_offer(move)
    if move.then:
        after = replace(scene, that="cards", latest="roll")
        price = offer and move.to == "discards" and ". " not in text
        if price and is_command(move.then) and not isinstance(move.then[0], do.LoseLevels):
            text = scene.say("effect-in-order-to", first=text, second=described(move.then, after))
        elif (move.cards, move.count, move.optional) == (Filter(("those",)), "all", False):
            text = scene.say("effect-then", link="sentence", first=text, second=anew(move.then, after))
        else:
            text = scene.say(
                "effect-if-done" if order else "effect-if-moved",
                first=text,
                second=_following(move.then, after),
            )
    if move.again:
        text = followed(text, phrase("moves-again", optional=int(move.optional)))
    if not move.otherwise:
        return text
    second = _following(move.otherwise, scene)
    if moves.is_loss(move):
        return scene.say("effect-if-not-done", first=text, second=second)
    why = "short" if move.worth is not None else "refused" if offer else "unable" if order else "none"
    return scene.say("effect-if-unmoved", first=text, second=second, why=why)


def _levels_instead(move: do.Move) -> int:
    """The levels that are lost for want of a card, if that is all there is to say."""
    match move.then, move.otherwise:
        case (), (do.LoseLevels(count=int(count), to=None, who="you", when=None),) if moves.is_loss(move):
            return count
    return 0
