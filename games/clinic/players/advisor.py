"""The hooks by which an expansion advises the computer players.

With no advice they take the proposal of each question that they must answer, and leave optional moves alone.
"""

from collections.abc import Collection, Mapping

from games.clinic.moves import Move
from games.clinic.offers import Offer, Question
from games.clinic.pieces import Person
from games.clinic.players.estimates import CarePlan, Case, Outlook
from games.clinic.state import Clinic, Position, State

GOAL_STEP = 8
"""The hard player gives up this many points for each step towards its chosen goal."""
PATIENTS_SEEN = 5
"""A usual round's Admit has this many patients to choose from."""


class Advisor:
    order = 100
    """Advisors are asked from the lowest order up. The first to name a move or give a reason is followed."""
    pieces_for_needs: Mapping[str, str] = {}
    """Each of the expansion's `room_needs` is met by building this piece beside the room."""

    # The easy player

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        """Return what to add to the worth of a base-game move. Most are worth between 0 and 5."""
        return 0

    def easy_overrule(self, position: Position, clinic: Clinic, move: Move) -> float | None:
        """Return a worth to add in place of every advisor's `easy_worth`, or None."""
        return None

    def easy_answer(self, position: Position, clinic: Clinic, question: Question) -> Offer:
        """Answer one of the expansion's own questions."""
        return question.offers[0]

    def easy_takes(self, position: Position, clinic: Clinic) -> bool:
        """Say whether to take the proposal of the expansion's `extras`."""
        return False

    # The hard player's moves

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        """Answer one of the expansion's own questions."""
        return question.offers[0]

    def hard_move(self, state: State, seat: int) -> Move | None:
        """Return a move to play in Move or Business, ahead of the usual ones."""
        return None

    def hire_extra(self, state: State, seat: int) -> Offer | None:
        """Return one of the expansion's `extras` that is worth weighing at the end of a Hire."""
        return None

    def opening(self, position: Position) -> tuple[str, ...]:
        """Return places for the starting pieces, if the usual ones will not do."""
        return ()

    def tries_everywhere(self, position: Position, piece: str) -> bool:
        """Say whether the search should try this piece in every legal place, and not only the likely ones."""
        return False

    def streets_to_keep(self, position: Position, clinic: Clinic) -> Collection[str]:
        """Return the streets to keep clear of cars."""
        return ()

    def prized_streets(self, position: Position, clinic: Clinic) -> Collection[str]:
        """Return the streets that newcomers want, whose cars should be the first to leave."""
        return ()

    # The hard player's forecast, in points

    def fixtures(self, clinic: Clinic) -> tuple[str, ...]:
        """Return where the expansion's own pieces stand. Clinics that differ in these are surveyed apart."""
        return ()

    def expected_cases(self, outlook: Outlook, cases: list[Case]) -> list[Case]:
        """Return the cases as they will be when this round's care begins."""
        return cases

    def care_plans(self, outlook: Outlook, plan: CarePlan) -> list[CarePlan]:
        """Return the ways to go about this round's care, given the usual one."""
        return [plan]

    def patients_to_hold(self, outlook: Outlook) -> list[tuple[Person, ...]]:
        """Return groups of patients who might do better to wait outside this round."""
        return []

    def waiting_worth(self, outlook: Outlook, left: tuple[Case, ...]) -> float:
        """Return what the expansion makes of the cases that are left after this round's care."""
        return 0

    def prospects(self, outlook: Outlook) -> float:
        """Return what the expansion will add to the final score."""
        return 0

    # Reasons, each of one sentence. An empty one leaves it to the base game.

    def explain_offer(self, position: Position, offer: Offer) -> str:
        """Say what one of the expansion's own moves achieves."""
        return ""

    def explain_move(self, position: Position, clinic: Clinic, move: Move) -> str:
        """Say what a base-game move achieves, where the expansion is the reason for it."""
        return ""

    def further_use(self, position: Position, piece: str) -> str:
        """Return a clause on what else a lot, an upgrade or an orderly does, such as "carries the post"."""
        return ""

    def name_purchase(self, notation: str) -> str:
        """Name what this move buys, if it is the expansion's `hire_extra`."""
        return ""
