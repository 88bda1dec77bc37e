"""Random play, for any game."""

from functools import cache
from random import Random

from bench.rush_md.steering import Steering
from engine import FIRST_PLAYER
from games import CATALOG

EVERY_EXAM = dict.fromkeys(("icu", "maternity", "dental", "research"), "on") | {"department": "expanded"}
"""Rush M.D. with these options is steered, because random players lose before most of its rules come up."""


def setups():
    """Each game at each player count: with the defaults, with each other value of each option, and with all on."""
    for game in CATALOG.values():
        for seats in game.seats:
            changes = [
                {option.name: value} | dict.fromkeys(option.needs, "on")
                for option in game.options
                for value in option.values
                if value != option.default and option.applies(seats) and (option != FIRST_PLAYER or int(value) == seats)
            ]
            everything = {option.name: "on" for option in game.options if "on" in option.values}
            yield from ((game, seats, options) for options in [{}, *changes, everything])
    yield from ((CATALOG["rush-md"], seats, EVERY_EXAM) for seats in (1, 3))


def decisions(game, seats, options, seed):
    """Gives the state, a seat and the move about to be played there, and then plays it."""
    state, random = game.start(seats, options, seed), Random(seed)
    steering = Steering(seed, slip=0.2, whim=0.02) if options == EVERY_EXAM else None
    for _ in range(20_000):
        if not (waiting := game.waiting_on(state)):
            return
        seat = random.choice(waiting)
        move = steering(state, seat) if steering else random.choice(game.moves(state, seat))
        yield state, seat, move
        game.apply(state, seat, move)
    raise AssertionError("the game does not end")


@cache
def _record(key, seats, options, seed):
    game, steps = CATALOG[key], []
    for state, seat, move in decisions(game, seats, dict(options), seed):
        steps.append((game.dump(state), seat, move))
    return steps, game.dump(state)


def record(game, seats, options, seed):
    """Return a game's decisions, each with its saved state, and its saved end. It is played once for all who ask."""
    return _record(game.key, seats, tuple(options.items()), seed)


def enough_decisions(game, seats, options, seed, fewest):
    """Like `decisions`, but a short game is followed by others, until there have been at least `fewest`."""
    given = 0
    for later in range(fewest):
        for decision in decisions(game, seats, options, seed + later):
            given += 1
            yield decision
        if given >= fewest:
            return


def nearest_seats(game, wanted):
    """The player count nearest to `wanted` that the game allows."""
    return min(game.seats, key=lambda seats: abs(seats - wanted))


def finished(game, seats, options, seed):
    *_, (state, _, _) = decisions(game, seats, options, seed)
    return state
