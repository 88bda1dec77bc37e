"""Typed text to a move. Whether the move is legal is for the rules to say."""

import re
from collections.abc import Callable, Iterable

from engine import IllegalMove
from engine.notation import completions, expect_end, take_name, take_number, words_of
from engine.wording import listed, quoted
from games.dice_hospital import moves
from games.dice_hospital.box import NURSE
from games.dice_hospital.patients import COLOURS, Colour, Patient, Patients, in_order, sickest_first
from games.dice_hospital.rules.improvement import KINDS
from games.dice_hospital.rules.rounds import STAGES, out_of_phase
from games.dice_hospital.state import Hospital, Phase, State

_PATIENT = re.compile(r" ?(red|yellow|green|[ryg]) ?([1-6])(?:([t✓]|[ryg](?![a-z]| ?[0-9])))?")
_BY_LETTER = {colour.word[0]: colour for colour in Colour}
_VERBS: dict[str, type[moves.Move]] = {
    "start": moves.Start,
    "keep": moves.Keep,
    "reveal": moves.Reveal,
    "load": moves.Load,
    "ambulance": moves.Ambulance,
    "admit": moves.Admit,
    "evict": moves.Evict,
    "take": moves.Take,
    "bonus": moves.UseBonus,
    "skip": moves.Skip,
    "blood": moves.Blood,
    "done": moves.Done,
}


def _take_patients(words: list[str], among: Iterable[Patient] = ()) -> Patients:
    """Remove the leading patients. An unmarked "R4" is an untreated one, or else the only treated kind `among`."""
    text, pool, found = " ".join(words), list(among), []
    while match := _PATIENT.match(text):
        colour, mark, text = _BY_LETTER[match[1][0]], match[3], text[match.end() :]
        patient = Patient(colour, int(match[2]), bool(mark), _BY_LETTER.get(mark, colour))
        if patient not in pool and patient.die is colour:
            alike = sorted({other for other in pool if other.face == patient.face and other.treated})
            if len(alike) > 1:
                raise IllegalMove(f"{patient.face} could mean {listed(alike, 'or')}. Type the letter after it too.")
            patient = alike[0] if alike else patient
        if patient in pool:
            pool.remove(patient)
        found.append(patient)
    words[:] = text.split()
    if not found:
        instead = f", not {quoted(words[0])}" if words else ""
        raise IllegalMove(f"Name a patient by colour and value, like R4, Y2 or G6{instead}.")
    return tuple(found)


def _one_patient(words: list[str], among: Patients) -> Patient:
    first, *others = _take_patients(words, among)
    if others:
        raise IllegalMove("That move is for one patient. Join several moves with “;”.")
    return first


def _take(words: list[str], state: State, hospital: Hospital) -> moves.Move:
    card = take_name(words, "improvement", state.offer, state.box.improvements)
    if not words or not completions(words[0], ["give"]):
        return moves.Take(card)
    del words[: 2 if words[1:2] == ["up"] else 1]
    return moves.Take(card, take_name(words, "improvement", (*hospital.improvements, card), state.box.improvements))


def _blood(words: list[str], hospital: Hospital) -> moves.Move:
    patient = _one_patient(words, hospital.beds)
    return moves.Blood(patient, COLOURS[take_name(words, "colour", COLOURS)] if words else None)


def _done(words: list[str], hospital: Hospital) -> moves.Move:
    if not words:
        return moves.Done()
    if take_name(words, "ending", ("spare", "file")) == "spare":
        return moves.Done(spare=_one_patient(words, hospital.beds))
    places = re.findall(r"[abc][12]", "".join(words))
    if not places or "".join(places) != "".join(words):
        raise IllegalMove("Name reports by their places, as in “done file A1 B1”.")
    words.clear()
    return moves.Done(file=tuple(sorted(place.upper() for place in places)))


def _place(worker: str, words: list[str], state: State, hospital: Hospital) -> moves.Move:
    department = take_name(words, "department", state.departments(hospital), state.box.departments)
    return moves.Place(worker, department, in_order(_take_patients(words, hospital.beds)))


def parse(state: State, seat: int, text: str) -> moves.Move:
    if state.phase is Phase.OVER:
        raise IllegalMove("The game is over.")
    if seat not in range(state.seats):
        raise IllegalMove("That seat is not in this game.")
    text = re.sub(r"(?i)^\s*take\s+(amb[a-z]*\s*)?(?=#?[0-9])", "ambulance ", text)
    # "amb3" and "load2" may run together. A single letter before a digit is a patient.
    words = words_of(re.sub(r"^(\s*[A-Za-z]{2,})(?=[0-9])", r"\1 ", text))
    hospital, box = state.hospitals[seat], state.box
    timely = [verb for verb, kind in _VERBS.items() if kind in STAGES[state.phase].plays]
    workers = state.workers(hospital) if state.phase is Phase.ACTIVATION else []
    verbs = [*workers, *timely]
    if workers and words and not completions(words[0], verbs) and completions(words[0], state.departments(hospital)):
        words.insert(0, NURSE)
    verb = take_name(words, "move", verbs, [*_VERBS, NURSE, *box.specialists])
    if verb not in timely and not (workers and verb not in _VERBS):
        raise out_of_phase(state, seat)
    readers: dict[str, Callable[[], moves.Move]] = {
        "start": lambda: moves.Start(sickest_first(_take_patients(words))),
        "keep": lambda: moves.Keep(take_name(words, "administrator", state.hands[seat].cards, box.administrators)),
        "reveal": lambda: moves.Reveal(take_name(words, "kind of improvement", KINDS)),
        "load": lambda: moves.Load(take_number(words, "ambulance"), sickest_first(_take_patients(words))),
        "ambulance": lambda: moves.Ambulance(take_number(words, "ambulance")),
        "admit": lambda: moves.Admit(sickest_first(_take_patients(words))),
        "evict": lambda: moves.Evict(_one_patient(words, hospital.beds)),
        "take": lambda: _take(words, state, hospital),
        "bonus": lambda: moves.UseBonus(
            in_order(_take_patients(words, hospital.bonus.targets if hospital.bonus else ()))
        ),
        "skip": moves.Skip,
        "blood": lambda: _blood(words, hospital),
        "done": lambda: _done(words, hospital),
    }
    move = readers[verb]() if verb in readers else _place(verb, words, state, hospital)
    expect_end(words)
    return move
