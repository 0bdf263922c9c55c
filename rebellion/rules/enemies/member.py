"""One of a formation who has a name of their own."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rebellion.rules.yaml_keys import Key


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    SHORT: ClassVar[str] = "name"

    name: Annotated[str, Key("Written under them on the field. Eight letters fit.")]
    sprite: Annotated[str, Key("Their picture, in place of the enemy's.", ref="sprites")] = ""
