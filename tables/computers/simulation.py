"""Whole games with nobody at the table, counted as they would be by post."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

from engine import AnyGame, Components
from storage.plans import Wishes
from tables.computers.thinking import thinking_seed
from tables.play import auto_moves

RANDOM = "random"


class Played(NamedTuple):
    seed: int
    scores: list[int]
    winners: list[int]
    waits: int


class _Table:
    """Those who plan ahead rank at random every choice that they are shown, and have every preference."""

    def __init__(
        self, game: AnyGame, state: Any, seats: int, seed: int, plan_ahead: bool, on_phase: Callable[[Any], None]
    ):
        self.game, self.state, self.random, self.on_phase = game, state, Random(seed), on_phase
        self.planners = range(seats if plan_ahead else 0)
        self.habits = {
            seat: {one.key: self.random.choice(list(one.ways)) for one in game.habits} for seat in self.planners
        }
        self.wishes: Wishes = {}
        self.seed, self.policies, self.notes, self.decided = seed, [RANDOM] * seats, [""] * seats, 0

    def _choice(self, seat: int) -> Any:
        if self.policies[seat] == RANDOM:
            return self.random.choice(self.game.moves(self.state, seat))
        self.decided += 1
        seed, view = thinking_seed(self.seed, seat, self.decided), self.game.view(self.state, seat)
        decision = self.game.decide(view, self.policies[seat], seed, self.notes[seat])
        self.notes[seat] = decision.notes
        return self.game.parse(self.state, seat, decision.move)

    def _apply(self, seat: int, move: Any) -> None:
        phase = self.game.phase(self.state)
        self.game.apply(self.state, seat, move)
        if self.game.phase(self.state) != phase:
            self.on_phase(self.state)

    def follow_plans(self) -> None:
        game, state = self.game, self.state
        while self.planners:
            tried = (
                (seat, auto_moves.automatic(game, state, seat, self.wishes, self.habits[seat]))
                for seat in game.waiting_on(state)
            )
            if not (next_up := next(((seat, found) for seat, found in tried if found.notation or found.plan), None)):
                break
            seat, found = next_up
            if found.plan:
                del self.wishes[seat, found.plan.key]
            if found.notation:
                self._apply(seat, game.parse(state, seat, found.notation))
        for key in auto_moves.expired(game, state, self.wishes):
            del self.wishes[key]

    def pinged(self) -> list[int]:
        """Those waited on, and those invited to plan."""
        waiting = self.game.waiting_on(self.state)
        invited = [
            seat for seat in self.planners if auto_moves.worth_planning(self.game, self.state, seat, self.wishes)
        ]
        return list(dict.fromkeys([*waiting, *invited]))

    def visit(self, seat: int, on_turn: Callable[[float], None]) -> None:
        while seat in self.game.waiting_on(self.state):
            phase, began = self.game.phase(self.state), process_time()
            while self.game.phase(self.state) == phase and seat in self.game.waiting_on(self.state):
                self._apply(seat, self._choice(seat))
                self.follow_plans()
            on_turn(process_time() - began)
        for plan in auto_moves.worth_planning(self.game, self.state, seat, self.wishes) if self.planners else ():
            self.wishes[seat, plan.key] = [
                choice.move for choice in self.random.sample(plan.choices, len(plan.choices))
            ]


def play_out(
    game: AnyGame,
    seats: int,
    options: Mapping[str, str],
    seed: int,
    on_phase: Callable[[Any], None] = lambda state: None,
    plan_ahead: bool = False,
    components: Components | None = None,
    policies: Sequence[str] = (),
    on_turn: Callable[[float], None] = lambda seconds: None,
) -> Played:
    """In one wait, everyone who has been pinged or invited comes once, in any order, and does all that they can."""
    table, waits = _Table(game, game.start(seats, options, seed, components), seats, seed, plan_ahead, on_phase), 0
    table.policies = list(policies) or table.policies
    on_phase(table.state)
    table.follow_plans()
    while not (result := game.result(table.state)):
        waits += 1
        pinged = table.pinged()
        for seat in table.random.sample(pinged, len(pinged)):
            table.visit(seat, on_turn)
    return Played(seed, result.scores, result.winners, waits)
