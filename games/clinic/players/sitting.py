"""The hard player's Move and Business, and its answers to the modules' questions."""

from games.clinic import moves
from games.clinic.moves import Extra, Move
from games.clinic.pieces import OUTSIDE, TREATMENT, Role
from games.clinic.players.cars import best_place, car_to_leave
from games.clinic.players.forecast import Forecast
from games.clinic.players.planning import plan_round
from games.clinic.players.sketch import Sketch
from games.clinic.players.survey import survey
from games.clinic.rules import business, questions, rounds
from games.clinic.seventh_extension.bus_taxi import ABOARD, BUS, PASSENGERS
from games.clinic.seventh_extension.food_truck import TRUCK
from games.clinic.state import State, Task

_SAVINGS = 22
"""Enough for a round's actions. What is left spares the next round's income, so only the last sum must be exact."""
_WEIGHED = ("diagnose", "worsen", "dismiss", "service", "rest")


def _verb(move: Extra) -> str:
    return move.words.split()[0]


def _best_answer(state: State, seat: int, answers: list[Extra]) -> tuple[float, Extra]:
    forecast = Forecast(state)

    def worth(answer: Extra) -> float:
        questions.answer((after := Sketch(state, seat).then()).state, seat, answer)
        room = answer.words.split()[-1]
        barred = [room in one.barred for one in after.clinic.everyone(Role.DOCTOR)]
        return forecast(after.clinic) - (10 if all(barred) else any(barred))

    return max(((worth(answer), answer) for answer in answers), key=lambda pair: pair[0])


def _host(state: State, seat: int, kind: str, answers: list[Extra]) -> Extra:
    """A doctor cannot treat where it gave an opinion, so passengers need a second doctor or a second room."""
    clinic, refusal = state.clinics[seat], Extra(f"{kind} none")
    site, doctors = survey(state, clinic), len(clinic.everyone(Role.DOCTOR))
    coming = clinic.tally(PASSENGERS) + ABOARD[kind] + len(clinic.everyone(Role.PATIENT))
    able = doctors > 1 and coming <= min(doctors + 1, len(site.beds))
    if state.options["goal"] == "vehicles":
        able = able or state.round > 1 or kind == BUS
    streets = [one.words.split()[1] for one in answers if one != refusal]
    return Extra(f"{kind} {best_place(state, clinic, streets)}") if able and streets else refusal


def answer(state: State, seat: int) -> Extra:
    """Most questions come with the best answer first."""
    answers = questions.moves(state, seat)
    if (verb := _verb(answers[0])) in ABOARD:
        return _host(state, seat, verb, answers)
    if verb == TRUCK:
        return Extra(f"{TRUCK} {best_place(state, state.clinics[seat], (one.words.split()[1] for one in answers))}")
    return _best_answer(state, seat, answers)[1] if verb in _WEIGHED else answers[0]


def walk(state: State, seat: int) -> Move:
    clinic, forecast = state.clinics[seat], Forecast(state)
    offers = [offer for question in questions.open_questions(state, seat) for offer in question.offers]

    def rooms_beside(garden: str) -> int:
        return sum(clinic.modules.get(space) == TREATMENT for space in state.plot.beside[garden])

    if statues := [offer for offer in offers if offer.notation.startswith("statue")]:
        return Extra(max(statues, key=lambda offer: rooms_beside(offer.place)).notation)
    if held := forecast.best_held(clinic):
        return moves.Walk(str(held[0]), OUTSIDE)
    if rescues := [Extra(offer.notation) for offer in offers if "to save it" in offer.detail]:
        return _best_answer(state, seat, rescues)[1]
    return moves.Accept()


def _last_round_needs(state: State, seat: int) -> int:
    """What the last round's best plan would spend, with money to spare."""
    trial = state.copy()
    for other, clinic in enumerate(trial.clinics):
        clinic.task = clinic.task if other == seat else Task.NONE
    rounds.play(trial, seat, moves.Buy(0))
    clinic = trial.clinics[seat]
    clinic.money, clinic.asks = _SAVINGS, ()
    return _SAVINGS - plan_round(trial, seat, thrifty=True).savings


def settle(state: State, seat: int) -> Move:
    clinic = state.clinics[seat]
    if state.options["goal"] != "vehicles" and (departures := questions.moves(state, seat)):
        return departures[0]
    if car := car_to_leave(state, clinic):
        return moves.Unpark(car)
    books, left = business.statement(state, clinic), state.box.numbers.rounds.value - state.round
    if not left or not books.most_popularity:
        return moves.Buy(books.most_popularity)
    keep = _SAVINGS if left > 1 else _last_round_needs(state, seat)
    return moves.Buy(max(0, min(books.most_popularity, (books.savings + books.left - keep) // books.price)))
