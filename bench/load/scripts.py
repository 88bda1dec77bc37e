"""Seeded games between easy players, cut into turns, and the order in which a run plays some of those turns."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random

from bench.load.crowd import Plan, Script, Turn, TurnId
from bench.stand_in.defaults import play_defaults
from engine.options import settle_options
from engine.players import EASY
from games import CATALOG

_SEAT_COUNTS = (1, 2, 3, 4)
_GAMES_A_SET = len(CATALOG) * len(_SEAT_COUNTS)
"""A set of games has each title at each number of players."""
_SECONDS_BETWEEN_CLICKS = 2
WARM_UP_RATE = 15
_WARM_UP_SECONDS = 8


@cache
def _script(seed: int, quick: bool) -> Script:
    key = list(CATALOG)[seed % len(CATALOG)]
    seats = _SEAT_COUNTS[seed // len(CATALOG) % len(_SEAT_COUNTS)]
    game = CATALOG[key]
    state = game.start(seats, settle_options(game.options, {}), seed)
    notes = ["" for _ in range(seats)]
    decisions = count()
    turns = []
    if quick:
        play_defaults(game, state, seats)
    while waiting := game.waiting_on(state):
        seat = waiting[0]
        phase = game.phase(state)
        moves = []
        while game.phase(state) == phase and seat in game.waiting_on(state):
            decision = game.decide(game.view(state, seat), EASY, next(decisions), notes[seat])
            notes[seat] = decision.notes
            game.apply(state, seat, game.parse(state, seat, decision.move))
            moves.append(decision.move)
            if quick:
                play_defaults(game, state, seats)
        turns.append(Turn(seat, moves))
    return Script(key, seats, seed, quick, turns)


def _interleave(scripts: list[Script], turns: Iterator[TurnId], moves: int, rate: int) -> list[TurnId]:
    """Return whose turn each click belongs to. So many turns are under way at once that each clicks at a human pace."""
    under_way: list[deque[TurnId]] = [deque() for _ in range(rate * _SECONDS_BETWEEN_CLICKS)]
    order = []
    for number in range(moves):
        left = under_way[number % len(under_way)]
        if not left:
            turn = next(turns)
            left.extend(turn for _ in scripts[turn.game].turns[turn.number].moves)
        order.append(left.popleft())
    return order


def make_plan(moves: int, rate: int, spares: int = 0, quick: bool = True) -> Plan:
    """Plan a run in which no move of any game is played twice, so that no picture is shared by being a copy."""
    scripts: list[Script] = []
    while True:
        scripts += [_script(seed, quick) for seed in range(len(scripts), len(scripts) + _GAMES_A_SET)]
        turns = [TurnId(game, number) for game, script in enumerate(scripts) for number in range(len(script.turns))]
        Random(0).shuffle(turns)
        unused = iter(turns[spares:])
        # If the turns run out, another set of games is needed.
        with suppress(StopIteration):
            warm_up = _interleave(scripts, unused, WARM_UP_RATE * _WARM_UP_SECONDS, WARM_UP_RATE)
            return Plan(scripts, warm_up, _interleave(scripts, unused, moves, rate), turns[:spares])
