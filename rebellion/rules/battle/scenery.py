"""The ground that a fight is shown on, as a writer describes it, and the sceneries that every story has."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rebellion.rules.hex_colours import Colour
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

SceneryWeather = Literal["clear", "snow", "rain", "dust", "water"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenery:
    ground: Annotated[str, Key("The picture that is tiled over the field.", ref="sprites")] = ""
    colour: Annotated[Colour | None, Key("The ground's colour, as \"#1a2b3c\"; its picture's if left out.")] = None
    edge: Annotated[str, Key("The picture that is repeated down both sides.", ref="sprites")] = ""
    props: Annotated[tuple[str, ...], Key("Pictures that stand along the sides.", ref="sprites", longest=6)] = ()
    weather: Annotated[SceneryWeather, Key("What falls, drifts or ripples. It does not change the fight.")] = "clear"
    weather_colour: Annotated[Colour | None, Key("The colour of that weather.")] = None
    clouds: Annotated[bool, Key("The shadows of clouds pass over it.")] = False
    at: Position = NOWHERE


_TRODDEN = Colour("#808086")
"""Snow among coarse pixels, where figures have no outline to set them off from a pale ground."""

BUILT_IN_SCENERY: Mapping[str, Scenery] = {
    name: replace(look, ground=f"{name}_ground", edge=f"{name}_edge", props=tuple(f"{name}_prop{n}" for n in (1, 2, 3)))
    for name, look in {
        "road": Scenery(clouds=True),
        "snow": Scenery(colour=_TRODDEN, weather="snow", clouds=True),
        "river": Scenery(weather="water", clouds=True),
        "fair": Scenery(weather="dust", weather_colour=Colour("#f07828"), clouds=True),
        "salt": Scenery(weather="dust", weather_colour=Colour("#b8bac4"), clouds=True),
        "barn": Scenery(weather="dust", weather_colour=Colour("#dba028")),
        "city": Scenery(clouds=True),
        "hall": Scenery(weather="dust", weather_colour=Colour("#c4ab7c")),
    }.items()
}
