"""The hard player's Move and Business, and its answers to the modules' questions."""

from games.clinic import moves
from games.clinic.moves import Extra, Move
from games.clinic.players.cars import car_to_leave
from games.clinic.players.consulting import advised_questions, advisors
from games.clinic.players.planning import plan_round
from games.clinic.rules import business, rounds
from games.clinic.state import State, Task

_SAVINGS = 22
"""Enough for a round's actions. What is left spares the next round's income, so only the last sum must be exact."""


def answer(state: State, seat: int) -> Extra:
    advisor, question = advised_questions(state, seat)[0]
    return Extra(advisor.hard_answer(state, seat, question).notation)


def _advised_move(state: State, seat: int) -> Move | None:
    for advisor in advisors(state):
        if move := advisor.hard_move(state, seat):
            return move
    return None


def walk(state: State, seat: int) -> Move:
    return _advised_move(state, seat) or moves.Accept()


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
    if advised := _advised_move(state, seat):
        return advised
    if car := car_to_leave(state, clinic):
        return moves.Unpark(car)
    books, left = business.statement(state, clinic), state.box.numbers.rounds.value - state.round
    if not left or not books.most_popularity:
        return moves.Buy(books.most_popularity)
    keep = _SAVINGS if left > 1 else _last_round_needs(state, seat)
    return moves.Buy(max(0, min(books.most_popularity, (books.savings + books.left - keep) // books.price)))
