"""What every game is: the contract, and the parts that games are made from."""

from engine.chance import Bag, Chance, Deck, Hand
from engine.choices import Choice, Habit, Menu, Plan, Step
from engine.components import Components
from engine.events import Event, who
from engine.game import AnyGame, Game, Goal, Progress, Result, Topic
from engine.notation import IllegalMove
from engine.options import FIRST_PLAYER, BadSetup, Option
from engine.players import Decision

__all__ = [
    "FIRST_PLAYER",
    "AnyGame",
    "BadSetup",
    "Bag",
    "Chance",
    "Choice",
    "Components",
    "Decision",
    "Deck",
    "Event",
    "Game",
    "Goal",
    "Habit",
    "Hand",
    "IllegalMove",
    "Menu",
    "Option",
    "Plan",
    "Progress",
    "Result",
    "Step",
    "Topic",
    "who",
]
