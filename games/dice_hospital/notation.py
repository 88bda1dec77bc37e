"""Reading a move from typed text. Whether the move is legal is for the rules to say."""

import re
from collections.abc import Iterable

from engine import IllegalMove
from engine.notation import completions, expect_end, take_name, take_number, words_of
from engine.wording import listed, quoted
from games.dice_hospital import moves
from games.dice_hospital.box import NURSE
from games.dice_hospital.patients import COLOURS, Colour, Patient, Patients, in_order, sickest_first
from games.dice_hospital.rules import setup
from games.dice_hospital.rules.improvement import KINDS
from games.dice_hospital.rules.rounds import STAGES, out_of_phase
from games.dice_hospital.state import Hospital, Phase, State

# A colour's letter is a suffix, as in "Y4r", only where it does not begin the next word or the next patient.
_PATIENT = re.compile(r" ?(?P<colour>red|yellow|green|[ryg]) ?(?P<value>[1-6])(?P<suffix>[t✓]|[ryg](?![a-z]| ?[0-9]))?")
_REPORT_PLACE = re.compile(r"[abc][12]")
# "take 3" and "take ambulance 3" both mean "ambulance 3".
_TAKE_AMBULANCE = re.compile(r"^\s*take\s+(amb[a-z]*\s*)?(?=#?[0-9])", re.IGNORECASE)
# "amb3" and "load2" run a verb and a number together. A single letter before a digit is a patient.
_VERB_BEFORE_DIGIT = re.compile(r"^(\s*[A-Za-z]{2,})(?=[0-9])")

_COLOURS_BY_LETTER = {colour.word[0]: colour for colour in Colour}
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


def _as_typed(match: re.Match[str]) -> Patient:
    colour = _COLOURS_BY_LETTER[match["colour"][0]]
    suffix = match["suffix"]
    die = _COLOURS_BY_LETTER.get(suffix, colour)
    return Patient(colour, int(match["value"]), treated=suffix is not None, die=die)


def _as_meant(typed: Patient, candidates: list[Patient]) -> Patient:
    """A plain "R4" means an untreated patient if there is one, or else the only treated kind with that face."""
    if typed in candidates or typed.is_recoloured:
        return typed
    alike = sorted({patient for patient in candidates if patient.face == typed.face and patient.treated})
    if len(alike) > 1:
        raise IllegalMove(f"{typed.face} could mean {listed(alike, 'or')}. Type the letter after it too.")
    return alike[0] if alike else typed


def _read_patients(words: list[str], among: Iterable[Patient] = ()) -> Patients:
    """Remove one or more patients from the front of `words`."""
    text = " ".join(words)
    candidates = list(among)
    patients = []
    while match := _PATIENT.match(text):
        patient = _as_meant(_as_typed(match), candidates)
        if patient in candidates:
            candidates.remove(patient)
        patients.append(patient)
        text = text[match.end() :]
    words[:] = text.split()
    if not patients:
        instead = f", not {quoted(words[0])}" if words else ""
        raise IllegalMove(f"Name a patient by colour and value, like R4, Y2 or G6{instead}.")
    return tuple(patients)


def _read_one_patient(words: list[str], among: Patients) -> Patient:
    patients = _read_patients(words, among)
    if len(patients) > 1:
        raise IllegalMove("That move is for one patient. Join several moves with “;”.")
    return patients[0]


def _read_take(words: list[str], state: State, hospital: Hospital) -> moves.Take:
    card = take_name(words, "improvement", state.offer, state.box.improvements)
    if not words or not completions(words[0], ["give"]):
        return moves.Take(card)
    words.pop(0)
    if words and words[0] == "up":
        words.pop(0)
    given_up = take_name(words, "improvement", (*hospital.improvements, card), state.box.improvements)
    return moves.Take(card, given_up)


def _read_blood(words: list[str], hospital: Hospital) -> moves.Blood:
    patient = _read_one_patient(words, hospital.beds)
    if not words:
        return moves.Blood(patient)
    return moves.Blood(patient, COLOURS[take_name(words, "colour", COLOURS)])


def _read_done(words: list[str], hospital: Hospital) -> moves.Done:
    if not words:
        return moves.Done()
    if take_name(words, "ending", ("spare", "file")) == "spare":
        return moves.Done(spare=_read_one_patient(words, hospital.beds))
    text = "".join(words)
    places = _REPORT_PLACE.findall(text)
    if not places or "".join(places) != text:
        raise IllegalMove("Name reports by their places, as in “done file A1 B1”.")
    words.clear()
    return moves.Done(file=tuple(sorted(place.upper() for place in places)))


def _read_verb(words: list[str], state: State, seat: int) -> str:
    """Remove the move's first word, which is a verb or, during activation, a worker."""
    hospital = state.hospitals[seat]
    activating = state.phase is Phase.ACTIVATION
    expected = [verb for verb, kind in _VERBS.items() if kind in STAGES[state.phase].kinds_of_move]
    if activating:
        expected = state.workers(hospital) + expected
        # A move that begins with a department is a nurse's.
        if words and not completions(words[0], expected) and completions(words[0], state.departments(hospital)):
            words.insert(0, NURSE)
    verb = take_name(words, "move", expected, [*_VERBS, NURSE, *state.box.specialists])
    # A worker that the hospital lacks is let through, so that the rules can say so.
    places_a_worker = activating and verb not in _VERBS
    if verb not in expected and not places_a_worker:
        raise out_of_phase(state, seat)
    return verb


def _read_rest(verb: str, words: list[str], state: State, seat: int) -> moves.Move:
    hospital = state.hospitals[seat]
    match verb:
        case "start":
            return moves.Start(sickest_first(_read_patients(words)))
        case "keep":
            setup.check_appointing(state, seat)
            return moves.Keep(take_name(words, "administrator", state.hands[seat].cards, state.box.administrators))
        case "reveal":
            return moves.Reveal(take_name(words, "kind of improvement", KINDS))
        case "load":
            number = take_number(words, "ambulance")
            return moves.Load(number, sickest_first(_read_patients(words)))
        case "ambulance":
            return moves.Ambulance(take_number(words, "ambulance"))
        case "admit":
            return moves.Admit(sickest_first(_read_patients(words)))
        case "evict":
            return moves.Evict(_read_one_patient(words, hospital.beds))
        case "take":
            return _read_take(words, state, hospital)
        case "bonus":
            targets = hospital.bonus.targets if hospital.bonus else ()
            return moves.UseBonus(in_order(_read_patients(words, targets)))
        case "skip":
            return moves.Skip()
        case "blood":
            return _read_blood(words, hospital)
        case "done":
            return _read_done(words, hospital)
        case worker:
            department = take_name(words, "department", state.departments(hospital), state.box.departments)
            return moves.Place(worker, department, in_order(_read_patients(words, hospital.beds)))


def parse(state: State, seat: int, text: str) -> moves.Move:
    if state.phase is Phase.OVER:
        raise IllegalMove("The game is over.")
    if seat not in range(state.seats):
        raise IllegalMove("That seat is not in this game.")
    text = _TAKE_AMBULANCE.sub("ambulance ", text)
    text = _VERB_BEFORE_DIGIT.sub(r"\1 ", text)
    words = words_of(text)
    verb = _read_verb(words, state, seat)
    move = _read_rest(verb, words, state, seat)
    expect_end(words)
    return move
