"""One sentence on what a move achieves, worked out from the position so that it is true whoever chose the move."""

from collections import Counter
from collections.abc import Sequence

from engine.wording import count, listed
from games.clinic import moves, pieces
from games.clinic.moves import Move
from games.clinic.pieces import LEVELS, Role, name_of
from games.clinic.players.build_reasons import explain_build
from games.clinic.players.consulting import advised_questions, advisors, further_uses
from games.clinic.rules.admitting import rows
from games.clinic.rules.business import statement
from games.clinic.rules.care import fee, treatments
from games.clinic.rules.hiring import candidates
from games.clinic.rules.parking import ALL, newly_blocked, where_parked
from games.clinic.rules.rooms import room_services, spaces_with
from games.clinic.rules.setup import FREE, bonus_words
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, State, Task
from games.clinic.wording import plural, with_article

_RULES_OF_THUMB = {
    Task.BUILD: "what you build early pays back every round",
    Task.HIRE: "each cure takes a doctor, and nurses make up for a wrong colour",
    Task.ADMIT: "only cured patients pay, so aim for one for each doctor",
}
_LAST_BUILD = "in the last round, build only what scores or brings more fees at once"


def _several(number: int, thing: str) -> str:
    if number == 1:
        return with_article(thing)
    return f"{number} {plural(thing)}"


def _explain_action(state: State, clinic: Clinic, action: str) -> str:
    if action == Task.BUILD and state.last_round:
        return f"Savings score nothing, so {_LAST_BUILD}."
    if action == Task.BUILD:
        rooms = count(len(room_services(state, clinic)), "working room")
        return (
            f"Rooms, entrances and gardens pay back every round, so build early: you have {rooms} and ${clinic.money}."
        )
    doctors = count(len(clinic.everyone(Role.DOCTOR)), "doctor")
    if action == Task.HIRE:
        return f"Each cure takes a doctor and often a nurse, so hire for the patients you want: you have {doctors}."
    patients = count(len(clinic.everyone(Role.PATIENT)), "patient")
    return f"Only cured patients pay, so admit one for each doctor: you have {patients} for {doctors}."


def _gains(state: State, planned: Sequence[Move]) -> list[str]:
    """Name what an action's moves add to the clinic."""
    built = Counter(name_of(move.piece) for move in planned if isinstance(move, moves.Build))
    gains = [_several(number, name) for name, number in built.items()]
    for move in planned:
        if isinstance(move, moves.Hire):
            gains.append(with_article(candidates(state)[move.who].person.label))
        elif isinstance(move, moves.Extra):
            names = [advisor.name_purchase(move.words) for advisor in advisors(state)]
            gains += [name for name in names if name]
    if admissions := [move for move in planned if isinstance(move, moves.Admit)]:
        gains.append(count(len(admissions), "patient"))
    return gains


def explain_choice(state: State, seat: int, action: Task, planned: Sequence[Move]) -> str:
    """Explain the choice of an action by the moves that are planned for it."""
    gains = _gains(state, planned)
    if not gains:
        return f"The best plan found leaves this action unused, and keeps your ${state.clinics[seat].money}."
    proviso = " if nobody gets there first" if state.seats > 1 else ""
    rule = _LAST_BUILD if action is Task.BUILD and state.last_round else _RULES_OF_THUMB[action]
    return f"{action.title()} now, to add {listed(gains)}{proviso}: {rule}."


def _explain_hire(state: State, who: str) -> str:
    person, cost = candidates(state)[who]
    if person.role is Role.DOCTOR:
        return f"Each doctor cures only one patient a round, so more cures take more doctors: this one costs ${cost}."
    if person.role is Role.NURSE:
        return "Doctors and patients seldom match, and each nurse makes up for one colour between them."
    uses = further_uses(state, Role.ORDERLY)
    return f"An orderly takes up to ${state.box.business.orderly_saving.value} off each round's upkeep{uses}."


def _explain_admit(state: State, clinic: Clinic, service: str) -> str:
    level = rows(state)[service][0]
    patient = f"The {LEVELS[level]} {service} patient"
    rooms = [room for room, served in room_services(state, clinic).items() if served == service]
    if not rooms:
        rooms = spaces_with(clinic, pieces.OUTPATIENT)
    if not rooms:
        return f"{patient} can wait in pre-admissions, though you have no room for that service yet."
    best = max(rooms, key=lambda room: fee(state, clinic, room, level))
    return f"{patient} pays ${fee(state, clinic, best, level)} if cured in {best}: admit those you have a room for."


def _explain_park(state: State, clinic: Clinic, place: str) -> str:
    if place == ALL:
        return "No module can be built beside a car, so park out of the way, as proposed."
    if blocked := newly_blocked(state, clinic, place):
        return (
            f"Park away from where you will build: {where_parked(clinic, place)} a car blocks only {listed(blocked)}."
        )
    return f"Keep cars together or in lots: one {where_parked(clinic, place)} closes no more ground to building."


def _explain_done(clinic: Clinic) -> str:
    parking = f", and park {count(clinic.to_park, 'car')} as proposed" if clinic.to_park else ""
    if clinic.task is Task.ADMIT:
        patients = count(len(clinic.everyone(Role.PATIENT)), "patient")
        return f"Admit only those you can cure, since the rest get worse: stop at {patients}{parking}."
    if clinic.task is Task.HIRE:
        return f"Staff are paid every round, busy or not, so hire only whom you need: stop here{parking}."
    return f"Leave money for staff and the bill: end the action with ${clinic.money}{parking}."


def _explain_accept(state: State, clinic: Clinic) -> str:
    best = suggest(state, clinic)
    if not best.cures:
        return "Nobody can be cured this round: a cure takes a patient, a working room and a doctor near their colour."
    return f"Accept seeks the most fees, then the least walking: {count(len(best.cures), 'cure')} for ${best.income}."


def _explain_buy(state: State, clinic: Clinic, bought: int) -> str:
    accounts = statement(state, clinic)
    if not accounts.most_popularity:
        return "Too little of this round's income is left to buy popularity."
    if state.last_round:
        return f"Money scores nothing at the end, so turn ${bought * accounts.price} into {bought} popularity."
    amount = str(bought) if bought else "no"
    kept = accounts.savings_after(bought)
    return f"Keep enough to build and hire, and turn the rest into points: {amount} popularity leaves ${kept}."


def _explain_extra(state: State, seat: int, words: str) -> str:
    for advisor, question in advised_questions(state, seat):
        for offer in question.offers:
            if offer.notation != words:
                continue
            if offer.fatal:
                return "This costs a patient's life, and the popularity that goes with it."
            if reason := advisor.explain_offer(state, offer):
                return reason
            return question.rule
    raise ValueError(f"no expansion offers {words}")


def explain(state: State, seat: int, move: Move) -> str:
    """Say what a move achieves. An expansion's reason comes before the base game's."""
    clinic = state.clinics[seat]
    for advisor in advisors(state):
        if reason := advisor.explain_move(state, clinic, move):
            return reason
    match move:
        case moves.Layout(name) if name == FREE:
            return "Placing the first modules yourself lets you leave ground for gardens and a second building."
        case moves.Layout(name):
            return f"A room works only beside a hub and a supply room, and the {name} layout starts you with all three."
        case moves.Bonus(tile):
            return f"This tile gives you {bonus_words(state, tile)} without using an action."
        case moves.Choose(action):
            return _explain_action(state, clinic, action)
        case moves.Build(piece, place):
            return explain_build(state, clinic, piece, place)
        case moves.Hire(who):
            return _explain_hire(state, who)
        case moves.Admit(service):
            return _explain_admit(state, clinic, service)
        case moves.Swap(service, place):
            level = rows(state)[service][place]
            return (
                f"Only a row's front patient can be admitted, so bring the {LEVELS[level]} {service} patient forward."
            )
        case moves.Shift(service, place, to):
            level = rows(state)[service][place - 1]
            return f"A patient needs the service of their row, so this {LEVELS[level]} one can be made to need {to}."
        case moves.Park(place):
            return _explain_park(state, clinic, place)
        case moves.Unpark(place):
            return f"Send away the car that is most in your way: this frees the place {where_parked(clinic, place)}."
        case moves.Rearrange():
            return "The new parking lets you move cars off ground that you could build on."
        case moves.Accept():
            return _explain_accept(state, clinic)
        case moves.Buy(bought):
            return _explain_buy(state, clinic, bought)
        case moves.Extra(words):
            return _explain_extra(state, seat, words)
        case moves.Done():
            return _explain_done(clinic)
    return "Go on with this round's care." if treatments(clinic) else "Go on to Business."
