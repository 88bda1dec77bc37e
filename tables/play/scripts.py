"""Wishes that are whole turns, played ahead on the position that the game foresees. This uses no storage."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from engine import AnyGame, IllegalMove, Plan
from engine.game import AnyState, AnyView
from storage.plans import Wishes

_DRAFT = " draft"


class Script(msgspec.Struct, frozen=True):
    """A script is stored among a plan's wishes, as one line of JSON."""

    moves: tuple[str, ...]
    deeds: tuple[str, ...]
    """The moves did this when they were planned, and are played only if they do the same."""
    basis: str

    @property
    def label(self) -> str:
        first, *others = self.deeds or self.moves
        return first[0].upper() + first[1:] + ("…" if others else "")

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


def script_in(wish: str) -> Script | None:
    """Return the script that a wish holds, or None if the wish is a single move."""
    if not wish.startswith("{"):
        return None
    return msgspec.json.decode(wish, type=Script)


def draft_key(key: str) -> str:
    """Return the key under which an unfinished script's steps are stored. No plan's own key has a space."""
    return key + _DRAFT


def plan_key(stored_key: str) -> str:
    return stored_key.removesuffix(_DRAFT)


class Trial:
    """One seat's turn, played on a state that nobody else sees."""

    def __init__(self, game: AnyGame, state: AnyState, seat: int, condition: str = "") -> None:
        self.game = game
        self.state = state
        self.seat = seat
        self.condition = condition
        self.moves: list[str] = []
        self.deeds: list[str] = []

    @property
    def view(self) -> AnyView:
        return self.game.view(self.state, self.seat)

    @property
    def is_over(self) -> bool:
        return self.seat not in self.game.waiting_on(self.state)

    def basis(self, key: str) -> str:
        return next((plan.basis for plan in self.game.plans(self.view) if plan.key == key), "")

    def play(self, text: str) -> None:
        """Play one move. Raises `IllegalMove`."""
        move = self.game.parse(self.state, self.seat, text)
        events = self.game.apply_alone(self.state, self.seat, move)
        self.moves.append(str(move))
        self.deeds += [event.text for event in events if event.seat == self.seat]

    def follow(self, habits: Mapping[str, str]) -> None:
        while not self.is_over and (move := self.game.by_habit(self.view, habits)) is not None:
            self.play(str(move))


def try_wish(game: AnyGame, state: AnyState, seat: int, key: str, wish: str) -> Trial | None:
    """Play a wish on a copy of the state. Return None if it is illegal, or a script that would go differently."""
    trial = Trial(game, game.copy(state), seat)
    script = script_in(wish)
    try:
        if script is None:
            trial.play(wish)
            return trial
        if script.basis != trial.basis(key):
            return None
        _play_to_the_end(trial, script)
    except IllegalMove:
        return None
    return trial if trial.is_over and tuple(trial.deeds) == script.deeds else None


def _play_to_the_end(trial: Trial, script: Script) -> None:
    """Whether a turn's only last move plays itself can depend on the others, so it may be spare or missing."""
    for move in script.moves:
        if not trial.is_over:
            trial.play(move)
    left = trial.game.moves(trial.state, trial.seat)
    if len(left) == 1:
        trial.play(str(left[0]))


def opening(game: AnyGame, view: AnyView, plan: Plan, wishes: Wishes, earlier: Sequence[str] = ()) -> Trial | None:
    """Return the start of the turn in which the wish after `earlier` is made, or None if there is none to make."""
    if plan.follows:
        view = _view_after(game, view, plan.follows, wishes)
        if view is None:
            return None
    foresight = game.foresee(view, plan.key, [_moves_of(wish) for wish in earlier])
    if foresight is None:
        return None
    trial = Trial(game, foresight.state, view.seat, foresight.condition)
    return None if trial.is_over else trial


def _moves_of(wish: str) -> Sequence[str]:
    script = script_in(wish)
    return script.moves if script else [wish]


def _view_after(game: AnyGame, view: AnyView, key: str, wishes: Wishes) -> AnyView:
    """Return the view once the best wish that is left for a plan has been played, or None if there is no such wish."""
    foresight = game.foresee(view, key)
    if foresight is None:
        return None
    if view.seat not in game.waiting_on(foresight.state):
        return game.view(foresight.state, view.seat)
    for wish in wishes.get((view.seat, key), ()):
        trial = try_wish(game, foresight.state, view.seat, key, wish)
        if trial and trial.is_over:
            return trial.view
    return None


def view_for_card(game: AnyGame, view: AnyView, plan: Plan, wishes: Wishes) -> tuple[AnyView, bool]:
    """Return the view in which a plan's choices are weighed, and whether it takes an earlier wish as met."""
    takes_a_wish = False
    for key in plan.shown_after:
        later = _view_after(game, view, key, wishes)
        if later is None:
            break
        view = later
        if wishes.get((view.seat, key)):
            takes_a_wish = True
    return view, takes_a_wish


def can_be_made(game: AnyGame, view: AnyView, plan: Plan, wishes: Wishes) -> bool:
    """Return whether a coming decision has anything to plan yet."""
    if not plan.stepwise:
        return bool(plan.choices)
    if plan.follows and view.seat in view.waiting:
        # The turn that it follows can be played for real.
        return False
    return opening(game, view, plan, wishes) is not None


def is_outdated(game: AnyGame, view: AnyView, plan: Plan, wishes: Wishes) -> bool:
    """Return whether a coming plan was made for a position that will not arise, so that it should be asked again."""
    stored = wishes.get((view.seat, plan.key))
    script = script_in(stored[0]) if stored else None
    if script is None or plan.due or plan.follows:
        return False
    trial = opening(game, view, plan, wishes)
    return trial is not None and trial.basis(plan.key) != script.basis


class Draft(NamedTuple):
    """A draft is a wish in the making."""

    trial: Trial
    basis: str
    steps: list[str]
    """The player chose these moves. The trial also has those of their preferences."""

    def add(self, step: str, habits: Mapping[str, str]) -> None:
        """Play the player's next move. Raises `IllegalMove`."""
        number = len(self.trial.moves)
        self.trial.play(step)
        self.steps.append(self.trial.moves[number])
        self.trial.follow(habits)

    def as_wish(self) -> str:
        return str(Script(tuple(self.trial.moves), tuple(self.trial.deeds), self.basis))


def resume(game: AnyGame, view: AnyView, plan: Plan, wishes: Wishes, habits: Mapping[str, str]) -> Draft | None:
    """Return the plan's next wish as far as its stored steps still hold, or None if no further wish can matter."""
    steps = wishes.get((view.seat, draft_key(plan.key)), [])
    while True:
        trial = opening(game, view, plan, wishes, wishes.get((view.seat, plan.key), ()))
        if trial is None:
            return None
        draft = Draft(trial, trial.basis(plan.key), [])
        trial.follow(habits)
        try:
            for step in steps:
                draft.add(step, habits)
        except IllegalMove:
            return draft
        if not steps or not trial.is_over:
            return draft
        # Another player's move has left nothing to follow the last step, so the player takes that step again.
        steps = steps[:-1]


def write_wishes(
    game: AnyGame,
    view: AnyView,
    plan: Plan,
    wishes: Wishes,
    habits: Mapping[str, str],
    choose: Callable[[AnyState], str],
) -> list[str]:
    """Return all the wishes that the panel asks for, made by a player who answers each state with a move."""
    made: list[str] = []
    while draft := resume(game, view, plan, wishes | {(view.seat, plan.key): made}, habits):
        while not draft.trial.is_over:
            draft.add(choose(draft.trial.state), habits)
        made.append(draft.as_wish())
    return made
