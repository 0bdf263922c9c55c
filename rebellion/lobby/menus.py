"""What a front end talks to: the page being shown, and the way to act on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from rebellion.lobby.page import Deed, Page
from rebellion.stored_json import StorageError


class Menus(ABC):
    def __init__(self, notices: list[str] | None = None) -> None:
        self.notices = [] if notices is None else notices
        """Sentences that the player has yet to be shown."""
        self._make: Callable[[], Page] = self.home
        self._page: Page | None = None

    @abstractmethod
    def home(self) -> Page:
        """The first page, whose `back` is None."""

    @property
    def page(self) -> Page:
        self._page = self._page or self._make()
        return self._page

    def refresh(self) -> None:
        """The page is made again when it is next wanted, as after a change of settings."""
        self._page = None

    def do(self, deed: Deed) -> None:
        try:
            deed()
        except StorageError as error:
            self.notices.append(str(error))

    def take_notices(self) -> list[str]:
        notices = self.notices.copy()
        self.notices.clear()
        return notices

    def show(self, make: Callable[[], Page]) -> None:
        self._make, self._page = make, None

    def to(self, make: Callable[..., Page], *arguments: object) -> Callable[[], None]:
        """The deed of turning to that page."""
        return partial(self.show, partial(make, *arguments))
