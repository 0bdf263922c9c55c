"""The camera behind the shoulder keeps the fighter in sight."""

from random import Random
from types import SimpleNamespace

from rebellion.frontends.window.drawing.ray_caster import RayCaster
from rebellion.frontends.window.drawing.vista_textures import Textures
from rebellion.games.tourney.game import GAME
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE
from rebellion.games.tourney.view.cameras import Follower, Lens
from rebellion.games.tourney.view.scene import STANDS_OUT
from rebellion.games.tourney.view.terrain import scenery_of
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.loader.lone_section import read_section
from rebellion.paths import CAMPAIGN
from rebellion.rules.tourney.ground import TourneySetup

STRIDE = 4


def test_no_wall_or_doorway_hides_half_of_a_fighter_indoors():
    grounds = read_section("grounds", (CAMPAIGN / "tourney" / "grounds.yaml").read_bytes(), "grounds.yaml")
    plan, chance = grounds["castle_yard"].plan, Random(1)
    yard = GAME.start(TourneySetup(name="Yard", plan=plan)).yard
    caster = RayCaster(Textures(scenery_of(plan).terrain, SpriteCache(None)), STRIDE)
    indoors = [square for square, letter in enumerate(yard.letters) if letter in "_D"]
    for square in indoors * 3:
        x, y = square % yard.width + chance.uniform(0.3, 0.7), square // yard.width + chance.uniform(0.3, 0.7)
        fighter = SimpleNamespace(x=int(x * CELL), y=int(y * CELL), z=0, facing=chance.randrange(CIRCLE))
        lens = Lens(Follower(yard, fighter).shot)
        caster.cast(lens.camera)
        feet = lens.place(x, y)
        rows = slice(int(feet.y - 1.25 * feet.scale), int(feet.y - 0.35 * feet.scale))
        columns = slice(int((feet.x - feet.scale / 4) / STRIDE), int((feet.x + feet.scale / 4) / STRIDE))
        assert (caster.depth[rows, columns] < feet.depth - STANDS_OUT).mean() < 0.5, fighter
