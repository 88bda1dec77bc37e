"""The solitaire goal of Poor Taste."""

from engine import Goal, Progress
from games.clinic.goals import move_phases_left
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.state import Clinic, Position

POOPS = Goal(
    "poops",
    "7th Extension",
    "4+ poops on the statue",
    needs=("statues", "poor-taste"),
    about="Raise a statue early, and have the dog poop on it at least 4 times.",
)
_NEEDED = 4


def progress(position: Position, clinic: Clinic) -> Progress:
    poops = clinic.state_of(Dog).poops
    most = poops + move_phases_left(position, clinic)
    words = f"{poops} of {_NEEDED} poops on the statue"
    return Progress(words, met=poops >= _NEEDED, out_of_reach=most < _NEEDED, closeness=min(1, poops / _NEEDED))
