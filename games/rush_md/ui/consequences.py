"""What a move will do, and what to warn of before it is played."""

from collections.abc import Sequence

from engine.wording import count
from games.rush_md.box import EPIDEMIC
from games.rush_md.lineup import actions_of
from games.rush_md.moves import Move
from games.rush_md.players.budget import batches_short
from games.rush_md.players.workload import newcomer_work, work_for
from games.rush_md.rules import fetching, needs, placing
from games.rush_md.rules.admission import ADMIT, PILES
from games.rush_md.rules.forecast import Fate, Outlooks
from games.rush_md.rules.stores import Stocking
from games.rush_md.rules.treating import Treatment
from games.rush_md.state import Patient, View


def warnings_for(view: View, *moves: Move) -> list[str]:
    """Return what the moves cost at once, and then what they will cost later."""
    tolls = [toll for move in moves for toll in placing.tolls(view, move)]
    warnings = [f"Costs {-toll.points} MP: {toll.subject} {toll.words}" for toll in tolls]
    if -sum(toll.points for toll in tolls) >= view.points:
        warnings.insert(0, "Loses the game")
    for move in moves:
        warnings += placing.cautions(view, move)
    return warnings


def discards(view: View, move: Move) -> tuple[str, ...]:
    action = actions_of(view)[move.verb]
    return action.discards(move) if isinstance(action, Stocking) else ()


def fetch_warnings(view: View, seat: int, fetch: Move) -> list[str]:
    steps = fetching.steps_of(view, seat, fetch)
    warnings = []
    if needs.signs_due(view, view.find(fetch.patient)):
        warnings.append("An exam is still due, and may add more items.")
    for step in steps:
        for organ in discards(view, step):
            warnings.append(f"The full bank discards a {organ}. To discard another, stock the stores yourself.")
    return warnings + warnings_for(view, *steps)


def cures(view: View, patient: Patient, moves: Sequence[Move]) -> bool:
    """Return whether the moves give the patient all that keeps them from going home, or end an epidemic."""
    actions = [actions_of(view)[move.verb] for move in moves]
    given = [item for action in actions if isinstance(action, Treatment) for item in action.due(view, patient)]
    if not given or len(given) < len(needs.medicine_due(view, patient) + needs.surgery_due(view, patient)):
        return False
    return not (needs.signs_due(view, patient) or needs.extras_due(view, patient) or needs.surplus(view, patient).items)


def treatment_outcome(view: View, patient: Patient, moves: Sequence[Move]) -> str:
    if cures(view, patient, moves):
        if patient.pile == EPIDEMIC:
            return "Ends the epidemic"
        return f"Cures them: +{needs.worth(view, patient)} Reputation at evaluation"
    if needs.signs_due(view, patient):
        return "⚠️ An exam is still due, and may add more"
    return "Not yet enough to go home"


def spare_placements(view: View) -> float:
    """Estimate what the team has left this round, after the work on those already admitted."""
    unfinished = [patient for patient in view.patients.values() if needs.lacks_anything(view, patient)]
    works = [work_for(view, patient) for patient in unfinished]
    stocking = batches_short(view, tuple(item for work in works for item in work.items))
    return placing.placements_ahead(view) - sum(work.placements for work in works) - sum(stocking.values())


def admission_outcome(view: View, move: Move, spare: float) -> str:
    works = [newcomer_work(view, PILES[letter]) for letter in move.words[0]]
    placements = round(sum(work.placements for work in works))
    reputation = round(sum(work.reputation for work in works))
    words = f"About {count(placements, 'placement')} of work, for about {reputation} Reputation"
    if placements > spare - ADMIT.placements:
        return f"⚠️ Likely too late, which costs MP. {words}"
    if warning := ADMIT.effect(view, move):
        return f"{warning}. {words}"
    return words


def stocking_outcome(view: View, held: int, needed: int) -> str:
    words = f"In stock {held}, needed {needed}"
    if view.epidemics:
        words += " with epidemics"
    if needed > held:
        return words
    if view.last_round and view.minute == view.minutes:
        return f"⚠️ Nobody lacks it, and the game is ending. {words}"
    if held > needed:
        return f"⚠️ There is some to spare already. {words}"
    return f"{words}. Keeps for later patients"


def reward(view: View, outlooks: Outlooks) -> int:
    """Return the Reputation of the patients whom the evaluation would discharge now."""
    leaving = [patient for number, patient in view.patients.items() if outlooks[number].fate is Fate.GOES_HOME]
    return sum(needs.worth(view, patient) for patient in leaving)


def risk(view: View, outlooks: Outlooks) -> int:
    """Return the Medical Points that the evaluation would cost now."""
    return sum(outlooks[number].cost for number in view.patients)
