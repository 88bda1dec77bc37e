"""The panel's steps."""

from engine import Choice, Menu, Step, who
from engine.options import daily_target
from engine.wording import count, listed
from games.rush_md.goals import attempt_at
from games.rush_md.lineup import actions_of
from games.rush_md.moves import DONE, MARK, OFF, PASS_ROUND, QUIT, RESUME, ROUND, Move
from games.rush_md.players.care import procedure_moves
from games.rush_md.puzzles.kinds import PuzzleKind
from games.rush_md.rules import asides, fetching, needs, placing, research, rounds, treating
from games.rush_md.rules.evaluation import open_question
from games.rush_md.rules.forecast import Fate, Outlooks, outlooks_of
from games.rush_md.rules.procedures import patient_of, procedure_of
from games.rush_md.state import Patient, Puzzle, Tray, View
from games.rush_md.ui import consequences, labels, menus, paths, subjects, summary
from games.rush_md.ui.menus import with_choices
from games.rush_md.ui.next_steps import leading_menu, next_step, next_steps

_NONE_TO_SPARE = "With no placement left, a miss loses the action."

# What the picture does not say


def _forecast_lines(view: View, outlooks: Outlooks, round_is_ending: bool) -> list[str]:
    risk = consequences.risk(view, outlooks)
    figures = []
    if reward := consequences.reward(view, outlooks):
        figures.append(f"+{reward} Reputation")
    if risk:
        figures.append(f"−{risk} MP")
    if not figures:
        return []
    line = f"If evaluated now: {', '.join(figures)}"
    if round_is_ending and risk >= view.points:
        line += ", which loses the game"
    dying = [f"#{number}" for number in view.patients if outlooks[number].fate is Fate.DIES]
    if dying:
        line += f". 💀 {listed(dying)} would die"
    return [f"{line}."]


def _start_of_round(view: View, seat: int) -> list[str]:
    """Sum up the evaluation, until the player's first action of the next round. A daily's player has seen none."""
    has_acted = view.medics[seat].placements < view.box.numbers.placements.value
    if view.minute > 1 or has_acted:
        return []
    if daily_target(view.options) is not None:
        return ["Mistakes cost Medical Points (MP)."]
    if not view.report:
        return []
    went_home = sum(1 for verdict in view.report if verdict.rule == "discharge")
    line = f"Evaluation: {went_home} went home"
    losses = [verdict for verdict in view.report if verdict.points < 0]
    if len(losses) == 1:
        line += f"; {losses[0].subject} {losses[0].words}, −{-losses[0].points} MP"
    elif losses:
        line += f"; {len(losses)} mistakes, −{-sum(verdict.points for verdict in losses)} MP"
    return [f"{line}."]


def _new_epidemic(view: View) -> list[str]:
    """Give the cause of the latest epidemic, while the patient who brought it is news. The picture shows them all."""
    epidemic = view.epidemics.get(view.numbered)
    if epidemic is None:
        return []
    for number in reversed(view.news):
        patient = view.patients.get(number)
        if patient and patient.ward == epidemic.bed and any(card.contagious for card in needs.cards_of(view, patient)):
            return [f"☣ #{number} is Contagious: ward {epidemic.bed} has an epidemic."]
    return []


def _facts(view: View, seat: int, outlooks: Outlooks, passing_the_round: bool = False) -> list[str]:
    facts = []
    if attempt := attempt_at(view):
        facts.append(attempt.line)
    teammate = view.medics[seat].cut_short_by
    if teammate is not None:
        facts.append(f"{who(teammate)} was first to the last placement that was open to you.")
    facts += _forecast_lines(view, outlooks, round_is_ending=passing_the_round or view.minute == view.minutes)
    facts += _new_epidemic(view)
    if view.research:
        facts.append(f"🔬 {research.short_task_words(view)}")
    return facts


def _staff_lines(view: View, seat: int) -> list[str]:
    """Say who is spent, since their actions are then missing from the menus."""
    lines = []
    if not view.medics[seat].doctor:
        lines.append("Your doctor is spent.")
    if not summary.nurses_left(view):
        lines.append("The nurses are spent.")
    return lines


# Steps


def _minute_prompt(view: View, seat: int) -> str:
    return f"Choose an action · {count(view.medics[seat].placements, 'placement')} left"


def _minute_step(view: View, seat: int) -> Step:
    action_moves = rounds.moves_on_no_patient(view, seat)
    outlooks = outlooks_of(view)
    steps = next_steps(view, seat, outlooks)
    leading = leading_menu(view, seat, steps)
    facts = _start_of_round(view, seat) + _facts(view, seat, outlooks) + _staff_lines(view, seat)
    if not view.patients and not view.report:
        facts.append("Admit patients, and cure them this round.")
    return Step(
        _minute_prompt(view, seat),
        tuple(facts),
        with_choices(
            leading if leading.choices else menus.dying_patient_menu(view, outlooks),
            menus.patients_menu(view, outlooks, "Which patient?"),
            menus.next_steps_menu(view, seat, steps.values(), leading),
            menus.admission_menu(view, action_moves),
            menus.stocking_menu(view, action_moves),
            menus.pass_menu(view, seat, outlooks, work_is_left=bool(steps)),
        ),
        subjects=(subjects.overview(view),),
        marks=subjects.alone(subjects.overview(view)),
    )


def _stock_step(view: View, seat: int) -> Step:
    menu = menus.full_stocking_menu(view, rounds.moves_on_no_patient(view, seat))
    return Step("What will you stock?", menus=with_choices(menu), subjects=(subjects.STORES,))


def _more_patients_step(view: View, start: int) -> Step:
    menu = menus.patients_menu(view, outlooks_of(view), "Which patient?", start)
    return Step("Which patient?", menus=(menu,), subjects=(subjects.overview(view),))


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
    outlooks = outlooks_of(view)
    steps = next_steps(view, seat, outlooks)
    return Step(
        "Pass until the evaluation?",
        tuple(_facts(view, seat, outlooks, passing_the_round=True)),
        with_choices(leading_menu(view, seat, steps)),
        warnings=("You can still help a patient.",) if steps else (),
        finish=(Choice("Pass the round", str(PASS_ROUND)),),
        subjects=(subjects.overview(view),),
        marks=subjects.alone(subjects.overview(view)),
        hint=_pass_hint(view, seat),
    )


def _mark_choice(seat: int, patient: Patient) -> Choice:
    if patient.marked_by == seat:
        return Choice("Take my mark off", str(Move(MARK, patient.number, (OFF,))))
    return Choice("Mark as mine", str(Move(MARK, patient.number)))


def _care_menus(view: View, seat: int, patient: Patient) -> tuple[Menu, ...]:
    step = next_step(view, seat, patient)
    leading = leading_menu(view, seat, {patient.number: step} if step else {})
    moves = [move for move in rounds.action_moves(view, seat) if move.patient == patient.number]
    actions = [labels.action_choice(view, seat, move) for move in moves]
    for fetch in fetching.legal_fetches(view, seat, patient):
        actions.append(labels.fetch_choice(view, seat, fetch, preview=True))
    gives = tuple(labels.first_item_choice(view, move) for move in treating.legal_gives(view, seat, patient))
    return with_choices(leading, Menu("Actions", tuple(actions)), Menu("Give one item", gives))


def _obstacle(view: View, seat: int, patient: Patient) -> str:
    """Return why the patient's next step cannot be taken now, if it cannot."""
    moves = procedure_moves(view, patient) or fetching.steps_for(view, patient)
    if not moves or next_step(view, seat, patient):
        return ""
    return placing.why_not(view, seat, moves[0])


def _patient_step(view: View, seat: int, patient: Patient) -> Step:
    prompt = needs.full_name(view, patient)
    facts = [summary.patient_line(view, patient)]
    offers: list[Menu] = []
    if seat in view.waiting:
        prompt = f"What will you do for #{patient.number}?"
        facts.append(f"⏳ {summary.medic_line(view, seat)}, nurses ×{summary.nurses_left(view)}")
        if obstacle := _obstacle(view, seat, patient):
            facts.append(f"{obstacle}.")
        offers += _care_menus(view, seat, patient)
    if view.seats > 1 and asides.may_mark(view, seat):
        offers.append(Menu("Mark", (_mark_choice(seat, patient),), buttons=True, quiet=True))
    return Step(prompt, tuple(facts), tuple(offers), subjects=(subjects.PATIENT,), marks=subjects.marks_for(patient))


def _tray_step(view: View, seat: int, tray: Tray) -> Step:
    patient = view.find(tray.patient)
    gives = [move for move in treating.legal_gives(view, seat, patient) if treating.treatment_of(move).key == tray.verb]
    finish = [Choice("That is all", DONE)]
    if finishing := treating.finishing_move(view, seat):
        finish.insert(0, Choice("Give the rest", str(finishing), actions_of(view)[tray.verb].effect(view, finishing)))
    return Step(
        f"Give #{patient.number} more in this action",
        (summary.patient_line(view, patient),),
        with_choices(Menu("Give one more", tuple(labels.item_choice(view, move) for move in gives))),
        finish=tuple(finish),
        subjects=(subjects.PATIENT,),
        marks=subjects.marks_for(patient),
    )


def _fetch_step(view: View, seat: int, move: Move) -> Step:
    patient = view.find(move.patient)
    steps = fetching.steps_of(view, seat, move)
    facts = [f"{number} · {labels.fetch_step_words(view, step)}" for number, step in enumerate(steps, 1)]
    facts.append(f"That takes {len(steps)} of your {view.medics[seat].placements} placements.")
    if consequences.cures(view, patient, steps):
        facts.append(f"{consequences.treatment_outcome(view, patient, steps)}.")
    return Step(
        f"Fetch and give: {needs.full_name(view, patient)}",
        tuple(facts),
        warnings=tuple(consequences.fetch_warnings(view, seat, move)),
        finish=(Choice("Confirm", str(move)),),
        subjects=(subjects.PATIENT,),
        marks=subjects.marks_for(patient),
    )


def _puzzle_warnings(view: View, seat: int, puzzle: Puzzle) -> tuple[str, ...]:
    procedure = procedure_of(view, seat)
    if view.medics[seat].placements:
        if procedure.next_try_costs(view, puzzle):
            return ("The next try costs a placement.",)
    elif procedure.kind_of(puzzle).can_miss and not procedure.tries_a_placement(view.box):
        return (_NONE_TO_SPARE,)
    return ()


def _puzzle_step(view: View, seat: int, puzzle: Puzzle, as_text: bool) -> Step:
    procedure = procedure_of(view, seat)
    kind = procedure.kind_of(puzzle)
    warnings = _puzzle_warnings(view, seat, puzzle)
    spare = view.medics[seat].placements
    facts = [f"⏳ {count(spare, 'placement')} left." if spare else "⏳ This is your last placement."]
    stakes = procedure.stakes_of(view.box, kind)
    if _NONE_TO_SPARE in warnings:
        facts = []
        stakes = stakes.removesuffix(PuzzleKind.stakes).strip()
    alternatives = [Choice("Give up", QUIT)]
    if as_text:
        facts = kind.lines(puzzle) + facts
    else:
        alternatives.insert(0, Choice("As text", opens=paths.TEXT))
    answers = kind.menus(puzzle, procedure.can_try(view, seat, puzzle))
    # Give up goes in a menu where it would otherwise be the first button.
    as_buttons = not as_text or any(menu.buttons for menu in answers)
    return Step(
        f"{procedure.title} for #{patient_of(view, seat).number}: {kind.question(puzzle)}",
        tuple(facts),
        (*answers, Menu("Or", tuple(alternatives), buttons=as_buttons, quiet=True)),
        warnings=warnings,
        subjects=(subjects.PUZZLE,),
        hint=stakes,
        marks=subjects.alone(subjects.PUZZLE),
    )


def _waiting_prompt(view: View) -> str:
    return f"Waiting for {listed(map(who, view.waiting))}"


def _waiting_step(view: View, seat: int) -> Step:
    outlooks = outlooks_of(view)
    offers = []
    if view.medics[seat].passed and asides.may_resume(view, seat):
        offers.append(Menu("Pass", (Choice("Take back my pass", RESUME),), buttons=True))
    if asides.may_mark(view, seat):
        offers.append(menus.patients_menu(view, outlooks, "Mark a patient"))
    facts = tuple(_facts(view, seat, outlooks))
    return Step(_waiting_prompt(view), facts, with_choices(*offers), subjects=(subjects.overview(view),))


def _question_step(view: View, seat: int) -> Step:
    question = open_question(view)
    if seat != view.deciding:
        return Step(_waiting_prompt(view), (question.prompt,), subjects=(subjects.HOSPITAL,))
    ways = tuple(Choice(way.label, str(way.move), way.effect) for way in question.ways)
    facts = ("The round is over, and you choose for the team.",)
    return Step(question.prompt, facts, (Menu("Choose for the team", ways),), subjects=(subjects.HOSPITAL,))


def prompt(view: View) -> str:
    seat = view.seat
    if seat is None or seat not in view.waiting or view.deciding is not None or view.puzzle or view.medics[seat].tray:
        return choices(view, "").prompt
    return _minute_prompt(view, seat)


def choices(view: View, path: str) -> Step:
    seat = view.seat
    if view.over:
        step = Step("The game is over", subjects=(subjects.overview(view),))
        attempt = attempt_at(view)
        return attempt.in_step(step) if attempt else step
    if seat is None:
        return Step(_waiting_prompt(view), subjects=(subjects.HOSPITAL,))
    if view.deciding is not None:
        return _question_step(view, seat)
    if view.puzzle:
        return _puzzle_step(view, seat, view.puzzle, as_text=path == paths.TEXT)
    tray = view.medics[seat].tray
    if tray and view.is_present(tray.patient):
        return _tray_step(view, seat, tray)
    if patient := paths.patient_at(view, path):
        return _patient_step(view, seat, patient)
    for start in menus.later_starts(view):
        if path == paths.patients_from(start):
            return _more_patients_step(view, start)
    if seat not in view.waiting:
        return _waiting_step(view, seat)
    if fetch := paths.fetch_at(view, seat, path):
        return _fetch_step(view, seat, fetch)
    if path == paths.PASS:
        return _pass_step(view, seat)
    if path == paths.STOCK:
        return _stock_step(view, seat)
    return _minute_step(view, seat)
