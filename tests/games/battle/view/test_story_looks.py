"""A story's own frame, scenery and money, from its YAML to both renderers."""

import pytest

from rebellion.cli.commands.balance import staged_setup
from rebellion.frontends.tui.games.screen import RunnerScreen
from rebellion.frontends.tui.games.standalone_app import RunnerApp
from rebellion.frontends.window.drawing.compositor import FIELD
from rebellion.frontends.window.screenshots import picture_of
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.graphics import colours
from rebellion.graphics.sprite import brightness
from rebellion.graphics.theme import theme_of
from rebellion.loader import StoryError, load_story
from rebellion.rules.frame import FrameStyle
from rebellion.rules.game_options import GameOptions
from tests.support.runners import wait
from tools.harness.display import until

STORY = """
story:
  title: Station
  money: credits
  frame: {frame}
heroes:
  kit: {{start: dock}}
scenes:
  dock: {{ending: Docked}}
enemies:
  drone: {{health: 5}}
scenery:
  hangar: {{colour: "#1c2430", weather: dust, weather_colour: lime}}
encounters:
  boarders: {{scenery: {scenery}, waves: [{{drone: 4}}], loot: 10}}
"""
MANUSCRIPT = {colours.VELLUM, colours.OLD_VELLUM, colours.OLD_GOLD, colours.LAPIS, colours.MADDER}


@pytest.fixture
def fight(tmp_path):
    def staged(frame="modern", scenery="hangar"):
        (tmp_path / "story.yaml").write_text(STORY.format(frame=frame, scenery=scenery), "utf-8")
        story = load_story(tmp_path / "story.yaml")
        return staged_setup(story, "kit", "boarders"), GameOptions(frame=story.about.frame)

    return staged


@pytest.mark.parametrize("frame", ["plain", "modern", "{style: modern, paper: navy, accent: orange}"])
def test_the_window_has_nothing_of_the_manuscript(fight, frame):
    setup, options = fight(frame)
    picture = picture_of(Runner(setup, options))
    picture.fill((0, 0, 0), (348, 35, 24, 24))  # the hero's portrait
    seen = {tuple(picture.get_at((x, y)))[:3] for x in range(picture.width) for y in range(picture.height)}
    assert theme_of(options.frame).accent in seen and not seen & MANUSCRIPT


async def test_nor_has_the_terminal(fight):
    app = RunnerApp(RunnerScreen(*fight("{style: plain, accent: teal}")))
    async with app.run_test(size=(120, 40)):
        render = app.screen._compositor.render_strips
        await until(lambda: any("Credits" in strip.text for strip in render()))
        styles = {segment.style for strip in render() for segment in strip}
        seen = {tuple(ink.get_truecolor()) for style in styles for ink in (style.color, style.bgcolor) if ink}
    assert (0, 128, 128) in seen and not seen & MANUSCRIPT


@pytest.mark.parametrize("style", ["manuscript", "plain", "modern"])
@pytest.mark.parametrize("paper", ["#000000", "#ffffff", "#3862c4", "#38c8e0"])
def test_text_shows_on_any_paper(style, paper):
    theme = theme_of(FrameStyle(style=style, paper=paper))
    pairs = [(theme.ink, theme.paper), (theme.heading, theme.paper), (theme.on_accent, theme.accent)]
    assert all(abs(brightness(ink) - brightness(under)) >= 0.3 * brightness((255,) * 3) for ink, under in pairs)


def test_scenery_and_money_are_shown_and_kept_in_a_recording(fight, tmp_path):
    Recording(fight()[0]).save(tmp_path / "fight.rec")
    runner = Runner(Recording.load(tmp_path / "fight.rec").setup, GameOptions(), "idle")
    wait(runner, 0.1)
    drawing = runner.drawing()
    assert ("Credits", "0") in drawing.panel.counters
    assert (0, 255, 0) in {getattr(mark, "colour", None) for mark in drawing.marks}
    assert picture_of(runner).get_at((FIELD.left + 3, FIELD.centery))[:3] == (0x1C, 0x24, 0x30)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"scenery": "hanger"}, "Did you mean `hangar`"),
        ({"scenery": "rivr"}, "Did you mean `river`"),
        ({"scenery": "moon"}, "Every story has road, snow"),
        ({"frame": "modren"}, "modern"),
        ({"frame": "{paper: blakc}"}, "is not a colour"),
    ],
)
def test_a_slip_is_explained(fight, change, advice):
    with pytest.raises(StoryError, match=advice):
        fight(**change)
