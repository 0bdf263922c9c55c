import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from rebellion.wrapping import letters, line_ranges, wrap


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("", 5, [""]),
        ("one two three", 7, ["one two", "three"]),
        ("a goose,\n\n  and   it", 10, ["a goose,", "", "  and   it"]),
        ("所持金は 50 両。むかしむかし", 20, ["所持金は 50 両。むか", "しむかし"]),
        ("ある日、旅人", 6, ["ある", "日、旅", "人"]),
        ("彼は「はい」と", 6, ["彼は", "「は", "い」と"]),
        ("これはPython3です", 10, ["これは", "Python3で", "す"]),
        ("옛날 옛적에 호랑이", 9, ["옛날", "옛적에", "호랑이"]),
        ("dit «\u00a0Qui va là\u00a0?\u00a0»", 8, ["dit", "«\u00a0Qui va", "là\u00a0?\u00a0»"]),
        ("dit « Qui va là ? »", 8, ["dit", "« Qui va", "là ? »"]),
        ("one\u00a0two\u00a0three", 8, ["one\u00a0two", "three"]),
        ("a abcdefgh.", 5, ["a abc", "defg", "h."]),
        ("abc\u200bdef", 4, ["abc", "def"]),
    ],
)
def test_lines(text, room, lines):
    assert wrap(text, room, cell_len) == lines


def test_width_is_the_callers_to_measure():
    assert wrap("ii ii mm mm", 6, lambda text: len(text) + text.count("m")) == ["ii ii", "mm", "mm"]


def test_a_letter_is_never_parted_from_its_marks():
    whole = ["e\u0301", "👨\u200d👩\u200d👧", "❤\ufe0f", "👍🏽", "🇫🇷", "🇯🇵", "क्ष", "त्रि", "น้ำ"]
    assert letters("".join(whole)) == whole
    assert wrap("".join(whole), 1, len) == whole


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab .«»\n\u00a0森。「っ\u0301👧", max_size=40), st.integers(2, 12))
def test_nothing_but_space_is_lost_and_every_line_fits(text, room):
    ranges = line_ranges(text, room, cell_len)
    assert all(cell_len(text[start:end]) <= room for start, end in ranges)
    assert "".join("".join(text[start:end] for start, end in ranges).split()) == "".join(text.split())
