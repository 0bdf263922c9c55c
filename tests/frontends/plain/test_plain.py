"""The real command, with its input piped."""

import json

import pytest

from tests.support.sessions import play_plain, rewritten


def test_it_prints_on_to_the_first_decision_and_end_of_input_exits_0():
    run = play_plain()
    assert (run.returncode, run.stderr) == (0, "")
    assert "[Lie] says the sign on the gate. [/]" in run.stdout
    assert "2. Go to the store\nLocked: Cross the bridge (You need a toll pass)\n3. Take the east road" in run.stdout


def test_a_whole_game_with_shop_riddle_hire_map_journal_and_fight():
    run = play_plain(
        *("1", "journal", "use bread", "1", "buy 9 bread", "buy axe, toll, sell knife", "leave"),
        *("4", "hint", "map", "5", "1", "1", "2", "1", "1", "1", "map", "1", "1", "go square", "status", "pack"),
        *("3", "2"),
    )
    for line in (
        "The squire: It was fair here until the thieves came.",
        "Goal:\n  Cross the bridge.",
        "+10 health (now 40)",
        "Buy Axe for 20 pence. Damage 6, 3 a second, reach 240, critical 5%. Three hits become two to fell the thief",
        "Bread: you can carry no more than 5.",
        "-24 pence (now 16)",
        "Hint 1 of 2: It folds.",
        "Right, he says.",
        "Hired: Hound",
        "The Mill, not yet visited. It has stopped. Danger: Thieves drink here.",
        "Secret found: The miller's hoard",
        "Sir Hamon, level 2. At The Square.",
        "Axe. Wielded.",
        "a bot fights in your place",
        "You felled 3.",
        "The End: Home by dark",
        "Endings found: 1 of 1.",
    ):
        assert line in run.stdout
    assert run.returncode == 0


def test_a_game_is_saved_quit_and_continued():
    play_plain("1", "save before the store", "1", "buy axe")
    continued = play_plain("2", "status", "load before the store", "status", options=())
    assert continued.stdout.index("You have 20 pence. Strength") < continued.stdout.index("You have 40 pence. Strength")
    assert "1. Go to the store" in continued.stdout
    assert "Ask the squire" not in continued.stdout


def test_nonsense_changes_nothing_and_says_what_is_wanted():
    run = play_plain("0", "99", "²", "", "dance", "use", "use sword", "load nothing", "save", "hint", "skip", "buy x")
    assert run.stdout.count("Type a number from 1 to 7, or help.") == 5
    assert run.stdout.count("1. Ask the squire") == 1
    assert "There is no save called “nothing”." in run.stdout
    assert (run.returncode, run.stderr) == (0, "")


def test_a_riddle_with_options_is_picked_by_its_key_and_can_be_skipped():
    run = play_plain("6", "9", "6", "b", "4", "skip", "set skip_puzzles on", "skip")
    assert run.stdout.count("Right, he says.") == 2
    assert "To allow this" in run.stdout


def test_death_offers_a_restart_or_the_last_save(tmp_path):
    story = rewritten(tmp_path, ("health: 12, damage: 4", "health: 9000, damage: 900"), (", flee: square", ""))
    run = play_plain("3", "status", "2", story=story, options=("--hero", "beggar"))
    after = run.stdout.partition("You have died.")[2]
    assert "1. Load the last save, and fight again\n2. Go back" in after and "3. Restart from the beginning" in after
    assert "1. Ask the squire" in after
    assert "Health 0 of" in after
    assert "type: set difficulty easy" in after


@pytest.mark.parametrize("scene", ["{goto: gate2}", "{text: Round, goto: gate2}", "{chance: [{goto: gate2}]}"])
def test_an_endless_chain_stops_with_an_error_that_names_its_scenes(tmp_path, scene):
    story = rewritten(tmp_path, ("scenes:\n", f"scenes:\n  gate2: {scene}\n"), ("start: gate", "start: gate2"))
    run = play_plain(story=story)
    assert run.returncode == 1
    assert run.stderr.strip().endswith("nothing to decide: gate2.")


def test_a_story_that_does_not_load_gets_its_errors_and_no_traceback(tmp_path):
    run = play_plain(story=rewritten(tmp_path, ("goto: store", "goto: stoor"), ("if: warned", "if: wraned")))
    assert run.returncode == 1
    assert "2 errors" in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize("options", [("--hero", "nobody"), ("--at", "nowhere")])
def test_a_wrong_name_is_a_wrong_call(options):
    assert play_plain(options=options).returncode == 2


def test_text_survives_a_terminal_that_knows_only_ascii():
    run = play_plain("save mine", env={"PYTHONIOENCODING": "ascii"})
    assert (run.returncode, "Saved as ?mine?." in run.stdout) == (0, True)


def test_a_game_is_recorded_and_taken_up_from_its_end(tmp_path):
    walk = str(tmp_path / "mine.walk.yaml")
    play_plain("1", "2", "1", "buy coat", options=("--hero", "knight", "--record", walk))
    run = play_plain("pack", options=("--from", walk))
    assert "The chandler looks up." in run.stdout
    assert "Coat. Worn." in run.stdout


def test_at_starts_in_a_state_that_a_player_could_have(home):
    run = play_plain(options=("--at", "mill"))
    assert "The wheel is still." in run.stdout
    assert json.loads(next(home.glob("*/autosave-1.json")).read_text())["state"]["vars"]["warned"] is True


def test_the_hiring_questions_can_be_paused_retried_and_left():
    run = play_plain("5", "1", "3", "journal", "99", "back", "1", "", "", "", "2", "1", "status")
    first, _, second = run.stdout.partition("Nobody is hired.")
    assert first.count("Speed, 3 pence for each rank") == 3
    assert "Cross the bridge." in first
    assert "You have 28 pence. Strength" in second


def test_a_shops_numbers_keep_their_meaning_after_a_purchase():
    run = play_plain("2", "1", "2", "8", "pack")
    assert run.stdout.count("Buy Axe") == 1
    assert "Gained: Toll pass" in run.stdout
    assert "Gained: Bread" in run.stdout
    assert "Knife. Wielded." in run.stdout.partition("The square again.")[2]


def test_go_gives_the_true_reason_and_a_list_can_be_left(tmp_path):
    story = rewritten(tmp_path, ("    known: warned", "    known: gold > 0"))
    run = play_plain("go mill", "1", "map", "back", "1", "go mill", story=story)
    in_the_open, _, in_the_shop = run.stdout.partition("The chandler looks up.")
    assert "not open just now" in in_the_open
    assert "cannot set out" not in in_the_open
    assert "cannot set out" in in_the_shop


def test_a_long_heading_of_the_journal_is_read_only_when_asked_for(tmp_path):
    roll = "".join(f"  name{n}: {{under: Signed, text: Name {n}.}}\n" for n in range(9))
    run = play_plain("journal", "journal signed", story=rewritten(tmp_path, ("\ncompanions:", f"{roll}\ncompanions:")))
    assert "Signed: 9 entries. Type journal signed.\n" in run.stdout
    assert run.stdout.count("  Name 8.") == 1


@pytest.mark.parametrize(
    ("typed", "end"), [("3", "RIGHT"), ("b", "RIGHT"), ("2", "WRONG"), ("c", "WRONG"), ("7", "WRONG")]
)
def test_options_that_are_numbers_get_letters(tmp_path, typed, end):
    riddle = '{answers: ["3"], options: ["2", "3", "4"], right: y, wrong: n}'
    scenes = f"{{q: {{text: Legs, riddle: {riddle}}}, y: {{ending: RIGHT}}, n: {{ending: WRONG}}}}"
    (tmp_path / "story.yaml").write_text(f"heroes: {{h: {{start: q}}}}\nscenes: {scenes}")
    run = play_plain(typed, story=tmp_path / "story.yaml", options=("--hero", "h"))
    assert "a. 2\nb. 3\nc. 4" in run.stdout and f"The End: {end}" in run.stdout


def test_saves_are_listed_by_game_and_deleted_when_that_is_confirmed():
    run = play_plain("1", "save mine", "delete mine", "2", "saves", "delete mine", "1", "saves")
    before, _, after = run.stdout.partition("Deleted “mine”.")
    assert "Sir Hamon, last played" in before and "\nmine: Sir Hamon, level 1, The Square, step 2" in before
    assert "autosave 1: " in after and "mine: " not in after


def test_a_gap_in_any_name_or_title_is_filled(tmp_path):
    (tmp_path / "story.yaml").write_text("""
story: {title: "The tale of {name}"}
heroes: {me: {start: a, name: "{name} the Bold", items: {card: 1}}}
vars: {day: 1, name: [Ada, Sam]}
places: {p: "Day {day}"}
speakers: {pc: "{name}"}
items: {card: {name: "{name}'s card", description: "Valid on day {day}"}}
scenes:
  a: {place: p, text: [{pc: Hello.}], choices: [{text: Wait, do: [day += 1, name = Sam]}, {text: Go, goto: b}]}
  b: {secret: "Secret of {name}", ending: "{name} wins"}
""")
    run = play_plain("1", "1", "status", "pack", "saves", "2", story=tmp_path / "story.yaml", options=())
    assert "{" not in run.stdout
    for words in (
        "The tale of Ada",
        "Ada: Hello.",
        "At Day 2.",
        "Sam's card. Valid on day 2.",
        "Secret of Sam",
        "Sam wins",
    ):
        assert words in run.stdout
