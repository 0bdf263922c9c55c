import pytest

from rebellion.rules.enemies.encounter import Tuning
from rebellion.writer.tuning_lines import CannotEdit, with_tunings

NEW = {"den": Tuning(toughness=2.5, force=0.75, against={"ann": 1.1})}
LINE = "tuning: {toughness: 2.5, force: 0.75, against: {ann: 1.1}}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  den: {boss: ogre}  # é\n", f"  den: {{boss: ogre, {LINE}}}  # é\n"),
        ("  den: {boss: ogre, }\n", f"  den: {{boss: ogre, {LINE}, }}\n"),
        ("  den:\n      boss: ogre", f"  den:\n      boss: ogre\n      {LINE}"),
        (
            "  den:\n    waves:\n    - rat: 3  # few\n\n  # Next\n  pit: {boss: ogre}\n",
            f"  den:\n    waves:\n    - rat: 3  # few\n    {LINE}\n\n  # Next\n  pit: {{boss: ogre}}\n",
        ),
        (
            "  den:\n    hint: |\n      Run.\n\n  pit: {}\n",
            f"  den:\n    hint: |\n      Run.\n    {LINE}\n\n  pit: {{}}\n",
        ),
        ("  den:\n    tuning: {}\n", f"  den:\n    {LINE}\n"),
        ("  den:\n    tuning:\n    boss: ogre\n", f"  den:\n    {LINE}\n    boss: ogre\n"),
        (
            "  den:\n    tuning:\n      force:   9  # hard\n      against:\n        ann: '3'\n    boss: ogre\n",
            "  den:\n    tuning:\n      force:   0.75  # hard\n      against:\n        ann: 1.1\n"
            "      toughness: 2.5\n    boss: ogre\n",
        ),
        (
            "  den:\n    tuning:\n      against:\n        bob: 2\n",
            "  den:\n    tuning:\n      against:\n        bob: 2\n        ann: 1.1\n"
            "      toughness: 2.5\n      force: 0.75\n",
        ),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "mark", "line_end"),
    [("utf-8", "", "\n"), ("utf-8", "\ufeff", "\r\n"), ("utf-16-be", "\ufeff", "\r\n"), ("utf-16-le", "\ufeff", "\r")],
)
def test_only_the_tuning_changes(before, after, encoding, mark, line_end):
    def saved(text):
        return f"{mark}encounters:\n{text}".replace("\n", line_end).encode(encoding)

    assert with_tunings(saved(before), NEW) == saved(after)


def test_a_tuning_that_another_fight_shares_is_refused():
    with pytest.raises(CannotEdit, match="anchors"):
        with_tunings(b"encounters:\n  pit: {tuning: &same {force: 2}}\n  den: {tuning: *same}\n", NEW)
