"""The plumbing that every game would otherwise repeat: components, saving, copies and views."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from engine import saving
from engine.chance import Chance
from engine.choices import Habit, Plan
from engine.components import Components
from engine.game import Game
from engine.options import Option
from engine.saving import Upgrade


class Position(Protocol):
    """A struct of what everyone at the table can see. A game's state and its view both extend its position."""

    __struct_fields__: ClassVar[tuple[str, ...]]

    def copy(self) -> Self:
        """Return a copy that shares nothing changeable with this one."""


class PositionWithSecrets(Position, Protocol):
    """A game's state."""

    chance: Chance

    def known_to(self, seat: int | None) -> Mapping[str, object]:
        """Return the view's fields that hold this seat's own secrets. A spectator's are empty values."""


State = TypeVar("State", bound=PositionWithSecrets)
View = TypeVar("View", bound=Position)
Move = TypeVar("Move")
Box = TypeVar("Box")
Shape = TypeVar("Shape", bound=Position)


def recast(position: Position, shape: type[Shape], **own_fields: object) -> Shape:
    """Build a view from a state, or a state from a view, with a copy of the fields that both have."""
    copied = position.copy()
    shared = {name: getattr(copied, name) for name in _in_both(shape.__struct_fields__, copied.__struct_fields__)}
    return shape(**(shared | own_fields))


@cache
def _in_both(one: tuple[str, ...], other: tuple[str, ...]) -> list[str]:
    return [name for name in one if name in other]


class BaseGame(Game[State, View, Move], Generic[State, View, Move, Box]):
    """A game whose state and view are structs. Its view has the fields `seat` and `waiting`.

    The box holds the components, ready to look up. Keep it in a field of the position, and make it a plain class and
    not a struct or a dataclass, so that saves leave it out and `load` hands it back.
    """

    state_type: type[State]
    view_type: type[View]
    upgrades: Sequence[Upgrade] = ()
    """One step for each rules version after the first, oldest first. A released step is never edited."""
    options: tuple[Option, ...] = ()
    habits: tuple[Habit, ...] = ()

    def __init__(self, components_text: str) -> None:
        self.components_text = components_text
        self.components = Components.from_toml(components_text)
        self.rules_version = saving.version_after(self.upgrades)
        self._boxes = lru_cache(maxsize=16)(self.make_box)

    @abstractmethod
    def make_box(self, components: Components) -> Box:
        """Check the components and make them ready to look up. Raises `BadSetup`."""

    def open_box(self, components: Components | None = None) -> Box:
        """Return the box for these components, or for the shipped ones."""
        return self._boxes(components or self.components)

    def view(self, state: State, seat: int | None = None) -> View:
        waiting = tuple(self.waiting_on(state))
        return recast(state, self.view_type, seat=seat, waiting=waiting, **state.known_to(seat))

    def copy(self, state: State) -> State:
        return state.copy()

    def exposed(self, state: State) -> int:
        return state.chance.exposed

    def dump(self, state: State) -> bytes:
        return saving.dump(state, self.rules_version)

    def load(self, data: bytes, components: Components | None = None) -> State:
        return saving.load(data, self.state_type, self.open_box(components), self.upgrades)

    def dump_view(self, view: View) -> bytes:
        return saving.dump(view, self.rules_version)

    def load_view(self, data: bytes, components: Components | None = None) -> View:
        return saving.load(data, self.view_type, self.open_box(components), self.upgrades)

    def is_secret(self, move: Move) -> bool:
        return False

    def plans(self, view: View) -> Sequence[Plan]:
        return ()

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        return None
