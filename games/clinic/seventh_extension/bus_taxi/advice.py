"""How the computer players host buses and taxis, and keep streets for them when the goal needs it."""

from collections.abc import Collection

from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.offers import Offer, Question
from games.clinic.pieces import ENTRANCE, GARDEN, LEVELS, LOT, RED, UPGRADE, Role
from games.clinic.players.advisor import GOAL_STEP, Advisor
from games.clinic.players.cars import best_offer
from games.clinic.players.consulting import own_offers
from games.clinic.players.estimates import Case, Outlook
from games.clinic.players.survey import survey
from games.clinic.players.weighing import best_by_forecast
from games.clinic.plot import floor_of
from games.clinic.seventh_extension.bus_taxi.goal import VEHICLES
from games.clinic.seventh_extension.bus_taxi.state import ABOARD, BUS, TAXI, Traffic, taxi_ranks, unseen_cost
from games.clinic.state import Clinic, Position, State

_EAST = 1
"""The hard player keeps this side of the rim for buses."""
_OPENING_FOR_TAXIS = ("B2", "A2", "A2/1", "A2w")
_EASY_PLACES_FOR_TAXIS = ("D2", "D2e", "C2e")
_EASY_DOCTORS_NEEDED = {BUS: 3, TAXI: 2}


def _chases_goal(position: Position) -> bool:
    return position.goal == VEHICLES.key


def _refusal(question: Question) -> Offer:
    return next(offer for offer in question.offers if not offer.place)


def _should_host(state: State, clinic: Clinic, kind: str) -> bool:
    if _chases_goal(state) and (state.round > 1 or kind == BUS):
        return True
    # A doctor cannot treat where it gave an opinion, so passengers need a second doctor.
    site, _ = survey(state, clinic)
    doctors = len(clinic.everyone(Role.DOCTOR))
    patients = clinic.state_of(Traffic).passengers + ABOARD[kind] + len(clinic.everyone(Role.PATIENT))
    return doctors > 1 and patients <= min(doctors + 1, len(site.beds))


class TrafficAdvisor(Advisor):
    order = 70

    def easy_overrule(self, position: Position, clinic: Clinic, move: Move) -> float | None:
        """Keep the ground floor off the rim's streets, but for an entrance on the east side."""
        if not _chases_goal(position) or not isinstance(move, moves.Build):
            return None
        if move.piece in (GARDEN, LOT, UPGRADE) or floor_of(move.place):
            return None
        if move.place in _EASY_PLACES_FOR_TAXIS:
            return 9
        return 0 if move.piece == ENTRANCE else -9

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        if not _chases_goal(position):
            return 0
        match move:
            case moves.Layout("across"):
                return 2
            case moves.Build(piece) if piece == LOT and not clinic.lots:
                return 4
            case moves.Build(piece) if piece == UPGRADE:
                return 3
        return 0

    def easy_answer(self, position: Position, clinic: Clinic, question: Question) -> Offer:
        proposal = question.offers[0]
        is_short_staffed = len(clinic.everyone(Role.DOCTOR)) < _EASY_DOCTORS_NEEDED.get(proposal.verb, 0)
        if is_short_staffed and not _chases_goal(position):
            return _refusal(question)
        return proposal

    def easy_takes(self, position: Position, clinic: Clinic) -> bool:
        return not _chases_goal(position)

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        clinic = state.clinics[seat]
        proposal = question.offers[0]
        if proposal.verb in ABOARD:
            streets = [offer for offer in question.offers if offer.place]
            if streets and _should_host(state, clinic, proposal.verb):
                return best_offer(state, clinic, streets)
            return _refusal(question)
        if proposal.verb == "diagnose":
            return best_by_forecast(state, seat, question.offers)
        return proposal

    def hard_move(self, state: State, seat: int) -> Move | None:
        departures = own_offers(self, state, seat)
        if departures and not _chases_goal(state):
            return moves.Extra(departures[0].notation)
        return None

    def opening(self, position: Position) -> tuple[str, ...]:
        return _OPENING_FOR_TAXIS if _chases_goal(position) else ()

    def tries_everywhere(self, position: Position, piece: str) -> bool:
        return piece == ENTRANCE and _chases_goal(position)

    def streets_to_keep(self, position: Position, clinic: Clinic) -> Collection[str]:
        streets: set[str] = set()
        if _chases_goal(position) and position.supply[TAXI]:
            streets.update(taxi_ranks(position.plot, clinic))
        if _chases_goal(position) and position.supply[BUS]:
            streets.update(position.plot.rim[_EAST])
        return streets

    def expected_cases(self, outlook: Outlook, cases: list[Case]) -> list[Case]:
        return cases + [(RED, "")] * outlook.clinic.state_of(Traffic).passengers

    def prospects(self, outlook: Outlook) -> float:
        position, clinic = outlook.position, outlook.clinic
        if not outlook.chases(VEHICLES.key):
            return 0
        ranks = sum(
            street in outlook.places.parking or clinic.vehicles.get(street) == TAXI
            for street in taxi_ranks(position.plot, clinic)
        )
        return GOAL_STEP * min(ranks, position.supply[TAXI] + clinic.state_of(Traffic).taxis_hosted)

    def explain_offer(self, position: Position, offer: Offer) -> str:
        match offer.notation.split():
            case ["bus" | "taxi", "none"]:
                cost = unseen_cost(position.box)
                return f"Host only with a doctor to spare: each passenger whom no doctor sees costs {cost} popularity."
            case ["bus", _]:
                return "Host a bus when doctors and beds would stand idle: it brings two patients without an Admit."
            case ["taxi", _]:
                return "Host a taxi when a doctor and a bed would stand idle: it brings a patient without an Admit."
            case ["see", "nobody"]:
                return "Let a passenger go only if seeing them costs a cure, as it bars a doctor from that room."
            case ["see", room, _]:
                return (
                    f"Use a doctor whom you do not need in {room}, since nobody may treat where they gave an opinion."
                )
            case ["diagnose", colour, _]:
                fee = position.box.business.fees.value[LEVELS.index(colour)]
                return f"Sicker patients pay more, but only if your staff can cure them: {colour} pays ${fee}."
        return "Let an empty bus or taxi go when you can, since it takes up parking and blocks building."
