import pytest

from rebellion.graphics import font
from rebellion.graphics.writing_systems import directed_runs


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("Sir 12", [("Sir 12", False)]),
        ("שלום עולם!", [("שלום עולם!", True)]),
        ("אב Robin Hood גד", [(" גד", True), ("Robin Hood", False), ("אב ", True)]),
        ("אב 1.5 גד", [(" גד", True), ("1.5", False), ("אב ", True)]),
        ("Sir אב 12 גד!", [("Sir ", False), (" גד", True), ("12", False), ("אב ", True), ("!", False)]),
        ("", []),
    ],
)
def test_runs_stand_in_the_order_that_they_are_seen(text, runs):
    assert directed_runs(text) == runs


def test_shortening_parts_no_letter_from_its_marks():
    assert font.shorten("कि" * 9, 30) == "किकि…"


@pytest.mark.parametrize("text", ["鼠の群れが地下室から溢れ出してきた。" * 3, "ป้อมปราการที่ยิ่งใหญ่" * 5, "W" * 40])
def test_text_without_spaces_is_wrapped_whole(text):
    lines = font.wrap(text, 60)
    assert "".join(lines) == text and max(map(font.width, lines)) <= 60


def test_an_accent_is_never_dropped_and_needs_no_font_of_the_system():
    assert not font.covers("café")
    assert font.unsure("Łódź żółć, cœur, Straße, cafe\u0301,\xa0Ελλάδα, Їжак, «ș»") == font.unsure("Go ← ♥") == ""
    assert font.unsure("Крысы 鼠の") == "鼠の"
