"""Saved games. Those of earlier releases are in tests/store/formats/."""

import json

import pytest

from doorkick import Game, InputError, saves


def test_a_save_needs_no_pack_file(tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text('[card.sofa]\nname = "Sofa"\nkind = "item"\ngold = 100\n')
    game = Game.new(["Ann", "Bo", "Cy"], packs=["base", pack])
    saved = game.save()
    pack.unlink()
    assert Game.load(saved) == game


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda save: save.update(format=saves.FORMAT + 1), "newer Doorkick"),
        (lambda save: save["state"].update(mood="grim"), "unknown field `mood`"),
        (lambda save: save["state"]["decks"]["door"].pop(), "missing or doubled"),
        (lambda save: save.pop("format"), "damaged"),
    ],
)
def test_a_save_that_cannot_be_trusted_is_refused(spoil, message):
    save = json.loads(Game.new(["Ann", "Bo", "Cy"]).save())
    spoil(save)
    with pytest.raises(InputError, match=message):
        Game.load(json.dumps(save).encode())


@pytest.mark.parametrize("data", [b"", b"\xff\x00", b"[]", b'{"format": 1'])
def test_what_is_no_save_at_all_is_refused(data):
    with pytest.raises(InputError, match="damaged"):
        Game.load(data)
