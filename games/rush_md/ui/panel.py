"""The panel's steps."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.rush_md.lineup import actions_of
from games.rush_md.moves import DONE, FETCH, MARK, OFF, PASS_MINUTE, PASS_ROUND, QUIT, RESUME, ROUND, Move
from games.rush_md.rules import asides, fetching, needs, research, rounds, treating
from games.rush_md.rules.admission import ADMIT
from games.rush_md.rules.evaluation import open_question
from games.rush_md.rules.forecast import by_urgency, outlook
from games.rush_md.rules.procedures import patient_of, procedure_of
from games.rush_md.rules.scoring import final_words, progress_words
from games.rush_md.rules.stores import Stocking, StoreOrgan
from games.rush_md.state import Patient, Puzzle, Tray, View
from games.rush_md.ui import labels, subjects, summary

_PASS_PATH = "pass"
_TEXT_PATH = "text"
_MOST_PATIENT_LINES = 16


def _with_choices(*menus: Menu) -> tuple[Menu, ...]:
    return tuple(menu for menu in menus if menu.choices)


# How the team stands


def _risk_lines(view: View, round_is_ending: bool) -> list[str]:
    risk = sum(outlook(view, patient).cost for patient in view.patients.values())
    if not risk:
        return []
    line = f"If the round ended now, −{risk} of your {view.points} MP"
    if round_is_ending and risk >= view.points:
        line += ", which loses the game"
    return [f"{line}:"]


def _patient_lines(view: View) -> list[str]:
    patients = by_urgency(view)
    if not patients:
        return ["Nobody is in the hospital. Admit some patients."]
    ready = [
        patient
        for patient in view.patients.values()
        if needs.is_ready(view, patient) and not outlook(view, patient).cost
    ]
    unready = [patient for patient in patients if patient not in ready]
    lines = [summary.patient_line(view, patient) for patient in unready[:_MOST_PATIENT_LINES]]
    if len(unready) > _MOST_PATIENT_LINES:
        lines.append(f"And {len(unready) - _MOST_PATIENT_LINES} more, on the Board.")
    if ready:
        lines.append(f"✅ Ready: {listed(f'#{patient.number}' for patient in ready)}")
    return lines


def _facts(view: View, seat: int, passing_the_round: bool = False) -> tuple[str, ...]:
    facts = []
    teammate = view.medics[seat].cut_short_by
    if teammate is not None:
        facts.append(f"{who(teammate)} was first to the last placement that was open to you.")
    facts += _risk_lines(view, round_is_ending=passing_the_round or view.minute == view.minutes)
    facts += _patient_lines(view)
    facts += [
        f"⏳ You: {summary.medic_line(view, seat)}. Nurses ×{summary.nurses_left(view)}. {summary.slots_line(view)}.",
        f"📦 {summary.stock_line(view)}",
        f"🎯 {progress_words(view)}",
    ]
    if view.research:
        facts.append(f"🔬 {research.task_words(view)}")
    return tuple(facts)


def _bedside_facts(view: View, patient: Patient) -> tuple[str, ...]:
    return summary.patient_line(view, patient), f"📦 {summary.stock_line(view)}"


# Menus


def _care_moves(view: View, seat: int, patient: Patient, action_moves: Iterable[Move]) -> list[Move]:
    actions = [move for move in action_moves if move.patient == patient.number]
    return [*actions, *fetching.legal_fetches(view, seat, patient)]


def _care_menu(view: View, seat: int, action_moves: list[Move]) -> Menu:
    """Return the menu of what can be done for any patient. The doctor is not offered for what a nurse can do."""
    choices = []
    for patient in by_urgency(view):
        moves = _care_moves(view, seat, patient, action_moves)
        for move in moves:
            nurse_can_do_it = move.doctor and replace(move, doctor=False) in moves
            if not nurse_can_do_it:
                choices.append(labels.action_choice(view, move))
    return Menu("Care for a patient", tuple(choices))


def _admission_menu(view: View, action_moves: list[Move]) -> Menu:
    moves = [move for move in action_moves if move.verb == ADMIT.key]
    choices = (Choice(ADMIT.label(view, move), str(move), ADMIT.effect(view, move)) for move in moves)
    return Menu("Admit patients · nurse", tuple(choices))


def _stocking_menu(view: View, action_moves: list[Move]) -> Menu:
    """Return the menu of what can be stored, with what patients lack most first."""
    demand = fetching.demand(view)
    shortfalls: dict[Choice, int] = {}
    for move in action_moves:
        action = actions_of(view)[move.verb]
        if isinstance(action, Stocking):
            item = action.item(move)
            detail = f"In stock {view.stores[item]}, needed {demand[item]}"
            choice = replace(labels.action_choice(view, move), detail=detail)
            shortfalls[choice] = max(0, demand[item] - view.stores[item])
    return Menu("Stock the stores", tuple(sorted(shortfalls, key=lambda choice: -shortfalls[choice])))


def _patients_menu(view: View, title: str) -> Menu:
    choices = (Choice(needs.full_name(view, patient), opens=f"#{patient.number}") for patient in by_urgency(view))
    return Menu(title, tuple(choices))


# Steps


def _minute_step(view: View, seat: int) -> Step:
    action_moves = list(rounds.action_moves(view, seat))
    passes = (Choice("Pass", str(PASS_MINUTE)), Choice("Pass the round…", opens=_PASS_PATH))
    menus = _with_choices(
        _care_menu(view, seat, action_moves),
        _admission_menu(view, action_moves),
        _stocking_menu(view, action_moves),
        _patients_menu(view, "Open one patient"),
        Menu("Pass", passes, buttons=True, quiet=True),
    )
    return Step(f"Your minute: {count(view.medics[seat].placements, 'placement')} left", _facts(view, seat), menus)


def _pass_hint(view: View, seat: int) -> str:
    teammates = [other for other in range(view.seats) if other != seat]
    playing_now = any(other in view.waiting for other in teammates)
    playing_later = view.minute < view.minutes and any(view.medics[other].passed != ROUND for other in teammates)
    if not playing_now and not playing_later:
        return "Nobody else is playing on, so the evaluation comes at once."
    if asides.may_resume(view, seat):
        return "You can take it back while a teammate plays on."
    return ""


def _pass_step(view: View, seat: int) -> Step:
    return Step(
        "Pass until the evaluation?",
        _facts(view, seat, passing_the_round=True),
        finish=(Choice("Pass the round", str(PASS_ROUND)),),
        hint=_pass_hint(view, seat),
    )


def _mark_choice(seat: int, patient: Patient) -> Choice:
    if patient.marked_by == seat:
        return Choice("Take my mark off", str(Move(MARK, patient.number, (OFF,))))
    return Choice("Mark as mine", str(Move(MARK, patient.number)))


def _patient_step(view: View, seat: int, patient: Patient) -> Step:
    menus = []
    hint = ""
    if seat in view.waiting:
        care = _care_moves(view, seat, patient, rounds.action_moves(view, seat))
        gives = list(treating.legal_gives(view, seat, patient))
        menus.append(Menu("Actions", tuple(labels.action_choice(view, move) for move in care)))
        menus.append(Menu("Give one item", tuple(labels.first_item_choice(view, move) for move in gives)))
        if gives:
            hint = "The first item takes a placement, and more can follow in the same action."
    if view.seats > 1 and asides.may_mark(view, seat):
        menus.append(Menu("Mark", (_mark_choice(seat, patient),), buttons=True))
    return Step(
        needs.full_name(view, patient),
        _bedside_facts(view, patient),
        _with_choices(*menus),
        subjects=(subjects.subject_of(view, patient),),
        hint=hint,
    )


def _tray_step(view: View, seat: int, tray: Tray) -> Step:
    patient = view.find(tray.patient)
    gives = [move for move in treating.legal_gives(view, seat, patient) if treating.treatment_of(move).key == tray.verb]
    finish = [Choice("That is all", DONE)]
    if finishing := treating.finishing_move(view, seat):
        finish.insert(0, Choice("Give the rest", str(finishing), actions_of(view)[tray.verb].effect(view, finishing)))
    return Step(
        f"Give #{patient.number} more in this action",
        _bedside_facts(view, patient),
        _with_choices(Menu("Give one more", tuple(labels.item_choice(view, move) for move in gives))),
        finish=tuple(finish),
        subjects=(subjects.subject_of(view, patient),),
    )


def _fetch_step(view: View, seat: int, move: Move) -> Step:
    patient = view.find(move.patient)
    steps = fetching.steps_of(view, seat, move)
    facts = [f"{number} · {labels.fetch_step_words(view, step)}" for number, step in enumerate(steps, 1)]
    facts.append(f"That takes {len(steps)} of your {view.medics[seat].placements} placements.")
    warnings = []
    if needs.signs_due(view, patient):
        warnings.append("An exam is still due, and may add more items.")
    for step in steps:
        if step.verb == StoreOrgan.key and len(step.words) > 1:
            warnings.append(f"The full bank discards a {step.words[1]}. To discard another, stock the stores yourself.")
    warnings += labels.warnings_for(view, *steps)
    return Step(
        f"Fetch and give: {needs.full_name(view, patient)}",
        tuple(facts),
        warnings=tuple(warnings),
        finish=(Choice("Confirm", str(move)),),
        subjects=(subjects.subject_of(view, patient),),
    )


def _puzzle_warnings(view: View, seat: int, puzzle: Puzzle) -> tuple[str, ...]:
    procedure = procedure_of(view, seat)
    if view.medics[seat].placements:
        if procedure.next_try_costs(view, puzzle):
            return ("The next try costs a placement.",)
    elif procedure.kind_of(puzzle).can_miss and not procedure.tries_a_placement(view.box):
        return ("With none to spare, a miss loses the action.",)
    return ()


def _puzzle_step(view: View, seat: int, puzzle: Puzzle, as_text: bool) -> Step:
    procedure = procedure_of(view, seat)
    kind = procedure.kind_of(puzzle)
    facts = [f"⏳ {count(view.medics[seat].placements, 'placement')} to spare."]
    alternatives = [Choice("Give up", QUIT)]
    if as_text:
        facts = kind.lines(puzzle) + facts
    else:
        alternatives.append(Choice("As text", opens=_TEXT_PATH))
    answers = kind.menus(puzzle, procedure.can_try(view, seat, puzzle))
    return Step(
        f"{procedure.title} for #{patient_of(view, seat).number}: {kind.question(puzzle)}",
        tuple(facts),
        (*answers, Menu("Or", tuple(alternatives), buttons=True, quiet=True)),
        warnings=_puzzle_warnings(view, seat, puzzle),
        subjects=() if as_text else (subjects.PUZZLE,),
        hint=procedure.rule_of(view.box, kind),
    )


def _waiting_prompt(view: View) -> str:
    return f"Waiting for {listed(map(who, view.waiting))}"


def _waiting_step(view: View, seat: int) -> Step:
    menus = []
    if view.medics[seat].passed and asides.may_resume(view, seat):
        menus.append(Menu("Pass", (Choice("Take back my pass", RESUME),), buttons=True))
    if asides.may_mark(view, seat):
        menus.append(_patients_menu(view, "Mark a patient"))
    return Step(_waiting_prompt(view), _facts(view, seat), _with_choices(*menus))


def _question_step(view: View, seat: int) -> Step:
    question = open_question(view)
    facts = (
        f"Round {view.round} is over, and the discharges are done.",
        *(summary.patient_line(view, patient) for patient in (*question.patients, *view.epidemics.values())),
        f"🎯 {progress_words(view)}",
    )
    rooms = tuple(room.subject for room in subjects.rooms(view))
    if seat != view.deciding:
        return Step(_waiting_prompt(view), (question.prompt, *facts), subjects=rooms)
    ways = tuple(Choice(way.label, str(way.move), way.effect) for way in question.ways)
    return Step(
        question.prompt,
        facts,
        (Menu("Choose for the team", ways, buttons=True),),
        subjects=rooms,
        hint="You ended the round, so you choose for the team. It takes no placement.",
    )


def _fetch_at(view: View, seat: int, path: str) -> Move | None:
    """Return the fetch that a path names, if it is still legal."""
    if path.startswith(FETCH):
        for patient in view.patients_and_epidemics():
            for move in fetching.legal_fetches(view, seat, patient):
                if str(move) == path:
                    return move
    return None


def choices(view: View, path: str) -> Step:
    seat = view.seat
    if view.over:
        return Step("The game is over", (final_words(view),), subjects=(subjects.STORES,))
    if seat is None:
        return Step(_waiting_prompt(view), (progress_words(view),), subjects=(subjects.STORES,))
    if view.deciding is not None:
        return _question_step(view, seat)
    if view.puzzle:
        return _puzzle_step(view, seat, view.puzzle, as_text=path == _TEXT_PATH)
    tray = view.medics[seat].tray
    if tray and view.is_present(tray.patient):
        return _tray_step(view, seat, tray)
    for patient in view.patients_and_epidemics():
        if path == f"#{patient.number}":
            return _patient_step(view, seat, patient)
    if seat not in view.waiting:
        return _waiting_step(view, seat)
    if fetch := _fetch_at(view, seat, path):
        return _fetch_step(view, seat, fetch)
    if path == _PASS_PATH:
        return _pass_step(view, seat)
    return _minute_step(view, seat)
