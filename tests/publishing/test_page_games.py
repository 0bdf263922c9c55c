"""Games on the canvas, in real Chromium."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
from rebellion.paths import ROOT
from tools.harness.browser import SHORT_PHONE

SMALL = {"viewport": {"width": 640, "height": 400}}
"""With no GPU, a frame costs by its size."""
STATE = "presenter.games.current.runner.state"
SOUNDS_HEARD = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  heard.push([this.loop, this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)]);
  start.call(this);
};
"""
GAMEPAD = """
window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [null, pad];
"""
PAD_TAP = """async (button) => {
  for (const pressed of [true, false]) {
    pad.buttons[button].pressed = pressed;
    await new Promise(requestAnimationFrame);
  }
}"""
FOCUS_IS = """(name) => {
  const control = document.activeElement;
  return control.dataset.id === name || (control.matches("button") && control.textContent.includes(name));
}"""


def to_arms(player):
    player.press("New game", "Play as Sir Hamon", "Continue", "east road", "To arms")
    player.page.locator(".notice").wait_for()
    return player.page


def fight(player, steer):
    """Keeps below the nearest enemy, as a person would."""
    gaps = f"(foe.x - {STATE}.hero.x for foe in {STATE}.foes)"
    gap = f"presenter.games.current and min({gaps}, key=abs, default=0)"
    while (across := player.in_python(gap)) is not None:
        steer((across > 6) - (across < -6))
        player.page.wait_for_timeout(30)
    expect(player.page.get_by_role("dialog")).to_contain_text("Victory")


def test_a_fight_is_won_with_real_keys_to_music_and_effects(visit, market, host):
    host.asked.clear()
    player = visit(market, SMALL, script=SOUNDS_HEARD)
    assert not [path for path in host.asked if "tune" in path or "effects" in path]
    page = to_arms(player)
    page.keyboard.down("Space")

    def steer(way):
        for key, wanted in (("ArrowLeft", way < 0), ("d", way > 0)):
            (page.keyboard.down if wanted else page.keyboard.up)(key)

    fight(player, steer)
    page.keyboard.down("Space")
    page.keyboard.up("Space")
    expect(page.get_by_role("dialog")).to_contain_text("Victory")
    assert {(True, True), (False, True)} <= set(map(tuple, page.evaluate("heard")))


def test_a_fight_is_won_by_touch(visit, market):
    player = visit(market, SHORT_PHONE)
    page = to_arms(player)
    player.click("Begin")
    player.click("Pause")
    player.click("Go on")
    screen, stick = page.context.new_cdp_session(page), page.locator(".stick").bounding_box()
    x, y = stick["x"] + stick["width"] / 2, stick["y"] + stick["height"] / 2
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    ways = set()

    def steer(way):
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x + 30 * way, "y": y}]})
        ways.update(
            player.in_python(
                "game = presenter.games.current; ' '.join(game.runner.input_state.held if game else ())"
            ).split()
        )

    fight(player, steer)
    assert ways and ways <= {"left", "right"}


def test_the_mouse_and_a_gamepad_steer_and_a_tab_closed_in_mid_fight_loses_nothing(visit, market):
    player = visit(market, SMALL, script=GAMEPAD)
    page = to_arms(player)

    def until(condition):
        while not player.in_python(condition):
            page.wait_for_timeout(30)

    player.click("Begin")
    field = page.locator("canvas").first.bounding_box()
    page.mouse.move(field["x"] + field["width"] * 0.2, field["y"] + field["height"] * 0.9)
    until(f"{STATE}.hero.x < 100")
    page.evaluate("pad.axes[0] = 1")
    until(f"{STATE}.hero.x > 140")
    page.evaluate("pad.buttons[9].pressed = true")
    expect(page.get_by_role("alertdialog")).to_contain_text("Paused")
    pixels = "(canvas) => canvas.getContext('2d').getImageData(0, 0, 320, 240).data.buffer"
    assert page.locator("canvas").first.evaluate(f"(canvas) => new Set(new Uint32Array(({pixels})(canvas))).size") > 20
    page.close()
    again = visit(market, beside=player)
    again.press("Continue")
    assert "Three thieves" in again.text
    expect(again.button("To arms")).to_be_visible()


def test_a_gamepad_alone_changes_a_setting_shops_and_begins_a_fight(visit, market):
    player = visit(market, SMALL, script=GAMEPAD)
    page, (a, b, y, down, right) = player.page, (0, 1, 3, 13, 15)

    def tap(button):
        page.evaluate(PAD_TAP, button)

    def reach(name):
        for _ in range(30):
            if page.evaluate(FOCUS_IS, name):
                return
            tap(down)
        pytest.fail(f"The gamepad never comes to {name}.")

    def choose(*names):
        for name in names:
            reach(name)
            tap(a)
            while page.locator("dialog.as-splash[open]").count():
                tap(a)

    choose("Settings")
    reach("difficulty")
    tap(right)
    tap(b)
    choose("New game", "Sir Hamon", "Continue", "store")
    reach("buy bread")
    tap(right)
    choose("Make the trade")
    tap(y)
    expect(page.get_by_role("dialog")).to_contain_text("bread", ignore_case=True)
    tap(b)
    choose("Leave", "east road", "To arms")
    expect(page.locator(".notice")).to_contain_text("Begin")
    assert player.in_python("presenter.games.current.runner.state.setup.difficulty") == "hard"


def test_desktop_recordings_replay_to_the_same_checksums_and_another_game_is_played(visit, market):
    player = visit(market)
    page = player.page
    for path in sorted((ROOT / "tests" / "games" / "battle" / "recordings").glob("*.json")):
        recording = Recording.load(path)
        replay = f"""
from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
recording = Recording.decode({path.read_bytes()!r}, "kept")
str(game_of(recording.setup).checksum(recording.verify()))"""
        assert player.in_python(replay) == str(game_of(recording.setup).checksum(recording.verify()))

    # The page has never heard of this game, which has two players, a pointer and a slider.
    player.in_python(
        f"""
import json, pathlib, importlib
pathlib.Path("/game/sealed_bids.py").write_text({(ROOT / "tests" / "support" / "sealed_bids.py").read_text()!r})
importlib.invalidate_caches()
from sealed_bids import BidsSetup
from rebellion.lobby.launcher import Showing
from rebellion.rules.game_options import GameOptions
results = []
presenter.games.show(Showing(BidsSetup(), GameOptions()), lambda result, _: results.append(dict(result.outcomes)))""",
        shows=True,
    )
    turns = cycle(("Red", "Blue"))
    showing = None

    def take_the_seat(name):
        nonlocal showing
        if showing != (showing := name):
            expect(page.get_by_role("alertdialog")).to_contain_text(f"{name} to play")
            player.click("Begin")

    for x in (60, 160, 260):
        take_the_seat(next(turns))
        field = page.locator("canvas").first
        field.click(position={"x": field.bounding_box()["width"] * x / 320, "y": 200})
        page.wait_for_timeout(100)
        for name, bid in (("Red", 3), ("Blue", 1)):
            take_the_seat(name)
            page.get_by_label(f"{name} bids").fill(str(bid))
            player.click("Seal")
    player.wait_for_title()
    assert json.loads(player.in_python("json.dumps(results)")) == [{"chests": 3}]

    # A drawing that the page cannot paint must not leave it standing still in silence.
    player.in_python("presenter.games.show(Showing(BidsSetup(), GameOptions()), print)", shows=True)
    page.evaluate("addEventListener('error', (event) => event.preventDefault())")
    player.in_python("presenter.games.current.tick = lambda _: '{}'")
    expect(page.get_by_label("Warnings")).to_contain_text("met a fault of its own")
