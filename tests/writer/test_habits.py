"""Each example in the guide's table for ink, ChoiceScript and Twine writers is played as it is printed."""

import re

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.paths import ROOT

GUIDE = (ROOT / "docs" / "writing.md").read_text(encoding="utf-8")
TABLE = GUIDE.partition("## If you know ink")[2].partition("\n## ")[0]
EXAMPLES = {to: here.replace(r"\|", "|") for to, here in re.findall(r"(?m)^\| (.+?) \|.* \| `([^`]+)` \|$", TABLE)}

STORY = """
heroes: {me: {start: hall}}
achievements: {brave: Brave}
vars:
  lit: false
  nerve: {start: 40, show: Nerve}
  name: {text: Ada}
  VARIABLE
triggers:
  never: {when: nerve > 999, do: nerve = 0}
  TRIGGER
scenes:
  hall:
    text:
      - Nerve {nerve}.
      - PARAGRAPH
    choices:
      - CHOICE
      - text: Go on
        goto: hall
        KEY
      - {text: Light up, do: [lit = true, nerve -= 1], goto: hall}
      - {text: Sign, goto: desk}
  desk:
    EXIT
  song: {text: La la., return: true}
  cellar: {text: "Mind the step, {name}.", ending: Below}
"""
UNUSED = {
    "VARIABLE": "",
    "TRIGGER": "",
    "PARAGRAPH": "A hall.",
    "CHOICE": "text: Sit",
    "KEY": "",
    "EXIT": "goto: hall",
}

# Where the example goes, what the player types, and a pattern for what they then read.
PLAYS = {
    "Link": ("CHOICE", "1", r"1\. Down\n.*Mind the step"),
    "Offer once": ("CHOICE", "1", r"1\. Knock\n.*1\. Go on\n"),
    "Grey out": ("CHOICE", "2", r"Read[^\n]*Too dark\..*1\. Read\n"),
    "Set": ("KEY", "2", r"Nerve 40\..*Nerve 45\."),
    "Use fairmath": ("KEY", "2 2", r"Nerve 52\..*Nerve 61\."),
    "Set on a condition": ("KEY", "2 3 2", r"Nerve 39\..*Nerve 38\..*Nerve 39\."),
    "Vary by a condition": ("PARAGRAPH", "3", r"It is dark\..*It is bright\."),
    "Vary in turn": ("PARAGRAPH", "2 2", r"Knock one, tick\..*Knock two, tock\..*Knock two, tick\."),
    "Count visits": ("PARAGRAPH", "2", r"Visit 1\..*Visit 2\."),
    "Use capitals": ("PARAGRAPH", "", r"Hello, Ada\. ADA!"),
    "Stress a word": ("PARAGRAPH", "", r"It is \*so\* dark\."),
    "Roll dice": ("CHOICE", "1", r"Jump \(Nerve: 33% chance\).*Nerve: (passed|failed)"),
    "Ask for a name": ("EXIT", "4 Bo", r"Mind the step, Bo\."),
    "Come back": ("CHOICE", "1", r"La la\..*A hall\."),
    "Show a stat": ("VARIABLE", "status", r"Luck: 30 of 100"),
    "Act after any move": ("TRIGGER", "3", r"Nerve 39\..*You shake\."),
    "Award": ("KEY", "2", r"Achievement: Brave"),
}


def test_every_row_of_the_table_is_played():
    assert list(EXAMPLES) == list(PLAYS) and len(EXAMPLES) == TABLE.count("\n| ") - 1


@pytest.mark.parametrize("habit", PLAYS)
def test_an_example_does_what_its_row_says(habit, tmp_path):
    slot, typed, expected = PLAYS[habit]
    parts, path = UNUSED | {slot: EXAMPLES[habit]}, tmp_path / "story.yaml"
    path.write_text(re.sub("|".join(parts), lambda found: parts[found[0]], STORY), encoding="utf-8")
    lines = "".join(f"{line}\n" for line in typed.split())
    result = CliRunner().invoke(main, ["play", "--plain", "--story", str(path), "--hero", "me"], input=lines)
    assert result.exit_code == 0 and re.search(expected, result.output, re.DOTALL), result.output
