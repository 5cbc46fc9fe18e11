"""Home-made cards: from a file to a draft, from a draft to a table, and all that follows the game."""

import base64
import threading

import pytest

from doorkick import packs
from doorkick.server.workshop import drafts
from tests.server.harness import PATIENCE, seat

TOAD = {"name": "Tax Toad", "kind": "monster", "level": "3", "treasures": "1", "bad stuff": "lose 1 level"}
TYPO = TOAD | {"name": "Typo", "bad stuff": "lose 1 levl", "effect": "+3 against Elves"}
ODD = '<img src=x onerror=alert(1)> { $name } {-term} "%s"'


def draft(*rows, name="Office Party"):
    return {"name": name, "rows": rows}


def shelved(club, *rows, **more):
    return club.post("/workshop/packs", draft(*rows, **more))["pack"]


def refusal(response, status=400):
    assert response.status_code == status, response.text
    return response.json()["reason"]


def opened(club, name, data):
    return club.http.post("/api/workshop/read", params={"name": name}, content=data)


def written(club, kind, wanted):
    return base64.b64decode(club.post(f"/workshop/write/{kind}", wanted)["base64"])


def names(cards):
    return {card["name"] for card in cards}


def test_the_starter_cards_and_a_new_card_of_every_kind_have_no_fault(club):
    guide = club.get("/workshop/guide")
    rows = [
        *guide["starter"]["rows"],
        *(kind["start"] | {"name": f"My {kind['name']}"} for kind in guide["kinds"]),
    ]
    proofs = club.post("/workshop/check", draft(*rows))["cards"]
    assert [(proof["face"]["name"], proof["faults"]) for proof in proofs] == [
        (row["name"], []) for row in rows
    ]


def test_a_faulty_cell_is_named_and_the_rest_of_its_card_is_still_shown(club):
    toad, typo = club.post("/workshop/check", draft(TOAD, TYPO))["cards"]
    assert (toad["faults"], toad["face"]["bad_stuff"]) == ([], "Lose a level.")
    [fault] = typo["faults"]
    assert (fault["column"], fault["warning"], typo["face"]["rules"]) == (
        "bad stuff",
        False,
        "+3 against Elves.",
    )
    assert "lose 1 level" in fault["reason"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_sheet_comes_back_as_it_was_with_its_faulty_rows(club, kind):
    data = written(club, kind, draft(TOAD, TYPO))
    assert opened(club, f"Our lot.{kind}", data).json()["draft"] == {
        "name": "Our lot",
        "rows": [TOAD, TYPO],
        "format": 2,
    }


def test_a_pack_comes_back_under_its_own_name_and_takes_no_faulty_card(club):
    back = opened(club, "any.toml", written(club, "toml", draft(TOAD))).json()["draft"]
    assert (back["name"], [row["name"] for row in back["rows"]]) == ("Office Party", ["Tax Toad"])
    for route in ("write/toml", "packs"):
        assert "Typo" in refusal(club.http.post(f"/api/workshop/{route}", json=draft(TOAD, TYPO)))


def test_what_was_passed_over_in_a_file_is_told(club):
    [remark] = opened(club, "a.csv", b"name,kind,author\nCake,level-up,Ann\n").json()["remarks"]
    assert "author" in remark


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'name;kind\r\n"Лютий Гоблін";level-up\r\n'),
        ("a.toml", '[card.a]\nname = "Лютий Гоблін"\nkind = "level-up"'),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(club, name, text):
    answer = opened(club, name, text.encode("cp1251")).json()
    assert names(answer["draft"]["rows"]) == {"Лютий Гоблін"}
    assert ["Windows-1251" in remark for remark in answer["remarks"]] == [True]
    assert opened(club, name, text.encode()).json()["remarks"] == []


def test_remarks_that_are_not_shown_are_counted(club):
    remarks = opened(club, "a.csv", b"name,kind\nCake,level-up\n" + b"Idea\n" * 25).json()["remarks"]
    assert (len(remarks), remarks[-1]) == (11, "And 15 more.")


@pytest.mark.parametrize("cell", [{"level": "high"}, {"bad stuff": "lose 1 levl"}])
def test_every_faulty_row_of_a_long_draft_is_marked(club, cell):
    proofs = club.post("/workshop/check", draft(*(TOAD | cell | {"name": f"Toad {n}"} for n in range(150))))
    assert [[fault["column"] for fault in card["faults"]] for card in proofs["cards"]] == [[*cell]] * 150


def test_what_is_too_big_or_no_sheet_is_refused(club):
    assert "2,0" in refusal(opened(club, "big.csv", b"x" * 2_200_000), 413)
    assert "photo.png" in refusal(opened(club, "photo.png", b"\x89PNG\r\n\x1a\n\0\0"))
    crowd = draft(*({"name": f"Cake {number}", "kind": "level-up"} for number in range(3000)))
    assert "2,000" in refusal(club.http.post("/api/workshop/packs", json=crowd))
    assert "no cards" in refusal(club.http.post("/api/workshop/packs", json=draft()))
    assert refusal(club.http.post("/api/workshop/write/exe", json=draft(TOAD)), 404)


def test_a_table_names_only_bundled_packs_and_one_that_was_uploaded(club, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(written(club, "toml", draft(TOAD)))
    assert "tax-toad" in packs.load(["base", path]).cards
    two = [shelved(club, TOAD), shelved(club, TOAD, name="Another")]
    ann = club.host()
    for wanted, words in (([str(path)], "no pack"), (["0" * 64], "does not have"), (two, "one pack")):
        settings = {"packs": ["base", *wanted]}
        assert words in ann.refused("configure", settings=settings).reason
        assert words in club.http.post("/api/tables", json={"name": "Bo", "settings": settings}).text
        assert words in club.http.get("/api/cards", params={"pack": settings["packs"]}).text
    assert refusal(club.http.get("/api/workshop/packs/base"), 404)


def test_a_pack_added_in_the_lobby_holds_over_a_restart_a_rematch_and_in_the_record(start_club):
    club = start_club(situation={"seat": [seat("Ann", 9), seat("Bo"), seat("Cy")], "doors": ["crabs"]})
    cake = {"name": "Cake", "kind": "level-up", "copies": "20"}
    pack, ann = shelved(club, TOAD, cake), club.host(bots=2)
    ann.do("configure", settings={"packs": ["base", pack]})
    club.restart()
    ann = ann.reopen()
    shown = club.get(f"/workshop/packs/{pack}")
    assert (shown["name"], names(shown["cards"])) == ("Office Party", {"Tax Toad", "Cake"})
    assert club.get(f"/rules?q=tax toad&pack=base&pack={pack}")[0]["title"] == "Tax Toad"
    for _ in ("game", "rematch"):
        ann.do("start")
        assert {"Tax Toad", "Crabs"} <= names(club.get(f"/tables/{ann.table.id}/cards")["cards"])
        assert "Tax Toad" in names(club.get(f"/games/{ann.table.game}/replay")["cards"])
        ann.act("kick", "claim")
        club.wait(60)
        assert ann.table.stage == "over"
    record = club.get(f"/games/{ann.table.game}/record")
    assert "Tax Toad" in names(club.post("/records", record)["cards"])


def test_whatever_loads_an_uploaded_pack_is_a_job(start_club):
    club = start_club(limits="off, jobs=2")
    pack = shelved(club, TOAD)
    settings = {"packs": ["base", pack]}
    ann = club.host(settings=settings)
    box = f"?pack=base&pack={pack}"
    for path in (f"cards{box}", f"rules{box}", f"rules/R-REACT-1{box}", f"tables/{ann.table.id}/cards"):
        assert refusal(club.http.get(f"/api/{path}"), 429)
    assert refusal(club.http.post("/api/tables", json={"name": "Bo", "settings": settings}), 429)
    assert "Too many" in ann.refused("configure", settings=settings | {"rules": {"deal": 5}}).reason
    ann.do("configure", settings={})
    assert club.get("/cards")["cards"]


def test_a_packs_words_stay_text_in_the_game(start_club):
    dare = {"id": "income-tax", "name": ODD, "kind": "curse", "flavor": ODD}
    dare["effect"] = f"table decides: {ODD}? If so lose 1 level"
    club = start_club(situation={"seat": [seat("Ann", hand=["income-tax"]), seat("Bo", 3), seat("Cy")]})
    ann, bo, cy = club.game("Ann", "Bo", "Cy", packs=["base", shelved(club, dare, name=ODD)])
    ann.act("play income-tax on Bo")
    for page in (ann, bo, cy):
        if page.view.seat in page.view.awaited and page.window:
            page.act("pass")
    assert ODD in bo.play.question
    assert any(ODD in line.text for line in cy.lines)
    [face] = club.get(f"/workshop/packs/{ann.table.settings.packs[1]}")["cards"]
    assert (face["name"], face["flavor"]) == (ODD, ODD)


def test_tables_go_on_while_a_draft_is_being_checked(club, monkeypatch):
    begun, may_end, proofs = threading.Event(), threading.Event(), drafts.proofs

    def held_up(wanted):
        begun.set()
        may_end.wait(PATIENCE * 2)
        return proofs(wanted)

    monkeypatch.setattr(drafts, "proofs", held_up)
    checking = threading.Thread(target=club.post, args=("/workshop/check", draft(TOAD)))
    checking.start()
    try:
        assert begun.wait(PATIENCE)
        assert club.game("Ann", bots=2)[0].table.stage == "playing"
    finally:
        may_end.set()
        checking.join()
