"""The games that a title screen offers. The pages of each are imported only when it is opened."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.lobby.host import ReadYaml
    from rebellion.lobby.launcher import Launcher
    from rebellion.lobby.menus import Menus
    from rebellion.session.session import Session
    from rebellion.story.story import Story

CAMPAIGN_ID = "rebellion"


class Offer(NamedTuple):
    label: str
    note: str
    section: str
    """A story offers the game if it has entries in this section. The campaign offers every game."""
    module: str
    """Its `open_menus(session, host)` gives the pages."""
    tunes: tuple[str, ...] = ()
    """The bundled ones that it may play, which a published page must carry."""


OFFERS = {
    "arcade": Offer("Arcade", "fight for a score", "encounters", "rebellion.arcade.from_session"),
    "siege": Offer(
        "The war table",
        "command sieges",
        "sieges",
        "rebellion.lobby.siege.pages",
        ("spring", "summer", "autumn", "winter"),
    ),
    "tourney": Offer("Tourney", "ten seconds a turn", "grounds", "rebellion.lobby.tourney.menus", ("battle",)),
    "cards": Offer("Cards", "the taverns' war game", "card_players", "rebellion.lobby.cards.table_pages", ("tavern",)),
}
"""By the name of its command. A new one goes last, since scripts count on the numbers of plain play."""


class Opening(NamedTuple):
    name: str
    subject: object = None


def offers_of(story: "Story") -> dict[str, Offer]:
    return {
        name: each for name, each in OFFERS.items() if story.about.id == CAMPAIGN_ID or getattr(story, each.section)
    }


def offered(session: "Session") -> dict[str, Offer]:
    return offers_of(session.play.story)


def open_lobby(
    opening: Opening,
    session: "Session",
    launcher: "Launcher",
    read_yaml: "ReadYaml | None" = None,
    offer_file: Callable[[str, bytes], None] | None = None,
) -> "Menus":
    from rebellion.lobby.host import LobbyHost

    # What is stored from here on has today's ids, so the profile must know where they came from.
    with suppress(StorageError):
        session.play.saves.profile.write()
    host = LobbyHost(
        storage=session.play.saves.folder.storage,
        games=launcher,
        sound=session.sound,
        settings=lambda: session.settings,
        read_yaml=read_yaml,
        offer_file=offer_file,
        subject=opening.subject,
    )
    menus: Menus = import_module(OFFERS[opening.name].module).open_menus(session, host)
    return menus
