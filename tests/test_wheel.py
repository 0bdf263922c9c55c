"""A built wheel plays the bundled campaign, away from the checkout."""

import os
import subprocess
import sys
import zipfile

from rebellion.paths import ROOT


def test_the_wheel_holds_the_game_and_keeps_saves_in_the_users_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name.removeprefix("rebellion/bundled/") for name in wheel.namelist()}
    sources = (path for folder in ("rebellion", "story", "sprites") for path in (ROOT / folder).rglob("*.*"))
    assert {path.relative_to(ROOT).as_posix() for path in sources if path.suffix != ".pyc"} <= packed

    environment = {name: value for name, value in os.environ.items() if name != "REBELLION_HOME"}
    environment |= {"PYTHONPATH": str(tmp_path / "site"), "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = [sys.executable, "-P", "-m", "rebellion", "--plain", "--hero", "yeoman"]
    run = subprocess.run(command, input=b"status\n", cwd=tmp_path, env=environment, capture_output=True, check=True)
    assert b"Wat Garlick, level 1" in run.stdout
    assert sys.platform == "win32" or list(tmp_path.rglob("rebellion/story-rebellion/autosave-1.json"))
