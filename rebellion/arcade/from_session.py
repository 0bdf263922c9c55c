"""Opens the arcade of a session's story, with the fights that its player has met."""

import contextlib

from rebellion.arcade.arcade import Arcade
from rebellion.arcade.menus import ArcadeMenus
from rebellion.lobby.host import LobbyHost
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.progress.scene_addresses import address_of
from rebellion.session.saves.library import SaveLibrary
from rebellion.session.saves.save_file import Save
from rebellion.session.session import Session
from rebellion.stored_json import StorageError
from rebellion.story.scenes import Fight
from rebellion.story.story import Story


def open_menus(session: Session, host: LobbyHost) -> ArcadeMenus:
    play, ids = session.play, session.play.former_ids
    return ArcadeMenus(Arcade(play.shown.story, fights_met(play.story, play.saves, ids), host, play.seed, ids))


def fights_met(story: Story, saves: SaveLibrary, ids: FormerIds) -> frozenset[str]:
    """The first release's profile kept none, so the scenes that each save has visited count too."""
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
