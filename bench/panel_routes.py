"""Finds the clicks that play a computer player's moves, through a game's own steps, and presses them.

`bench.pictures` also runs this on the release's code, so it imports only what that has.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import simcord
from discord import ComponentType

from bench.stand_in.payloads import Json, text_of, walk
from engine import AnyGame, Decision, Event, IllegalMove, Step
from engine.players import EASY

_PATH_PREFIX = ">"
"""In a control's id, this marks the path of a further step."""
_MOST_MOVES_FORESEEN = 8
_MOST_CLICKS = 5


class Click(NamedTuple):
    words: tuple[str, ...]
    """This is the word of one button or menu entry, or of each entry that is picked together."""
    lead: str = ""

    @property
    def chosen(self) -> str:
        return " ".join(word for word in (self.lead, *self.words) if word)


class Route(NamedTuple):
    clicks: list[Click]
    """There are none if the panel has no way to the move."""
    decisions: list[Decision]
    """One choice may play several of the computer's moves."""


class _Outcome(NamedTuple):
    state: bytes
    events: list[str]
    """These are sorted, because a choice may play the same moves in another order."""


def next_route(game: AnyGame, state: Any, seat: int, seed: int, notes: str, script: Sequence[str] = ()) -> Route:
    """Return the route that plays the script's next moves, or else the easy computer's, at the fewest clicks a move."""
    foreseen = _foresee(game, state, seat, seed, notes, script)
    decisions = [decision for decision, _ in foreseen]
    verbs = {decision.move.split()[0] for decision in decisions}
    view = game.view(state, seat)
    routes: list[Route] = []
    level: dict[str, list[Click]] = {"": []}
    seen = {""}
    for _ in range(_MOST_CLICKS):
        is_last_level = bool(routes)
        deeper = {}
        for path, clicks in level.items():
            for click in _clicks(game.choices(view, path), verbs):
                if click.chosen.startswith(_PATH_PREFIX):
                    deeper[click.chosen.removeprefix(_PATH_PREFIX)] = [*clicks, click]
                elif played := _decisions_played(foreseen, _outcome_of(game, state, seat, click.chosen)):
                    routes.append(Route([*clicks, click], decisions[:played]))
        if is_last_level:
            break
        level = {path: clicks for path, clicks in deeper.items() if path not in seen}
        seen.update(level)
    return min(routes, key=lambda route: len(route.clicks) / len(route.decisions), default=Route([], decisions[:1]))


def _foresee(
    game: AnyGame, state: Any, seat: int, seed: int, notes: str, script: Sequence[str]
) -> list[tuple[Decision, _Outcome]]:
    """Return the seat's next decisions, each with the outcome so far, until a roll or the end of its turn."""
    foreseen = []
    events: list[Event] = []
    trial = game.copy(state)
    for number in range(_MOST_MOVES_FORESEEN):
        if script:
            decision = Decision(script[number], why="")
        else:
            decision = game.decide(game.view(trial, seat), EASY, seed + number, notes)
        notes = decision.notes
        events += game.apply(trial, seat, game.parse(trial, seat, decision.move))
        foreseen.append((decision, _outcome(game, trial, events)))
        if seat not in game.waiting_on(trial) or game.phase(trial) != game.phase(state):
            break
        if game.exposed(trial) != game.exposed(state):
            break
    return foreseen


def _clicks(step: Step, verbs: set[str]) -> Iterator[Click]:
    """Yield the step's buttons, and the entries that open a further step or play a move with one of the verbs.

    A button is tried whatever its verb, because it may be a shortcut for several moves.
    """
    for choice in step.finish:
        yield Click((choice.move or _PATH_PREFIX + choice.opens,))
    for menu in step.menus:
        words = [choice.move or _PATH_PREFIX + choice.opens for choice in menu.choices]
        for size in range(menu.fewest or menu.pick, menu.pick + 1):
            for picked in combinations(words, size):
                click = Click(picked, menu.lead)
                if menu.buttons or click.chosen.startswith(_PATH_PREFIX) or click.chosen.split()[0] in verbs:
                    yield click


def _decisions_played(foreseen: list[tuple[Decision, _Outcome]], reached: _Outcome | None) -> int:
    """Return how many of the foreseen decisions lead to that outcome, or 0 if none do."""
    if reached is None:
        return 0
    for number, (_, outcome) in enumerate(foreseen, 1):
        if outcome.state == reached.state:
            return number
    # One move's events may not tell it from another, but several moves can only be matched by theirs.
    for number, (_, outcome) in enumerate(foreseen[1:], 2):
        if len(outcome.events) > 1 and outcome.events == reached.events:
            return number
    return 0


def _outcome(game: AnyGame, state: Any, events: list[Event]) -> _Outcome:
    return _Outcome(game.dump(state), sorted(event.text for event in events))


def _outcome_of(game: AnyGame, state: Any, seat: int, line: str) -> _Outcome | None:
    """Return the outcome of moves joined by ";", or None if one is refused."""
    trial = game.copy(state)
    events: list[Event] = []
    try:
        for move in line.split(";"):
            if seat in game.waiting_on(trial):
                events += game.apply(trial, seat, game.parse(trial, seat, move.strip()))
    except IllegalMove:
        return None
    return _outcome(game, trial, events)


async def press(
    person: simcord.MemberActor,
    panel: simcord.ResponseMessage,
    click: Click,
    on_page: Callable[[simcord.ResponseMessage], None] = lambda panel: None,
) -> None:
    """Use the control that carries the click's words, turning pages until it shows."""
    pages_turned = set()
    while True:
        on_page(panel)
        controls = [part for part in walk(panel.components) if "custom_id" in part]
        for control in controls:
            _, action, _, _, _, word = control["custom_id"].split(":", 5)
            if action == "choose" and control["type"] == ComponentType.button.value and word == click.chosen:
                await person.click(panel, custom_id=control["custom_id"])
                return
            if word == click.lead and (values := _values_for(control, click)):
                await person.select(panel, values, custom_id=control["custom_id"])
                return
        more = next((control["custom_id"] for control in controls if ":page:" in control["custom_id"]), None)
        if more is None or more in pages_turned:
            raise RuntimeError(f"The panel loses “{click.chosen}”: {text_of(panel.components)}")
        pages_turned.add(more)
        await person.click(panel, custom_id=more)


def _values_for(control: Json, click: Click) -> list[str]:
    """Return the select's values for the click's words, or none if it lacks one."""
    left = [entry["value"] for entry in control.get("options", [])]
    values = []
    for word in click.words:
        value = next((value for value in left if value.partition(":")[2] == word), None)
        if value is None:
            return []
        left.remove(value)
        values.append(value)
    return values
