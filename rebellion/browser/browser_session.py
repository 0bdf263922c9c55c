"""Opens a session with the browser's storage and speakers."""

from functools import partial

from rebellion.browser.edition import Edition
from rebellion.browser.local_storage import BrowserStorage, LocalStore
from rebellion.browser.save_lookup import saves_for
from rebellion.engine import State
from rebellion.session.host import Host, Speakers
from rebellion.session.saves.recovery import Prover
from rebellion.session.session import Session
from rebellion.session.settings import load_settings
from rebellion.story.story import Story

PROOF_SECONDS = 2.0
"""The page stands still meanwhile."""


def open_session(edition: Edition, store: LocalStore, sound: Speakers, address: str, seed: int | None) -> Session:
    storage = BrowserStorage(store, "settings")
    settings, note = load_settings(storage)
    sound.volumes(settings.music_volume, settings.effects_volume)
    host = Host(saves_for=partial(saves_for, store, address), settings_storage=storage, sound=sound, new_prover=_prover)
    session = Session(edition.story, settings, host, edition=edition.digest, seed=seed)
    session.output.notices.extend(filter(None, [note]))
    sound.music(session.about.music)
    return session


def _prover() -> Prover:
    """For one load: all its proofs share the time, which begins with the first."""
    budgets = []

    def prove(story: Story, state: State) -> bool | None:
        from rebellion.check.budget import Budget
        from rebellion.check.plain_search import can_finish_plainly

        budgets.append(Budget(PROOF_SECONDS))
        return can_finish_plainly(story, state, budgets[0])

    return prove
