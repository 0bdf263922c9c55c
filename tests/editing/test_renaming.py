"""`rebellion rename` changes just the places that name an id, in all files or none."""

import codecs
import errno
import os
import re
import unicodedata

import pytest

from rebellion import walkthrough
from rebellion.loader import load_story
from rebellion.session.prompts import replies
from tests.support.commands import run
from tests.support.sessions import choose, load
from tools.harness import marked_story
from tools.harness.sample_session import new_session

SMALL = """\
heroes:
  me: {start: hall}
vars: {lit: false, mood: [calm, angry]}
scenes:
  hall: {text: "The hall is {mood}.", goto: home}
  home: {ending: Home}
"""


@pytest.fixture
def story(tmp_path):
    return marked_story.written(tmp_path / "story")


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def renamed(story, old, new, *options):
    result = run("rename", old, new, "--story", story, *options)
    assert result.exit_code == 0, result.output
    return result.output


def refusal(story, old, new):
    before = contents(story)
    result = run("rename", old, new, "--story", story)
    assert (result.exit_code, contents(story)) == (1, before), result.output
    return result.output


def one_file(folder, text):
    return marked_story.written(folder / "story", {"story.yaml": text})


@pytest.mark.parametrize("old", marked_story.IDS)
def test_only_the_marked_places_change(story, old):
    renamed(story, old, "été_2")
    now = {name: re.sub(r"\nrenamed:\n(  .*\n)+", "", data.decode()) for name, data in contents(story).items()}
    assert now == marked_story.texts(old, "été_2")
    walkthrough.follow(load_story(story), story / "walkthroughs/home.walk.yaml")


def played(story):
    """As far as a scene written in place, with `once` choices spent on the way."""
    session = new_session(story)
    hero, _, actions = walkthrough.follow(session.play.story, story / "walkthroughs/home.walk.yaml")
    session.reply(replies.Begin(hero))
    for action in actions[:8]:
        session.reply(action)
    choose(session, "Wait", "Owe")
    assert session.play.story.scenes[session.play.state.scene].origin
    assert len([index for _, index in session.play.state.taken if index < 2]) == 2
    return session


@pytest.mark.parametrize(
    "old",
    [
        *("scenes.mill", "vars.debt", "vars.name", "vars.mood.words.angry", "items.bread"),
        *("heroes.knight", "speakers.miller", "triggers.dusk"),
    ],
)
def test_a_save_survives_two_renamings_as_if_it_had_been_played_since(story, old):
    played(story).reply(replies.SaveAs("before"))
    renamed(story, old, "between")
    renamed(story, f"{old.rpartition('.')[0]}.between", "after")
    session = new_session(story)
    load(session, "before")
    assert session.play.state == played(story).play.state


def test_the_old_name_can_be_taken_back(story):
    renamed(story, "scenes.store", "shop")
    renamed(story, "shop", "store")
    assert load_story(story).renamed.scenes == {"shop": "store"}


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end", "form"),
    [
        (codecs.BOM_UTF8, "utf-8", "\r\n", "NFC"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n", "NFD"),
        (b"", "utf-16-le", "\n", "NFC"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "\r", "NFD"),
    ],
)
def test_encodings_line_ends_and_accents_are_kept(story, mark, encoding, line_end, form):
    def stored(text):
        odd = text.replace("Café", "\u202aCafé\x1b[1m").replace("# The mill", "# The mill\u2028#")
        return mark + unicodedata.normalize(form, odd).replace("\n", line_end).encode(encoding)

    for name, text in marked_story.texts("vars.debt", "dû").items():
        (story / name).write_bytes(stored(text))
    renamed(story, "dû", "owed")
    wanted = marked_story.texts("vars.debt", "owed")
    wanted["story.yaml"] += "\nrenamed:\n  vars:\n    <old>: owed\n"
    old = "dû".encode(encoding)
    assert contents(story) == {
        name: stored(text).replace("<old>".encode(encoding), old) for name, text in wanted.items()
    }


@pytest.mark.parametrize(
    ("tail", "wanted"),
    [
        ("", "\nrenamed:\n  vars:\n    lit: lamp\n"),
        ("    # A note.\n...\n", "    # A note.\n\nrenamed:\n  vars:\n    lit: lamp\n...\n"),
        ("renamed:  # none", "renamed:  # none\n  vars:\n    lit: lamp"),
        ("renamed: {}\n", "renamed: {vars: {lit: lamp}}\n"),
        ("renamed: []\n", "renamed: {vars: {lit: lamp}}\n"),
        ("renamed: {vars: }\n", "renamed: {vars:  {lit: lamp}}\n"),
        ("renamed: {vars: {on: lit}}\n", "renamed: {vars: {on: lamp, lit: lamp}}\n"),
        (
            "renamed:\n    scenes:\n        a: hall\n",
            "renamed:\n    scenes:\n        a: hall\n    vars:\n        lit: lamp\n",
        ),
        (
            "  z:\n    goto: home\n    text: |\n      Last.\n\n",
            "  z:\n    goto: home\n    text: |\n      Last.\n\nrenamed:\n  vars:\n    lit: lamp\n\n",
        ),
    ],
)
def test_the_row_is_written_in_the_style_of_its_file(tmp_path, tail, wanted):
    story = one_file(tmp_path, SMALL + tail)
    renamed(story, "lit", "lamp")
    assert (story / "story.yaml").read_text() == SMALL.replace("lit", "lamp") + wanted


def test_an_enemy_keeps_the_picture_that_it_had_by_its_id(tmp_path):
    story = one_file(tmp_path, SMALL + "enemies:\n  wolf:\n    health: 3\n")
    assert "now see the new one" in renamed(story, "wolf", "cur")
    assert (story / "story.yaml").read_text().endswith("enemies:\n  cur:\n    health: 3\n    sprite: wolf\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mill", "farm", "places.mill for the place `mill`\n  sieges.ford.towns.mill for the town `mill` of `ford`"),
        ("calm", "easy", "vars.sea.words.calm"),
        ("dept", "owed", "Did you mean `debt`?"),
        ("gold", "coins", "built in"),
        ("shopping", "buying", "what saves know it by"),
        ("debt", "lit", "taken: the variable `lit` is at story.yaml:15"),
        ("debt", "debt", "already"),
        ("debt", "level", "already has a meaning"),
        ("debt", "12", "already has a meaning"),
        ("yard", "road", "already has a meaning"),
        ("flour", "whetstone", "already has a meaning"),
        ("speakers.miller", "text", "keys of a paragraph"),
        ("debt", "my debt", "Try `my_debt`"),
        ("debt", "", "cannot be an id"),
        ("debt", "x" * 101, "at most 100"),
        ("vars.name", "名前", "would mean something else at part/scenes.yaml:7"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(story, old, new, cause):
    assert cause in refusal(story, old, new)


def test_a_name_that_older_saves_use_for_something_else_is_taken(tmp_path):
    story = one_file(tmp_path, SMALL + "renamed: {scenes: {porch: hall}}")
    assert "older saves know `hall` as `porch`" in refusal(story, "home", "porch")


def test_a_name_that_would_turn_prose_into_a_condition_is_refused(tmp_path):
    story = one_file(tmp_path, SMALL.replace("{mood}", "{Who?|Who, again?}"))
    assert "would mean something else at story.yaml:5" in refusal(story, "lit", "Who")


def test_a_story_or_walkthrough_in_which_a_name_could_be_missed_is_refused(tmp_path):
    story = one_file(tmp_path, SMALL)
    (story / "a.walk.yaml").write_text("walkthrough: 1\nhero: me\nsteps:\n  - {in: hall, continue: true\n")
    assert "Mend this walkthrough first" in refusal(story, "hall", "porch")
    (story / "more.yaml").write_text("scenes: {yard: {goto: hmoe}}")
    assert "more.yaml:1:23: There is no scene called `hmoe`" in refusal(story, "lit", "lamp")


def test_a_walkthrough_that_expects_the_id_to_be_shown_is_not_broken(tmp_path):
    story = one_file(tmp_path, SMALL)
    (story / "a.walk.yaml").write_text("walkthrough: 1\nhero: me\nsteps: [{expect: {text: is calm}}]")
    assert "would no longer hold" in refusal(story, "calm", "easy")


def test_a_story_of_one_file_takes_only_its_own_walkthroughs_and_those_named(tmp_path):
    steps = "walkthrough: 1\nstory: {}\nhero: me\nsteps: [{{expect: {{scene: home}}}}]"
    files = {"a.yaml": SMALL, "a.walk.yaml": steps.format("Untitled"), "b.walk.yaml": steps.format("Another")}
    story = marked_story.written(tmp_path / "stories", files)
    tests = marked_story.written(tmp_path / "tests", {"c.walk.yaml": steps.format("Untitled")})
    assert "Would rename" in renamed(story / "a.yaml", "home", "end", "--dry-run")
    assert contents(story) == {name: text.encode() for name, text in files.items()}
    renamed(story / "a.yaml", "home", "end", "--walkthroughs", tests)
    changed = [name for name, data in (contents(story) | contents(tests)).items() if b"end}" in data]
    assert sorted(changed) == ["a.walk.yaml", "a.yaml", "c.walk.yaml"]


@pytest.mark.parametrize(("step", "calls"), [("fsync", 1), ("fsync", 6), ("replace", 1), ("replace", 4)])
def test_a_write_that_fails_leaves_every_file_as_it_was(story, monkeypatch, step, calls):
    real, made = getattr(os, step), []

    def failing(*arguments):
        made.append(arguments)
        if len(made) == calls:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(os, step, failing)
    assert "No space left on device.\nNothing has been changed." in refusal(story, "debt", "owed")


def test_naming_the_main_file_does_not_leave_the_other_files_behind(tmp_path):
    story = marked_story.written(tmp_path, {"story.yaml": SMALL, "more.yaml": "scenes: {yard: {goto: hall}}"})
    renamed(story / "story.yaml", "hall", "porch")
    assert contents(story)["more.yaml"] == b"scenes: {yard: {goto: porch}}"


def test_a_card_that_takes_a_bundled_ones_place_keeps_its_id(tmp_path):
    card = "cards: {whetstone: {cost: 1, resource: iron, target: army, does: {attack: 2}}}"
    assert "Every story has the card `whetstone`" in refusal(one_file(tmp_path, SMALL + card), "whetstone", "hone")


@pytest.mark.parametrize(("old", "new"), [("scenes.home", "no"), ("vars.lit", "on"), ("items.bread", "null")])
def test_a_word_that_other_yaml_gives_a_meaning_is_a_name_like_any_other(story, old, new):
    renamed(story, old, new)
    assert getattr(load_story(story).renamed, old.partition(".")[0]) == {old.partition(".")[2]: new}


def test_permissions_and_links_are_respected(story):
    scenes = story / "part/scenes.yaml"
    scenes.chmod(0o444)
    assert "part/scenes.yaml is read-only" in refusal(story, "debt", "owed")
    scenes.chmod(0o640)
    scenes.rename(real := story / ".scenes")
    scenes.symlink_to(real)
    renamed(story, "debt", "owed")
    assert scenes.is_symlink()
    assert (real.stat().st_mode & 0o777, "{owed}" in real.read_text(encoding="utf-8")) == (0o640, True)
