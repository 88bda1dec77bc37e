"""Reading typed moves."""

import re

from engine import IllegalMove
from engine.notation import expect_end, take_name, take_number, words_of
from engine.wording import quoted
from games.rush_md.hooks import Staff, actions_of
from games.rush_md.items import BLOOD, GIVEN, ORGANS
from games.rush_md.moves import ANSWER, DOCTOR, DONE, FETCH, GIVE, MARK, PASS, QUIT, RESUME, ROUND, Move
from games.rush_md.puzzles.kinds import KINDS
from games.rush_md.rules import fetching, rounds
from games.rush_md.rules.stores import Donate, StoreMedicine, StoreOrgan, take_items
from games.rush_md.rules.treating import SURGERY
from games.rush_md.state import NURSE, State

_MOST_ITEMS = 12


def _take_patient(state: State, words: list[str]) -> int:
    """By number or by bed."""
    beds = {patient.bed.lower(): patient.number for patient in state.patients.values() if patient.bed}
    if words and words[0] in beds:
        return beds[words.pop(0)]
    if words and re.fullmatch(r"[a-z]+[1-3]", words[0]):
        raise IllegalMove(f"Nobody lies in {quoted(words[0].upper())}.")
    if not (number := take_number(words, "patient")):
        raise IllegalMove("Patients are numbered from 1.")
    return number


def _answer(state: State, seat: int, words: list[str]) -> Move:
    """Matched against the list of answers alone, so that reading one tells nothing of whether it is right."""
    if seat not in state.desks:
        raise IllegalMove("You have no puzzle open.")
    puzzle = state.desks[seat].puzzle
    legal, menus = rounds.answers(state, seat, puzzle), KINDS[puzzle.kind].menus(puzzle, True)
    labels = {one.move: words_of(one.label) for menu in menus for one in menu.choices}
    typed = [word for word in words if word not in ("a", "and")] if any(move.words[1:] for move in legal) else words
    # Run together, "236" is three teeth and "b a d c" one order, but "1 2" is not token 12.
    ticks = sorted("".join(typed)) if any(menu.fewest for menu in menus) else []
    for move in legal:
        parts = sorted(word.lower() for word in move.words)
        if parts in (sorted(typed), ticks) or words == labels.get(str(move)):
            return move
    return Move(ANSWER, 0, tuple(words))


def _storing(verb: str, words: list[str]) -> str:
    """Players say "store" for all three."""
    if verb != StoreMedicine.key or not words:
        return verb
    if words[0] == BLOOD:
        del words[0]
        return Donate.key
    return StoreOrgan.key if words[0].removesuffix("s") in ORGANS else verb


def _fetch(state: State, seat: int, words: list[str], doctor: bool) -> Move:
    """Without a cost, it takes what it costs now."""
    number = _take_patient(state, words)
    patient = state.patients.get(number) or state.epidemics.get(number)
    cost = take_number(words, "placements") if words else len(fetching.steps_for(state, patient)) if patient else 0
    expect_end(words)
    return Move(FETCH, number, (str(cost),), doctor)


def _give(state: State, words: list[str], doctor: bool) -> Move:
    number, surgery = _take_patient(state, words), SURGERY in words
    items = take_items([word for word in words if word not in (SURGERY, "in")], GIVEN)
    if len(items) > _MOST_ITEMS:
        raise IllegalMove(f"Name at most {_MOST_ITEMS} items at a time.")
    return Move(GIVE, number, items + (SURGERY,) * (surgery and items[0] not in ORGANS), doctor)


def parse(state: State, seat: int, text: str) -> Move:
    rounds.check_seat(state, seat)
    words, actions = words_of(text), actions_of(state)
    if seat in state.desks and words and (bare := _answer(state, seat, words)) in rounds.legal_moves(state, seat):
        return bare
    verbs = [*actions, FETCH, GIVE, DONE, PASS, MARK, RESUME, ANSWER, QUIT]
    likely = [ANSWER, QUIT, PASS] if seat in state.desks else verbs
    verb = _storing(take_name(words, "move", likely, verbs), words)
    if verb == ANSWER:
        return _answer(state, seat, words)
    doctor, words = DOCTOR in words, [word for word in words if word not in (DOCTOR, NURSE, "by")]
    if verb in (FETCH, GIVE):
        return _fetch(state, seat, words, doctor) if verb == FETCH else _give(state, words, doctor)
    if action := actions.get(verb):
        number = _take_patient(state, words) if action.on_a_patient else 0
        return Move(verb, number, action.read(words), doctor and action.staff is not Staff.DOCTOR)
    number = _take_patient(state, words) if verb == MARK else 0
    whole_round = verb == PASS and bool(words) and take_name(words, "span", (ROUND, "minute")) == ROUND
    expect_end(words)
    return Move(verb, number, (ROUND,) * whole_round)
