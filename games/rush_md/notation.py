"""Reading typed moves."""

import re

from engine import IllegalMove
from engine.notation import expect_end, take_name, take_number, words_of
from engine.wording import quoted
from games.rush_md.hooks import Staff
from games.rush_md.items import BLOOD, GIVABLE, ORGANS
from games.rush_md.lineup import actions_of
from games.rush_md.moves import (
    ANSWER,
    DOCTOR,
    DONE,
    FETCH,
    GIVE,
    MARK,
    MINUTE,
    OFF,
    PASS,
    PASS_ROUND,
    QUIT,
    RESUME,
    ROUND,
    Move,
)
from games.rush_md.rules import fetching, rounds
from games.rush_md.rules.procedures import legal_answers, procedure_of, why_spent
from games.rush_md.rules.stores import Donate, StoreMedicine, StoreOrgan, read_items
from games.rush_md.rules.treating import SURGERY
from games.rush_md.state import NURSE, State

_MOST_ITEMS = 12


def _take_patient(state: State, words: list[str]) -> int:
    """Take a patient's number or bed off the front of the words, and return the number."""
    beds = {patient.bed.lower(): patient.number for patient in state.patients.values() if patient.bed}
    if words and words[0] in beds:
        return beds[words.pop(0)]
    if words and re.fullmatch(r"[a-z]+[1-3]", words[0]):
        raise IllegalMove(f"Nobody lies in {quoted(words[0].upper())}.")
    number = take_number(words, "patient")
    if not number:
        raise IllegalMove("Patients are numbered from 1.")
    return number


def _read_answer(state: State, seat: int, words: list[str]) -> Move:
    """Match the words against the list of answers alone, so that reading one tells nothing of whether it is right."""
    if seat not in state.desks:
        raise IllegalMove("You have no puzzle open.")
    puzzle = state.desks[seat].puzzle
    legal = legal_answers(state, seat, puzzle)
    kind = procedure_of(state, seat).kind_of(puzzle)
    for answer, name in kind.other_names.items():
        if words == words_of(name):
            return Move(ANSWER, words=(answer,))
    menus = kind.menus(puzzle, can_try=True)
    labels = {choice.move: words_of(choice.label) for menu in menus for choice in menu.choices}

    typed = words
    if any(len(move.words) > 1 for move in legal):
        typed = [word for word in words if word not in ("a", "and")]
    readings = [sorted(typed)]
    # Where several answers can be ticked, "236" is three of them. Elsewhere "1 2" must not be taken for 12.
    if any(menu.fewest for menu in menus):
        readings.append(sorted("".join(typed)))

    for move in legal:
        if sorted(word.lower() for word in move.words) in readings or words == labels.get(str(move)):
            return move
    return Move(ANSWER, words=tuple(words))


def _take_verb(state: State, seat: int, words: list[str]) -> str:
    verbs = [*actions_of(state), FETCH, GIVE, DONE, PASS, MARK, RESUME, ANSWER, QUIT]
    likely = [ANSWER, QUIT, PASS] if seat in state.desks else verbs
    verb = take_name(words, "move", likely, verbs)
    # Players say "store" for blood and organs too.
    if verb == StoreMedicine.key and words:
        if words[0] == BLOOD:
            del words[0]
            return Donate.key
        if words[0].removesuffix("s") in ORGANS:
            return StoreOrgan.key
    return verb


def _read_fetch(state: State, words: list[str], doctor: bool) -> Move:
    """Read a fetch. One that names no cost agrees to what it costs now."""
    number = _take_patient(state, words)
    if words:
        cost = take_number(words, "placements")
    elif state.is_present(number):
        cost = len(fetching.steps_for(state, state.find(number)))
    else:
        cost = 0
    expect_end(words)
    return Move(FETCH, number, (str(cost),), doctor)


def _read_give(state: State, words: list[str], doctor: bool) -> Move:
    number = _take_patient(state, words)
    items = read_items([word for word in words if word not in (SURGERY, "in")], GIVABLE)
    if len(items) > _MOST_ITEMS:
        raise IllegalMove(f"Name at most {_MOST_ITEMS} items at a time.")
    if SURGERY in words and items[0] not in ORGANS:
        return Move(GIVE, number, (*items, SURGERY), doctor)
    return Move(GIVE, number, items, doctor)


def _read_other(state: State, verb: str, words: list[str]) -> Move:
    """Read a move that places no hourglass."""
    move = Move(verb)
    if verb == MARK:
        move = Move(MARK, _take_patient(state, words))
        if words == [OFF]:
            return Move(MARK, move.patient, (OFF,))
    elif verb == PASS and words and take_name(words, "span", (ROUND, MINUTE)) == ROUND:
        move = PASS_ROUND
    expect_end(words)
    return move


def parse(state: State, seat: int, text: str) -> Move:
    rounds.check_seat(state, seat)
    words = words_of(text)
    if seat in state.desks and words:
        # An answer may be typed without its verb.
        answer = _read_answer(state, seat, words)
        if answer in rounds.legal_moves(state, seat) or why_spent(state, seat, state.desks[seat].puzzle, answer):
            return answer
    verb = _take_verb(state, seat, words)
    if verb == ANSWER:
        return _read_answer(state, seat, words)

    doctor = DOCTOR in words
    words = [word for word in words if word not in (DOCTOR, NURSE, "by")]
    if verb == FETCH:
        return _read_fetch(state, words, doctor)
    if verb == GIVE:
        return _read_give(state, words, doctor)
    action = actions_of(state).get(verb)
    if action is None:
        return _read_other(state, verb, words)
    number = _take_patient(state, words) if action.on_a_patient else 0
    move = Move(verb, number, action.read(words), doctor=doctor and action.staff is not Staff.DOCTOR)
    return action.filled_in(state, move)
