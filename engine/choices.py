"""One step of the panel, described so that a single panel can serve every game."""

from msgspec import Struct

MENU_WIDTH = 25
"""The most choices that a player can take in from one list. The panel splits longer ones."""
LONGEST_PLAN_KEY = 16


class Choice(Struct, frozen=True):
    label: str
    move: str = ""
    """The notation that it plays."""
    detail: str = ""
    opens: str = ""
    """The path of a further step, which the choice opens if it has no move."""


class Menu(Struct, frozen=True):
    title: str
    choices: tuple[Choice, ...]
    buttons: bool = False
    """The choices are few and short enough to lay out side by side."""
    pick: int = 1
    lead: str = ""
    """With `pick` above 1, the move is `lead` followed by the `move` of each picked choice."""
    fewest: int = 0
    """The fewest choices that may be picked, if fewer than `pick` will do."""
    columns: int = 0
    """How many buttons go in a row, where they must match a picture."""
    quiet: bool = False
    """Its buttons are drawn grey, because they do not move the turn on."""


class Step(Struct, frozen=True):
    prompt: str
    """What is to be decided. Reminders quote it in public, so it holds no secret."""
    facts: tuple[str, ...] = ()
    """What the picture shows that matters to the choice."""
    menus: tuple[Menu, ...] = ()
    warnings: tuple[str, ...] = ()
    finish: tuple[Choice, ...] = ()
    """The choices that end the turn."""
    subjects: tuple[str, ...] = ()
    """The pictures that help with this step."""
    hint: str = ""
    """A reminder of the rule, in small print."""
    marks: tuple[tuple[str, str], ...] = ()
    """Places for the pictures to mark, each with the label that its choice uses."""


class Plan(Struct, frozen=True):
    """A decision for which a player may rank wishes in advance."""

    key: str
    """The key names this one decision and no other in the game, in at most `LONGEST_PLAN_KEY` letters."""
    title: str
    choices: tuple[Choice, ...]
    due: bool = False
    """The player is being asked for it now."""
    shown: bool = True
    """What it chooses among is on the table, so planning is worth an invitation. A quick draft asks for it at once."""
    facts: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    in_visit: bool = False
    """Though it is not `shown`, a quick draft asks for it in a visit that the player makes anyway, with no ping."""
    most_wishes: int = 0
    """No more wishes than this can matter, such as one more than the picks that come first. With 0, all can."""
    repeats: bool = False
    """The decision may take several moves, and each of them is the first wish that is legal then."""
    habit: str = ""
    """The key of a standing preference that answers the decision. A player who has it is not asked ahead."""
    stepwise: bool = False
    """A wish may be a whole turn, played step by step on the position from `Game.foresee`. It then needs no choices."""
    follows: str = ""
    """The seat's plan with this key is played first, so this one is made on the position that it leaves."""
    basis: str = ""
    """While it is due, this sums up what a stepwise wish takes for granted. One made on another basis is not played."""
    shown_after: tuple[str, ...] = ()
    """`Game.plan_step` is given the position that the seat's wishes for these plans leave. Nothing depends on them."""

    @property
    def wishes_wanted(self) -> int:
        """Return how many wishes a player is asked for."""
        return min(self.most_wishes or len(self.choices), len(self.choices))


class Habit(Struct, frozen=True):
    """A standing preference that answers a small interruption."""

    key: str
    title: str
    ways: dict[str, str]
    """Each way of answering, with its description."""
    default: str = ""
    """In a quick draft, this way answers for a player who has not chosen another or switched it off."""
