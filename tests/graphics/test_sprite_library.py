import pytest
from click.testing import CliRunner
from PIL import Image

from rebellion.cli import main
from rebellion.graphics import sprite_library
from rebellion.graphics.sprite_library import SpriteLibrary, SpriteProblem

DOT = "sprite 1\nX = #010203\n[frame]\nX\n"
DOT_FRAMES = ((((1, 2, 3),),),)


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story" / "sprites").mkdir(parents=True)
    return tmp_path / "story"


def draw(story, name, text=DOT):
    path = story / "sprites" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_a_story_adds_and_replaces_pictures(story):
    draw(story, "beasts/wolf.sprite")
    Image.new("RGB", (1, 1), (1, 2, 3)).save(story / "sprites" / "goose.PNG")
    gallery = SpriteLibrary(story)
    assert gallery.get("wolf").frames == gallery.get("goose").frames == DOT_FRAMES
    assert gallery.get("knight").width == 16


def test_a_story_palette_leaves_bundled_pictures_alone(story):
    draw(story, "palette.txt", "palette 1\nk = #010203")
    draw(story, "dot.sprite", "sprite 1\n[frame]\nk")
    gallery = SpriteLibrary(story)
    assert gallery.get("dot").frames == DOT_FRAMES
    assert gallery.get("wolf").frames == SpriteLibrary().get("wolf").frames


def test_broken_files_are_reported_once_and_never_raise(story):
    ragged = draw(story, "a.sprite", DOT + "XX")
    false_png = draw(story, "b.png")
    palette = draw(story, "palette.txt", "palette 1\nk = black")
    gallery = SpriteLibrary(story)
    assert [gallery.get(name) for name in ("a", "a", "b", "missing")] == [None] * 4
    assert [(p.file, p.line) for p in gallery.problems()] == [(ragged, 5), (false_png, 0), (palette, 2)]


def test_two_files_of_one_name_are_reported(story):
    draw(story, "dot.sprite")
    second = draw(story, "more/dot.sprite")
    assert SpriteLibrary(story).problems() == [
        SpriteProblem(second, 0, "dot.sprite has the same name; rename one of them")
    ]


def test_hidden_and_unrelated_files_are_ignored(story):
    draw(story, "._dot.sprite", "resource fork")
    draw(story, "notes.txt")
    assert SpriteLibrary(story).names() == SpriteLibrary().names()


def test_a_name_is_never_a_path(story):
    outside = story.parent / "outside.sprite"
    outside.write_text(DOT)
    for name in ("../../outside", str(outside), str(outside.with_suffix("")), "\0", ""):
        assert SpriteLibrary(story).get(name) is None


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("sprites/dot.sprite", "dot.sprite"),
        ("sprites/palette.txt", "dot.sprite"),
        ("sprites/more", ""),
        ("sprites", ""),
    ],
)
def test_a_link_out_of_the_story_is_refused(story, link, target):
    outside = story.parent / "outside"
    outside.mkdir()
    (outside / "dot.sprite").write_text(DOT)
    if link == "sprites":
        (story / link).rmdir()
    (story / link).symlink_to(outside / target, target_is_directory=not target)
    gallery = SpriteLibrary(story)
    assert gallery.get("dot") is None
    [problem] = gallery.problems()
    assert problem.file == story / link
    assert "outside the story's folder" in problem.cause


def test_links_inside_the_story_work_and_loops_end(story):
    (story / "sprites" / "twin.sprite").symlink_to(draw(story, "dot.sprite"))
    (story / "sprites" / "again").symlink_to(story / "sprites", target_is_directory=True)
    (story / "sprites" / "self.sprite").symlink_to(story / "sprites" / "self.sprite")
    gallery = SpriteLibrary(story)
    assert gallery.get("twin").frames == DOT_FRAMES
    assert [problem.file.name for problem in gallery.problems()] == ["self.sprite"]


def test_too_many_files_are_reported(story, monkeypatch):
    monkeypatch.setattr(sprite_library, "MAX_ENTRIES", 2)
    for name in "abc":
        draw(story, f"{name}.sprite")
    gallery = SpriteLibrary(story)
    assert gallery.get("c") is None
    assert (
        SpriteProblem(story / "sprites", 0, "there are more than 2 files; the rest are ignored") in gallery.problems()
    )


@pytest.mark.parametrize("limit", ["MAX_TOTAL_PIXELS", "MAX_TOTAL_BYTES"])
def test_reading_stops_when_the_pictures_together_are_too_much(story, monkeypatch, limit):
    monkeypatch.setattr(sprite_library, limit, 50)
    for name in "abc":
        draw(story, f"{name}.sprite", "sprite 1\n[frame]\n" + "k" * 30)
    gallery = SpriteLibrary(story)
    assert [gallery.get(name) is not None for name in "abc"] == [True, True, False]
    [problem] = [problem for problem in gallery.problems() if problem.file.is_relative_to(story)]
    assert "the pictures come to more than" in problem.cause


def test_a_file_name_cannot_send_escape_codes(story):
    assert str(SpriteProblem(story / "\x1b[2J.png", 3, "bad")).endswith("?[2J.png:3: bad")


def sheet(story, *arguments):
    out = story / "sheet.png"
    return CliRunner().invoke(main, ["sprites", "--story", str(story), "--out", str(out), *arguments]), out


def test_the_sheet_shows_a_picture_enlarged(story):
    draw(story, "dot.sprite")
    result, out = sheet(story, "dot", "--scale", "5", "--on", "snow_ground")
    assert result.exit_code == 0
    with Image.open(out) as image:
        assert (5 * 5 + 10 * 10, (1, 2, 3)) in image.getcolors(1000)


def test_the_sheet_takes_folders_and_patterns_and_can_be_grey(story):
    result, out = sheet(story, "heroes", "snow_prop*", "--grey")
    assert "Drew 6 pictures" in result.output
    with Image.open(out) as image:
        assert image.mode == "L"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["wolff"], "Did you mean 'wolf'?"), (["bad"], "bad.sprite:5: this row"), (["wolf", "--on", "x"], "called 'x'")],
)
def test_the_sheet_names_what_is_wrong(story, arguments, message):
    draw(story, "bad.sprite", DOT + "XX")
    result, _ = sheet(story, *arguments)
    assert result.exit_code != 0
    assert message in result.output
