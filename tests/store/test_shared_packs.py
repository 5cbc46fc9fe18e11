"""Home-made cards, where servers share a PostgreSQL database."""


def test_a_pack_uploaded_to_one_server_is_dealt_by_another(serve, url):
    here, there = serve(url), serve(url)
    cake = {"name": "Cake", "kind": "level-up"}
    pack = there.post("/workshop/packs", {"name": "Party", "rows": [cake]})["pack"]
    ann = here.host(bots=2)
    ann.do("configure", settings={"packs": ["base", pack]})
    ann.do("start")
    for server in (here, there):
        assert server.get(f"/workshop/packs/{pack}")["name"] == "Party"
        assert "Cake" in [card["name"] for card in server.get(f"/tables/{ann.table.id}/cards")["cards"]]
