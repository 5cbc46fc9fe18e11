"""What a player does, or what befalls them. A `deed` is a list of nodes, and has no subject yet."""

from typing import Any

from doorkick.sheets.grammar.things import HAND, IT, PLAY, filter_of, tests_of
from doorkick.sheets.nodes import HARMS, Keys, Nodes, by, choice
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.words import Words

synonyms(
    LOSE="lose|discard|drop|forfeit|sacrifice|surrender|pay / give up / throw away|out / get rid of"
    " / say goodbye to",
    GAIN="gain|get|receive|earn|collect",
    DRAW="draw|gain|get|take|receive|collect|grab|earn|find / pick up",
    TAKE="take|steal|grab|snatch|swipe",
    WRECK="destroy|eat|melt|burn|break|smash|ruin|crush|shred|dissolve|devour|confiscate / run off with",
    GIVE="give|pass|donate / hand [over] / give away",
    CHOOSE="choose|pick|select",
    SWAP="swap|trade|exchange|switch",
)

_YOU = {"who": "you"}
_MAX_TURNS = 3


def _do(word: str, **keys: Any) -> Nodes:
    return [{"do": word, **{key: value for key, value in keys.items() if value is not None}}]


def _listed(one: Nodes, others: Nodes) -> Nodes:
    return [node | {"listed": True} for node in (*one, *others)]


def _or(one: Nodes, others: Nodes) -> Nodes | None:
    if len(others) > 1:
        return None
    rest = [each["effects"] for each in others[0]["options"]] if others[0]["do"] == "choose" else [others]
    return [choice([one, *rest])[0] | {"listed": True}]


def _and(one: Nodes, others: Nodes, words: Words) -> Nodes | None:
    if others[0]["do"] == "choose":
        return None if any(word.text == "and" for word in words) else _or(one, others)
    return _listed(one, others)


# Levels and cards that are lost or gained

rule("so_many_levels", lambda count: {"count": count}, "{count} [whole|full] level", "{count} of YOUR levels")
rule(
    "so_many_levels",
    lambda n=1: {"count": n, "extra": True},
    "another level",
    "{n} EXTRA level",
    "a EXTRA {n} level",
    "another {n} level",
)
rule(
    "so_many_levels",
    lambda equal: {"count": equal},
    "as many levels as {equal}",
    "[a number of] levels equal to {equal}",
)


def discard(picked: Keys) -> Nodes:
    return [{"do": "move", "to": "discards", **picked}]


rule("loss", lambda so_many_levels: _do("lose_levels", **so_many_levels), "{so_many_levels}")
rule(
    "loss",
    _do("lose_levels", count={"of": "level", "over": 2}),
    "half [of] YOUR level [, rounded|rounding|round down]",
)
rule("loss", _do("lose_levels", to=1), "all [of] [YOUR] levels")
rule("loss", discard, "{picked}")
rule("losses", same, "{loss}")
rule(
    "losses",
    lambda loss, losses, words: _and(loss, losses, words),
    "{loss} (,! / , and|plus / as well as) {losses}",
)
rule("losses", lambda loss, losses: _or(loss, losses), "{loss} , or {losses}")
rule("deed", same, "LOSE [either|both] {losses}")
rule("deed", lambda picked: discard(picked | {"picker": "chance"}), "randomly LOSE {picked}")
rule(
    "deed",
    discard,
    "CHOOSE and LOSE {picked}",
    "CHOOSE {picked} (and LOSE it|them / to LOSE)",
    "put {picked} in|on|into DISCARDS",
)
rule(
    "deed",
    lambda picked, place: (
        discard(picked) if place in HARMS and picked.get("cards", {}).get("kind") != "monster" else None
    ),
    "destroy|remove {picked}",
)
rule(
    "deed",
    lambda things: (
        [each for it in things for each in discard(it)] if all(it.get("yours") for it in things) else None
    ),
    "WRECK {things}",
)
rule(
    "deed",
    lambda so_many_levels: _do("lose_levels", **so_many_levels),
    "(go|move|drop|fall down|back / fall / down) [by] {so_many_levels}",
)
rule("deed", _do("lose_levels"), "level down")
rule(
    "statement",
    lambda so_many_levels: by(_YOU, _do("lose_levels", **so_many_levels)),
    "[ITSELF / he|she] drain|take|steal|eat {so_many_levels} from you",
    "[ITSELF / he|she] (drain / cost you) {so_many_levels}",
)
rule(
    "statement",
    lambda things: (
        by(_YOU, [each for it in things for each in discard(it)])
        if all(it.get("cards") != IT for it in things)
        else None
    ),
    "{things} ((be|get) (lost|destroyed|discarded|stolen|eaten|gone|ruined|broken|melted|burned)"
    " / fall apart|off / rust [away] / break|melt|vanish|disappear|dissolve)",
)
rule(
    "deed",
    lambda number: _do("lose_levels", to=number),
    "(drop|go|fall|return|reset|revert / be reduced|reset|sent|knocked) [back] [down] to level {number}",
    "[be] back to|at level {number}",
    "start over|again at level {number}",
)
rule("deed", _do("lose_levels", to=1), "become level 1|one")
rule(
    "statement",
    lambda number: by(_YOU, _do("lose_levels", to=number)),
    "your level (drop|go|fall|reset / be reduced|reset) [back] [down] to {number}",
)
rule(
    "statement",
    lambda number, place: by(_YOU, _do("lose_levels", count=number)) if place in HARMS else None,
    "your level (drop|fall|decrease / go down / be reduced) by {number}",
)
rule(
    "statement",
    lambda place: by(_YOU, _do("lose_levels", count={"of": "level", "over": 2})) if place in HARMS else None,
    "your level be (halved / cut in half)",
)
rule("deed", lambda n, place: _do("gain_levels", count=n) if place == "level-up" else None, "take {n} level")
rule(
    "deed",
    _do("lose_levels", to="lowest_level"),
    "(drop|go|fall [down] to / become) (lowest level / [same] level of|as lowest [level] PLAYER) [HERE]",
)

rule("pile", "treasure", "treasure [card]", "card from treasure deck|pile")
rule("pile", "door", "door [card]", "card from door deck|pile")


def _draw(pile: str, count: Any = 1, **keys: Any) -> Nodes:
    return _do("draw", deck=None if pile == "treasure" else pile, count=count, **keys)


rule("drawn", _draw, "{count} [new|free] {pile}", "top [{count}] {pile}")
rule(
    "drawn",
    lambda pile, n=1: _draw(pile, n, extra=True),
    "another {pile}",
    "{n} EXTRA {pile}",
    "a EXTRA {n} {pile}",
)
rule("drawn", lambda pile, equal: _draw(pile, equal), "as many {pile} as {equal}", "{pile} equal to {equal}")
rule(
    "drawn",
    lambda pile, count: _draw(pile, count, face_up=True),
    "{count} face up {pile}",
    "{count} {pile} , face up",
)
rule("drawn", _draw, "{count} face down {pile}", "{count} {pile} , face down")
rule(
    "drawn",
    lambda count: choice([_draw("door", count), _draw("treasure", count)]),
    "{count} card from either deck",
)
rule("gain", same, "{drawn}")
rule("gain", lambda so_many_levels: _do("gain_levels", **so_many_levels), "{so_many_levels}")
rule("gains", same, "{gain}")
rule("gains", lambda gain, gains, words: _and(gain, gains, words), "{gain} (,! / , and|plus) {gains}")
rule("gains", lambda gain, gains: _or(gain, gains), "{gain} , or {gains}")
rule("deed", same, "GAIN [either] {gains}")
rule("deed", lambda gains: gains if gains[0]["do"] != "gain_levels" else None, "DRAW [either] {gains}")
rule(
    "deed",
    lambda so_many_levels: _do("gain_levels", **so_many_levels),
    "([go|move|level] up / advance|rise) [by] {so_many_levels}",
)
rule("deed", _do("gain_levels"), "level up [once]", "[a] free level")
rule("deed", _do("gain_levels", count=2), "level up twice")
rule(
    "deed",
    lambda n, pile, n2: _draw(pile, n, keep=n2),
    "(DRAW / look at [top]) {n} {pile} , [and|but|then] (keep|choose|pick) [only] {n2} [of them] [,"
    " [and] discard rest|other|others]",
)
rule(
    "deed",
    lambda add: _do("gain_levels" if add > 0 else "lose_levels", count=abs(add), signed=True),
    "[GAIN] {add} level",
)
rule("deed", lambda n: _do("again", way=-1, count=n), "(LOSE / go down) {n}")
rule("deed", lambda n: _do("again", way=1, count=n), "(DRAW / go up) {n}")
rule(
    "deed",
    lambda n=1: _do("again", way=-1, count=n, extra=True),
    "(LOSE / go down) (another [one / {n}] / {n} more|extra)",
)
rule(
    "deed",
    lambda n=1: _do("again", way=1, count=n, extra=True),
    "(DRAW / go up) (another [one / {n}] / {n} more|extra)",
)

rule(
    "winning",
    True,
    "[THIS / it / this level] can|may (be [used for] [YOUR] winning|final|last level"
    " / [be used to] win [you] [game] / give [you] winning level)",
    "you can|may win [game] (with THIS / this way)",
    "even [if it be] [YOUR] winning level",
    "even (to win / if it win) [game]",
)
rule(
    "winning",
    False,
    "[THIS / it / this level] CANT (be [used for] [YOUR] winning|final|last level"
    " / [be used to] win [game] / give [you] winning level)",
    "you CANT win [game] (with THIS / this way)",
    "not|never [for] [YOUR] winning [level|one]",
    "not (to / for) win",
)
rule("statement", lambda winning: _do("winning", can=winning), "{winning}")

# The character

rule(
    "deed",
    _do("die"),
    "die",
    "[instant|certain|sudden] death",
    "[be] dead",
    "died",
    "be|get killed|slain",
    "drop dead",
    "perish",
    "die horribly",
)
rule(
    "statement", by(_YOU, _do("die")), "ITSELF kill you", "he|she kill you", "kills you", "your character die"
)
rule(
    "deed",
    _do("change_sex"),
    "change|switch|swap [YOUR] sex|gender",
    "sex|gender change|swap",
    "become opposite|other sex|gender",
)
rule("statement", by(_YOU, _do("change_sex")), "your sex|gender (change / be changed|reversed|swapped)")
rule(
    "deed",
    lambda kind: _do("become", cards={"from": ["discards"], "kind": kind, "top": 1}, replacing="all"),
    "change [YOUR] {kind}",
)


def _become(trait: str) -> Nodes:
    if trait in ("male", "female"):
        return _do("change_sex", to=trait)
    if trait == "human":
        return discard({"cards": PLAY | {"kind": "race"}, "count": "all"})
    return _do("become", cards={"from": ["discards"], "id": trait}, replacing="one")


def _skip(n: int = 1) -> Nodes | None:
    later = _skip(n - 1) if 1 < n <= _MAX_TURNS else []
    turn = _do("lasting", until={"on": "turn_start"}, then=[*(later or []), *_do("end_turn", charity=False)])
    return turn if 0 < n <= _MAX_TURNS else None


rule(
    "statement",
    lambda trait, place: by(_YOU, _become(trait)) if place in HARMS else None,
    "you be [a] {trait} [again]",
    "[ITSELF / he|she] turn you into [a] {trait}",
)
rule("deed", lambda n=1: [{"do": "unsaid", "fault": "sheet-which-deck"}], "draw ({n} [EXTRA] / another) card")
rule("deed", _become, "(become / turn into / be turned into) [a] {trait} [again]")
rule(
    "deed",
    _skip,
    "skip|miss|lose|forfeit ({n} / YOUR next [{n}] / next) turn",
    "sit out (a / [YOUR] next) turn",
)
rule("deed", lambda place: _skip() if place != "bad stuff" else None, "skip|miss YOUR turn")
rule("deed", _do("end_turn"), "end YOUR turn", "lose rest of YOUR turn")
rule("statement", by(_YOU, _do("end_turn")), "your turn (end / be over)")
rule("deed", _do("roll", then=[]), "roll|throw DIE", "roll", "make a die roll")
rule(
    "deed",
    [],
    "nothing [bad|else] [happen] [to you]",
    "none",
    "no effect",
    "no bad stuff",
    "be safe|fine|unharmed|spared",
    "[ITSELF be] harmless",
    "lose nothing",
    "survive",
)

# Cards that change hands


def _passed(word: str, things: list[Keys], who: Keys | None = None) -> Nodes:
    return [{"do": word, "keys": each, "other": who, "listed": len(things) > 1} for each in things]


def _take(things: list[Keys], words: Words, who: Keys | None = None) -> Nodes | None:
    """A Treasure that is taken from nobody is drawn."""
    drawn = words[0].text.startswith(("take", "grab")) and any(
        "deck" in it.get("cards", {}) and not it.get("yours") for it in things
    )
    return (
        None
        if drawn and not who and all(word.text != "your" for word in words)
        else _passed("take", things, who)
    )


def _from_hand(picked: Keys, who: Keys) -> Nodes | None:
    cards = picked.get("cards", {})
    return (
        None if cards == IT else _passed("take", [picked | {"cards": (cards or {"item": True}) | HAND}], who)
    )


def _one_of_theirs(who: Keys, described: Keys, words: Words = ()) -> Nodes | None:
    cards = filter_of(described)
    one = not described["plural"] or any(word.text == "of" for word in words[:3])
    return _passed("take", [{"cards": cards, "count": 1}], who) if cards is not None and one else None


def _fetch(described: Keys | None = None, n: int = 1, top: bool = False) -> Nodes:
    tests = tests_of(described or {})
    tests = {"item": True} if described and not tests and not described.get("any card") else tests
    return _do(
        "move", to="you", cards={"from": ["discards"], **tests, **({"top": n} if top else {})}, count=n
    )


rule("deed", _take, "TAKE {things} [[away] from {who}]")
rule("deed", lambda things, who: _passed("take", things, who), "get|draw|receive {things} from {who}")
rule("deed", _from_hand, "(TAKE / draw|get) {picked} from ({who} 's hand / hand of {who})")
rule("deed", _one_of_theirs, "TAKE [one of] {who} 's {described}")
rule(
    "deed",
    lambda things, who: _passed("give", things, who),
    "GIVE {things} [away] to {who}",
    "GIVE {who} {things}",
    "lose|pay|surrender {things} to {who}",
)
rule(
    "deed",
    lambda things, who: (
        _passed("give", things, who | {"yours": False}) if who["who"] in ("left", "right") else None
    ),
    "pass {things} {who}",
)
rule(
    "deed",
    lambda picked: _passed("give", [picked], {"who": "target", "aim": {"target": "rival"}}),
    "give away {picked}",
    "give {picked} away",
)
rule(
    "deed",
    lambda picked: [{"do": "take", "keys": picked, "other": _YOU, "spoil": True}],
    "CHOOSE {picked} (for you to LOSE / [that] you [must] LOSE)",
    "CHOOSE which {picked} you LOSE",
    "CHOOSE {picked} , and you LOSE it|them",
)
rule(
    "deed",
    lambda picked: (
        [{"do": "take", "keys": picked, "other": _YOU, "spoil": True}]
        if picked.get("yours") is not False
        else None
    ),
    "CHOOSE {picked} to be discarded|destroyed",
)
rule(
    "deed",
    lambda picked, who: [{"do": "take", "keys": picked, "other": who, "spoil": True}],
    "destroy {picked} (from|of / belonging to) {who}",
)
rule(
    "deed",
    lambda picked, place: (
        None
        if place in HARMS or picked.get("yours") or picked.get("cards", {}).get("from")
        else [
            {
                "do": "take",
                "keys": picked,
                "other": {"who": "target", "aim": {"target": "player"}},
                "spoil": True,
            }
        ]
    ),
    "destroy {picked}",
)
rule(
    "deed",
    lambda who, described, words: (
        [each | {"spoil": True} for each in _one_of_theirs(who, described, words) or []] or None
    ),
    "destroy|discard [one of] {who} 's {described}",
)
rule(
    "deed",
    lambda who: _do("swap", other=who, cards=HAND),
    "SWAP [YOUR] [whole|entire] hand [of cards] with {who}",
)
rule(
    "deed",
    lambda who, described: (
        _do("swap", other=who, cards={"from": ["worn"], **tests_of(described)})
        if "slot" in described
        else None
    ),
    "SWAP [YOUR] {described} with {who}",
)
rule(
    "deed",
    _fetch,
    "(TAKE / pick up / draw|get|retrieve|recover|choose|pick|fetch) [back] ([any] {n}"
    " / any) {described} [CHOSEN] [back] (from / out of) [either|any] DISCARDS [and keep it"
    " / into your hand / and put|add it in|into|to your hand]",
    "(search|dig / look|go|search|dig through) DISCARDS (for / and take|keep|pick) ([any] {n}"
    " / any) {described} [CHOSEN] [and keep|take it]",
)
rule(
    "deed",
    lambda described=None, n=1: _fetch(described, n, top=True),
    "(TAKE / draw) top [{n}] {described} of|from|off [either] DISCARDS",
    "(TAKE / draw) top discard",
)


def _steal_levels(n: int = 1, who: Keys | None = None) -> Nodes | None:
    victim = who or {"who": "target", "aim": {"target": "rival"}}
    if "aim" in victim:
        victim = victim | {"aim": {"target": "rival", "target_when": {"level_at_least": 2}}}
    elif victim["who"] not in ("left", "right", "highest", "lowest", "them"):
        return None
    return [*_do("gain_levels", count=n), *by(victim, _do("lose_levels", count=n))]


rule("deed", lambda n, place: None if place in HARMS else _steal_levels(n), "steal {n} level")
rule("deed", _steal_levels, "TAKE {n} level from {who}")
rule("deed", lambda who: [*by(who, [])] if "aim" in who else None, "(CHOOSE / name|target / point at) {who}")
rule(
    "statement",
    lambda who, deed: by(who, deed) if who["who"] != "you" else None,
    "make|have|let {who} {deed}",
    "(force|cause / CHOOSE) {who} to {deed}",
    "CHOOSE {who} who [must] {deed}",
)
rule(
    "statement",
    lambda who, place: by(who, _do("gain_levels")) if place == "level-up" else None,
    "give this level to {who}",
)
rule(
    "statement",
    lambda who, gains: by(who, gains),
    "[THIS / it] give|grant {who} {gains}",
    "[THIS / it] give|grant {gains} to {who}",
)
