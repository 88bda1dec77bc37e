"""Whole games with nobody at the table, counted as they would be by post."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from time import process_time
from typing import NamedTuple

from engine import AnyGame, Components, Plan, Result
from engine.game import AnyMove, AnyState
from storage.plans import Wishes
from tables.computers.thinking import thinking_seed
from tables.play import auto_moves, scripts

RANDOM = "random"


class Outcome(NamedTuple):
    """These fields are what `wardrounds simulate --json` prints for each game."""

    seed: int
    scores: list[int]
    winners: list[int]
    waits: int


class Simulation:
    """One game in progress, between people who change no setting and do only what they are asked.

    In a quick draft they are asked what the host would ask, and otherwise they only take their turns. They
    rank a list at random, and plan a whole turn by their policy.
    """

    def __init__(
        self,
        game: AnyGame,
        state: AnyState,
        policies: Sequence[str],
        seed: int,
        quick: bool,
        on_phase: Callable[[AnyState], None] = lambda state: None,
        on_turn: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        self.game = game
        self.state = state
        self.policies = policies
        self.seed = seed
        self.quick = quick
        self.on_phase = on_phase
        self.on_turn = on_turn
        self.random = Random(seed)
        self.seats = range(len(policies))
        self.habits = auto_moves.habits_in_force(game, chosen={}, quick=quick)
        self.wishes: Wishes = {}
        self.notes = ["" for _ in self.seats]
        self.decisions = 0
        self.on_phase(self.state)
        self._follow_plans()

    def play(self) -> Outcome:
        """Play to the end. In one wait, everyone who has been pinged comes once, in any order."""
        waits = 0
        while (result := self.result()) is None:
            waits += 1
            pinged = self.pinged()
            for seat in self.random.sample(pinged, len(pinged)):
                self.visit(seat)
        return Outcome(self.seed, result.scores, result.winners, waits)

    def result(self) -> Result | None:
        return self.game.result(self.state)

    def pinged(self) -> list[int]:
        """Return the seats that have a ping to answer."""
        if not self.quick:
            return self.game.waiting_on(self.state)
        return [seat for seat in self.seats if self._asked(seat).is_worth_a_ping]

    def visit(self, seat: int) -> None:
        """Let a player answer one question after another, until the panel has none left."""
        while True:
            asked = self._asked(seat)
            if asked.turn:
                began = process_time()
                self._take_turn(seat)
                self.on_turn(process_time() - began)
            elif asked.plans:
                self._rank(seat, asked.plans[0])
            else:
                return

    def _asked(self, seat: int) -> auto_moves.Asked:
        if self.quick:
            return auto_moves.asked_now(self.game, self.state, seat, self.wishes, self.habits)
        return auto_moves.Asked(turn=seat in self.game.waiting_on(self.state), plans=[])

    def _rank(self, seat: int, plan: Plan) -> None:
        if not plan.choices:
            view = self.game.view(self.state, seat)
            self.wishes[seat, plan.key] = scripts.write_wishes(
                self.game,
                view,
                plan,
                self.wishes,
                self.habits,
                choose=lambda state: str(self._choose_move(state, seat)),
            )
            return
        ranked = self.random.sample(plan.choices, plan.wishes_wanted)
        self.wishes[seat, plan.key] = [choice.move for choice in ranked]

    def _take_turn(self, seat: int) -> None:
        phase = self.game.phase(self.state)
        while self.game.phase(self.state) == phase and seat in self.game.waiting_on(self.state):
            self._apply(seat, self._choose_move(self.state, seat))
            self._follow_plans()

    def _choose_move(self, state: AnyState, seat: int) -> AnyMove:
        policy = self.policies[seat]
        if policy == RANDOM:
            return self.random.choice(self.game.moves(state, seat))
        self.decisions += 1
        seed = thinking_seed(self.seed, seat, self.decisions)
        decision = self.game.decide(self.game.view(state, seat), policy, seed, self.notes[seat])
        self.notes[seat] = decision.notes
        return self.game.parse(state, seat, decision.move)

    def _apply(self, seat: int, move: AnyMove) -> None:
        phase = self.game.phase(self.state)
        self.game.apply(self.state, seat, move)
        if self.game.phase(self.state) != phase:
            self.on_phase(self.state)

    def _follow_plans(self) -> None:
        if not self.quick:
            return
        while self._follow_one_plan():
            pass
        for key in auto_moves.expired_plans(self.game, self.state, self.wishes):
            del self.wishes[key]

    def _follow_one_plan(self) -> bool:
        """Play for the first waiting seat that has decided in advance. Return False if none has."""
        for seat in self.game.waiting_on(self.state):
            auto_move = auto_moves.find_auto_move(self.game, self.state, seat, self.wishes, self.habits)
            if not auto_move.notation:
                continue
            if auto_move.plan and not auto_move.plan.repeats:
                del self.wishes[seat, auto_move.plan.key]
            for notation in auto_move.moves:
                self._apply(seat, self.game.parse(self.state, seat, notation))
            return True
        return False


def play_out(
    game: AnyGame,
    seats: int,
    options: Mapping[str, str],
    seed: int,
    on_phase: Callable[[AnyState], None] = lambda state: None,
    plan_ahead: bool = False,
    components: Components | None = None,
    policies: Sequence[str] = (),
    on_turn: Callable[[float], None] = lambda seconds: None,
) -> Outcome:
    """Play a whole game: as a quick draft with `plan_ahead`, and otherwise the classic way."""
    state = game.start(seats, options, seed, components)
    if not policies:
        policies = [RANDOM] * seats
    return Simulation(game, state, policies, seed, plan_ahead, on_phase, on_turn).play()
