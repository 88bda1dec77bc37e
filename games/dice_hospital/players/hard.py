"""The hard player: it judges each pick by the activation that would follow, and plans that activation whole."""

from msgspec.structs import replace

from engine import Decision
from engine.wording import count
from games.dice_hospital.moves import Admit, Ambulance, Done, Evict, Move, Place, Take
from games.dice_hospital.patients import Patients, in_order, sickest_first, without
from games.dice_hospital.players import notes, reasons
from games.dice_hospital.players.evaluation import Appraisal, best_ending
from games.dice_hospital.players.search import Line, Search
from games.dice_hospital.players.strength import capacity, gain
from games.dice_hospital.rules import intake
from games.dice_hospital.state import Hospital, Phase, View

# The budget: how many half-done shifts a search keeps at each step.
_INTAKE_WIDTH = 6
_IMPROVEMENT_WIDTH = 8
_ACTIVATION_WIDTH = 60

_LATER_STEP = 0.85
"""Points for a step of capacity in one later round."""
_FIRST_PICK = 0.5
"""The same, for the gap between the first and the last pick of the offer: a rival may want another card."""


def _bedded(view: View, hospital: Hospital, patients: Patients = ()) -> Hospital:
    """With the newcomers in, and the sickest giving up beds if need be."""
    staying = sickest_first(hospital.beds)[intake.beds_short(view, hospital, len(patients)) :]
    return replace(hospital, beds=in_order(staying + hospital.arriving + patients), arriving=())


def _chance_of_blood(view: View, seat: int, number: int) -> float:
    """Each rival still to pick is as likely to take any ambulance left."""
    if any(0 < hospital.ambulance < number for hospital in view.hospitals):
        return 0
    left = [other for other in intake.open_ambulances(view, view.queue[-1]) if other != number]
    higher, chance = sum(other > number for other in left), 1.0
    for taken in range(len(view.queue) - 1):
        chance *= max(0, higher - taken) / (len(left) - taken)
    return chance


def _intake(view: View, seat: int, search: Search) -> tuple[Move, Line]:
    hospital, box = view.hospitals[seat], view.box
    cards = sorted(view.offer, key=lambda card: gain(box, hospital.improvements, card), reverse=True)
    hospital = replace(hospital, improvements=(*hospital.improvements, *cards[:1]))
    gains = [gain(box, view.hospitals[seat].improvements, card) for card in cards[: view.seats]]
    first_pick = _FIRST_PICK * (gains[0] - gains[-1]) * (search.appraisal.left + 1) if gains else 0

    def after(patients: Patients, blood: float) -> Line:
        bags = int(blood)
        line = search.best_line(
            _bedded(view, replace(hospital, blood_bags=hospital.blood_bags + bags), patients), _INTAKE_WIDTH
        )
        return line._replace(worth=line.worth + (blood - bags) * search.appraisal.blood_bag + blood * first_pick)

    lines: dict[Move, Line] = {}
    for move in intake.moves(view, seat):
        match move:
            case Admit(patients):
                lines[move] = after(patients, intake.earns_solo_blood(view, patients))
            case Ambulance(number):
                lines[move] = after(view.ambulances[number - 1], _chance_of_blood(view, seat, number))
            case Evict(patient):
                fewer = replace(hospital, beds=without(hospital.beds, [patient]))
                lines[move] = search.best_line(_bedded(view, fewer), _INTAKE_WIDTH)
    return max(lines.items(), key=lambda pair: pair[1].worth)


def _improve(view: View, seat: int, search: Search) -> tuple[Move, Line]:
    hospital = view.hospitals[seat]

    def kept(move: Take) -> tuple[str, ...]:
        cards = [*hospital.improvements, move.card]
        if move.give:
            cards.remove(move.give)
        return tuple(cards)

    def later(move: Take) -> float:
        """The appraisal already looks one round ahead."""
        return _LATER_STEP * capacity(view.box, kept(move)) * max(0, search.appraisal.left - 0.7)

    def after(move: Take) -> Line:
        improved = replace(hospital, improvements=kept(move), blood_bags=hospital.blood_bags + bool(move.give))
        line = search.best_line(improved, _IMPROVEMENT_WIDTH)
        return line._replace(worth=line.worth + later(move))

    lines = {Take(card): after(Take(card)) for card in dict.fromkeys(view.offer)}
    best = max(lines, key=lambda move: lines[move].worth)
    # Worth a search: giving up the new card, the weakest one, and the weakest that would stand idle this round.
    used = {key for move in lines[best].moves if isinstance(move, Place) for key in (move.worker, move.department)}
    trades = sorted((Take(best.card, give) for give in dict.fromkeys(kept(best))), key=later, reverse=True)
    idle = [trade for trade in trades if trade.give not in used]
    lines |= {trade: after(trade) for trade in dict.fromkeys(trades[:1] + idle[:1])}
    return max(lines.items(), key=lambda pair: pair[1].worth)


def _explain(view: View, seat: int, move: Move, discharged: int) -> str:
    whom = count(discharged, "patient") if discharged else "nobody"
    return f"{reasons.what(view, seat, move)}, in a plan that discharges {whom} this round."


def _activate(view: View, seat: int, seed: int, text: str) -> Decision:
    plan = notes.read(text)
    if not (move := notes.next_move(view, seat, plan)):
        line = Search(Appraisal(view, seat)).best_line(view.hospitals[seat], _ACTIVATION_WIDTH)
        move, plan = line.moves[0] if line.moves else best_ending(view, seat), notes.write(view, seat, seed, line)
    if isinstance(move, Done):
        return Decision(str(move), f"{reasons.what(view, seat, move)}.")
    return Decision(str(move), _explain(view, seat, move, plan.discharged), str(plan))


def decide(view: View, seat: int, seed: int, text: str) -> Decision:
    if view.phase is Phase.ACTIVATION:
        return _activate(view, seat, seed, text)
    move, line = (_intake if view.phase is Phase.INTAKE else _improve)(view, seat, Search(Appraisal(view, seat)))
    return Decision(str(move), _explain(view, seat, move, line.discharged))
