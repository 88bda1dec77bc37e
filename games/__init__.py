"""The catalog: one line for each game."""

from engine import AnyGame
from games.clinic.game import ClinicGame
from games.dice_hospital.game import DiceHospital
from games.rush_md.game import RushMD

_GAMES: list[AnyGame] = [
    DiceHospital(),
    ClinicGame(),
    RushMD(),
]
CATALOG: dict[str, AnyGame] = {game.key: game for game in _GAMES}
