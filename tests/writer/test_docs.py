"""The tutorial is followed as it is printed, and the reference is held to the code."""

import re
from typing import get_args

import pytest
from click.testing import CliRunner

from rebellion.check import check_story
from rebellion.cli import main
from rebellion.loader import StoryError, limits, load_story
from rebellion.loader.diagnostics import Code
from rebellion.loader.model.known_keys import keys_of, member_of
from rebellion.paths import ROOT
from rebellion.story.story import Story
from tests.support.stories import story_from

TUTORIAL = (ROOT / "docs" / "writing.md").read_text(encoding="utf-8")
REFERENCE = (ROOT / "docs" / "story-format.md").read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page)


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder, printed = tmp_path / "my-story", ""
    for kind, body in blocks(TUTORIAL):
        if kind == "yaml":
            (folder / body.split()[1]).write_text(body, encoding="utf-8")
            assert check_story(load_story(folder)).findings == []
        elif kind == "console":
            for command in body.splitlines():
                result = CliRunner().invoke(main, command.replace("--watch", "--plain").split()[1:], input="")
                assert result.exit_code == 0, result.output
                printed += result.output
        else:
            cave = folder / "cave.yaml"
            sound = cave.read_text(encoding="utf-8")
            cave.write_text(sound.replace("The toad whistles.", "The toad says: wrong."), encoding="utf-8")
            with pytest.raises(StoryError) as caught:
                load_story(folder)
            assert str(caught.value).startswith(body)
            cave.write_text(sound, encoding="utf-8")
    assert "What gets wetter" in printed
    assert (tmp_path / "map.html").is_file()
    well = folder / "well.yaml"
    well.write_text(well.read_text().replace("      - text: Walk away\n        goto: green\n", ""))
    assert "soft-lock" in {finding.code for finding in check_story(load_story(folder)).findings}


def test_the_references_story_is_sound():
    ((_, body),) = blocks(REFERENCE)
    report = check_story(story_from(body))
    assert (report.findings, report.proved_rules) == ([], ["sung_to_sleep"])


def test_the_reference_has_every_key_code_and_limit():
    waiting, missing = [Story], set()
    while waiting:
        kind = waiting.pop()
        if getattr(kind, "__module__", "").startswith("rebellion.story"):
            missing |= {key for key in keys_of(kind) if f"`{key}`" not in REFERENCE and f"{key}: " not in REFERENCE}
            waiting += keys_of(kind).values()
        elif member := member_of(kind):
            waiting.append(member)
    assert missing == {"rows"}, "only the long form of `branch` and `chance`, which nobody types, may be left out"
    assert all(f"| `{code}` |" in REFERENCE for code in get_args(Code))
    for name, most in vars(limits).items():
        if name.isupper() and not name.startswith("MEND"):
            assert (f"| {most // 10**6} MB |" if name.endswith("BYTES") else f"| {most:,} |") in REFERENCE
