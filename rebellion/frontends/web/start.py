"""What the page calls first, and again whenever a watched story is saved."""

import json
from functools import partial
from pathlib import Path

from rebellion.browser.browser_session import open_session
from rebellion.browser.edition import read_edition
from rebellion.browser.local_storage import LocalStore
from rebellion.browser.packed_sprites import PackedLibrary
from rebellion.frontends.web.presenter import Presenter
from rebellion.session.host import Speakers
from rebellion.session.prompts import replies
from rebellion.session.saves.save_file import decode_save


def start(folder: str, store: LocalStore, sound: Speakers, address: str, given: str) -> Presenter:
    """`given` holds the options of `play --web`."""
    edition, options = read_edition(Path(folder)), json.loads(given)
    seed = options.get("seed")
    session = open_session(edition, store, sound, address, None if seed is None else int(seed))
    presenter = Presenter(session, PackedLibrary(edition.sprites), options.get("debug", False))
    if opening := options.get("opening"):
        presenter.attempt(lambda: session.reply(replies.Load(decode_save(opening.encode(), "The opening"))))
    return presenter


def revise(presenter: Presenter, folder: str) -> str:
    edition, nav = read_edition(Path(folder)), presenter.nav
    presenter.games.gallery = PackedLibrary(edition.sprites)
    if edition.digest != nav.session.edition:
        nav.splash = nav.question = None
        nav.lobby = None
        presenter.attempt(partial(nav.send, replies.Revise(edition.story, edition.digest)))
    return presenter.frame()
