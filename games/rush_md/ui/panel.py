"""The panel's steps."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.rush_md.hooks import actions_of, in_play
from games.rush_md.items import name_of
from games.rush_md.moves import DONE, FETCH, MARK, QUIT, RESUME, Move
from games.rush_md.puzzles.kinds import KINDS
from games.rush_md.rules import fetching, needs, placing, research, rounds, treating
from games.rush_md.rules.admission import Admit
from games.rush_md.rules.procedures import patient_of, procedure_of
from games.rush_md.rules.scoring import progress_words
from games.rush_md.rules.stores import Stocking
from games.rush_md.state import Patient, Puzzle, View
from games.rush_md.ui import summary

_PASSES = (Choice("Pass", str(rounds.PASSES[0])), Choice("Pass the round…", opens="pass"))
_MOST_LINES = 16


def _menus(**menus: Iterable[Choice]) -> tuple[Menu, ...]:
    return tuple(menu for title, choices in menus.items() if (menu := Menu(title, tuple(choices))).choices)


def _staff(view: View, move: Move) -> str:
    return "doctor" if placing.by_doctor(view, actions_of(view)[move.verb], move) else "nurse"


def _cautions(view: View, move: Move) -> list[str]:
    patient = view.patients.get(move.patient)
    later = [one.caution(view, patient, move.verb) for one in in_play(view) if patient]
    now = [f"Costs {-toll.points} MP: {toll.subject} {toll.words}" for toll in placing.tolls(view, move)]
    return [*now, *filter(None, later)]


def _choice(view: View, move: Move) -> Choice:
    if move.verb == FETCH:
        label = f"#{move.patient} Fetch and give{', by doctor' * move.doctor} · {move.words[0]} placements"
        return Choice(label, detail=view.card(view.find(move.patient)).name, opens=str(move))
    action = actions_of(view)[move.verb]
    label = f"#{move.patient} " * bool(move.patient) + f"{action.label(view, move)} · {_staff(view, move)}"
    cautions = [f"⚠️ {one}" for one in _cautions(view, move)]
    return Choice(label, str(move), ". ".join(filter(None, (*cautions, action.effect(view, move)))))


def _fewest(moves: list[Move]) -> list[Move]:
    """Without the doctor's way of doing what a nurse can."""
    return [move for move in moves if not (move.doctor and replace(move, doctor=False) in moves)]


def _care(view: View, seat: int, patient: Patient, placings: list[Move]) -> list[Move]:
    return [*(move for move in placings if move.patient == patient.number), *fetching.fetches(view, seat, patient)]


def _stocking(view: View, placings: list[Move]) -> list[Choice]:
    """What patients lack most comes first."""
    demand, found = fetching.demand(view), []
    for move in placings:
        if isinstance(action := actions_of(view)[move.verb], Stocking):
            item = action.item(move)
            detail = f"In stock {view.stores[item]}, needed {demand[item]}"
            found.append((min(0, view.stores[item] - demand[item]), replace(_choice(view, move), detail=detail)))
    return [choice for _, choice in sorted(found, key=lambda pair: pair[0])]


def _facts(view: View, seat: int, ending: bool = False) -> tuple[str, ...]:
    patients, first = summary.by_urgency(view), view.medics[seat].cut_short_by
    ready = [one for one in view.patients.values() if needs.is_ready(view, one) and not summary.outlook(view, one).cost]
    lines = [summary.patient_line(view, one) for one in patients if one not in ready]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"And {len(lines) - _MOST_LINES} more, on the Board."]
    risk = sum(summary.outlook(view, one).cost for one in view.patients.values())
    ending = ending or view.minute == view.minutes
    fatal = ", which loses the game" * (risk >= view.points and ending)
    return (
        *([] if first is None else [f"{who(first)} was first to the last placement that was open to you."]),
        *[f"If the round ended now, −{risk} of your {view.points} MP{fatal}:"] * bool(risk),
        *lines,
        *[f"✅ Ready: {listed(f'#{one.number}' for one in ready)}"] * bool(ready),
        *["Nobody is in the hospital. Admit some patients."] * (not patients),
        f"⏳ You: {summary.left_line(view, seat)}. Nurses ×{summary.nurses_left(view)}. {summary.slot_lines(view)[0]}.",
        f"📦 {summary.stock_line(view)}",
        f"🎯 {progress_words(view)}",
        *([f"🔬 {research.task_words(view)}"] if view.research else []),
    )


def _browsing(view: View) -> list[Choice]:
    return [Choice(needs.called(view, one), opens=f"#{one.number}") for one in summary.by_urgency(view)]


def _minute(view: View, seat: int) -> Step:
    placings, patients = list(rounds.placings(view, seat)), summary.by_urgency(view)
    care = [move for one in patients for move in _fewest(_care(view, seat, one, placings))]
    menus = {
        "Care for a patient": [_choice(view, move) for move in care],
        "Admit patients · nurse": [
            replace(_choice(view, move), label=Admit().label(view, move)) for move in placings if move.verb == Admit.key
        ],
        "Stock the stores": _stocking(view, placings),
        "Open one patient": _browsing(view),
    }
    return Step(
        f"Your minute: {count(view.medics[seat].placements, 'placement')} left",
        _facts(view, seat),
        (*_menus(**menus), Menu("Pass", _PASSES, buttons=True, quiet=True)),
    )


def _single(view: View, move: Move) -> Choice:
    (action, (item,)), patient = treating.giving_of(move), view.find(move.patient)
    due = action.due(view, patient).count(item)
    label = name_of(item).capitalize().replace("Iv", "IV") + " in surgery" * (action is not treating.TREAT)
    return Choice(
        label + " · doctor" * move.doctor, str(move), f"{due} due" if due else "⚠️ Overtreatment, as it stands"
    )


def _patient(view: View, seat: int, patient: Patient) -> Step:
    acting, mine = seat in view.waiting, patient.marked_by == seat
    care = _care(view, seat, patient, list(rounds.placings(view, seat))) if acting else []
    singles = list(treating.gives(view, seat, patient)) if acting else []
    mark = Choice("Take my mark off" if mine else "Mark as mine", str(Move(MARK, patient.number)))
    return Step(
        needs.called(view, patient),
        (summary.patient_line(view, patient), f"📦 {summary.stock_line(view)}"),
        (
            *_menus(
                **{
                    "Actions": [_choice(view, one) for one in care],
                    "Give one item": [_single(view, one) for one in singles],
                }
            ),
            *[Menu("Mark", (mark,), buttons=True)] * (view.seats > 1),
        ),
        subjects=(summary.subject_of(view, patient),),
        hint="The first item takes a placement, and more can follow in the same action." * bool(singles),
    )


def _tray(view: View, seat: int, patient: Patient, verb: str) -> Step:
    more = [move for move in treating.gives(view, seat, patient) if treating.giving_of(move)[0].key == verb]
    return Step(
        f"Give #{patient.number} more in this action",
        (summary.patient_line(view, patient), f"📦 {summary.stock_line(view)}"),
        _menus(**{"Give one more": [_single(view, move) for move in more]}),
        finish=(Choice("That is all", DONE),),
        subjects=(summary.subject_of(view, patient),),
    )


def _proposal(view: View, seat: int, move: Move) -> Step:
    patient, steps, actions = view.find(move.patient), fetching.steps_of(view, seat, move), actions_of(view)
    lines = [
        f"{number} · {_staff(view, step).title()}: "
        + (
            actions[step.verb].effect(view, step).lower()
            if step.patient
            else f"stores {actions[step.verb].label(view, step)}"
        )
        + " in surgery" * (step.verb in (treating.ADD_ORGANS.key, treating.ADMINISTER.key))
        for number, step in enumerate(steps, 1)
    ]
    exams = ["An exam is still due, and may add more items."] * bool(needs.signs_due(view, patient))
    return Step(
        f"Fetch and give: {needs.called(view, patient)}",
        (
            *(line.replace(" iv", " IV") for line in lines),
            f"That takes {len(steps)} of your {view.medics[seat].placements} placements.",
        ),
        warnings=(*exams, *(one for step in steps for one in _cautions(view, step))),
        finish=(Choice("Confirm", str(move)),),
        subjects=(summary.subject_of(view, patient),),
    )


def _puzzle(view: View, seat: int, puzzle: Puzzle, in_words: bool) -> Step:
    procedure, kind, medic = procedure_of(view, seat), KINDS[puzzle.kind], view.medics[seat]
    costs = procedure.next_try_costs(view, puzzle) and medic.placements
    last = not (medic.placements or procedure.tries_a_placement(view)) and kind.can_miss
    ways = (Choice("Give up", QUIT), *[Choice("As text", opens="text")] * (not in_words))
    return Step(
        f"{procedure.title} for #{patient_of(view, seat).number}: {kind.question(puzzle)}",
        (*(kind.lines(puzzle) if in_words else ()), f"⏳ {count(medic.placements, 'placement')} to spare."),
        (*kind.menus(puzzle, procedure.can_try(view, seat, puzzle)), Menu("Or", ways, buttons=True, quiet=True)),
        ("The next try costs a placement.",) * bool(costs) + ("With none to spare, a miss loses the action.",) * last,
        subjects=() if in_words else (summary.PUZZLE,),
        hint=kind.rule,
    )


def _watching(view: View) -> Step:
    prompt, seat = summary.waiting_words(view.waiting), view.seat
    if seat is None or view.over:
        return Step(prompt, (progress_words(view),), subjects=(summary.STORES,))
    back = Menu("Pass", (Choice("Take back my pass", RESUME),), buttons=True)
    return Step(
        prompt,
        _facts(view, seat),
        (*[back] * bool(view.medics[seat].passed), *_menus(**{"Mark a patient": _browsing(view)})),
    )


def choices(view: View, path: str) -> Step:
    if (seat := view.seat) is None or view.over:
        return _watching(view)
    if view.puzzle:
        return _puzzle(view, seat, view.puzzle, in_words=path == "text")
    everyone = view.patients | view.epidemics
    if (tray := view.medics[seat].tray) and tray.patient in everyone:
        return _tray(view, seat, everyone[tray.patient], tray.verb)
    for patient in everyone.values():
        if path == f"#{patient.number}":
            return _patient(view, seat, patient)
        for move in fetching.fetches(view, seat, patient) if path.startswith(FETCH) and seat in view.waiting else ():
            if str(move) == path:
                return _proposal(view, seat, move)
    if seat not in view.waiting:
        return _watching(view)
    if path == "pass":
        finish = (Choice("Pass the round", str(rounds.PASSES[1])),)
        return Step(
            "Pass until the evaluation?",
            _facts(view, seat, ending=True),
            finish=finish,
            hint="You can take it back while a teammate plays on.",
        )
    return _minute(view, seat)
