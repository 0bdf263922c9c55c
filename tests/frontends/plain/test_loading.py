"""Listing, loading and deleting saves by name in plain play."""

from tests.support.sessions import play_plain


def test_capitals_in_a_name_count_only_where_they_tell_saves_apart():
    run = play_plain(
        "save Early", "load early", "save inn", "save Inn", "load Inn", "load INN", "delete EARLY", "1", "load Early"
    )
    told = [line for line in run.stdout.splitlines() if line.startswith(("Loaded", "Deleted", "There is no save"))]
    assert told == [
        "Loaded “Early”.",
        "Loaded “Inn”.",
        "There is no save called “INN”.",
        "Deleted “Early”.",
        "There is no save called “Early”.",
    ]


def test_a_long_list_gives_only_the_names_of_older_saves():
    listed = play_plain("1", *(f"save camp {number}" for number in range(40)), "saves").stdout.partition("last played")[
        2
    ]
    assert "\ncamp 39: Sir Hamon" in listed and len(listed.splitlines()) < 24
    assert all(f"camp {number}" in listed for number in range(40))
