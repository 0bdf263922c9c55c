"""The campaign on a short phone, whatever it says today."""

import json
import re

from playwright.sync_api import expect

from rebellion.lobby.offers import OFFERS
from rebellion.publishing import sound_files
from tools.harness.browser import OVERFLOWING, SHORT_PHONE

RUNNER = "presenter.games.current.runner"


def play_a_little(player, axe):
    """Takes the first choice until a game begins, and works its panel by touch."""
    page = player.page
    while not page.locator(".game").count():
        assert page.evaluate(OVERFLOWING) == []
        player.tap(page.locator(".choice").first)
    player.click("Begin")
    expect(page.locator(".notice")).to_be_hidden()
    expect(page.locator(".slot").first).to_be_in_viewport(ratio=1)
    assert page.locator("canvas").first.bounding_box()["width"] > 360
    control = page.locator(".slot").first.get_attribute("data-control")
    player.in_python(f"pressed = []; {RUNNER}.view.press = lambda _, control: pressed.append(control)")
    page.locator(".slot").first.tap()
    assert player.in_python(f"del {RUNNER}.view.press; ' '.join(pressed)") == control
    page.locator("canvas").first.tap()
    while not page.locator(".notice").count():
        player.click("Pause")
        page.evaluate("new Promise(requestAnimationFrame)")
    assert axe(page) == []
    player.click("Leave for now")
    expect(page.locator(".game")).to_have_count(0)


def test_it_is_small_enough_and_its_story_and_every_game_can_be_begun(visit, publish, host, axe, monkeypatch):
    monkeypatch.setattr(sound_files, "tune_files", lambda *_: {})
    publish(None, host.folder / "campaign")
    host.asked.clear()
    player = visit("campaign/", SHORT_PHONE, reduced_motion="reduce")
    page = player.page
    sizes = [(host.folder / re.sub("/$", "/index.html", path)[1:]).stat().st_size for path in host.asked]
    assert sum(sizes) <= 9_000_000

    scrolled = []
    for offer in OFFERS.values():
        player.click(offer.label)
        assert axe(page) == [], offer.label
        scrolled.append(page.locator(".page .scroll").evaluate("(list) => (list.scrollTo(0, 60), list.scrollTop)"))
        player.in_python("", shows=True)
        assert page.locator(".page .scroll").evaluate("(list) => list.scrollTop") == scrolled[-1]
        play_a_little(player, axe)
        while not page.locator(".title").count():
            player.click("Back")
    assert any(scrolled)

    player.press("New game", "Play as")
    opening = player.text
    player.tap(page.locator(".prompt button:not([aria-disabled])").first)
    assert opening and len(player.text) > len(opening)
    assert json.loads(player.in_python("presenter.nav.session.save_as_file()[1].decode()"))["played"]
