"""Opens the arcade of a session's story, with the fights that its player has met."""

import contextlib

from rebellion.arcade.arcade import Arcade
from rebellion.arcade.menus import ArcadeMenus
from rebellion.lobby.host import LobbyHost
from rebellion.session.play import Play
from rebellion.session.progress.scene_addresses import address_of
from rebellion.session.saves.save_file import Save
from rebellion.session.session import Session
from rebellion.stored_json import StorageError
from rebellion.story.scenes import Fight


def open_menus(session: Session, host: LobbyHost) -> ArcadeMenus:
    play = session.play
    return ArcadeMenus(Arcade(play.shown.story, fights_met(play), host, play.seed, play.former_ids))


def fights_met(play: Play) -> frozenset[str]:
    """The first release's profile kept none, so the scenes that each save has visited count too."""
    story, saves, ids = play.story, play.saves, play.former_ids
    visited = {address for save in saves.listing() if isinstance(save, Save) for address in save.state.visits}
    visited |= {ids.today("scenes", address) for address in visited}
    profile = saves.profile
    profile.refresh()
    for name, scene in story.scenes.items():
        if isinstance(scene.exit, Fight) and address_of(story, name) in visited:
            profile.met(scene.exit.encounter)
    # They will be found in the saves again.
    with contextlib.suppress(StorageError):
        profile.write()
    return frozenset(ids.today("encounters", name) for name in profile.record.fights)
