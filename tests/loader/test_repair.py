"""Each slip gets one error, on its own line, with a corrected line that really loads."""

import pytest

from rebellion.loader.repair.schema_violations import violations
from rebellion.loader.yaml import parsing
from rebellion.loader.yaml.documents import read_sources
from rebellion.loader.yaml.pure_parser import PureParser
from rebellion.paths import CAMPAIGN
from tests.support.loader import FRAME, TOLL_BRIDGE, errors_in, framed, only_error
from tests.support.stories import story_from


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(parsing, "PARSER", PureParser)


def mended(text):
    error = only_error(text)
    lines = text.split("\n")
    assert error.fix, str(error)
    assert error.source_line == lines[error.at.line - 1]
    lines[error.at.line - 1 : error.at.line + error.fix.count("\n")] = [error.fix]
    return "\n".join(lines)


TEXTS = [
    "He said: run",
    '"Run," she said',
    '"Run," she said, "and don\'t stop."',
    "'Tis late",
    "*sigh* ok",
    "*sigh",
    "{hero} wakes",
    "[Lie] I never saw him",
    "Cell #4 is open",
    "#1 in the land",
    "&more text",
    "!Halt",
    "@the gate",
    "`Quoted` oddly",
    "% of nothing",
    "> Go north",
    "- Who goes there?",
    "The sign reads:",
]


@pytest.mark.parametrize("words", [*TEXTS, "Room # 4"])
def test_text_that_yaml_would_refuse_or_cut(words, either_parser):
    story = story_from(mended(framed("The gate is shut.", words)))
    assert story.scenes["gate"].text[0].text.source == words


@pytest.mark.parametrize("words", [words for words in TEXTS if not words.startswith("- ")])
def test_the_same_in_a_list(words):
    story = story_from(mended(framed("Nobody comes.", words)))
    assert story.scenes["gate"].exit.choices[0].reply[0].text.source == words


@pytest.mark.parametrize("words", [*TEXTS, "Yes, sir", "No, no, no", "Pay {gold} pence", "Pay 1,000", "Knock, once"])
def test_the_same_between_braces(words):
    story = story_from(mended(framed("Leave", words)))
    assert story.scenes["gate"].exit.choices[1].text.source == words


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("'It's late'", "It's late"),
        ('"Never closed', "Never closed"),
        (r'"C:\games"', r"C:\games"),
        (r'"C:\bin"', r"C:\bin"),
        ("[It rains, and you shiver]", "It rains, and you shiver"),
        ("The gate is shut, and\n      the sign says: keep out", "The gate is shut, and the sign says: keep out"),
    ],
)
def test_quoting_gone_wrong(typed, meant):
    assert story_from(mended(framed("The gate is shut.", typed))).scenes["gate"].text[0].text.source == meant


@pytest.mark.parametrize("later", ["It isn't dry.", "It is the boys'"])
def test_an_opening_apostrophe_is_found_however_far_it_runs(later):
    error = errors_in(framed("The gate is shut.", "'Tis late").replace("It is dry.", later))[0]
    assert (error.at.line, error.fix) == (14, '''    text: "'Tis late"''')


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("goto: cellar", "goto:cellar"),
        ("goto: cellar", "goto cellar"),
        ("goto: cellar", "goto = cellar"),
        ("goto: cellar", "goto; cellar"),
        ("goto: cellar", "Goto: cellar"),
        ("goto: cellar", "go to: cellar"),
        ("goto: cellar", "next: cellar"),
        ("goto: cellar", "goto: Cellar"),
        ("goto: cellar", "goto: celar"),
        ("goto: cellar", "goto: “cellar”"),
        ("ending: Home", "ending:Home"),
        ("text: It is dry.", "text:It is dry."),
        ("text: It is dry.", "txet: It is dry."),
        ("  cellar:", "  cellar"),
        ("    choices:", "    choices"),
        ("    choices:", "    choises:"),
        ("scenes:", "Scenes:"),
        ("vars:", "variables:"),
        ("warned: false", "warned: flase"),
        ("- text: Knock", "-text: Knock"),
        ("- You wait.", "• You wait."),
        ("- You wait.", "– You wait."),
        ("Leave, goto: home}", "Leave, goto:home}"),
        ("Leave, goto: home}", "Leave, goto home}"),
        ("Leave, goto: home}", "Leave goto: home}"),
        ("Leave, goto: home}", "Leave, goto: home"),
        ("Leave, goto: home}", "Leave, goto: home}}"),
        ("price: 4,", "price: 4p,"),
        ("    text: It is dry.", "\ttext: It is dry."),
        ("    text: It is dry.", "     text: It is dry."),
        ("    text: It is dry.", "   text: It is dry."),
        ("    goto: home\n", "     goto: home\n"),
        ("    goto: home\n", "      goto: home\n"),
        ("    goto: home\n", "   goto: home\n"),
        ("    goto: home\n", "  goto: home\n"),
        ("    ending: Home", "  ending: Home"),
        ("    ending: Home", "ending: Home"),
        ("    start: gate", "  start: gate"),
        ("        if: warned", "      if: warned"),
        ("        if: warned", "         if: warned"),
        ("        goto: cellar", "      - goto: cellar"),
        ("      - {text: Leave", "     - {text: Leave"),
        ("      - {text: Leave", "       - {text: Leave"),
        ("          - You wait.", "            - You wait."),
        ("  cellar:", " cellar:"),
        ("  cellar:", "   cellar:"),
        ("  cellar:", "cellar:"),
        ("  gate:", "gate:"),
        ("  gate:", "    gate:"),
        ("heroes:", "  heroes:"),
        ("vars:", " vars:"),
        ("vars:", "  vars:"),
        ("    choices:", "  choices:"),
        ("    choices:", "      choices:"),
        ("      - text: Knock", "        text: Knock"),
        ("        goto: cellar", "\tgoto: cellar"),
        ("squire: The", "squire:The"),
        ("squire: The", "squire The"),
    ],
)
def test_the_fix_gives_back_the_story(right, wrong):
    assert mended(framed(right, wrong)) == FRAME


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("trust = 1", "trust == 1"),
        ("warned && trust > 0", "warned and trust > 0"),
        ("warned || !warned", "warned or not warned"),
        ("!warned", "not warned"),
        ("! warned", "not warned"),
        ("hero == “knight”", "hero == knight"),
        ("“trust > 1”", "trust > 1"),
        ("mood == 'calm'", "mood == calm"),
        ("mood is angry", "mood == angry"),
        ("mood == angyr", "mood == angry"),
        ("trust => 1", "trust >= 1"),
        ("trust ≥ –1", "trust >= -1"),
        ("trust <> 1", "trust != 1"),
        ("gold > 1,000", "gold > 1000"),
        ("warned AND NOT warned", "warned and not warned"),
        ("warned == True", "warned == true"),
        ("$gold > 1", "gold > 1"),
        ("{warned}", "warned"),
        ("has bread", "has(bread)"),
        ("bread", "has(bread)"),
        ("trust", "trust > 0"),
        ("Warned", "warned"),
        ("visted(home)", "visited(home)"),
        ("[warned, trust > 1]", "warned and trust > 1"),
    ],
)
def test_conditions(wrong, right):
    assert mended(framed("if: warned", f"if: {wrong}")) == framed("if: warned", f"if: {right}")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("trust == 1", "trust = 1"),
        ("trust++", "trust += 1"),
        ("trust + 1", "trust += 1"),
        ("trust =+ 1", "trust += 1"),
        ("trust =- 1", "trust -= 1"),
        ("set $trust to 2", "trust = 2"),
        ("warned", "warned = true"),
        ("warned = yes", "warned = true"),
        ("Give bread", "give bread"),
        ("give(bread)", "give bread"),
        ("give bread 2", "give 2 bread"),
        ("give 5 gold", "gold += 5"),
        ("lose bread", "take bread"),
        ("warned = true, give bread", "[warned = true, give bread]"),
        ("trust += 1 and give bread", "[trust += 1, give bread]"),
    ],
)
def test_effects(wrong, right):
    assert mended(framed("trust += 1", wrong)) == framed("trust += 1", right)


@pytest.mark.parametrize("layout", ["do: {}", "do: [{}]", "do:\n      {}", "do:\n      - {}"])
@pytest.mark.parametrize(
    ("wrong", "right"),
    [("warned: true", "warned = true"), ("give: 2 bread", "give 2 bread"), ("gold: -5", "gold -= 5")],
)
def test_an_effect_with_a_colon_gets_one_error(layout, wrong, right):
    typed, meant = (framed("    ending", f"    {layout.format(effect)}\n    ending") for effect in (wrong, right))
    assert "colon" in only_error(typed).message
    assert mended(typed) == meant


@pytest.mark.parametrize("typed", ["once: true", "[gold = 1, once: true]"])
def test_a_key_put_among_the_effects_is_not_taken_for_one(typed):
    assert "`once` is not an effect" in only_error(framed("trust += 1", typed)).message


@pytest.mark.parametrize(("wrong", "cause"), [("gold ^ 2 > 1", "There is no `^`"), ("gold > 1.5", "Numbers are whole")])
def test_arithmetic_that_the_format_lacks_is_named(wrong, cause):
    assert cause in only_error(framed("if: warned", f"if: {wrong}")).message


def test_slips_between_braces():
    assert "{if: not warned, text" in mended(framed("{text: Leave", "{if: !warned, text: Leave"))
    assert "do: [give bread, trust = 1], goto" in mended(framed("Leave,", "Leave, do: give bread, trust = 1,"))


def test_a_scene_indented_into_the_one_above_is_the_only_error():
    error = only_error(framed("  home:\n    ending", "    home:\n      ending"))
    assert (error.at.line, error.fix) == (27, "  home:")


def test_a_file_indented_with_tabs_gets_one_error():
    error = only_error(FRAME.replace("  ", "\t"))
    assert (error.at.line, error.fix) == (2, "  knight:")
    assert "tab" in error.message


def test_a_speaker_without_a_space():
    assert "- squire: Wait." in mended(framed("You wait.", "squire:Wait."))


def test_a_stray_key_is_not_moved_to_where_it_would_be_an_id():
    error = only_error(FRAME + "places:\n  mill:\n    name: Mill\n    price: 3\n")
    assert (error.code, error.fix) == ("unknown-key", "")


def test_a_missing_dash():
    error = only_error(framed("      - {text: Leave, goto: home}", "        text: Leave"))
    assert (error.code, error.fix) == ("duplicate-key", "      - text: Leave")


def test_every_slip_is_reported_at_once(either_parser):
    text = framed("The gate is shut.", "He said: run").replace("It is dry.", "*drip*").replace("if: warned", "if: x")
    assert [(error.at.line, error.code) for error in errors_in(text)] == [
        (14, "syntax"),
        (17, "unknown-name"),
        (25, "syntax"),
    ]


@pytest.mark.parametrize("comment", ["  # a note", " # a note", "   #note"])
def test_a_comment_is_still_a_comment(comment):
    story = story_from(framed("It is dry.", f"It is dry.{comment}").replace("false", "false #note"))
    assert story.scenes["cellar"].text[0].text.source == "It is dry."


def test_a_sound_story_has_nothing_that_repair_would_mend():
    stories = [CAMPAIGN, TOLL_BRIDGE, *(CAMPAIGN.parent / "examples").iterdir()]
    sources = [source for story in stories for source in read_sources(story).values()]
    found = [(each.name, fault) for each in sources for fault in violations(parsing.parse(each)) if fault.certain]
    assert found == []


def test_short_waves_are_not_blamed_for_a_slip_elsewhere():
    fight = "enemies:\n  crow: {health: 1}\nencounters:\n  crows:\n    loot: 4\n    waves: [{crow: 2}, {crow: 3}]\n"
    assert only_error(framed("text: It is dry.", "txet: It is dry.") + fight).fix == "    text: It is dry."
