"""The catalog: one line for each game."""

from engine import AnyGame
from games.clinic.game import ClinicGame
from games.dice_hospital.game import DiceHospital

_GAMES: list[AnyGame] = [
    DiceHospital(),
    ClinicGame(),
]
CATALOG: dict[str, AnyGame] = {game.key: game for game in _GAMES}
