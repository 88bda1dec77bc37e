"""The solitaire goal of Poor Taste."""

from engine import Goal, Progress
from games.clinic.goals import move_phases_left
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.state import Clinic, Position

POOPS = Goal("poops", "7th Extension", "4+ poops on the statue", needs=("statues", "poor-taste"))
_NEEDED = 4


def progress(position: Position, clinic: Clinic) -> Progress:
    poops = clinic.state_of(Dog).poops
    most = poops + move_phases_left(position, clinic)
    return Progress(f"{poops} of {_NEEDED} poops on the statue", met=poops >= _NEEDED, out_of_reach=most < _NEEDED)
