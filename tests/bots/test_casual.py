"""The casual bot's good sense."""

from doorkick import bots
from tests.table import seat, situation


def choice(table, name):
    at = table.names.index(name)
    return str(bots.make("casual").choose(table.game.view(at), table.game.legal_actions(at)))


def play_on(table, until):
    """Let bots move for everyone until a move of this verb has been made. Gives the moves but for passes."""
    moves = []
    while not moves or moves[-1].split()[1] != until:
        name = table.waiting_for[0]
        moves.append(f"{name}: {choice(table, name)}")
        table.step(moves[-1].replace(": ", ": now "))
    return [move for move in moves if not move.endswith("pass")]


def test_it_trades_a_two_handed_weapon_for_two_better_ones():
    table = situation(
        Ann=seat(9, in_play=["huge-rock"], hand=["buckler-of-swashing", "sneaky-bastard-sword"])
    )
    play_on(table, "kick")
    assert sorted(table["Ann"].in_play) == ["buckler-of-swashing", "sneaky-bastard-sword"]


def test_it_changes_class_for_the_sake_of_its_gear():
    table = situation(Ann=seat(9, in_play=["thief"], hand=["wizard"], carried=["staff-of-napalm"]))
    play_on(table, "kick")
    assert table["Ann"].strength == 14


def test_it_sells_what_it_cannot_use_and_keeps_what_it_wears():
    table = situation(Ann=seat(in_play=["flaming-armor"], hand=["staff-of-napalm", "broad-sword"]))
    play_on(table, "kick")
    assert (table["Ann"].level, table["Ann"].in_play, table["Ann"].hand) == (2, ["flaming-armor"], [])


def test_it_does_not_strip_itself_for_a_level():
    table = situation(Ann=seat(in_play=["mithril-armor", "bad-ass-bandana"]))
    assert choice(table, "Ann") == "kick"


def test_it_looks_for_the_best_trouble_that_it_can_beat():
    hand = ["pit-bull", "harpies", "leperchaun", "net-troll"]
    table = situation(doors=["baby"], Ann=seat(6, in_play=["elf"], hand=hand)).step("Ann: kick")
    assert choice(table, "Ann") == "fight harpies"


def test_it_spends_the_one_shot_that_decides_the_fight():
    table = situation(doors=["net-troll"], Ann=seat(8, hand=["magic-missile", "cotion-of-ponfusion"]))
    assert play_on(table, "claim") == ["Ann: kick", "Ann: play cotion-of-ponfusion on players", "Ann: claim"]


def test_it_keeps_a_one_shot_that_would_not_be_enough():
    table = situation(doors=["bullrog"], Ann=seat(2, hand=["magic-missile"]))
    assert play_on(table, "run") == ["Ann: kick", "Ann: run"]


def test_it_bargains_for_help():
    table = situation(doors=["net-troll"], Ann=seat(5), Bo=seat(5, in_play=["leather-armor"]))
    assert play_on(table, "claim")[1:] == [
        "Ann: ask @1 paying 1",
        "Bo: volunteer for 2",
        "Ann: accept @1",
        "Ann: claim",
    ]


def test_it_will_not_help_a_rival_to_the_winning_level():
    table = situation(doors=["net-troll"], Ann=seat(9), Bo=seat(5)).step("Ann: kick", "Ann: ask Bo paying 3")
    assert choice(table, "Bo") == "decline @0"


def test_it_does_not_ask_an_elf_who_would_win_by_helping():
    table = situation(doors=["net-troll"], Ann=seat(5), Bo=seat(9, in_play=["elf"])).step("Ann: kick")
    assert choice(table, "Ann") == "run"


def test_it_stops_a_player_who_is_about_to_win_and_nobody_else():
    for level, move in ((9, "play enraged on gazebo"), (5, "pass")):
        ann = seat(level, in_play=["huge-rock", "leather-armor"] if level == 5 else [])
        table = situation(doors=["gazebo"], Ann=ann, Bo=seat(hand=["enraged", "ancient"]))
        assert choice(table.step("Ann: kick", "Ann: claim"), "Bo") == move


def test_it_cancels_a_curse_that_hurts():
    for level, move in ((5, "play wishing-ring on @0/duck-of-doom"), (1, "pass")):
        table = situation(doors=["duck-of-doom"], Ann=seat(level, hand=["wishing-ring"])).step("Ann: kick")
        assert choice(table, "Ann") == move


def test_it_turns_a_failed_roll_when_the_bad_stuff_is_death():
    ann = seat(6, in_play=["huge-rock"], hand=["invisibility-potion"])
    table = situation(doors=["bullrog"], dice=[1], Ann=ann).step(
        "Ann: kick", "Ann: run", "Ann: choose bullrog"
    )
    assert choice(table, "Ann") == "play invisibility-potion"


def test_it_takes_a_good_trade_and_refuses_a_bad_one():
    for offer, answer in (("giving huge-rock", "accept @0"), ("giving broad-sword", "decline @0")):
        table = situation(Ann=seat(carried=["huge-rock", "broad-sword"]), Bo=seat(in_play=["leather-armor"]))
        assert choice(table.step(f"Ann: trade Bo {offer} taking leather-armor"), "Bo") == answer


def test_it_adds_nothing_to_a_sale_that_is_enough_already():
    table = situation(Ann=seat(hand=["short-wide-armor", "pollymorph-potion"]))
    assert [move for move in table.moves("Ann") if move.startswith("sell")] == ["sell pollymorph-potion"]


def test_of_two_races_it_takes_the_one_that_suits_its_gear():
    table = situation(Ann=seat(hand=["elf", "halfling", "stepladder"]))
    assert choice(table, "Ann") == "play halfling"
