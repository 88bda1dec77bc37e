"""Typed text to a move. Whether the move is legal is for the rules to say."""

import re
from collections.abc import Callable

from engine import IllegalMove
from engine.notation import completions, expect_end, take_name, take_number, words_of
from engine.wording import quoted
from games.clinic import moves
from games.clinic.pieces import LEVELS, OUTSIDE, PIECES, SERVICES, Role, name_of
from games.clinic.plot import SIDE_NAMES
from games.clinic.rules import questions
from games.clinic.rules.building import added_modules
from games.clinic.rules.business import statement
from games.clinic.rules.hiring import candidates
from games.clinic.rules.parking import ALL
from games.clinic.rules.rounds import stage_of, waiting_on, wrong_time
from games.clinic.rules.setup import BONUS_TILES, FREE
from games.clinic.rules.walking import WALKS
from games.clinic.state import ACTIONS, State, Task

_PLACE = re.compile(r"([a-z][0-9])(?:[/.^]([0-9])|([nesw]))?")
_PERSON = re.compile(r"[dp][wyor][a-z]{0,2}|[no]")
_VERBS = {
    kind.__name__.lower(): kind
    for kind in moves.Move.__subclasses__()
    if not kind.__name__.startswith(("Whole", "Extra"))
}


def _place(words: list[str]) -> str:
    if not words or not (found := _PLACE.fullmatch(words[0])):
        instead = f", not {quoted(words[0])}" if words else ""
        raise IllegalMove(f"Name a place: B2 on the ground, B2/1 above it, or B2n for its north side{instead}.")
    del words[0]
    side = found[3] or (
        take_name(words, "side", SIDE_NAMES.values())[0] if words and completions(words[0], SIDE_NAMES.values()) else ""
    )
    return found[1].upper() + (side or (f"/{found[2]}" if found[2] not in (None, "0") else ""))


def _parking_place(words: list[str], state: State) -> str:
    return state.plot.street_at.get(place := _place(words), place)


def _spot(words: list[str]) -> str:
    """Where a person is or goes."""
    if words and not _PLACE.fullmatch(words[0]):
        return take_name(words, "place", (OUTSIDE, *SERVICES))
    return _place(words)


def _code(words: list[str]) -> str:
    if not words or not _PERSON.fullmatch(words[0]):
        raise IllegalMove(
            "Name a person as DY for a yellow doctor, PR for a red patient, N or O, and then where: DY@B2."
        )
    code = words.pop(0)
    return code[:2].upper() + code[2:]


def _walk(words: list[str]) -> moves.Move:
    if len(words) < 3:
        raise IllegalMove("Say who walks, from where and to where, as in “walk DW@B1 A1”.")
    person = f"{_code(words)}@{_spot(words)}"
    if words[:1] == ["to"]:
        del words[0]
    place = _spot(words)
    return moves.Walk(person, OUTSIDE if place in SERVICES else place)


def _build(words: list[str], state: State) -> moves.Move:
    spelled = {name_of(piece).replace(" ", "-"): piece for piece in PIECES}
    piece = take_name(words, "component", (*PIECES, *added_modules(state)), spelled)
    if words[:1] == ["at"]:
        del words[0]
    return moves.Build(spelled.get(piece, piece), _place(words))


def _ends_with_done(words: list[str]) -> bool:
    if whole := len(words) > 1 and words[-1] == "done":
        words.pop()
    return whole


def _hired(words: list[str], state: State) -> str:
    """A doctor by place, or the cheapest of a colour."""
    if words[:1] == [Role.DOCTOR]:
        del words[0]
    if words and words[0].lstrip("#").isdigit():
        return str(take_number(words, "doctor's place"))
    if (name := take_name(words, "hire", (Role.NURSE.value, Role.ORDERLY.value, *LEVELS))) not in LEVELS:
        return name
    if words[:1] == [Role.DOCTOR]:
        del words[0]
    if not (places := [who for who, (one, _) in candidates(state).items() if one.label.startswith(f"{name} doctor")]):
        raise IllegalMove(f"The university has no {name} doctor.")
    return places[-1]


def _hire(words: list[str], state: State) -> moves.Move:
    if not _ends_with_done(words):
        return moves.Hire(_hired(words, state))
    hires = []
    while words:
        hires.append(_hired(words, state))
    return moves.WholeHire(tuple(hires))


def _admit(words: list[str], service: Callable[[], str]) -> moves.Move:
    if not _ends_with_done(words):
        return moves.Admit(service())
    patients = []
    while words:
        if len(words) == 1:
            raise IllegalMove("Join the moves with “;”, as in “admit psychiatry; done”.")
        patients.append((service(), LEVELS.index(take_name(words, "colour", LEVELS))))
    return moves.WholeAdmit(tuple(patients))


def parse(state: State, seat: int, text: str) -> moves.Move:
    if seat not in waiting_on(state):
        raise wrong_time(state, seat)
    words, clinic = words_of(text.replace("@", " ")), state.clinics[seat]
    if extra := questions.read(state, seat, words):
        return extra
    actions = [action.value for action in ACTIONS]
    if clinic.task is Task.CHOOSE and len(words) == 1 and completions(words[0], actions):
        words.insert(0, "choose")
    if clinic.task is Task.BUSINESS and words == ["done"] and not statement(state, clinic).most_popularity:
        return moves.Buy(0)
    timely = [verb for verb, kind in _VERBS.items() if kind in stage_of(clinic).plays]
    if (verb := take_name(words, "move", timely, _VERBS)) not in timely:
        raise wrong_time(state, seat)

    def service() -> str:
        return take_name(words, "service", state.services, SERVICES)

    def parked() -> str:
        return words.pop() if words == [ALL] else _parking_place(words, state) if words else ALL

    readers: dict[str, Callable[[], moves.Move]] = {
        "layout": lambda: moves.Layout(take_name(words, "layout", (*state.box.layouts, FREE))),
        "bonus": lambda: moves.Bonus(take_name(words, "bonus tile", state.bonus_tiles, BONUS_TILES)),
        "choose": lambda: moves.Choose(take_name(words, "action", actions)),
        "build": lambda: _build(words, state),
        "park": lambda: moves.Park(parked()),
        "hire": lambda: _hire(words, state),
        "admit": lambda: _admit(words, service),
        "swap": lambda: moves.Swap(service(), take_number(words, "place in the row")),
        "shift": lambda: moves.Shift(service(), take_number(words, "place in the row"), service()),
        "walk": lambda: _walk(words),
        "accept": lambda: moves.Accept(take_name(words, "part", [WALKS]) if words else ""),
        "treat": lambda: moves.Treat(f"{_code(words)}@{_spot(words)}", _code(words)),
        "unpark": lambda: moves.Unpark(_parking_place(words, state)),
        "buy": lambda: moves.Buy(take_number(words, "popularity to buy")),
    }
    move = readers.get(verb, _VERBS[verb])()
    expect_end(words)
    return move
