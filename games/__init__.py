"""The catalog: one line for each game."""

from engine import AnyGame
from games.clinic.game import ClinicGame
from games.clinic.seventh_extension import SEVENTH_EXTENSION
from games.dice_hospital.game import DiceHospital
from games.rush_md.expansions import EXPANSIONS as RUSH_MD_EXPANSIONS
from games.rush_md.game import RushMD

_GAMES: list[AnyGame] = [
    DiceHospital(),
    ClinicGame(SEVENTH_EXTENSION),
    RushMD(RUSH_MD_EXPANSIONS),
]
CATALOG: dict[str, AnyGame] = {game.key: game for game in _GAMES}
