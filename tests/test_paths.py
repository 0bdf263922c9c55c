from pathlib import Path

import pytest

from rebellion.desktop.sound import cache
from rebellion.paths import named_home


@pytest.mark.parametrize(("named", "meant"), [("~/games", "{home}/games"), ("~", "{home}"), ("~saves", "~saves")])
def test_a_tilde_in_the_named_home_means_what_it_does_in_a_shell(monkeypatch, tmp_path, named, meant):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("REBELLION_HOME", named)
    assert named_home() == Path(meant.format(home=tmp_path))
    assert cache.folder() == named_home() / "cache" / "music"


def test_an_empty_name_names_no_home(monkeypatch):
    monkeypatch.setenv("REBELLION_HOME", "")
    assert named_home() is None
