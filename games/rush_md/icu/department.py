"""Labs B and Diagnostic Imaging B, and the ways of combining them with the base game's exams."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files

from engine import Option
from engine.components import Valued
from engine.lessons import read_lesson
from engine.saving import Saved
from games.rush_md.box import Amount, Box, Fields, deck_of
from games.rush_md.hooks import Action, Expansion
from games.rush_md.icu.components import DEPARTMENT, EXPANDED
from games.rush_md.icu.goals import DEPARTMENT_GOALS
from games.rush_md.icu.puzzles import Allergies, Urinalysis
from games.rush_md.puzzles.balance import Balance
from games.rush_md.puzzles.search import Search
from games.rush_md.rules.exams import BALANCING, IMAGING, LABS, SEARCHING, Exam, MemoryExam
from games.rush_md.rules.needs import full_name, signs_due
from games.rush_md.rules.procedures import patient_of
from games.rush_md.state import Chart, Patient, Position, State, Verdict

BASE = "base"


class DepartmentNumbers(Fields, frozen=True):
    one_board: Valued[Amount]


class DepartmentChart(Chart, frozen=True):
    key = DEPARTMENT

    samples: tuple[str, ...] = ()
    """The Urinalysis samples that stay in the bed until the patient leaves."""
    penalized: bool = False
    """The team has paid for doing all this patient's exams on one board."""


def _samples_in_beds(position: Position) -> list[str]:
    return [sample for patient in position.patients.values() for sample in patient.chart(DepartmentChart).samples]


def _samples_on_the_table(position: Position) -> list[str]:
    in_beds = _samples_in_beds(position)
    return [sample for sample in Urinalysis.tokens if sample not in in_beds]


class UrinalysisExam(MemoryExam):
    def tokens_on_the_table(self, position: Position) -> list[str]:
        return _samples_on_the_table(position)

    def use_token(self, state: State, seat: int, token: str) -> None:
        # A teammate's puzzle may just have taken the same sample.
        if token in _samples_on_the_table(state):
            patient = patient_of(state, seat)
            samples = (*patient.chart(DepartmentChart).samples, token)
            state.change_chart(patient.number, DepartmentChart, samples=samples)


LABS_B = (
    UrinalysisExam(
        "Urinalysis",
        "infection",
        Urinalysis(),
        "Study up to 15 samples, hide them, and find one with two given letters.",
    ),
    Exam("Allergy Test", "autoimmune", Allergies(), "Count the red welts on each of three patches."),
)
IMAGING_B = (
    Exam("Ultrasound", "physical", Search("ultrasound", "scan"), SEARCHING),
    Exam(
        "CT Scan",
        "neuropsych",
        Balance(),
        f"{BALANCING} It takes a second placement, to hold the scanner.",
        placements=2,
    ),
)
_BOARD_A = (*LABS, *IMAGING)
_BOARD_B = (*LABS_B, *IMAGING_B)
_BOARD_OF_EXAM = {exam.key: "A" for exam in _BOARD_A} | {exam.key: "B" for exam in _BOARD_B}
DEPARTMENTS: dict[str, tuple[Exam, ...]] = {
    BASE: _BOARD_A,
    "new": _BOARD_B,
    "labs-a-imaging-b": (*LABS, *IMAGING_B),
    "labs-b-imaging-a": (*LABS_B, *IMAGING),
    EXPANDED: (*_BOARD_A, *_BOARD_B),
}
_LABELS = ("base", "new", "base labs, new imaging", "new labs, base imaging", "expanded")


def _all_on_one_board(position: Position, patient: Patient, *next_exams: str) -> bool:
    """Return whether the Expanded Department's rule is broken, once these exams are done too.

    It is when a patient has had all their exams, and those were two or more on one board.
    """
    if position.options[DEPARTMENT] != EXPANDED or len(signs_due(position, patient)) != len(next_exams):
        return False
    exams = [*map(deck_of, patient.diagnoses), *next_exams]
    boards = [_BOARD_OF_EXAM[exam] for exam in exams if exam in _BOARD_OF_EXAM]
    return len(boards) > 1 and len(set(boards)) == 1


def _penalty(box: Box) -> int:
    return box.numbers_as(DepartmentNumbers).one_board.value


class Department(Expansion):
    title = "Departments"
    lesson = read_lesson(files(__package__).joinpath("department_lesson.toml").read_text("utf-8"))
    options = (
        Option(
            DEPARTMENT,
            "Department",
            "Swaps or adds four exams, with other puzzles.",
            tuple(DEPARTMENTS),
            BASE,
            labels=_LABELS,
        ),
    )
    rules = ("one board",)
    goals = DEPARTMENT_GOALS
    chart_type = DepartmentChart
    number_fields = DepartmentNumbers

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[DEPARTMENT] != BASE

    def fullest_options(self) -> Mapping[str, str]:
        return {DEPARTMENT: EXPANDED}

    def about(self, box: Box) -> str:
        return (
            "The new department has Urinalysis, Allergy Test, Ultrasound and CT Scan in place of Cultures, Blood Exam, "
            "X-Ray and MRI. A reorganized one has the labs of one and the imaging of the other. The expanded one has "
            f"all eight, and a patient with two signs whose exams were all on one board costs {_penalty(box)} MP, once."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return [exam for exam in _BOARD_B if exam in DEPARTMENTS[options[DEPARTMENT]]]

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {exam.key: exam.key for exam in self.actions(options)}

    def replaced_exams(self, options: Mapping[str, str]) -> Iterable[str]:
        return [exam.key for exam in _BOARD_A if exam not in DEPARTMENTS[options[DEPARTMENT]]]

    def caution(self, position: Position, patient: Patient, verb: str) -> str:
        if verb in _BOARD_OF_EXAM and _all_on_one_board(position, patient, verb):
            return f"Both exams on one board: −{_penalty(position.box)} MP"
        return ""

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        if patient.chart(DepartmentChart).penalized or not _all_on_one_board(position, patient):
            return None
        cost = _penalty(position.box)
        return Verdict(full_name(position, patient), "had every exam on one board", points=-cost, rule="one board")

    def checks(self, state: State) -> Iterator[Verdict]:
        for patient in list(state.patients.values()):
            if verdict := self.foresees(state, patient):
                state.change_chart(patient.number, DepartmentChart, penalized=True)
                yield verdict

    def census(self, position: Position) -> Mapping[str, int]:
        return {"samples": len(_samples_on_the_table(position)) + len(_samples_in_beds(position))}

    def chart_from_tokens(self, tokens: Mapping[str, list[str]]) -> Saved:
        return {"samples": tokens.get("samples", []), "penalized": bool(tokens.get("boards checked"))}
