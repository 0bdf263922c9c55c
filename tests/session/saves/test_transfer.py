import pytest

from rebellion.engine.actions import Choose
from rebellion.session.prompts import replies
from rebellion.session.saves.transfer import LARGEST_FILE
from rebellion.session.session import Session
from rebellion.stored_json import StorageError
from tests.support.stories import story_from

STORY = """
story: {title: Two rooms, id: rooms}
heroes: {ann: {start: hall}}
scenes:
  hall: {choices: [{text: Left, goto: left}, {text: Right, goto: right}]}
  left: {choices: [{text: Out, goto: out}]}
  right: {choices: [{text: Out, goto: out}]}
  out: {ending: Out}
"""


def after_choosing(index, text=STORY):
    session = Session(story_from(text))
    session.reply(replies.NewGame())
    session.reply(Choose(index))
    return session


def test_a_game_goes_on_elsewhere_from_its_file_and_replaces_no_autosave_there():
    name, data = after_choosing(0).save_as_file()
    other = after_choosing(1)
    other.reply(replies.Load(other.save_from_file(data, name)))
    assert other.view.scene == "left"
    assert sorted(save.state.scene for save in other.saves()) == ["left", "left", "right"]
    assert name in [save.file for save in other.saves()]


def test_a_save_of_the_same_name_is_kept():
    first, second = after_choosing(0), after_choosing(1)
    for session in (first, second):
        session.reply(replies.SaveAs("Mine"))
    name, data = first.save_as_file(first.save_called("Mine"))
    second.save_from_file(data, name)
    assert second.save_called("Mine").state.scene == "left"
    assert second.save_called("Mine (earlier)").state.scene == "right"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "damaged"), (b"[]", "not a rebellion save"), (b" " * (LARGEST_FILE + 1), "too large")],
    ids=["empty", "other JSON", "large"],
)
def test_what_is_no_save_is_refused(data, cause):
    with pytest.raises(StorageError, match=cause):
        after_choosing(0).save_from_file(data, "x.json")


def test_a_save_of_another_story_is_refused():
    name, data = after_choosing(0, STORY.replace("id: rooms", "id: other")).save_as_file()
    with pytest.raises(StorageError, match="another story"):
        after_choosing(0).save_from_file(data, name)
