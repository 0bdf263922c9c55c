"""Stories played in real Chromium."""

import zipfile

from playwright.sync_api import expect

from rebellion import walkthrough
from rebellion.emphasis import bare
from rebellion.engine import actions
from rebellion.loader import load_story
from rebellion.session.prompts import replies
from rebellion.session.session import Session
from tools.harness.browser import OVERFLOWING, PHONE, Player
from tools.harness.sample_session import MARKET_TOWN

WALK = """
walkthrough: 1
hero: knight
steps:
  - {in: square, choose: Ask the squire about the weather}
  - {in: square, choose: Talk to the beggar}
  - {in: beggar, answer: a chart}
  - {in: square, choose: Go to the store}
  - {in: store, buy: {pass: 1, bread: 2}, sell: {knife: 1}}
  - {in: store, leave: true}
  - {in: square, choose: Cross the bridge}
"""
MARKUP = "</script></title><img src=x onerror=alert(1)><marquee> $site &amp; <!--"
HOSTILE = f"""
story:
  title: "{MARKUP}"
  subtitle: "\\"{MARKUP}"
  author: "{MARKUP}"
  colours: {{background: "#808080", text: "#888888"}}
vars: {{name: {{text: Ada}}, nerve: {{start: 4, min: 0, max: 9, show: "{MARKUP}"}}}}
speakers: {{man: "{MARKUP}"}}
items: {{constructor: {{name: "{MARKUP}", description: "{MARKUP}"}}}}
heroes: {{me: {{start: desk, items: {{constructor: 1}}}}}}
scenes:
  desk: {{text: Who?, ask: {{into: name, then: hall}}}}
  hall:
    text: [{{man: "Well, *{{name}}*."}}, "{"W" * 150}", constructor]
    choices: [{{text: "{MARKUP}", goto: {{ending: "{MARKUP}"}}}}]
"""


def test_a_walkthrough_is_played_through_the_page_to_its_ending(visit, market, tmp_path):
    (walk := tmp_path / "home.walk.yaml").write_text(WALK)
    story = load_story(MARKET_TOWN)
    hero, _, taken = walkthrough.follow(story, walk)
    desktop, player = Session(story), visit(market)
    desktop.reply(replies.Begin(hero))
    player.press("New game", "Play as Sir Hamon")
    for action in taken:
        if isinstance(action, actions.Trade):
            for verb, goods in (("buy", action.buy), ("sell", action.sell)):
                for item, count in goods.items():
                    player.page.locator(f"[name='{verb} {item}']").fill(str(count))
            player.press("Make the trade")
        elif isinstance(action, actions.Answer):
            player.page.get_by_label("Your answer").fill(action.text)
            player.press("Answer")
        else:
            player.press(next(bare(each.label) for each in desktop.prompt.options if each.reply == action))
        desktop.reply(action)
    for entry in desktop.output.take_entries():
        assert bare(entry.text) in player.text
    assert "The End: Home by dark" in player.text
    player.press("Close the book")
    expect(player.button("Endings")).to_contain_text("1 of 1 found")


def test_the_keyboard_alone_is_enough(visit, market):
    player = visit(market)
    page = player.page

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            assert page.evaluate("document.activeElement !== document.body"), name

    keys("Enter", "Enter", "Enter", "Enter", "Space", "Enter", "1", "j")
    expect(page.get_by_role("dialog")).to_contain_text("Thieves are on the east road.")
    keys("j", "i", "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("+10 health")
    keys("Escape", "1", "ArrowRight", "ArrowDown", "2", "i", "Escape", "Enter")
    assert "Gained: Toll pass" in player.text and "Gained: Bread ×2" in player.text
    keys("ArrowUp", "Enter", "m", "ArrowDown", "Enter", "Enter")
    assert "The wheel is still." in player.text
    keys("Escape", "5", "Tab", "ArrowDown")
    expect(page.get_by_label("Difficulty")).to_have_value("Hard")
    expect(page.get_by_label("Difficulty")).to_be_focused()


def test_every_screen_fits_a_phone_and_satisfies_axe(visit, market, axe):
    player = visit(market, PHONE, reduced_motion="reduce")
    page = player.page

    def look(*presses):
        for name in presses:
            player.click(name)
            page.locator(".notice, .choice, .stop, dialog[open]").first.wait_for(state="attached")
            assert (axe(page), page.evaluate(OVERFLOWING), page.evaluate("document.getAnimations().length")) == (
                [],
                [],
                0,
            ), name

    look("Arcade", "Back", "New game", "Play as Sir Hamon")
    player.press("Continue", "Continue")
    look("Ask the squire")
    for dialog in ("Pack", "Journal", "Map", "Save"):
        look(dialog)
        player.click("Close")
    look("Menu", "Settings")
    page.get_by_label("Theme").select_option("Light")
    page.get_by_label("Text speed").select_option("Slow")
    player.click("Close")
    for there, back in (("store", "Leave"), ("tavern", "Leave"), ("beggar", "Leave it")):
        look(there)
        player.click(back)
    player.press("east road", "To arms")
    page.locator(".notice").wait_for()
    look("Begin")
    assert (
        player.in_python("options = presenter.games.current.runner.options; options.shake or options.flashing") is False
    )


def test_words_that_look_like_markup_stay_words_in_a_zip_in_a_frame(visit, publish, host, axe, tmp_path):
    (story := tmp_path / "story.yaml").write_text(HOSTILE)
    publish(story, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(host.folder / "html" / "123")
    rights = "allow-scripts allow-same-origin"
    frame = f'<iframe src="html/123/index.html" sandbox="{rights}" width="390" height="600"></iframe>'
    (host.folder / "shop.html").write_text(frame)
    outer = visit("shop.html", wait=False, reduced_motion="reduce")
    page = outer.page.frames[1]
    player, typed = Player(page).wait_for_title(), "<b>*x*</b> {name}"
    assert page.title() == page.get_by_role("heading").text_content() == MARKUP
    player.press("New game")
    page.get_by_label("Your answer").fill(typed)
    player.press("Answer")
    expect(page.get_by_role("log").locator("em")).to_have_text(typed)
    assert (axe(page), page.evaluate(OVERFLOWING)) == ([], [])
    player.click("Save")
    page.get_by_label("Save as").fill(MARKUP[:60])
    player.press("Save", "Save")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP[:50])
    player.press("Close", "Pack", "Close", MARKUP)
    assert f"The End: {MARKUP}" in player.text and "constructor" in player.text
    assert page.locator("marquee, img[src=x]").count() == 0
