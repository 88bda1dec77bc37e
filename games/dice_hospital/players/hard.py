"""The hard player: it judges each pick by the activation that would follow, and plans that activation whole."""

from msgspec.structs import replace

from engine import Decision
from engine.wording import count
from games.dice_hospital.moves import Admit, Ambulance, Done, Evict, Move, Place, Take
from games.dice_hospital.patients import Patients, in_order, sickest_first, without
from games.dice_hospital.players import advice, notes, reasons
from games.dice_hospital.players.endings import best_ending
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.search import Line, Search
from games.dice_hospital.players.strength import added_capacity, capacity
from games.dice_hospital.rules import intake
from games.dice_hospital.rules.improvement import without_card
from games.dice_hospital.state import Hospital, Phase, View

# These widths are the budget: a search keeps this many half-done shifts at each step.
_INTAKE_WIDTH = 6
_IMPROVEMENT_WIDTH = 8
_ACTIVATION_WIDTH = 60

_LATER_STEP_WORTH = 0.85
"""A step of capacity is worth this many points in each later round."""
_FIRST_PICK_STEP_WORTH = 0.5
"""A step between the first and the last pick of the offer is worth less, because a rival may want another card."""
_ROUNDS_ALREADY_FORECAST = 0.7
"""The evaluator's own forecast covers this much of the next round."""


def _with_newcomers(view: View, hospital: Hospital, patients: Patients = ()) -> Hospital:
    """Return the hospital with its newcomers in beds. If beds are short, the sickest give theirs up."""
    short = intake.beds_short(view, hospital, len(patients))
    staying = sickest_first(hospital.beds)[short:]
    return replace(hospital, beds=in_order(staying + hospital.arriving + patients), arriving=())


def _chance_of_blood(view: View, number: int) -> float:
    """Return the chance that this ambulance is the lowest taken, if each rival still to pick does so at random."""
    if any(0 < hospital.ambulance < number for hospital in view.hospitals):
        return 0
    left = [other for other in intake.open_ambulances(view, view.queue[-1]) if other != number]
    higher = [other for other in left if other > number]
    chance = 1.0
    for taken in range(len(view.queue) - 1):
        chance *= max(0, len(higher) - taken) / (len(left) - taken)
    return chance


def _first_pick_worth(view: View, hospital: Hospital) -> float:
    """Return what it is worth to pick first from the offer, and not last."""
    if not view.offer:
        return 0
    steps = sorted((added_capacity(view.box, hospital.improvements, card) for card in view.offer), reverse=True)
    picked = steps[: view.seats]
    return _FIRST_PICK_STEP_WORTH * (picked[0] - picked[-1]) * (view.rounds_left + 1)


def _best_card(view: View, hospital: Hospital) -> str:
    return max(view.offer, key=lambda card: added_capacity(view.box, hospital.improvements, card))


def _with_best_card(view: View, hospital: Hospital) -> Hospital:
    if not view.offer:
        return hospital
    return after_taking(hospital, Take(_best_card(view, hospital)))


def after_intake(view: View, seat: int, move: Move) -> tuple[Hospital, float]:
    """Return the hospital after an intake move, with any blood bag that is certain, and the chance of that bag."""
    hospital = view.hospitals[seat]
    patients: Patients = ()
    chance_of_blood = 0.0
    match move:
        case Admit(patients):
            chance_of_blood = 1 if intake.earns_solo_blood(view, patients) else 0
        case Ambulance(number):
            patients = view.ambulances[number - 1]
            chance_of_blood = _chance_of_blood(view, number)
        case Evict(patient):
            hospital = replace(hospital, beds=without(hospital.beds, [patient]))
    if chance_of_blood == 1:
        hospital = replace(hospital, blood_bags=hospital.blood_bags + 1)
    return _with_newcomers(view, hospital, patients), chance_of_blood


def lowest_ambulance_worth(view: View, seat: int, chance_of_blood: float, evaluator: Evaluator) -> float:
    """A blood bag that is certain is in the hospital already. One that is not counts here, by its chance."""
    worth = _first_pick_worth(view, view.hospitals[seat])
    if chance_of_blood < 1:
        worth += evaluator.blood_bag_worth
    return chance_of_blood * worth


def _intake_lines(view: View, seat: int, search: Search) -> dict[Move, Line]:
    """Find the best activation after each intake move, supposing that the hospital gets the card it wants most."""
    lines: dict[Move, Line] = {}
    for move in intake.moves(view, seat):
        hospital, chance_of_blood = after_intake(view, seat, move)
        line = search.best_line(_with_best_card(view, hospital), _INTAKE_WIDTH)
        worth = line.worth + lowest_ambulance_worth(view, seat, chance_of_blood, search.evaluator)
        lines[move] = replace(line, worth=worth)
    return lines


def after_taking(hospital: Hospital, move: Take) -> Hospital:
    improvements = (*hospital.improvements, move.card)
    if not move.give:
        return replace(hospital, improvements=improvements)
    return replace(hospital, improvements=without_card(improvements, move.give), blood_bags=hospital.blood_bags + 1)


def later_rounds_worth(view: View, hospital: Hospital) -> float:
    rounds = max(0, view.rounds_left - _ROUNDS_ALREADY_FORECAST)
    return _LATER_STEP_WORTH * capacity(view.box, hospital.improvements) * rounds


def _line_after_taking(view: View, hospital: Hospital, move: Take, search: Search) -> Line:
    improved = after_taking(hospital, move)
    line = search.best_line(improved, _IMPROVEMENT_WIDTH)
    return replace(line, worth=line.worth + later_rounds_worth(view, improved))


def _trades_to_try(view: View, hospital: Hospital, card: str, line: Line) -> list[Take]:
    """Two trades repay a search: giving up the weakest card, and the weakest that stands idle in this line."""
    trades = [Take(card, given_up) for given_up in dict.fromkeys((*hospital.improvements, card))]
    trades.sort(key=lambda trade: later_rounds_worth(view, after_taking(hospital, trade)), reverse=True)
    used = set()
    for move in line.moves:
        if isinstance(move, Place):
            used |= {move.worker, move.department}
    idle_trades = [trade for trade in trades if trade.give not in used]
    return list(dict.fromkeys(trades[:1] + idle_trades[:1]))


def _improvement_lines(view: View, seat: int, search: Search) -> dict[Move, Line]:
    """Find the best activation with each card on offer, and then try trades with the best card."""
    hospital = view.hospitals[seat]
    lines: dict[Move, Line] = {}
    for card in dict.fromkeys(view.offer):
        lines[Take(card)] = _line_after_taking(view, hospital, Take(card), search)
    best = max(view.offer, key=lambda card: lines[Take(card)].worth)
    for trade in _trades_to_try(view, hospital, best, lines[Take(best)]):
        lines[trade] = _line_after_taking(view, hospital, trade, search)
    return lines


def _explain(view: View, seat: int, move: Move, discharged: int) -> str:
    whom = count(discharged, "patient") if discharged else "nobody"
    effect = f"{reasons.describe(view, seat, move)}, in a plan that discharges {whom} this round"
    if view.phase is Phase.INTAKE and view.offer and discharged:
        effect += f" if you get {view.box.name(_best_card(view, view.hospitals[seat]))}"
    return f"{effect}. {advice.rule_of_thumb(view, seat, move)}"


def _pick_best(view: View, seat: int, lines: dict[Move, Line]) -> Decision:
    best = max(lines, key=lambda move: lines[move].worth)
    return Decision(str(best), _explain(view, seat, best, lines[best].discharged))


def _activate(view: View, seat: int, seed: int, saved_notes: str) -> Decision:
    """Follow the notes if they cover this position, and otherwise search afresh."""
    planned = notes.read(saved_notes)
    move = notes.next_move(view, seat, planned)
    if move is None:
        line = Search(Evaluator(view, seat)).best_line(view.hospitals[seat], _ACTIVATION_WIDTH)
        planned = notes.write(view, seat, seed, line)
        move = line.moves[0] if line.moves else best_ending(view, seat)
    if isinstance(move, Done):
        return Decision(str(move), f"{reasons.describe(view, seat, move)}. {advice.rule_of_thumb(view, seat, move)}")
    return Decision(str(move), _explain(view, seat, move, planned.discharged), str(planned))


def decide(view: View, seat: int, seed: int, saved_notes: str) -> Decision:
    if view.phase is Phase.ACTIVATION:
        return _activate(view, seat, seed, saved_notes)
    search = Search(Evaluator(view, seat))
    if view.phase is Phase.INTAKE:
        return _pick_best(view, seat, _intake_lines(view, seat, search))
    return _pick_best(view, seat, _improvement_lines(view, seat, search))
