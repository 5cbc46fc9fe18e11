"""Saved games. The files in saves/ are never rewritten once their format is released."""

import gzip
import json
from pathlib import Path

import msgspec
import pytest

from doorkick import Game, InputError, bots, saves

FOLDER = Path(__file__).parent / "saves"


def shape(schema):
    """A JSON Schema without its prose."""
    if isinstance(schema, dict):
        return {key: shape(value) for key, value in schema.items() if key not in ("description", "title")}
    return [shape(each) for each in schema] if isinstance(schema, list) else schema


def test_the_stored_shape_changes_only_with_a_new_format():
    """If this fails: raise saves.FORMAT, add a migration, and add the new schema and a save to saves/."""
    stored = json.loads((FOLDER / f"schema-{saves.FORMAT}.json").read_text(encoding="utf-8"))
    assert shape(json.loads(msgspec.json.encode(msgspec.json.schema(saves.Save)))) == stored


@pytest.mark.parametrize("version", range(1, saves.FORMAT + 1))
def test_a_game_saved_in_the_middle_of_a_prompt_opens_and_plays_on(version):
    game = Game.load(gzip.decompress((FOLDER / f"mid-prompt-{version}.json.gz").read_bytes()))
    assert game.view(None).prompt.question == "share"
    bot = bots.make("casual")
    while not game.over:
        seat = game.waiting_for[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
    assert Game.load(game.save()).winners == game.winners != []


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
