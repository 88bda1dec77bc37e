"""What an action is, and the named points at which an expansion changes the base game."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache

from engine import Event
from engine.notation import expect_end
from games.rush_md.box import Box
from games.rush_md.moves import Move
from games.rush_md.state import Patient, Position, State, Verdict


class Staff(Enum):
    NURSE = auto()
    DOCTOR = auto()
    EITHER = auto()


class Action:
    """A place for an hourglass. Whether the hourglass, the slot and the placement are to be had is not its concern."""

    key: str
    title: str
    slot: str
    staff = Staff.DOCTOR
    placements = 1
    on_a_patient = True

    def about(self, box: Box) -> str:
        """Its rule, for looking up."""
        raise NotImplementedError

    def suits(self, position: Position, patient: Patient) -> bool:
        """Whether the patient is due for it at all."""
        raise NotImplementedError

    def examines(self, patient: Patient, sign: str) -> bool:
        return False

    def candidates(self, position: Position) -> Iterable[Move]:
        return (Move(self.key, one.number) for one in position.patients.values() if self.suits(position, one))

    def slot_for(self, position: Position, move: Move) -> str:
        return self.slot

    def staff_for(self, position: Position, move: Move) -> Staff:
        return self.staff

    def why_not(self, position: Position, move: Move) -> str:
        """For a move whose patient it suits."""
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        raise NotImplementedError

    def read(self, words: list[str]) -> tuple[str, ...]:
        """What is typed after the patient."""
        expect_end(words)
        return ()

    def label(self, position: Position, move: Move) -> str:
        return self.title

    def effect(self, position: Position, move: Move) -> str:
        return ""


class Expansion:
    """Each point does nothing until it is overridden."""

    title: str
    rules: tuple[str, ...] = ()
    """The names that its events give to its checks. The sweep fails if one never fires."""
    objectives = ""
    """Its own Objective cards, in place of the base game's."""
    beds: tuple[str, ...] = ()
    """In a unit of its own."""

    def is_on(self, options: Mapping[str, str]) -> bool:
        raise NotImplementedError

    def about(self, box: Box) -> str:
        raise NotImplementedError

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return ()

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        """Each deck that it brings, with the pile that it is shuffled into."""
        return {}

    def bars_from_ward(self, patient: Patient) -> bool:
        """Hospitalize does not take this patient."""
        return False

    def missing(self, position: Position, patient: Patient) -> list[str]:
        """What the patient needs, beyond exams and items."""
        return []

    def protects(self, patient: Patient) -> bool:
        """From this round's Medical Error."""
        return False

    def toll(self, position: Position, patient: Patient, verb: str) -> Verdict | None:
        """What an action on the patient costs at once."""
        return None

    def caution(self, position: Position, patient: Patient, verb: str) -> str:
        """What an action on the patient will cost later."""
        return ""

    def checks(self, state: State) -> Iterator[Verdict]:
        """Before patients are evaluated."""
        return iter(())

    def after_discharges(self, state: State) -> Iterator[Verdict]:
        return iter(())

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        """What its checks would cost now, as far as the team can know."""
        return None

    def notes(self, position: Position, patient: Patient) -> list[str]:
        """What it has put in the bed, in a few words each."""
        return []

    def cards_of(self, patient: Patient) -> Iterable[str]:
        """Face-up cards that it keeps with the patient. Each goes back under the pile of its deck's name."""
        return ()

    def face_down_pile(self, patient: Patient) -> str:
        """Where the card under the patient's is from, if it put one there."""
        return ""

    def census(self, position: Position) -> Mapping[str, int]:
        return {}


EXPANSIONS: list[Expansion] = []
"""In the order of their checks. Filled by `games.rush_md.assembly`, so that the base game need import none."""


@lru_cache(maxsize=256)
def _switched_on(options: tuple[tuple[str, str], ...]) -> tuple[list[Expansion], dict[str, Action]]:
    chosen = dict(options)
    parts = [one for one in EXPANSIONS if one.is_on(chosen)]
    return parts, {action.key: action for one in parts for action in one.actions(chosen)}


def in_play(position: Position) -> list[Expansion]:
    return _switched_on(tuple(position.options.items()))[0]


def actions_of(position: Position) -> dict[str, Action]:
    return _switched_on(tuple(position.options.items()))[1]
