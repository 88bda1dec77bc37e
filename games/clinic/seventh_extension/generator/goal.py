"""The solitaire goal of Electric Generator."""

from engine import Goal, Progress
from games.clinic.goals import move_phases_left
from games.clinic.pieces import OPERATING
from games.clinic.seventh_extension.generator.state import Rescues
from games.clinic.state import Clinic, Position

CLUMSY = Goal(
    "clumsy",
    "7th Extension",
    "3+ clumsy patients saved",
    needs=("generator",),
    about="Build the operating room early, and save at least 3 clumsy patients.",
)
RESCUES_NEEDED = 3


def progress(position: Position, clinic: Clinic) -> Progress:
    saved = clinic.state_of(Rescues).saved
    most = saved
    if OPERATING in position.supply:
        most += move_phases_left(position, clinic)
    words = f"{saved} of {RESCUES_NEEDED} clumsy patients saved"
    closeness = min(1, saved / RESCUES_NEEDED)
    return Progress(words, met=saved >= RESCUES_NEEDED, out_of_reach=most < RESCUES_NEEDED, closeness=closeness)
