"""Whole games with nobody at the table, counted as they would be by post."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from time import process_time
from typing import Any, NamedTuple

from engine import AnyGame, Components, Plan
from storage.plans import Wishes
from tables.computers.thinking import thinking_seed
from tables.play import auto_moves

RANDOM = "random"


class Planners(Enum):
    """This says how players plan ahead. Unless they are invited, they do so only at the end of their own turns."""

    SHOWN = "planning only what is on the table"
    OFFERED = "planning all that the panel offers"
    INVITED = "with invitations and standing preferences too"


class Outcome(NamedTuple):
    """These fields are what `wardrounds simulate --json` prints for each game."""

    seed: int
    scores: list[int]
    winners: list[int]
    waits: int


class _Simulation:
    """One game in progress. Players who plan ahead rank their choices at random."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        policies: Sequence[str],
        seed: int,
        plan_ahead: bool,
        planners: Planners,
        on_phase: Callable[[Any], None],
        on_turn: Callable[[float], None],
    ) -> None:
        self.game = game
        self.state = state
        self.policies = policies
        self.seed = seed
        self.plan_ahead = plan_ahead
        self.planners = planners
        self.configured = plan_ahead and planners is Planners.INVITED
        self.on_phase = on_phase
        self.on_turn = on_turn
        self.random = Random(seed)
        self.seats = range(len(policies))
        self.habits = [self._random_habits() if self.configured else {} for _ in self.seats]
        self.wishes: Wishes = {}
        self.notes = ["" for _ in self.seats]
        self.decisions = 0

    def play(self) -> Outcome:
        self.on_phase(self.state)
        self._follow_plans()
        waits = 0
        while (result := self.game.result(self.state)) is None:
            waits += 1
            pinged = self._pinged()
            for seat in self.random.sample(pinged, len(pinged)):
                self._visit(seat)
        return Outcome(self.seed, result.scores, result.winners, waits)

    def _random_habits(self) -> dict[str, str]:
        return {habit.key: self.random.choice(list(habit.ways)) for habit in self.game.habits}

    def _pinged(self) -> list[int]:
        """Return the seats that are waited on, and then those that are invited to plan."""
        waiting = self.game.waiting_on(self.state)
        if not self.configured:
            return waiting
        invited = [seat for seat in self.seats if seat not in waiting and self._plans_to_make(seat)]
        return [*waiting, *invited]

    def _plans_to_make(self, seat: int) -> list[Plan]:
        if not self.plan_ahead:
            return []
        if self.planners is not Planners.OFFERED:
            return auto_moves.plans_worth_making(self.game, self.state, seat, self.wishes)
        offered = [plan for plan in self.game.plans(self.game.view(self.state, seat)) if not plan.due]
        return [plan for plan in offered if (seat, plan.key) not in self.wishes]

    def _visit(self, seat: int) -> None:
        """Let a player do all that they can, and then plan."""
        while seat in self.game.waiting_on(self.state):
            began = process_time()
            self._take_turn(seat)
            self.on_turn(process_time() - began)
        for plan in self._plans_to_make(seat):
            ranked = self.random.sample(plan.choices, len(plan.choices))
            self.wishes[seat, plan.key] = [choice.move for choice in ranked]

    def _take_turn(self, seat: int) -> None:
        phase = self.game.phase(self.state)
        while self.game.phase(self.state) == phase and seat in self.game.waiting_on(self.state):
            self._apply(seat, self._choose_move(seat))
            self._follow_plans()

    def _choose_move(self, seat: int) -> Any:
        policy = self.policies[seat]
        if policy == RANDOM:
            return self.random.choice(self.game.moves(self.state, seat))
        self.decisions += 1
        seed = thinking_seed(self.seed, seat, self.decisions)
        decision = self.game.decide(self.game.view(self.state, seat), policy, seed, self.notes[seat])
        self.notes[seat] = decision.notes
        return self.game.parse(self.state, seat, decision.move)

    def _apply(self, seat: int, move: Any) -> None:
        phase = self.game.phase(self.state)
        self.game.apply(self.state, seat, move)
        if self.game.phase(self.state) != phase:
            self.on_phase(self.state)

    def _follow_plans(self) -> None:
        if not self.plan_ahead:
            return
        while self._follow_one_plan():
            pass
        for key in auto_moves.expired_plans(self.game, self.state, self.wishes):
            del self.wishes[key]

    def _follow_one_plan(self) -> bool:
        """Carry out the first plan or preference that applies, and return whether there was one."""
        for seat in self.game.waiting_on(self.state):
            auto_move = auto_moves.find_auto_move(self.game, self.state, seat, self.wishes, self.habits[seat])
            if auto_move.plan:
                del self.wishes[seat, auto_move.plan.key]
            if auto_move.notation:
                self._apply(seat, self.game.parse(self.state, seat, auto_move.notation))
            if auto_move.plan or auto_move.notation:
                return True
        return False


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
    planners: Planners = Planners.INVITED,
) -> Outcome:
    """Play a whole game. In one wait, everyone who is pinged or invited comes once and does all that they can."""
    state = game.start(seats, options, seed, components)
    if not policies:
        policies = [RANDOM] * seats
    return _Simulation(game, state, policies, seed, plan_ahead, planners, on_phase, on_turn).play()
