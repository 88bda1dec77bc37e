"""What the panel's ? says: the step in hand, and then each thing that is on it."""

from collections.abc import Iterable

from engine import Topic
from engine.options import daily_target
from engine.wording import count
from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.hooks import Action
from games.rush_md.lineup import actions_of, in_play
from games.rush_md.rules import needs, research
from games.rush_md.rules.admission import ADMIT
from games.rush_md.rules.procedures import procedure_of
from games.rush_md.rules.scoring import objective
from games.rush_md.rules.stores import Stocking
from games.rush_md.rules.treating import TREAT
from games.rush_md.state import Patient, Puzzle, View
from games.rush_md.ui import paths, summary, topics

_MINUTE = (
    "Choose a patient, and then what to do for them. The blue button, and Suggestions, do what comes next for a "
    "patient in one click. A ★ is Reputation, which is scored when the round ends. "
    "Admit brings new patients, and Stock fills the stores that all medicine comes from."
)
_PATIENT = (
    "A Hospitalized Patient needs a bed, an exam for each sign, and then exactly the items on their cards. A Regular "
    "one needs no bed. Give one item is for when the stores lack the rest. A mark tells the team that a patient is "
    "yours."
)
_TRAY = "More items for this patient take no further placement, until you say that is all."
_FETCH = "These placements store what the patient lacks, and give it to them. Nothing is played until you confirm."
_PASS = "You take no more turns this round. When everyone has finished, the patients are evaluated."
_STOCK = "One placement stores one batch. Stock is shared by the team, and keeps between rounds."
_WAITING = "The minute ends when everyone has used their placements or passed. Until then you can take back a pass."
_QUESTION = "The evaluation needs a choice. Whoever ended the round makes it for the team, and it takes no placement."
_PICTURE = (
    "Each patient's chart lists what they still need. An arrow down means that they would worsen at the evaluation, "
    "and a skull that they would die. A hospital that is too full to draw leaves out the least urgent."
)


def _step(title: str, text: str) -> Topic:
    return Topic(title, "This step", text)


def _rule(title: str, text: str) -> Topic:
    return Topic(title, "Rules", text)


def _actions(view: View, actions: Iterable[Action]) -> list[Topic]:
    return [Topic(action.title, "Action", action.about(view.box)) for action in actions]


def _winning(view: View) -> Topic:
    if (target := daily_target(view.options)) is not None:
        return _rule(
            "Winning",
            f"End this round with at least {target} Reputation. Mistakes cost Medical Points (MP). You have "
            f"{view.points}, and at 0 the game ends at once.",
        )
    goal = objective(view)
    return _rule(
        "Winning",
        f"After round {view.box.numbers.rounds.value} the team needs {goal.reputation} Reputation, and "
        f"{goal.hospitalized} Hospitalized Patients sent home. Mistakes cost Medical Points (MP). You have "
        f"{view.points}, and at 0 you lose at once.",
    )


def _placements(view: View) -> Topic:
    numbers = view.box.numbers
    return _rule(
        "Placements",
        f"A turn is one minute, with {count(numbers.placements.value, 'placement')}. An action takes one, and a nurse "
        f"or your doctor. Your doctor can act {count(view.doctor_uses, 'time')} a minute, and the team's nurses "
        f"{count(numbers.nurses.value * numbers.uses.value, 'time')}. Each room's slots run out too.",
    )


def _evaluation(view: View) -> Topic:
    forecast = "“If evaluated now” is what the discharges would earn and the mistakes cost, were nothing more done."
    return _rule("Evaluation", f"{topics.evaluation(view.box.numbers)} {forecast}")


def _epidemics(view: View) -> Topic:
    return _rule("Epidemics", topics.epidemics(in_play(view)))


def _minute(view: View) -> list[Topic]:
    explained = [_step("Your minute", _MINUTE), _winning(view), _placements(view), _evaluation(view)]
    if view.patients:
        explained.append(_rule("The picture", _PICTURE))
    if view.epidemics:
        explained.append(_epidemics(view))
    if view.research:
        explained.append(_rule("Research Task", f"{research.task_words(view)}."))
    return explained + _actions(view, [ADMIT])


def _patient(view: View, patient: Patient) -> list[Topic]:
    if patient.pile == EPIDEMIC:
        return [_epidemics(view), *_actions(view, [TREAT])]
    due = [action for action in actions_of(view).values() if action.on_a_patient and action.suits(view, patient)]
    due += [exam for sign in needs.signs_due(view, patient) for exam in needs.exams_for(view, patient, sign)]
    condition = CONDITIONS[patient.condition].title()
    standing = f"{condition}, and worth {needs.worth(view, patient)} Reputation. {summary.prospects(view, patient)}."
    explained = [Topic(needs.full_name(view, patient), "Patient", standing), *_actions(view, dict.fromkeys(due))]
    if view.card(patient).contagious or view.has_epidemic(patient.ward):
        explained.append(_epidemics(view))
    return [*explained, _evaluation(view)]


def _puzzle(view: View, seat: int, puzzle: Puzzle) -> list[Topic]:
    procedure = procedure_of(view, seat)
    kind = procedure.kind_of(puzzle)
    task = f"Your task is to {kind.question(puzzle)}. {procedure.rule_of(view.box, kind)}"
    ways_out = "As text gives the puzzle in words. Give up loses this action, which you can start again later."
    return [_step("This puzzle", task), *_actions(view, [procedure]), _rule("Other buttons", ways_out)]


def explain(view: View, path: str) -> list[Topic]:
    seat = view.seat
    if view.over or seat is None:
        return [_winning(view), _evaluation(view)]
    if view.deciding is not None:
        return [_step("A choice for the team", _QUESTION), _epidemics(view), _evaluation(view)]
    if view.puzzle:
        return _puzzle(view, seat, view.puzzle)
    tray = view.medics[seat].tray
    if tray and view.is_present(tray.patient):
        return [_step("Giving items", _TRAY), *_patient(view, view.find(tray.patient))]
    if patient := paths.patient_at(view, path):
        return [_step("One patient", _PATIENT), *_patient(view, patient), _placements(view)]
    if seat not in view.waiting:
        return [_step("Waiting", _WAITING), _winning(view), _evaluation(view)]
    if paths.fetch_at(view, seat, path):
        return [_step("Fetch and give", _FETCH), _placements(view), *_actions(view, [TREAT])]
    if path == paths.PASS:
        return [_step("Passing the round", _PASS), _evaluation(view), _winning(view)]
    if path == paths.STOCK:
        stocking = [action for action in actions_of(view).values() if isinstance(action, Stocking)]
        return [_step("Stocking", _STOCK), *_actions(view, stocking)]
    return _minute(view)
