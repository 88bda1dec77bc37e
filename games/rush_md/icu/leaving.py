"""Leaving the ICU at evaluation. The team chooses the ward, and who gets the last bed, where that matters."""

from collections.abc import Iterator

from engine.wording import listed
from games.rush_md.box import CRITICAL
from games.rush_md.hooks import Question, Way
from games.rush_md.icu.beds import Transfer, return_ecg_card
from games.rush_md.icu.components import BEDS
from games.rush_md.moves import Move
from games.rush_md.rules.admission import starts_epidemic, take_ward_bed
from games.rush_md.rules.evaluation import die
from games.rush_md.rules.needs import full_name, worth
from games.rush_md.state import WARD_BEDS, WARDS, Patient, Position, State, Verdict


def _in_the_icu(position: Position) -> list[Patient]:
    return [patient for patient in position.patients.values() if patient.bed in BEDS]


def _wards_with_a_bed(position: Position, patient: Patient) -> list[str]:
    """Return them with the best for this patient first: the emptier, but away from an epidemic or else with one."""
    contagious = starts_epidemic(position, patient)
    free_beds = {ward: len(position.free_beds(beds)) for ward, beds in WARDS.items()}
    wards = [ward for ward in WARDS if free_beds[ward]]
    return sorted(wards, key=lambda ward: (position.has_epidemic(ward) != contagious, -free_beds[ward]))


def _death_cost(position: Position) -> int:
    return position.box.numbers.errors.value[CRITICAL]


def _way(position: Position, patient: Patient, ward: str) -> Way:
    neighbours = [f"#{other.number}" for other in position.patients.values() if other.ward == ward]
    effects = [f"Joins {listed(neighbours)}" if neighbours else "No other patient is there"]
    if starts_epidemic(position, patient):
        effects.append("⚠️ Starts an epidemic there")
    elif position.has_epidemic(ward):
        effects.append("⚠️ That ward has an epidemic")
    if len(position.free_beds(WARD_BEDS)) == 1:
        for other in _in_the_icu(position):
            if other.number != patient.number:
                effects.append(f"⚠️ {full_name(position, other)} dies, for −{_death_cost(position)} MP")
    label = f"{full_name(position, patient)} to ward {ward}"
    return Way(Move(Transfer.key, patient.number, (ward,)), label, ". ".join(effects))


def _ask(position: Position, prompt: str, patients: list[Patient]) -> Question:
    ways = [_way(position, patient, ward) for patient in patients for ward in _wards_with_a_bed(position, patient)]
    return Question(prompt, ways, patients)


def question(position: Position) -> Question | None:
    """Return the choice of who gets the last bed, or of a ward where an epidemic is at stake."""
    leaving = _in_the_icu(position)
    free_beds = len(position.free_beds(WARD_BEDS))
    if position.last_round or not leaving or not free_beds:
        return None
    if free_beds < len(leaving):
        # The game is lost whoever dies.
        if _death_cost(position) >= position.points:
            return None
        leaving.sort(key=lambda patient: (starts_epidemic(position, patient), -worth(position, patient)))
        return _ask(position, "Who leaves the ICU for the last ward bed?", leaving)

    both_wards_have_beds = all(position.free_beds(beds) for beds in WARDS.values())
    contagious = [patient for patient in leaving if starts_epidemic(position, patient)]
    if not both_wards_have_beds or not (contagious or position.epidemics):
        return None
    others = [patient for patient in leaving if patient not in contagious]
    if len(leaving) == 1:
        return _ask(position, f"Which ward does #{leaving[0].number} leave the ICU for?", leaving)
    return _ask(position, "Who leaves the ICU first, and for which ward?", contagious + others)


def leave(state: State, patient: Patient, ward: str, rule: str) -> Verdict:
    return_ecg_card(state, patient.number)
    epidemic_starts = take_ward_bed(state, patient.number, ward)
    words = f"left the ICU for bed {state.patients[patient.number].bed}"
    if epidemic_starts:
        words += f", and started {full_name(state, state.epidemics[state.numbered])}"
    return Verdict(full_name(state, patient), words, rule=rule)


def empty_the_icu(state: State) -> Iterator[Verdict]:
    """Move those about whom there was nothing to choose. With no bed they die, but for after the last round."""
    for patient in _in_the_icu(state):
        if wards := _wards_with_a_bed(state, patient):
            yield leave(state, patient, wards[0], "exit")
        elif not state.last_round:
            yield die(state, patient, "no ward bed", "no bed")
