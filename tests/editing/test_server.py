"""`rebellion lsp`, through a real client."""

import re
import shutil
import unicodedata
from pathlib import Path

import pytest
import pytest_asyncio
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from rebellion import walkthrough
from rebellion.loader import load_story
from tests.support.loader import FRAME, framed
from tests.support.stories import story_from
from tools.fuzz.editor import fuzz
from tools.harness import editor as harness
from tools.harness import marked_story
from tools.harness.editor import covered, edited, position

pytestmark = pytest.mark.asyncio(loop_scope="module")
TEXTS = marked_story.texts()
SCENES = TEXTS["part/scenes.yaml"]
TRAP = """\
heroes:
  me: {start: hall}
vars: {key: true}
scenes:
  hall:
    choices:
      - {text: Drop the key, if: key, do: key = false}
      - {text: Wait}
      - {text: Unlock the door, if: key, goto: {ending: Out}}
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor():
    async with harness.editor() as started:
        yield started
        assert [each for each in started.client.messages if each.type == types.MessageType.Error] == []


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For tests that save nothing, and edit only this file."""
    return marked_story.written(tmp_path_factory.mktemp("story")) / "part/scenes.yaml"


def at(text, words):
    """The position of `|` in these words."""
    return position(text, text.index(words.replace("|", "")) + words.index("|"))


async def test_errors_come_and_go_with_unsaved_text_in_another_file(editor, tmp_path):
    story = marked_story.written(tmp_path)
    assert await editor.type(story / "story.yaml") == []
    await editor.type(story / "story.yaml", TEXTS["story.yaml"].replace("  miller: {", "  milner: {"))
    await editor.until(lambda: editor.diagnostics(story / "part/scenes.yaml"))
    errors = editor.diagnostics(story / "part/scenes.yaml")
    assert [(each.code, covered(SCENES, each.range)) for each in errors] == [("unknown-name", "miller")] * 3
    editor.close(story / "story.yaml")
    await editor.until(lambda: not editor.diagnostics(story / "part/scenes.yaml"))


async def test_a_new_file_counts_before_it_is_saved_and_a_backup_never_does(editor, tmp_path):
    (tmp_path / "story.yaml").write_text(framed("goto: cellar", "goto: attic"))
    assert len(await editor.type(tmp_path / "story.yaml")) == 1
    editor.send(tmp_path / "story.bak.yaml", FRAME)
    assert await editor.type(tmp_path / "attic.yaml", "scenes: {attic: {goto: home}}") == []
    await editor.until(lambda: not editor.diagnostics(tmp_path / "story.yaml"))


async def test_a_file_that_changes_on_disk_is_read_again(editor, tmp_path):
    (tmp_path / "story.yaml").write_text(FRAME)
    await editor.type(tmp_path / "story.yaml")
    (more := tmp_path / "more.yaml").write_bytes("scenes: {attic: {text: Café, goto: home}}".encode("cp1252"))
    editor.tell_of(more, "Created")
    await editor.until(lambda: editor.diagnostics(more))
    assert [each.code for each in editor.diagnostics(more)] == ["encoding"]
    errors = await editor.type(
        tmp_path / "story.yaml", framed("goto: cellar", "goto: attic").replace("warned\n", "x\n")
    )
    assert [each.code for each in errors] == ["unknown-name"]


async def test_one_broken_file_leaves_help_on_for_the_rest_and_for_its_own_ids(editor, tmp_path):
    story = marked_story.written(tmp_path)
    broken = TEXTS["story.yaml"].replace("start: mill\n", 'start: ["mill\n').replace("rough]", "rough")
    assert {each.code for each in await editor.type(story / "story.yaml", broken)} == {"syntax"}
    text = SCENES.replace("win: war", "win: wra")
    errors = await editor.type(file := story / "part/scenes.yaml", text)
    assert [covered(text, each.range) for each in errors] == ["wra"]
    assert {"debt", "who"} <= set(await editor.completions(file, at(text, "if: d|ebt > 0")))
    assert covered(broken, (await editor.definition(file, at(text, "take br|ead"))).range) == "bread"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("goto: home}", "goto: hmoe}"),
        ("text: It is dry.", "text: He said: run 🐑"),
        ("if: warned", "if: warned && trust = 1"),
        (
            "  cellar:\n    text: It is dry.\n    goto: home",
            "   cellar:\n     # Dry.\n     text: It is dry.\n     goto: home",
        ),
        ("    text: It is dry.\n    goto: home", "\t\ttext: It is dry.\n\t\tgoto: home"),
    ],
)
async def test_the_quick_fix_makes_the_story_load(editor, tmp_path, old, new):
    text = framed(old, new).replace("\n", "\r\n")
    (error,) = await editor.type(file := tmp_path / "story.yaml", text)
    fix = (await editor.actions(file, error.range))[0]
    assert await editor.type(file, edited(text, fix.edit.changes[file.as_uri()])) == []


@pytest.mark.parametrize(
    ("text", "added"),
    [
        (framed("goto: cellar", "goto: attic"), "goto: home}\n\n  attic:\n    text: To be written.\n    ending: To"),
        ("heroes: {me: {start: attic}}\nscenes: {a: {ending: A}}", "{ending: A}, attic: {text: To be written., "),
    ],
)
async def test_a_missing_scene_can_be_created(editor, tmp_path, text, added):
    (error,) = await editor.type(file := tmp_path / "story.yaml", text)
    (fix,) = await editor.actions(file, error.range)
    assert fix.title == "Create the scene `attic`"
    mended = edited(text, fix.edit.changes[file.as_uri()])
    assert added in mended
    assert "attic" in story_from(mended).scenes


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("goto: |", "mill home", "true debt"),
        ("goto: ho|me", "mill home", "debt"),
        ("choices:\n      - {text: Go, goto: |", "home", "text"),
        ("choices:\n      - {text: Go, |}", "goto once", "text home"),
        ("choices:\n      - text: Go\n        if: lit and |", "debt gold has", "name random home"),
        ("choices:\n      - text: Go\n        test: |", "random", "home"),
        ("choices:\n      - text: Go\n        if: mood == |", "calm angry", "rough debt"),
        ("choices:\n      - text: Go\n        if: hero != |", "knight monk", "debt"),
        ("choices:\n      - {text: Go, if: not has(|", "bread axe", "debt"),
        ("choices:\n      - text: Go\n        if: visited(|)", "mill", "bread"),
        ("do: |", "debt name give award", "has bread"),
        ("do: [lit = true, give 2 |]", "bread", "debt"),
        ("do: sea = r|", "rough", "angry"),
        ("do: who = |", "they she", "debt"),
        ("do: award |", "paid", "bread"),
        ("text: 🐑 You owe {|", "debt name hero", "home"),
        ('text: "{lit ? {count(|)} | none}"'.replace(" | ", " ¦ "), "bread", "debt"),
        ("text: You owe |", "", "debt"),
        ("text: You {owe¦|}", "", "debt"),
        ("goto: home  # |", "", "home"),
        ("text:\n      - mi|", "miller if", "debt"),
        ("text: {speaker: |, text: Hello}", "miller", "debt"),
        ("picture: |", "wolf knight", "home"),
        ("music: |", "tavern title", "wolf"),
        ("travel: |", "true false", "home"),
        ("goto: home\n    |", "text do place", "goto choices home"),
        ("battle: {encounter: |}", "ambush", "wolf"),
        ("battle:\n      encounter: ambush\n      names:\n        |", "wolf", "ambush"),
        ("battle: {encounter: ambush, twists: {|}}", "warned", "lost"),
        ("battle: {encounter: ambush, report: {lost: |}}", "debt", "warned"),
        ("siege: {map: |}", "ford", "ambush"),
        ("cards: {against: |}", "miller", "flour"),
        ("cards: {against: miller, report: {|}}", "towns turns", "score"),
        ("siege: {map: ford, report: {kept_|: lit}}", "kept_mill towns_lost", "turns"),
        ("text: And {who.|", "they their plural", "debt"),
        ("text: And {Na|}", "Name", "name"),
        ("text: 'It''s {count(|", "bread", "debt"),
        ('text: "\\"Go,\\" says \\"{|', "name", "home"),
        ("cho|\n      - text: Go\n        goto: home", "choices", "home"),
        ("choices:\n      - text: Go\n        test: lit\n        pass:\n          text: You owe {|", "debt", "home"),
    ],
)
async def test_completion(editor, shared, typed, offered, withheld):
    marked = SCENES.replace("|", "¦").replace("  store:", f"  new:\n    {typed}\n  store:")
    text = marked.replace("|", "").replace("¦", "|")
    editor.send(shared, text)
    found = set(await editor.completions(shared, position(text, marked.index("|"))))
    assert found >= set(offered.split())
    assert found.isdisjoint(withheld.split()) and bool(found) == bool(offered)


@pytest.mark.parametrize(
    ("name", "typed", "offered"),
    [
        ("more.yaml", "encounters:\n  raid:\n    waves:\n      - {|}", "wolf formation"),
        ("more.yaml", "encounters:\n  raid:\n    waves:\n      - {formation: |}", "wings"),
        ("more.walk.yaml", "steps:\n- leave: true\n- use: |", "bread"),
    ],
)
async def test_completion_in_a_new_file(editor, shared, name, typed, offered):
    editor.send(file := shared.with_name(name), typed.replace("|", ""))
    assert set(await editor.completions(file, at(typed.replace("|", ""), typed))) >= set(offered.split())
    editor.close(file)


@pytest.mark.parametrize(
    "typed",
    [
        "text: >\n          The kye 🐑 and the key,\n          all {«kye»} of them",
        "text: A kye or {«kye»}",
        "text: Wait\n        if: key and\n          not «kye»",
        'text: "Wait\n          {key and «kye» ? now | then}"',
    ],
)
async def test_an_unknown_name_is_underlined_and_mended_where_it_stands(editor, tmp_path, typed):
    marked = TRAP.replace("{text: Wait}", typed).replace("\n", "\r\n")
    text = re.sub("[«»]", "", marked)
    (error,) = await editor.type(file := tmp_path / "story.yaml", text)
    assert (error.range.start, covered(text, error.range)) == (position(text, marked.index("«")), "kye")
    (fix,) = await editor.actions(file, error.range)
    assert edited(text, fix.edit.changes[file.as_uri()]) == marked.replace("«kye»", "key")


async def test_a_stray_file_joins_the_story_that_grows_round_it_and_a_deleted_story_is_forgotten(editor, tmp_path):
    head, scenes = re.split("(?=scenes:)", TRAP)
    folder = marked_story.written(tmp_path / "mon récit #1", {"la salle é.yaml": scenes})
    file = folder / "la salle é.yaml"
    assert await editor.type(file)
    (main := folder / "story.yaml").write_text(head + "rules: {sound: {always: lit}}")
    editor.tell_of(main, "Created")
    await editor.until(lambda: editor.diagnostics(main) and not editor.diagnostics(file))
    editor.close(file)
    shutil.rmtree(folder)
    editor.tell_of(folder, "Deleted")
    await editor.until(lambda: not editor.diagnostics(main))
    assert not editor.diagnostics(folder)


async def test_an_open_file_that_another_program_moves_counts_once(editor, tmp_path):
    marked_story.written(tmp_path, {"story.yaml": TRAP, "a.yaml": "scenes: {yard: {goto: nowhere}}"})
    await editor.type(old := tmp_path / "a.yaml")
    editor.tell_of(new := old.rename(tmp_path / "b.yaml"), "Created")
    await editor.until(lambda: editor.diagnostics(new) and not editor.diagnostics(old))
    assert [each.code for each in editor.diagnostics(new)] == ["unknown-scene"]


async def test_a_renaming_that_a_read_only_file_would_leave_half_done_is_refused(editor, tmp_path):
    marked_story.written(tmp_path, {"story.yaml": TRAP, "a.yaml": "scenes: {yard: {goto: hall}}"})
    (tmp_path / "a.yaml").chmod(0o444)
    await editor.type(file := tmp_path / "story.yaml")
    with pytest.raises(JsonRpcException, match=r"a\.yaml is read-only"):
        await editor.rename(file, at(TRAP, "start: h|all"), "porch")


async def test_hover_gives_opening_words_and_where_a_variable_is_set_and_read(editor, shared):
    await editor.type(shared, SCENES)
    scene = (await editor.hover(shared, at(SCENES, "win: ho|me"))).contents.value
    assert scene == "The scene `home`, at part/scenes.yaml:42\n\nHome from the mill."
    variable = (await editor.hover(shared, at(SCENES, "{Mo|od}"))).contents.value
    assert variable.endswith(
        "One of calm, angry; at first calm.\n\nSet in:\n  mill (part/scenes.yaml:19)\n\n"
        "Read in:\n  mill (part/scenes.yaml:7)\n  mill (part/scenes.yaml:8)"
    )
    assert (await editor.hover(shared, at(SCENES, "on|ce"))).contents.value == "Goes away when taken."
    assert await editor.hover(shared, at(SCENES, "the mi|ll is lit")) is None


async def test_the_outline_has_sections_entries_and_choices(editor, shared):
    await editor.type(shared, SCENES)
    (section,) = await editor.outline(shared)
    assert [(each.name, each.detail) for each in section.children][:2] == [("mill", "choices"), ("store", "shop")]
    assert [each.name for each in section.children[0].children] == ["Pay {debt}", "Go", "Go", "Owe {debt} more", "Shop"]


async def test_references_and_renaming_are_exact_with_emoji_loose_accents_and_windows_line_ends(editor, tmp_path):
    def odd(texts):
        return {name: unicodedata.normalize("NFD", text).replace("\n", "\r\n") for name, text in texts.items()}

    texts = odd(TEXTS)
    story, scenes = marked_story.written(tmp_path, texts), texts["part/scenes.yaml"]
    await editor.type(file := story / "part/scenes.yaml")
    cursor = at(scenes, "? lit {|debt}")
    by_uri = {(story / name).as_uri(): text for name, text in texts.items()}
    found = [covered(by_uri[each.uri], each.range) for each in await editor.references(file, cursor)]
    # Less the one that is spelt into the id of a scene written in place.
    assert found == ["debt"] * ("".join(marked_story.texts("vars.debt", "¤").values()).count("¤") - 1)
    changes = (await editor.rename(file, cursor, "owed")).changes
    wanted = marked_story.texts("vars.debt", "owed")
    wanted["story.yaml"] += "\nrenamed:\n  vars:\n    debt: owed\n"
    assert {name: edited(text, changes[(story / name).as_uri()]) for name, text in texts.items()} == odd(wanted)
    with pytest.raises(JsonRpcException, match="The name is taken"):
        await editor.rename(file, cursor, "lit")


async def test_saving_shows_a_soft_lock_on_its_cause_with_the_way_into_it(editor, tmp_path):
    await editor.type(file := tmp_path / "story.yaml", TRAP)
    editor.save(file)
    await editor.until(lambda: editor.diagnostics(file))
    (lock,) = editor.diagnostics(file)
    assert (lock.code, lock.range.start.line) == ("soft-lock", 6)
    assert "choose: Drop the key" in lock.message
    (action,) = await editor.actions(file, lock.range)
    command = types.ExecuteCommandParams(action.command, action.arguments)
    await editor.client.workspace_execute_command_async(command)
    await editor.until(lambda: editor.client.shown_documents)
    way = Path(action.arguments[0])
    assert editor.client.shown_documents[-1].uri == way.as_uri()
    assert walkthrough.replay(load_story(file), walkthrough.read(way)).state.numbers["key"] == 0
    assert [each.range.start.line for each in await editor.type(file, "# A note.\n" + TRAP)] == [7]
    assert await editor.type(file, TRAP.replace(", do: key = false", "")) == []
    assert await editor.type(file, TRAP)
    (more := tmp_path / "more.yaml").write_text("extend: {hall: [{text: Find the key, do: key = true}]}")
    editor.tell_of(more, "Created")
    await editor.until(lambda: not editor.diagnostics(file))


@pytest.mark.parametrize("by_command", [False, True])
async def test_a_check_can_be_cancelled(editor, tmp_path, by_command):
    await editor.type(file := tmp_path / "story.yaml", TRAP)
    reports = editor.client.progress_reports
    reports.clear()
    editor.save(file)
    await editor.until(lambda: any(reports.values()))
    (token,) = reports
    if by_command:
        await editor.client.workspace_execute_command_async(types.ExecuteCommandParams("rebellion.cancelCheck"))
    else:
        editor.client.window_work_done_progress_cancel(types.WorkDoneProgressCancelParams(token))
    await editor.until(lambda: reports[token][-1].kind == "end")
    assert (reports[token][-1].message, editor.diagnostics(file)) == ("Cancelled", [])


async def test_stories_side_by_side_are_kept_apart_and_other_yaml_is_left_alone(editor, tmp_path):
    marked_story.written(tmp_path, {"one.yaml": FRAME, "two.yaml": FRAME, "ci.yaml": "jobs: [a"})
    editor.send(tmp_path / "ci.yaml")
    assert await editor.type(tmp_path / "one.yaml") == []
    assert await editor.completions(tmp_path / "ci.yaml", types.Position(0, 0)) == []
    assert (tmp_path / "ci.yaml").as_uri() not in editor.client.diagnostics


async def test_a_folder_with_no_main_file_is_one_story(editor, tmp_path):
    head, scenes = re.split("(?=scenes:)", FRAME)
    marked_story.written(tmp_path, {"people.yaml": head, "scenes.yaml": scenes})
    assert await editor.type(tmp_path / "scenes.yaml") == []


async def test_damaged_text_gets_the_command_lines_errors_and_no_request_fails(editor, tmp_path):
    assert 0 < await fuzz(editor, 25, 1, tmp_path) < 25
