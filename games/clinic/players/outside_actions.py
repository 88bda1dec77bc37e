"""The hard player's moves outside the three actions: set-up, Move, Business, and answers to the expansions."""

from games.clinic.moves import Accept, Bonus, Build, Buy, Extra, Layout, Move, Unpark
from games.clinic.players.build_search import builds
from games.clinic.players.cars import car_to_leave
from games.clinic.players.consulting import advised_questions, advisors
from games.clinic.players.forecast import Forecast
from games.clinic.players.planning import plan_round
from games.clinic.players.sketch import Sketch
from games.clinic.rules import business, rounds, setup
from games.clinic.state import State, Task

_USUAL_OPENING = ("A1", "B1", "B1/1", "B1n")
"""The hub, the treatment room, the supply room and the entrance start at these places."""
_SAVINGS = 22
"""This pays for a round's actions. What is left spares the next round's income, so only the last sum must be exact."""


def answer(state: State, seat: int) -> Extra:
    """Answer an expansion's question as its advisor says."""
    advisor, question = advised_questions(state, seat)[0]
    return Extra(advisor.hard_answer(state, seat, question).notation)


# Set-up


def _opening(state: State) -> tuple[str, ...]:
    for advisor in advisors(state):
        if places := advisor.opening(state):
            return places
    return _USUAL_OPENING


def layout(state: State, seat: int) -> Move | None:
    """Return the next move of the hard player's own layout, or None if somebody has begun another one."""
    legal = rounds.legal_moves(state, seat)
    if Layout(setup.FREE) in legal:
        return Layout(setup.FREE)
    places = _opening(state)
    if any(space not in places for space in state.clinics[seat].modules):
        return None
    for piece, place in zip(setup.STARTING_PIECES, places, strict=True):
        if Build(piece, place) in legal:
            return Build(piece, place)
    return None


def _with_free_piece_placed(sketch: Sketch, forecast: Forecast) -> Sketch:
    if not sketch.clinic.free_pieces:
        return sketch
    return builds(sketch, forecast, most=1)[0]


def bonus(state: State, seat: int) -> Move | None:
    """Take the tile with the best forecast, or place the piece that it gave."""
    sketch = Sketch(state, seat)
    forecast = Forecast(state)

    def worth(tile: Bonus) -> float:
        after = sketch.then()
        setup.take_bonus(after.state, seat, tile)
        return forecast(_with_free_piece_placed(after, forecast).clinic)

    if tiles := setup.bonuses(state, sketch.clinic):
        return max(tiles, key=worth)
    placing = _with_free_piece_placed(sketch, forecast).moves
    return placing[0] if placing else None


# Move and Business


def _advised_move(state: State, seat: int) -> Move | None:
    for advisor in advisors(state):
        if move := advisor.hard_move(state, seat):
            return move
    return None


def walk(state: State, seat: int) -> Move:
    """Accept the suggestion, once the expansions have no more advice."""
    if advised := _advised_move(state, seat):
        return advised
    return Accept()


def settle(state: State, seat: int) -> Move:
    """Choose the cars that leave, and then buy all the popularity that next round's actions can spare."""
    clinic = state.clinics[seat]
    if advised := _advised_move(state, seat):
        return advised
    if car := car_to_leave(state, clinic):
        return Unpark(car)
    accounts = business.statement(state, clinic)
    if state.last_round or not accounts.most_popularity:
        return Buy(accounts.most_popularity)
    to_keep = _SAVINGS if state.rounds_left > 1 else _last_round_needs(state, seat)
    spare = max(0, accounts.savings + accounts.left - to_keep)
    return Buy(min(spare // accounts.price, accounts.most_popularity))


def _last_round_needs(state: State, seat: int) -> int:
    """Return what the last round's best plan would spend, if it had money to spare."""
    trial = state.copy()
    for other, clinic in enumerate(trial.clinics):
        if other != seat:
            clinic.task = Task.NONE
            clinic.asks = ()
    # With the others done, this ends the round.
    rounds.play(trial, seat, Buy(0))
    trial.clinics[seat].money = _SAVINGS
    trial.clinics[seat].asks = ()
    return _SAVINGS - plan_round(trial, seat, thrifty=True).savings
