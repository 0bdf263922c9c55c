"""What the shop's and the hiring form share."""

from collections.abc import Sequence

from rebellion.engine import actions
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import Line
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.transcript import Block, set_block

GREETING_LINES = 4


def greeting(passage: Sequence[Block], width: int) -> list[Line]:
    return [line for block in passage if block[0].kind != "choice" for line in set_block(block, width)]


class TradeScreen(BaseScreen):
    CONFIRM = ""

    def __init__(self, passage: Sequence[Block]) -> None:
        super().__init__()
        self._passage = passage

    def confirm(self) -> None:
        raise NotImplementedError

    def shortcuts(self) -> Sequence[Shortcut]:
        leave = self.sending(actions.Leave())
        return [Shortcut("enter", self.CONFIRM, self.confirm), Shortcut("escape", "Leave", leave)]

    def greeting(self, width: int, height: int) -> list[Line]:
        return greeting(self._passage, width)
