"""How the computer players power their rooms and stage rescues."""

from types import MappingProxyType

from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.offers import Offer, Question
from games.clinic.pieces import OPERATING, SERVICES, TREATMENT, Role
from games.clinic.players.advisor import GOAL_STEP, Advisor
from games.clinic.players.build_reasons import newly_functional
from games.clinic.players.consulting import own_offers
from games.clinic.players.estimates import CarePlan, Outlook
from games.clinic.players.weighing import best_by_forecast
from games.clinic.rules.rooms import lacks
from games.clinic.seventh_extension.generator.goal import CLUMSY, RESCUES_NEEDED
from games.clinic.seventh_extension.generator.state import (
    POWER,
    POWER_NEED,
    RESCUE_NURSES,
    Rescues,
    rescue_fee,
    rescuers,
)
from games.clinic.state import Clinic, Position, State

_WHY_POWER = "A treatment room works only next to a power supply, so put one where it can serve several rooms."


def _rescue_worth(outlook: Outlook) -> float:
    """Return the points that a rescue is worth beside its fee."""
    if outlook.chases(CLUMSY.key) and outlook.clinic.state_of(Rescues).saved < RESCUES_NEEDED:
        return 1 + GOAL_STEP
    return 1


def _easy_build_worth(position: Position, clinic: Clinic, move: moves.Build) -> float:
    near = position.plot.adjacent.get(move.place, [])
    if move.piece == OPERATING:
        return 7
    if move.piece == TREATMENT and any(clinic.modules.get(space) in SERVICES for space in near):
        return 3
    if move.piece == POWER:
        rooms = [space for space in near if clinic.modules.get(space) == TREATMENT]
        if any(POWER_NEED in lacks(position, clinic, room) for room in rooms):
            return 2
    return 0


class GeneratorAdvisor(Advisor):
    order = 60
    pieces_for_needs = MappingProxyType({POWER_NEED: POWER})

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        if isinstance(move, moves.Build):
            return _easy_build_worth(position, clinic, move)
        if move == moves.Hire(Role.NURSE) and len(clinic.everyone(Role.NURSE)) <= RESCUE_NURSES:
            return 3
        return 0

    def easy_takes(self, position: Position, clinic: Clinic) -> bool:
        return bool(rescuers(position, clinic))

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        if question.offers[0].verb == "rest":
            return best_by_forecast(state, seat, question.offers)
        return question.offers[0]

    def hard_move(self, state: State, seat: int) -> Move | None:
        rescues = [offer for offer in own_offers(self, state, seat) if not offer.fatal]
        if not rescues:
            return None
        return moves.Extra(best_by_forecast(state, seat, rescues).notation)

    def care_plans(self, outlook: Outlook, plan: CarePlan) -> list[CarePlan]:
        """Weigh a rescue of the worst patient and of the mildest. It takes the operating room and two nurses."""
        ward, cases = plan.ward, plan.cases
        if not ward.theatre or ward.nurses < RESCUE_NURSES:
            return [plan]
        busy = ward._replace(theatre=None, nurses=ward.nurses - RESCUE_NURSES)
        bonus = rescue_fee(outlook.position.box) * outlook.dollar + _rescue_worth(outlook)
        if outlook.clinic.state_of(Rescues).room:
            return [CarePlan(busy, cases, bonus)]
        patients = [index for index, (_, service) in enumerate(cases) if service]
        plans = [plan]
        for index in patients[:1] + patients[-1:]:
            plans.append(CarePlan(busy, cases[:index] + cases[index + 1 :], bonus))
        return plans

    def prospects(self, outlook: Outlook) -> float:
        if not outlook.site.theatre:
            return 0
        position = outlook.position
        # The patient and the two nurses would have earned about half as much anyway.
        gain = rescue_fee(position.box) * outlook.dollar / 2 + _rescue_worth(outlook) / 2
        later_rounds = range(1, position.rounds_left + 1)
        rescues = sum(min(1, (outlook.staff.nurses + 0.5 * ahead) / 2.5) for ahead in later_rounds)
        return gain * rescues

    def explain_offer(self, position: Position, offer: Offer) -> str:
        if offer.verb == "shock":
            fee = rescue_fee(position.box)
            return f"With an operating room and two nurses to spare, a shock pays: the rescue earns ${fee}."
        if offer.verb == "rest":
            return "A saved patient can be cured from next round, so rest them where a doctor can treat them then."
        return _WHY_POWER

    def explain_move(self, position: Position, clinic: Clinic, move: Move) -> str:
        if not isinstance(move, moves.Build) or move.piece != POWER:
            return ""
        # The base game has a better reason if a room starts to work.
        return "" if newly_functional(position, clinic, POWER, move.place) else _WHY_POWER
