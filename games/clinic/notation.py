"""Reading typed text as a move. Whether the move is legal is for the rules to say."""

import re
from collections.abc import Callable

from engine import IllegalMove
from engine.notation import completions, expect_end, take_name, take_number, words_of
from engine.wording import quoted
from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.pieces import LEVELS, OUTSIDE, PIECES, SERVICES, Role, name_of
from games.clinic.plot import SIDE_NAMES
from games.clinic.rules import questions
from games.clinic.rules.building import added_modules
from games.clinic.rules.business import statement
from games.clinic.rules.hiring import candidates
from games.clinic.rules.parking import ALL
from games.clinic.rules.rounds import waiting_on, wrong_time
from games.clinic.rules.setup import BONUS_TILES, FREE
from games.clinic.rules.stages import stage_of
from games.clinic.rules.walking import WALKS
from games.clinic.state import ACTIONS, State, Task

_PLACE = re.compile(r"(?P<space>[a-z][0-9])(?:[/.^](?P<floor>[0-9])|(?P<side>[nesw]))?")
_PERSON = re.compile(r"[dp][wyor][a-z]{0,2}|[no]")
_ACTION_NAMES = [action.value for action in ACTIONS]
_SIDE_LETTERS = {name: letter for letter, name in SIDE_NAMES.items()}
_PIECES_BY_FULL_NAME = {name_of(piece).replace(" ", "-"): piece for piece in PIECES}


def parse(state: State, seat: int, text: str) -> Move:
    if seat not in waiting_on(state):
        raise wrong_time(state, seat)
    clinic = state.clinics[seat]
    words = words_of(text.replace("@", " "))
    if extra := questions.read(state, seat, words):
        return extra

    # An action's name alone chooses it, and "done" settles a statement that leaves nothing to buy.
    if clinic.task is Task.CHOOSE and len(words) == 1 and completions(words[0], _ACTION_NAMES):
        words.insert(0, moves.Choose.verb())
    if clinic.task is Task.BUSINESS and words == ["done"] and not statement(state, clinic).most_popularity:
        return moves.Buy(0)

    allowed = [verb for verb, kind in _VERBS.items() if kind in stage_of(clinic).allows]
    verb = take_name(words, "move", allowed, _VERBS)
    if verb not in allowed:
        raise wrong_time(state, seat)
    move = _READERS[_VERBS[verb]](words, state)
    expect_end(words)
    return move


# The parts of a move. Each function removes what it reads from the front of `words`.


def _skip(words: list[str], filler: str) -> None:
    if words and words[0] == filler:
        del words[0]


def _take_place(words: list[str]) -> str:
    """Read a space or a side, which may be spelled out as in "b2 north"."""
    place = _PLACE.fullmatch(words[0]) if words else None
    if place is None:
        instead = f", not {quoted(words[0])}" if words else ""
        raise IllegalMove(f"Name a place: B2 on the ground, B2/1 above it, or B2n for its north side{instead}.")
    del words[0]
    space = place["space"].upper()
    if place["side"]:
        return space + place["side"]
    if words and completions(words[0], _SIDE_LETTERS):
        return space + _SIDE_LETTERS[take_name(words, "side", _SIDE_LETTERS)]
    if place["floor"] in (None, "0"):
        return space
    return f"{space}/{place['floor']}"


def _take_parking_place(words: list[str], state: State) -> str:
    """Read a lot, or a street by either of its names."""
    place = _take_place(words)
    return state.plot.street_at.get(place, place)


def _take_whereabouts(words: list[str]) -> str:
    """Read where a person is or goes: a space, outside, or a service's pre-admissions."""
    if words and not _PLACE.fullmatch(words[0]):
        return take_name(words, "place", (OUTSIDE, *SERVICES))
    return _take_place(words)


def _take_code(words: list[str]) -> str:
    """Read a person's code, such as "DY". Any further letters stay in lower case."""
    if not words or not _PERSON.fullmatch(words[0]):
        raise IllegalMove(
            "Name a person as DY for a yellow doctor, PR for a red patient, N or O, and then where: DY@B2."
        )
    code = words.pop(0)
    return code[:2].upper() + code[2:]


def _take_person(words: list[str]) -> str:
    code = _take_code(words)
    return f"{code}@{_take_whereabouts(words)}"


def _take_service(words: list[str], state: State) -> str:
    return take_name(words, "service", state.services, SERVICES)


def _take_candidate(words: list[str], state: State) -> str:
    """Read a nurse, an orderly, or a doctor by place or by colour."""
    _skip(words, Role.DOCTOR)
    if words and words[0].lstrip("#").isdigit():
        return str(take_number(words, "doctor's place"))
    name = take_name(words, "hire", (Role.NURSE.value, Role.ORDERLY.value, *LEVELS))
    if name not in LEVELS:
        return name
    _skip(words, Role.DOCTOR)
    return _cheapest_doctor(state, name)


def _cheapest_doctor(state: State, colour: str) -> str:
    """Return the place of the university's rightmost doctor of this colour."""
    for place, (person, _price) in reversed(candidates(state).items()):
        if person.role is Role.DOCTOR and LEVELS[person.level] == colour:
            return place
    raise IllegalMove(f"The university has no {colour} doctor.")


def _is_whole_action(words: list[str]) -> bool:
    return len(words) > 1 and words[-1] == "done"


# The moves. Each function reads the words that follow the verb.


def _layout(words: list[str], state: State) -> Move:
    return moves.Layout(take_name(words, "layout", (*state.box.layouts, FREE)))


def _bonus(words: list[str], state: State) -> Move:
    return moves.Bonus(take_name(words, "bonus tile", state.bonus_tiles, BONUS_TILES))


def _choose(words: list[str], state: State) -> Move:
    return moves.Choose(take_name(words, "action", _ACTION_NAMES))


def _take_build(words: list[str], state: State) -> moves.Build:
    name = take_name(words, "component", (*PIECES, *added_modules(state)), _PIECES_BY_FULL_NAME)
    _skip(words, "at")
    return moves.Build(_PIECES_BY_FULL_NAME.get(name, name), _take_place(words))


def _build(words: list[str], state: State) -> Move:
    finishes = _is_whole_action(words)
    if finishes:
        words.pop()
    builds = [_take_build(words, state)]
    # A single word more is no piece and place, and is refused as left over.
    while len(words) > 1:
        builds.append(_take_build(words, state))
    if len(builds) == 1 and not finishes:
        return builds[0]
    return moves.WholeBuild(tuple(builds), finishes)


def _park(words: list[str], state: State) -> Move:
    if not words or words == [ALL]:
        words.clear()
        return moves.Park(ALL)
    return moves.Park(_take_parking_place(words, state))


def _hire(words: list[str], state: State) -> Move:
    if not _is_whole_action(words):
        return moves.Hire(_take_candidate(words, state))
    words.pop()
    hires = []
    while words:
        hires.append(_take_candidate(words, state))
    return moves.WholeHire(tuple(hires))


def _admit(words: list[str], state: State) -> Move:
    if not _is_whole_action(words):
        return moves.Admit(_take_service(words, state))
    words.pop()
    patients = []
    while words:
        if len(words) == 1:
            raise IllegalMove("Join the moves with “;”, as in “admit psychiatry; done”.")
        service = _take_service(words, state)
        colour = take_name(words, "colour", LEVELS)
        patients.append(moves.Booking(service, LEVELS.index(colour)))
    return moves.WholeAdmit(tuple(patients))


def _swap(words: list[str], state: State) -> Move:
    service = _take_service(words, state)
    return moves.Swap(service, take_number(words, "place in the row"))


def _shift(words: list[str], state: State) -> Move:
    service = _take_service(words, state)
    place = take_number(words, "place in the row")
    return moves.Shift(service, place, to=_take_service(words, state))


def _walk(words: list[str], state: State) -> Move:
    if len(words) < 3:
        raise IllegalMove("Say who walks, from where and to where, as in “walk DW@B1 A1”.")
    person = _take_person(words)
    _skip(words, "to")
    place = _take_whereabouts(words)
    return moves.Walk(person, OUTSIDE if place in SERVICES else place)


def _accept(words: list[str], state: State) -> Move:
    if not words:
        return moves.Accept()
    return moves.Accept(take_name(words, "part", [WALKS]))


def _treat(words: list[str], state: State) -> Move:
    patient = _take_person(words)
    return moves.Treat(patient, doctor=_take_code(words))


def _unpark(words: list[str], state: State) -> Move:
    return moves.Unpark(_take_parking_place(words, state))


def _buy(words: list[str], state: State) -> Move:
    return moves.Buy(take_number(words, "popularity to buy"))


_READERS: dict[type[Move], Callable[[list[str], State], Move]] = {
    moves.Layout: _layout,
    moves.Bonus: _bonus,
    moves.Choose: _choose,
    moves.Build: _build,
    moves.Park: _park,
    moves.Rearrange: lambda words, state: moves.Rearrange(),
    moves.Hire: _hire,
    moves.Admit: _admit,
    moves.Swap: _swap,
    moves.Shift: _shift,
    moves.Done: lambda words, state: moves.Done(),
    moves.Walk: _walk,
    moves.Accept: _accept,
    moves.Stop: lambda words, state: moves.Stop(),
    moves.Treat: _treat,
    moves.Unpark: _unpark,
    moves.Buy: _buy,
}
_VERBS = {kind.verb(): kind for kind in _READERS}
