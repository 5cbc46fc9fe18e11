"""What is staged, and that it is in nobody's way."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

TABLE = """
doors = ["pit-bull", "amazon", "potted-plant"]

[[seat]]
name = "Ann"
level = 8
hand = ["leather-armor"]

[[seat]]
name = "Bo"
level = 3
hand = ["enraged"]

[[seat]]
name = "Cy"
level = 9
"""

STAYING = """{
  const later = setTimeout;
  window.setTimeout = (job, ms) => later(job, ms > 1000 ? 60_000 : ms);
}"""
"""A moment stays until the test has looked at it, however slow the machine."""

IN_THE_WAY = """() => {
  const scene = document.querySelector(".scene").getBoundingClientRect();
  const covered = [...document.querySelectorAll(".tug-total, .bar .button")].filter((each) => {
    const box = each.getBoundingClientRect();
    const across = box.left < scene.right && scene.left < box.right;
    return across && box.top < scene.bottom && scene.top < box.bottom;
  });
  const hit = document.elementFromPoint(scene.x + scene.width / 2, scene.y + scene.height / 2);
  return covered.length > 0 || !!hit.closest(".staging");
}"""


def test_the_moments_of_a_game_are_staged_and_the_win_comes_before_the_chart(serve_by_hand, visit):
    club, ann = serve_by_hand(TABLE), visit(PHONE)
    ann.context.add_init_script(STAYING)
    ann.make_table(club.url, "Ann")
    table = ann.page.url.rpartition("/")[2]
    bo, cy = (
        club.open(club.post(f"/tables/{table}/players", {"name": name, "sex": sex}))
        for name, sex in (("Bo", "female"), ("Cy", "male"))
    )
    ann.press("Deal the cards")
    expect(ann.hand).to_be_visible()

    def staged(words):
        expect(ann.page.locator(".scene b")).to_have_text(words)
        assert not ann.page.evaluate(IN_THE_WAY)
        assert ann.illegible() == []

    ann.play("leather-armor", "play leather-armor")
    ann.press("Menu")
    ann.press("Take back")
    staged("Taken back!")
    expect(ann.page.locator(".story p").last).to_have_text("Ann takes a move back.")
    ann.click(ann.page.locator(".story [data-names=leather-armor]"))
    expect(ann.page.locator("dialog .card")).to_contain_text("Leather Armor")
    ann.press("Close")

    ann.move("kick")
    ann.move("claim")
    club.catch_up()
    bo.act("play enraged on pit-bull")
    staged("Backstab!")
    club.wait(8)
    staged("Victory!")

    ann.move("end")
    club.wait(2)
    bo.act("kick")
    staged("Gone!")
    bo.act("claim")
    club.wait(8)
    ann.sees("Bo has killed nothing")
    expect(ann.page.locator("[data-moment=kill]")).to_have_count(0)

    bo.act("end")
    club.wait(2)
    cy.act("kick")
    staged("For the game!")
    cy.act("claim")
    club.wait(20)
    expect(ann.page.locator(".finale")).to_contain_text("That kills Potted Plant.")
    expect(ann.summary).to_have_count(0)
    assert ann.illegible() == []
    ann.press("See the summary")
    expect(ann.summary).to_contain_text("Cy wins")
