"""What is being held and pointed at, and on which device."""

from collections.abc import Mapping

from rebellion.games.controls import DIRECTIONS, ControlScheme


class InputState:
    def __init__(self, scheme: ControlScheme, chosen_keys: Mapping[str, str], terminal: bool) -> None:
        self.terminal = terminal
        """A terminal never says that a key has been let go, so there every press is a tap."""
        self.device = "keys"
        self.pointer: tuple[float, float] | None = None
        """In the field's pixels."""
        self.cell: tuple[float, float] | None = None
        """In a terminal, how many of the field's pixels one letter covers, across and down."""
        self.held: list[str] = []
        """Controls, with the latest last."""
        self.key_names = scheme.key_names(scheme.bindings(chosen_keys))
        self._pad_names = scheme.pad_names()

    @property
    def names(self) -> Mapping[str, str]:
        """What to call each control on the device in use."""
        return self._pad_names if self.device == "pad" else self.key_names

    def use_device(self, device: str, control: str) -> None:
        """After a click the mouse steers, and the only keys that take over from it are the directions."""
        if device != "keys" or self.device != "mouse" or control in DIRECTIONS:
            self.device = device
