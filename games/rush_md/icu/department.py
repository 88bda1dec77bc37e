"""Labs B and Diagnostic Imaging B, and the ways of combining them with the base game's exams."""

from collections.abc import Iterable, Iterator, Mapping

from games.rush_md.box import Box, deck_of
from games.rush_md.hooks import Action, Expansion
from games.rush_md.icu.puzzles import Allergies, Urinalysis
from games.rush_md.puzzles.balance import Balance
from games.rush_md.puzzles.search import Search
from games.rush_md.rules.exams import BALANCING, IMAGING, LABS, SEARCHING, Exam, MemoryExam
from games.rush_md.rules.needs import called, signs_due
from games.rush_md.rules.procedures import patient_of
from games.rush_md.state import Patient, Position, State, Verdict

OPTION, EXPANDED = "department", "expanded"
SAMPLES, _CHECKED = "samples", "boards checked"


def samples_on_the_table(position: Position) -> list[str]:
    in_beds = [token for patient in position.patients.values() for token in patient.has(SAMPLES)]
    return [token for token in Urinalysis.tokens if token not in in_beds]


class UrinalysisExam(MemoryExam):
    def on_the_table(self, position: Position) -> list[str]:
        return samples_on_the_table(position)

    def found(self, state: State, seat: int, token: str) -> None:
        """It stays in the bed until the patient leaves, unless a teammate's puzzle has just taken the same one."""
        if token in self.on_the_table(state):
            patient = patient_of(state, seat)
            state.keep(patient.number, SAMPLES, *patient.has(SAMPLES), token)


LABS_B = (
    UrinalysisExam(
        "Urinalysis", "infection", Urinalysis(), "Study up to 15 samples, turn them over, and find one for the card."
    ),
    Exam("Allergy Test", "autoimmune", Allergies(), "Set three stacks from the card's patches."),
)
IMAGING_B = (
    Exam("Ultrasound", "physical", Search("ultrasound"), SEARCHING),
    Exam("CT Scan", "neuropsych", Balance(), f"{BALANCING} It takes a second placement, to hold the scanner.", 2),
)
DEPARTMENTS: dict[str, tuple[Exam, ...]] = {
    "base": (*LABS, *IMAGING),
    "new": (*LABS_B, *IMAGING_B),
    "labs-a-imaging-b": (*LABS, *IMAGING_B),
    "labs-b-imaging-a": (*LABS_B, *IMAGING),
    EXPANDED: (*LABS, *IMAGING, *LABS_B, *IMAGING_B),
}
_BOARD_B = {exam.key for exam in DEPARTMENTS["new"]}


def base_exams(options: Mapping[str, str]) -> list[Exam]:
    """Those that the chosen department keeps."""
    return [exam for exam in DEPARTMENTS[options[OPTION]] if exam.key not in _BOARD_B]


def on_one_board(position: Position, patient: Patient, *more: str) -> bool:
    """Whether these exams, with those done, are all of two or more and break the Expanded Department's rule."""
    exams = [*map(deck_of, patient.diagnoses), *more]
    complete = len(exams) > 1 and len(signs_due(position, patient)) == len(more)
    return position.options[OPTION] == EXPANDED and complete and len({exam in _BOARD_B for exam in exams}) == 1


class Department(Expansion):
    title = "Departments"
    rules = ("one board",)

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[OPTION] != "base"

    def about(self, box: Box) -> str:
        return (
            "The new department has Urinalysis, Allergy Test, Ultrasound and CT Scan in place of Cultures, Blood Exam, "
            "X-Ray and MRI. A reorganized one has the labs of one and the imaging of the other. The expanded one has "
            f"all eight, and a patient with two signs whose exams were all on one board costs "
            f"{box.numbers.one_board.value} MP, once."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return [exam for exam in DEPARTMENTS[options[OPTION]] if exam.key in _BOARD_B]

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {exam.key: exam.key for exam in self.actions(options)}

    def caution(self, position: Position, patient: Patient, verb: str) -> str:
        same = any(verb == exam.key for exam in DEPARTMENTS[EXPANDED]) and on_one_board(position, patient, verb)
        return f"Both exams on one board: −{position.box.numbers.one_board.value} MP" * same

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        if patient.has(_CHECKED) or not on_one_board(position, patient):
            return None
        cost = position.box.numbers.one_board.value
        return Verdict(called(position, patient), "had every exam on one board", points=-cost, rule="one board")

    def checks(self, state: State) -> Iterator[Verdict]:
        for patient in list(state.patients.values()):
            if verdict := self.foresees(state, patient):
                state.keep(patient.number, _CHECKED, "yes")
                yield verdict

    def census(self, position: Position) -> Mapping[str, int]:
        in_beds = sum(len(patient.has(SAMPLES)) for patient in position.patients.values())
        return {SAMPLES: len(samples_on_the_table(position)) + in_beds}
