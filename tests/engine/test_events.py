"""The fields of events, which programs and replays rely on."""

from doorkick.model.events import Event
from tests.table import seat, situation


def test_a_change_of_level_gives_its_size_and_its_result_and_no_change_gives_nothing():
    bo = seat(hand=["duck-of-doom", "lose-a-level", "lose-a-level"])
    table = situation(Ann=seat(2, hand=["pollymorph-potion", "staff-of-napalm"]), Bo=bo)
    table.play("Ann: sell pollymorph-potion staff-of-napalm", "Bo: play duck-of-doom on Ann", "wait")
    table.play("Bo: play lose-a-level on Bo")
    assert table.events("levels-gained") == [Event("levels-gained", 0, amount=2, total=4)]
    assert table.events("levels-lost") == [Event("levels-lost", 0, amount=2, total=2)]


def test_a_win_is_told_once_for_each_winner():
    table = situation(doors=["divine-intervention"], Bo=seat(9, in_play=["cleric"])).play("Ann: kick")
    assert table.events("game-won") == [Event("game-won", 1)]


def test_cards_shown_to_one_player_are_backs_to_the_rest():
    table = situation(Ann=seat(hand=["elf", "huge-rock"])).play("Ann: show elf to Bo", "Ann: show huge-rock")
    public = Event("showed", 0, cards=("huge-rock",))
    assert table.events(seen_by="Bo") == [Event("showed", 0, 1, cards=("elf",), backs=("door",)), public]
    assert table.events(seen_by="Cy") == [Event("showed", 0, 1, backs=("door",)), public]


def test_an_accusation_names_the_accuser_the_accused_and_the_item():
    table = situation(rules={"cheating": True}, Ann=seat(in_play=["spiky-knees"], carried=["stepladder"]))
    table.play("Ann: equip stepladder", "Bo: accuse spiky-knees", "Cy: accuse Ann/stepladder")
    assert table.events("accused-wrongly") == [Event("accused-wrongly", 1, 0, "spiky-knees")]
    assert table.events("accused-rightly") == [Event("accused-rightly", 2, 0, "stepladder")]


def test_an_offer_and_its_withdrawal():
    table = situation(Bo=seat(carried=["huge-rock"])).play("Ann: trade Bo taking huge-rock", "Ann: withdraw")
    assert table.events() == [Event("trade-offered", 0, 1, on=("huge-rock",)), Event("withdrew", 0)]


def test_a_resurrected_treasure_is_told_as_the_clerics():
    ann = seat(in_play=["cleric"], hand=["elf"])
    table = situation(doors=["pit-bull"], treasure_discards=["huge-rock"], Ann=ann, Bo=seat(2))
    table.play("Ann: kick", "Ann: ask Bo", "Bo: accept", "Ann: claim", "Ann: use resurrect with elf")
    assert table.events("drew-from-discards") == [Event("drew-from-discards", 0, cards=("huge-rock",))]
