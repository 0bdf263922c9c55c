import codecs
import gc
import re

import pytest

from rebellion.loader import Reloader, StoryError, limits, load_story, story_files
from rebellion.loader.yaml.nodes import Scalar
from tests.support.loader import FRAME, framed, only_error
from tests.support.stories import story_from

ACCENTED = framed("It is dry.", "“Café,” it says.")


def folder_of(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return root


def errors_at(path):
    with pytest.raises(StoryError) as caught:
        load_story(path)
    return caught.value.diagnostics


@pytest.mark.parametrize(
    "data",
    [
        *(ACCENTED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
        *(ACCENTED.replace("\n", end).encode() for end in ("\r\n", "\r", "  \n", "\t\n")),
        ACCENTED.replace("  ", "\xa0 ").replace("goto: c", "goto:\xa0c").encode(),
        ACCENTED.replace("é", "e\u0301").encode(),
        ACCENTED.rstrip().encode() + b"\x1a",
    ],
    ids=range(13),
)
def test_ways_of_saving_give_the_same_story(tmp_path, data):
    scene = load_story(folder_of(tmp_path, {"story.yaml": data})).scenes["cellar"]
    assert (scene.text[0].text.source, scene.at.line) == ("“Café,” it says.", 24)


def test_windows_1252_is_named(tmp_path):
    (error,) = errors_at(folder_of(tmp_path, {"story.yaml": ACCENTED.encode("cp1252")}))
    assert (error.code, error.at.line) == ("encoding", 25)
    assert "Windows-1252" in error.message


def test_files_merge_and_strays_are_ignored(tmp_path):
    strays = (".hidden.yaml", "._story.yaml", ".git/a.yaml", "story.yaml~", "story.yaml.bak", "#story.yaml")
    strays += ("story - Copy.yaml", "story copy 2.yaml", "walkthroughs/a.walk.yaml", "best.walk.yaml")
    files = {
        "story.yaml": FRAME + "renamed: {scenes: {a: gate}}",
        "about.YML": "story: {title: Two files}\nrenamed: {scenes: {b: home}}",
        "deep/er/call_for_backup.yaml": "extend: {gate: {text: Climb, goto: loft}}\n---\nscenes: {loft: {ending: Up}}",
        "empty.yaml": "# Nothing yet.\n",
        "music/hall.yaml": "vars: {tuned: false}",
    }
    story = load_story(folder_of(tmp_path, files | dict.fromkeys(strays, FRAME)))
    assert [file.relative_to(tmp_path).as_posix() for file in story_files(tmp_path)] == list(files)
    assert story.scenes["loft"].at.file == "deep/er/call_for_backup.yaml"
    assert story.renamed.scenes == {"a": "gate", "b": "home"}
    reloader = Reloader(tmp_path)
    for _ in range(2):
        again = reloader.load()
        assert (list(again.scenes), again.renamed) == (list(story.scenes), story.renamed)


def test_an_id_in_two_files_names_both(tmp_path):
    (error,) = errors_at(folder_of(tmp_path, {"story.yaml": FRAME, "b.yaml": "scenes:\n  home: {ending: Again}"}))
    assert error.code == "duplicate-key"
    assert "story.yaml:27 and at b.yaml:2" in error.message


def test_an_unreadable_file_does_not_make_its_scenes_unknown(tmp_path):
    files = {"story.yaml": framed("goto: cellar", "goto: loft"), "b.yaml": "scenes:\n  loft: &a {ending: Up}"}
    assert [error.at.file for error in errors_at(folder_of(tmp_path, files))] == ["b.yaml"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"notes.md": ""}, "no story here"),
        ({"story.yaml.txt": FRAME}, "Rename it `story.yaml`"),
        ({"story.yaml": f"```yaml\n{FRAME}```"}, "Remove it"),
        ({"story.yaml": "{\\rtf1 heroes:}"}, "plain text"),
    ],
)
def test_a_folder_without_a_story(tmp_path, files, said):
    assert said in errors_at(folder_of(tmp_path, files))[0].message


@pytest.mark.parametrize(("link", "target"), [("more.yaml", "outside/secret.yaml"), ("more", "outside")])
def test_links_out_of_the_folder_are_refused(tmp_path, link, target):
    folder_of(tmp_path, {"tale/story.yaml": FRAME, "outside/secret.yaml": "password: hunter2"})
    (tmp_path / "tale" / link).symlink_to(tmp_path / target)
    (error,) = errors_at(tmp_path / "tale")
    assert (error.code, error.at.file, error.source_line) == ("file", link, "")


def test_links_within_the_folder_are_read_once(tmp_path):
    folder_of(tmp_path, {"story.yaml": FRAME})
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "twin.yaml").symlink_to(tmp_path / "story.yaml")
    assert len(load_story(tmp_path).scenes) == 3


def test_the_id_cannot_name_another_folder(tmp_path):
    assert load_story(folder_of(tmp_path, {"story.yaml": FRAME + "story: {id: ../../x}"})).about.id == "x"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "aliases"),
        (framed("It is dry.", "!!python/object/apply:os.getcwd []"), "tags"),
        ("scenes: " + "[" * 100_000, "nested"),
        (framed("if: warned", "if: " + "(" * 60 + "warned" + ")" * 60), "deep"),
        (framed("if: warned", "if: " + "not " * 60 + "warned"), "deep"),
        (framed("if: warned", "if: 0 < " + "1 + " * 60 + "1"), "deep"),
        (framed("if: warned", "if: " + "warned or " * 600 + "warned"), "characters"),
        (framed("trust += 1", "trust += " + "9" * 4_500), "number"),
        (framed("price: 4", "price: " + "9" * 100_000), "number"),
        (framed("It is dry.", "drip " * 20_000), "text"),
        (framed("vars:", "vars:\n  " + "x" * 101 + ": 0"), "An id"),
        ("#" * (limits.FILE_BYTES + 1), "10 MB"),
        ("\n" * (limits.FILE_LINES + 1), "lines"),
        (framed("goto: home\n", f"riddle: {{answers: [{'a, ' * 101}], right: home, wrong: home}}\n"), "riddle"),
    ],
    ids=range(14),
)
def test_past_a_limit_the_message_is_short(text, said):
    error = only_error(text)
    assert said in error.message
    assert len(str(error)) < 600


@pytest.mark.parametrize(("limit", "value"), [("FILES", 2), ("FOLDER_ENTRIES", 2), ("STORY_BYTES", 99), ("VALUES", 20)])
def test_limits_on_the_whole_story(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    files = {"story.yaml": FRAME, "a.yaml": "", "b.yaml": ""}
    assert [error.code for error in errors_at(folder_of(tmp_path, files))] == ["limit"]


@pytest.mark.parametrize("name", ["walkthroughs/a.yaml", "saves/a.yaml", "fair copy.yaml", "deep/story - Copy.yaml"])
def test_a_file_is_not_passed_over_for_a_name_that_only_looks_like_a_strays(tmp_path, name):
    files = {"story.yaml": FRAME, name: "scenes: {hall: {ending: X}}"}
    assert load_story(folder_of(tmp_path, files)).scenes["hall"].at.file == name


def test_a_walkthrough_under_the_wrong_name_is_told_the_right_one(tmp_path):
    files = {"story.yaml": FRAME, "best.yaml": "walkthrough: 1\nstory: Mine\nhero: knight\nsteps: []\n"}
    (error,) = errors_at(folder_of(tmp_path, files))
    assert (error.at.file, error.at.line) == ("best.yaml", 1)
    assert "`.walk.yaml`" in error.message


def test_what_cannot_be_shown_in_a_files_name_is_spelt_out(tmp_path):
    files = {"story.yaml": FRAME, "a\u202e.yaml": "scenes: {b: {ending: B}}", "a\x9b.yaml": "scenes: {c: {ending: C}}"}
    scenes = load_story(folder_of(tmp_path, files)).scenes
    assert (scenes["b"].at.file, scenes["c"].at.file) == ("a\\u202e.yaml", "a\\x9b.yaml")


@pytest.mark.parametrize("pile", ["\u0301\u0323", "\u0f73"])
def test_a_pile_of_accents_is_refused(pile):
    assert only_error(framed("It is dry.", "e" + pile * 40)).code == "limit"


def test_a_file_is_searched_once_however_many_errors_it_has(monkeypatch):
    searches, search = [], re.findall
    monkeypatch.setattr(re, "findall", lambda pattern, text: searches.append(text) or search(pattern, text))
    text = "".join(f"junk{number}: 1\n" for number in range(150))
    with pytest.raises(StoryError):
        story_from(text)
    assert 1 <= searches.count(text) <= 2


def test_a_huge_file_is_not_read_again_after_its_first_slip(monkeypatch):
    monkeypatch.setattr(limits, "MENDED_VALUES", 150)
    scenes = "".join(f"  s{number}:\n    goto: gate\n" for number in range(50))
    slips = "".join(f"  {name}:\n    text: He said: run\n    goto: gate\n" for name in ("first", "second"))
    error = only_error(f"heroes: {{ann: {{start: gate}}}}\nscenes:\n  gate: {{ending: Out}}\n{scenes}{slips}")
    assert (error.at.line, error.fix) == (105, '    text: "He said: run"')


def test_a_refused_story_is_let_go_of(monkeypatch):
    def nodes():
        return sum(type(thing) is Scalar for thing in gc.get_objects())

    monkeypatch.setattr(limits, "VALUES", 20)
    gc.collect()
    before = nodes()
    with pytest.raises(StoryError) as kept:
        story_from(FRAME)
    assert kept.value.diagnostics[0].code == "limit" and nodes() == before
