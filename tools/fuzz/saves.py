"""Damages a save at random; it must then be refused with a message, or load into a game that can be played on.

python -m tools.fuzz.saves [--cases N] [--seed N]
"""

import contextlib
import json
import os
import random
import tempfile
from pathlib import Path
from typing import Any

import click

from rebellion.desktop.desktop_session import hurried_prover
from rebellion.engine import IllegalAction
from rebellion.frontends.plain import reports
from rebellion.frontends.plain.pages import page_for
from rebellion.session.modes import Mode
from rebellion.session.progress.history import actions_leading_to, has_fought
from rebellion.session.prompts import replies
from rebellion.session.saves.recovery import open_save
from rebellion.session.saves.save_file import decode_save
from rebellion.session.views import journal
from rebellion.stored_json import StorageError
from tools.fuzz.sprites import damage
from tools.harness.sample_session import any_action, new_session

SAMPLES = sorted((Path(__file__).parents[2] / "tests/session/saves/samples").glob("save_*.json"))
ODDITIES = (
    *(None, True, 0, -1, 3, 10**30, 1.5, float("nan"), "", "\x1b[2J", "\ud800", "0001-01-01", "9999-12-31T23:59-12:00"),
    *([], {}, [[]], {"": {}}, "square", "fight", "home", "spoils", "thrown", "bread", "axe", "angry", "weapon", "page"),
)


def tamper(node: Any, chance: random.Random) -> None:
    key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and chance.random() < 0.9:
        tamper(node[key], chance)
    elif chance.random() < 0.2:
        value = node.pop(key)
        if isinstance(node, dict) and chance.random() < 0.5:
            node[str(chance.choice(ODDITIES))] = value
    else:
        node[key] = json.loads(json.dumps(chance.choice(ODDITIES)))


def fuzz(cases: int, seed: int, folder: Path) -> int:
    """How many of the damaged saves loaded."""
    session, path, loaded = new_session(), folder / "save.json", 0
    for case in range(cases):
        chance = random.Random(f"{seed}/{case}")
        data = json.loads(chance.choice(SAMPLES).read_bytes())
        for _ in range(chance.randint(1, 3)):
            tamper(data if chance.random() < 0.5 else data["state"] or data, chance)
            if not isinstance(data.get("state"), dict):
                break
        text = json.dumps(data).encode()
        path.write_bytes(damage(text, chance) if chance.random() < 0.2 else text)
        try:
            save = decode_save(path.read_bytes(), path.name)
        except StorageError as error:
            assert str(error).isprintable()
            continue
        opened = open_save(session.play.story, save.edition, save, None if case % 20 else hurried_prover())
        if game := opened.game or opened.earlier:
            loaded += 1
            session.reply(replies.Resume(game))
            actions_leading_to(session.play.engine, game.state, game.history)
            has_fought(game.history)
            page_for(session)
            notes = reports.notes(journal.pages(session.play.engine, session.play.state), None)
            shown = save.description + reports.status(session) + notes + reports.belongings(session)
            assert "\x1b" not in shown + "".join(entry.text for entry in session.output.entries)
            for _ in range(8):
                with contextlib.suppress(IllegalAction):
                    if session.play.mode is Mode.GAME_OFFER:
                        session.reply(replies.RunAway())
                    session.reply(any_action(session.play.engine, session.play.state, chance))
    session.close()
    return loaded


@click.command()
@click.option("--cases", default=20_000)
@click.option("--seed", default=1)
def main(cases: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REBELLION_HOME"] = folder
        loaded = fuzz(cases, seed, Path(folder))
    click.echo(f"{cases} damaged saves: {loaded} loaded and were played on, and the rest were refused. No fault.")


if __name__ == "__main__":
    main()
