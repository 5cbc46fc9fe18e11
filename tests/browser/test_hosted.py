"""The page on a server that is set up for strangers."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAN_NAME, PHONE, carry_on
from tests.server.harness import until
from tests.server.manual import HOSTING, example
from tests.server.process import serving

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def say(visitor, text):
    field = visitor.page.locator(".chat input").locator("visible=true")
    field.fill(text)
    field.press("Enter")


def test_the_policy_stops_a_script_that_has_got_into_the_page(serve, visit):
    ann = visit()
    ann.make_table(serve(), "Ann")
    ann.page.evaluate("""document.body.insertAdjacentHTML("beforeend", '<svg onload="window.ran = 1"></svg>')
        document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }))""")
    until(lambda: ann.page.title() and ann.errors)
    assert ann.page.evaluate("window.ran") is None
    assert all("Content Security Policy" in error for error in ann.errors)
    ann.context.close()
    ann.errors.clear()


def test_a_page_says_why_it_is_kept_out_and_gets_in_when_there_is_room(serve, visit, monkeypatch):
    monkeypatch.setenv("DOORKICK_LIMITS", "spectators=1")
    ann, bo, cy = visit(), visit(), visit(PHONE)
    link = ann.make_table(serve(), "Ann")
    bo.page.goto(link)
    expect(bo.page.get_by_label("Your name")).to_be_visible()
    cy.page.goto(link)
    cy.sees("This table has reached its limit of spectators")
    bo.page.close()
    expect(cy.page.get_by_label("Your name")).to_be_visible()


def test_a_link_with_a_bad_token_does_not_cost_its_reader_their_seat(serve, visit):
    ann = visit()
    link = ann.make_table(serve(), "Ann")
    ann.page.goto("about:blank")
    ann.page.goto(f"{link}#nonsense")
    ann.sees("That private link no longer holds a seat")
    ann.page.reload()
    expect(ann.button("Add a bot")).to_be_visible()


def test_a_message_that_is_too_large_is_refused_and_not_repeated(serve, visit, monkeypatch):
    monkeypatch.setenv("DOORKICK_LIMITS", "message-bytes=500")
    ann = visit()
    ann.make_table(serve(), "Ann")
    say(ann, "\N{SNOWMAN}" * 200)
    ann.sees("That is more than the server takes at once.")
    say(ann, "Shorter, then")
    expect(ann.page.get_by_role("log").get_by_text("Shorter, then")).to_be_visible()


def test_pages_return_to_their_seats_after_a_restart(visit, tmp_path):
    ann, database = visit(), ("--database", tmp_path / "games.sqlite")
    with serving(*database, "--seed", "1") as (_, url, _):
        ann.play_bots(url)
        hand = ann.cards()
    ann.sees("Connection lost")
    with serving(*database, "--port", url.rpartition(":")[2]):
        expect(ann.page.get_by_text("Connection lost")).to_have_count(0)
        assert ann.cards() == hand
        ann.context.close()
    ann.errors[:] = [error for error in ann.errors if "net::ERR_" not in error and "WebSocket" not in error]


@contextmanager
def nginx(folder, port, upstream):
    """With the manual's configuration, but for its name, ports and paths."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj"
    subprocess.run([*certify.split(), f"/CN={LAN_NAME}"], cwd=folder, check=True, capture_output=True)
    site = example(HOSTING, "nginx")
    for shown, here in {
        "/etc/letsencrypt/live/games.example.org": folder,
        "/var/log/nginx": folder,
        "games.example.org": LAN_NAME,
        "listen 443": f"listen 127.0.0.1:{port}",
        "http://127.0.0.1:8000": upstream,
    }.items():
        assert shown in site
        site = site.replace(shown, str(here))
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    alone = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch} {site} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as process:
        try:
            until((folder / "nginx.pid").exists)
            yield
        finally:
            process.terminate()


@pytest.mark.skipif(not NGINX, reason="needs nginx")
def test_friends_play_over_tls_through_the_manuals_nginx(serve, visit, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address = f"https://{LAN_NAME}:{port}"
    monkeypatch.setenv("DOORKICK_PUBLIC_URL", address)
    monkeypatch.setenv("DOORKICK_TRUSTED_PROXIES", "127.0.0.1")
    with nginx(tmp_path, port, serve()):
        ann, bo = visit(ignore_https_errors=True), visit(PHONE, ignore_https_errors=True)
        assert "strict-transport-security" in ann.page.goto(address).headers
        link = ann.make_table(address, "Ann")
        assert link.startswith(f"{address}/t/")
        bo.join(link, "Bo")
        ann.press("Add a bot")
        ann.press("Deal the cards")
        carry_on([ann, bo], ann.log.locator("[data-line=kicked]"), initiative=True)
        expect(bo.hand).to_be_visible()

        game = next(frame["table"]["game"] for frame in reversed(ann.frames) if frame.get("table"))
        padded = """async game => {
            const body = await (await fetch(`/api/games/${game}/record`)).text() + " ".repeat(5e6);
            return (await fetch("/api/records", { method: "POST", body })).status;
        }"""
        assert ann.page.evaluate(padded, game) == 200
        for visitor in (ann, bo):
            visitor.context.close()
