"""A save keeps its meaning when the story changes under it."""

import pytest

from rebellion.desktop.story_reload import StoryReloader
from rebellion.engine import actions
from rebellion.rules.party.hiring import Ranks
from rebellion.session.prompts import replies
from tests.support.sessions import choose, in_square, revised, rewritten
from tools.harness.sample_session import new_session

ASK = "      - text: Ask the squire about the weather\n"
NEW = "      - {text: Feed the pigeons, once: true, reply: They eat.}\n"


def reopened(session, path):
    session.reply(replies.SaveAs("mine"))
    later = new_session(path)
    return later, later.open(later.save_called("mine"))


@pytest.mark.parametrize(
    "change",
    [
        (ASK, NEW + ASK),
        (ASK, NEW + ASK.replace("the weather", "the rain")),
        (ASK, NEW + ASK + "        id: weather\n"),
        (ASK, NEW + ASK + "        if: gold > 0\n"),
    ],
)
def test_a_spent_choice_stays_spent_and_a_new_one_is_offered(tmp_path, change):
    session = in_square()
    choose(session, "squire")
    later, opened = reopened(session, rewritten(tmp_path, change))
    texts = [choice.text.source for choice in later.play.engine.offered(opened.game.state).values()]
    assert "Feed the pigeons" in texts
    assert not [text for text in texts if "squire" in text]


def test_a_choice_put_in_place_of_a_spent_one_is_not_spent(tmp_path):
    session = in_square()
    choose(session, "squire")
    changes = [("Ask the squire about the weather", "Sing"), ("It was fair here until the thieves came.", "Hush.")]
    changes.append(("trust += 1", "trust -= 1"))
    later, opened = reopened(session, rewritten(tmp_path, *changes))
    assert later.play.engine.offered(opened.game.state)[0].text.source == "Sing"


def test_new_variables_start_fresh_and_words_keep_their_meaning(tmp_path):
    session = in_square()
    choose(session, "squire", "Mill", "Lift sacks")
    changes = [("vars:\n", "vars:\n  luck: 7\n"), ("[calm, angry]", "[angry, wary, calm]")]
    numbers = reopened(session, rewritten(tmp_path, *changes))[1].game.state.numbers
    assert (numbers["luck"], numbers["mood"], numbers["warned"]) == (7, 0, 1)


def test_renamed_ids_carry_a_save_across(tmp_path):
    session = in_square()
    choose(session, "squire")
    table = "renamed: {scenes: {square: plaza}, places: {square: plaza}, vars: {trust: faith}, items: {knife: blade}}\n"
    changes = [("square", "plaza"), ("trust", "faith"), ("knife", "blade"), ("regions:", table + "regions:")]
    later, opened = reopened(session, rewritten(tmp_path, *changes))
    state = opened.game.state
    assert (opened.trouble, state.scene, state.place, state.numbers["faith"]) == (None, "plaza", "plaza", 1)
    assert "blade" in state.items
    assert 0 not in later.play.engine.offered(state)


def test_a_save_whose_scene_is_gone_is_offered_the_nearest_earlier_point(tmp_path):
    session = in_square()
    choose(session, "squire", "store")
    _, opened = reopened(session, rewritten(tmp_path, ("store", "stall")))
    assert opened.game is None
    assert "no scene “store”" in opened.trouble
    assert (opened.earlier.state.scene, opened.earlier.state.numbers["warned"]) == ("square", 1)


def test_a_save_that_an_edit_has_made_unwinnable_is_offered_an_earlier_point(tmp_path):
    session = in_square()
    choose(session, "squire", "Mill")
    changes = [("fallback: true, goto: square", "fallback: true"), ("    travel: true\n    secret", "    secret")]
    _, opened = reopened(session, rewritten(tmp_path, *changes))
    assert "no ending can be reached" in opened.trouble
    assert (opened.game.state.scene, opened.earlier.state.scene) == ("mill", "square")


def test_a_scene_rewritten_as_a_branch_moves_on_when_loaded(tmp_path):
    session = in_square()
    choose(session, "tavern")
    later, opened = reopened(
        session, rewritten(tmp_path, ("hire: {companions: [hound], leave: square}", "branch: [{goto: store}]"))
    )
    later.play.resume(opened.game)
    assert later.play.state.scene == "store"


def test_a_reload_keeps_the_place_and_steps_back_across_the_edit(tmp_path):
    session = in_square(rewritten(tmp_path))
    choose(session, "squire", "store")
    session.reply(actions.Trade(buy={"axe": 1}))
    assert not revised(session)
    rewritten(tmp_path, ("The chandler looks up.", "The chandler yawns."), (ASK, NEW + ASK))
    assert revised(session)
    assert (session.output.entries[-1].text, "axe" in session.play.state.items) == ("The chandler yawns.", True)
    for _ in range(3):
        session.reply(replies.StepBack())
    assert (session.play.state.scene, session.play.state.numbers["warned"]) == ("square", 0)


def test_a_save_in_a_scene_that_has_become_part_of_a_call_goes_back_to_before_it(tmp_path):
    session = in_square()
    choose(session, "tavern")
    changes = [("goto: tavern", "call: tavern"), ("[hound], leave: square", "[hound], leave: thrown")]
    _, opened = reopened(session, rewritten(tmp_path, *changes))
    assert (opened.game, opened.earlier.state.scene) == (None, "square")


def test_a_file_saved_again_during_a_reload_is_reloaded_again(tmp_path):
    session = in_square(rewritten(tmp_path))
    rewritten(tmp_path, ("Rain runs", "Sleet runs"))
    first = StoryReloader(session.play.story.path).revision(session.edition)
    rewritten(tmp_path, ("Rain runs", "Snow runs"))
    session.reply(first)
    assert revised(session)
    assert any(entry.text.startswith(("Snow runs", "The square again")) for entry in session.output.entries)
    assert not revised(session)


def continued(tmp_path, *changes):
    """Continue under an edit, take a step, and quit."""
    session = new_session(rewritten(tmp_path, *changes))
    opened = session.open(session.play.saves.latest(classic=False))
    session.reply(replies.Resume(opened.game))
    choose(session, "Throw a die")
    session.reply(replies.ReadOn())
    session.close()
    return session, opened.note or ""


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ([("knife", "blade")], "knife ×1"),
        ([("trust", "faith")], "trust = 1"),
        ([("hound", "mastiff")], "the companion hound"),
        ([("angry", "cross")], "mood = angry"),
        ([("max: 5", "max: 2")], "Bread ×3"),
        ([("Ask the squire about the weather", "Sing"), ("trust += 1", "trust += 2")], "chosen “Ask the squire"),
        ([("trust", "faith"), ("regions:", "renamed: {vars: {trust: faith}}\nregions:")], ""),
    ],
)
def test_an_edit_that_is_undone_costs_nothing(tmp_path, changes, told):
    session = in_square(rewritten(tmp_path))
    choose(session, "squire", "Mill", "Lift sacks")
    choose(session, "Walk back", "tavern")
    session.reply(actions.Hire("hound", Ranks()))
    choose(session, "store")
    session.reply(actions.Trade(buy={"bread": 3 - session.play.state.items["bread"]}))
    session.reply(actions.Leave())
    session.close()
    _, note = continued(tmp_path, *changes)
    assert told in note and bool(note) is bool(told)
    assert continued(tmp_path, *changes)[1] == ""
    was, now = session.play.state, continued(tmp_path)[0].play.state
    assert (now.items, now.taken, now.hireling) == (was.items, was.taken, was.hireling)
    assert [now.numbers[name] for name in ("trust", "mood")] == [was.numbers[name] for name in ("trust", "mood")]


def test_a_renamed_row_added_late_brings_the_value_back(tmp_path):
    session = in_square(rewritten(tmp_path))
    choose(session, "squire")
    session.close()
    assert continued(tmp_path, ("trust", "faith"))[0].play.state.numbers["faith"] == 0
    row = ("regions:", "renamed: {vars: {trust: faith}}\nregions:")
    assert continued(tmp_path, ("trust", "faith"), row)[0].play.state.numbers["faith"] == 1


BARREL = "{text: Serch the barrel, once: true, do: gold += 5, reply: Five coins.}"
MENDED = "{text: Search the barrel, once: true, do: gold += 5, reply: You find five coins.}"
CRATE = "{text: Serch the crate, once: true, do: gold += 5, reply: Five pence.}"
KNOCKS = [f"{{text: Knock, once: true, reply: {reply}}}" for reply in ("No answer.", "Footsteps.", "A bolt slides.")]


@pytest.mark.parametrize(
    ("before", "taken", "after", "spent"),
    [
        ([BARREL], 0, [MENDED], {0}),
        ([BARREL], 0, [CRATE, MENDED], {1}),
        ([BARREL, CRATE], 0, [CRATE.replace("Serch", "Search"), MENDED], {1}),
        ([BARREL, CRATE], 0, [CRATE], set()),
        ([BARREL], 0, ["{text: Rummage, once: true, do: gold += 5, reply: Money!}"], {0}),
        (
            ["{text: Aks her, once: true, reply: She shurgs.}"],
            0,
            ["{text: Ask her, once: true, reply: She shrugs.}"],
            {0},
        ),
        ([BARREL], 0, ["{text: Search the barrow, once: true, do: health -= 1, reply: A rat bites.}"], set()),
        (KNOCKS, 0, KNOCKS[1:], set()),
        (KNOCKS, 1, KNOCKS[1:], {0}),
        (KNOCKS, 1, [KNOCKS[0], KNOCKS[2]], set()),
        (KNOCKS, 1, [KNOCKS[1].replace("steps", "falls"), KNOCKS[2]], {0}),
        (KNOCKS, 2, KNOCKS[::-1], {0}),
    ],
)
def test_just_the_choice_that_was_taken_is_spent_after_an_edit(tmp_path, before, taken, after, spent):
    def menu(choices):
        scenes = f"a: {{choices: [{', '.join(choices)}, {{text: Go, goto: b}}]}}, b: {{ending: Done}}"
        (tmp_path / "story.yaml").write_text(f"heroes: {{h: {{start: a}}}}\nscenes: {{{scenes}}}")
        return tmp_path / "story.yaml"

    session = new_session(menu(before))
    session.reply(replies.Begin("h"))
    session.reply(actions.Choose(taken))
    _, opened = reopened(session, menu(after))
    assert {index for _, index in opened.game.state.taken} == spent
    assert bool(opened.note) is not bool(spent)


CALENDAR = """revisions:
  calendar: {adds: day, do: [{if: visited(square), do: day += 4}, gold += 1], note: "It is day {day}."}
vars:
  day: 1
"""


def test_a_revision_brings_an_older_save_up_to_date_once(tmp_path):
    session = in_square()
    gold = session.play.game.state.numbers["gold"]
    path = rewritten(tmp_path, ("vars:\n", CALENDAR))
    later, opened = reopened(session, path)
    assert (opened.game.state.numbers["day"], opened.game.state.numbers["gold"]) == (5, gold + 1)
    assert opened.note == "It is day 5."
    later.reply(replies.Load(later.save_called("mine")))
    again = reopened(later, path)[1]
    assert (again.game.state.numbers["day"], again.game.state.numbers["gold"], again.note) == (5, gold + 1, None)


def test_a_revisions_note_speaks_for_the_choices_that_were_cut(tmp_path):
    session = in_square()
    choose(session, "squire")
    cut = [("Ask the squire about the weather", "Sing"), ("It was fair here until the thieves came.", "Hush.")]
    cut.append(("trust += 1", "trust -= 1"))
    assert "having chosen" in reopened(session, rewritten(tmp_path, *cut))[1].note
    assert reopened(session, rewritten(tmp_path, *cut, ("vars:\n", CALENDAR)))[1].note == "It is day 5."
