"""Nothing is lost in real Chromium: saves, editions and downloads."""

import os
import re
import signal
import subprocess
import sys

from click.testing import CliRunner
from playwright.sync_api import expect

from rebellion.cli import main

ROOMS = """
story: {title: Rooms}
heroes: {ann: {start: hall}}
scenes:
  hall: {text: A hall., choices: [{text: Go left, goto: left}, {text: Go right, goto: right}]}
  left: {text: A larder., choices: [{text: Go down, goto: cellar}]}
  right: {text: A study., choices: [{text: Go down, goto: cellar}]}
  cellar: {text: A cellar., choices: [{text: Go out, goto: out}]}
  out: {ending: Out}
"""
FILL_STORAGE = """
for (let size = 2 ** 22, count = 0; size >= 1; ) {
  try { localStorage.setItem(`other ${count++}`, "x".repeat(size)); } catch { size /= 2; }
}"""
FORBID_STORAGE = """
for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


def written(folder, text=ROOMS):
    (story := folder / "rooms.yaml").write_text(text)
    return story


def downloaded(player, folder):
    with player.page.expect_download() as coming:
        player.click("Download this game")
    coming.value.save_as(file := folder / coming.value.suggested_filename)
    return file


def test_two_tabs_a_second_visit_and_a_new_edition(visit, publish, host, market, tmp_path):
    publish(written(tmp_path), host.folder / "rooms")
    first = visit("rooms/")
    first.press("New game")
    host.asked.clear()
    second = visit("rooms/", beside=first)
    assert {path for path in host.asked if "effects" not in path} <= {"/rooms/"}
    second.press("Continue", "Go left")
    first.press("Go right")
    assert "This line of it is kept apart" in first.text

    publish(written(tmp_path, ROOMS.replace("A study", "A library")), host.folder / "rooms")
    host.asked.clear()
    first.page.reload()
    first.wait_for_title().press("Continue")
    assert [re.sub("-.*", "", path) for path in host.asked] == ["/rooms/", "/rooms/files/story"]
    assert "A library." in first.text
    first.click("Save")
    expect(first.page.get_by_role("dialog")).to_contain_text("“A larder…” · step 1")
    assert visit(market, beside=first).button("Continue").count() == 0


def test_with_full_storage_a_game_is_carried_to_the_terminal_and_back(visit, publish, host, home, tmp_path):
    publish(story := written(tmp_path), host.folder / "carried")
    player = visit("carried/")
    page = player.page
    player.press("New game")
    page.evaluate(FILL_STORAGE)
    player.press("Go left")
    expect(page.get_by_label("Warnings")).to_contain_text("not being saved. The browser's storage is full")
    file = downloaded(player, tmp_path)

    words = ["play", "--plain", "--story", str(story), "--load", str(file)]
    assert "A larder." in CliRunner().invoke(main, words, input="1\nsave deep\n").output
    page.evaluate(
        "Object.keys(localStorage).filter((key) => key.startsWith('other')).forEach((key) => delete localStorage[key])"
    )
    player.click("Save")
    page.locator("[type=file]").set_input_files(story)
    expect(page.get_by_role("alert")).to_contain_text("rooms.yaml is damaged")
    page.locator("[type=file]").set_input_files(next(home.rglob("save-deep.json")))
    expect(page.get_by_role("log")).to_contain_text("A cellar.")
    expect(page.get_by_label("Warnings")).to_be_empty()


def test_a_failed_download_is_tried_again_and_forbidden_storage_is_said(visit, market, host, tmp_path):
    bundle = next(host.folder.glob("games/*/files/game-*"))
    whole = bundle.read_bytes()
    try:
        bundle.write_bytes(whole[:1000])
        player = visit(market, script=FORBID_STORAGE, wait=False)
        alert = player.page.get_by_role("alert")
        expect(alert).to_contain_text("could not be downloaded. A file arrived incomplete")
    finally:
        bundle.write_bytes(whole)
    player.click("Try again")
    player.wait_for_title()
    expect(player.page.get_by_label("Warnings")).to_contain_text("does not let the page store anything")
    player.press("New game", "Play as Sir Hamon", "Continue")
    assert b'"square"' in downloaded(player, tmp_path).read_bytes()


def test_play_web_opens_a_browser_and_follows_the_writers_edits(visit, shared_home, market, tmp_path):
    story, opened = written(tmp_path), tmp_path / "opened.txt"
    opener = f"{sys.executable} -c \"import sys; open('{opened}', 'w').write(sys.argv[1])\" %s"
    environment = {**os.environ, "REBELLION_HOME": str(shared_home), "BROWSER": opener}
    command = [sys.executable, "-m", "rebellion", "--story", story, "--web", "--watch", "--port", "0", "--at", "left"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = visit(address, wait=False).page
            expect(page.get_by_role("log")).to_contain_text("A larder.")
            written(tmp_path, ROOMS.replace("goto: cellar", "goto: nowhere"))
            expect(page.get_by_label("Warnings")).to_contain_text("nowhere")
            written(tmp_path, ROOMS.replace("A larder", "A pantry"))
            expect(page.get_by_role("log")).to_contain_text("A pantry.")
            expect(page.get_by_label("Warnings")).to_be_empty()
            page.keyboard.press("F2")
            expect(page.get_by_role("dialog")).to_contain_text("rooms.yaml:6")
            assert opened.read_text() == address
            assert page.request.get(address, headers={"Host": "example.org"}).status == 403
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
