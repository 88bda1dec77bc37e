"""The easy player's rules of thumb for the 7th Extension, and for chasing a chosen goal."""

from games.clinic import moves, pieces
from games.clinic.pieces import Role
from games.clinic.rules import questions
from games.clinic.rules.placement import is_empty
from games.clinic.rules.rooms import lacks
from games.clinic.seventh_extension.generator import POWER
from games.clinic.seventh_extension.statues import STATUE, park_gardens
from games.clinic.state import Clinic, State, Task


def _park_worth(state: State, clinic: Clinic, place: str) -> float:
    """For a garden: does it lie in the row that is nearest to becoming a park?"""
    if clinic.kept(STATUE) or park_gardens(clinic.gardens):
        return 0
    rows = [[one for one in state.plot.ground if one[1] == row][:3] for row in "13"]
    rows = [row for row in rows if all(one in clinic.gardens or is_empty(clinic, one) for one in row)]
    return 9 * (place in max(rows, key=lambda row: len(set(row) & set(clinic.gardens)), default=[]))


def _building(state: State, clinic: Clinic, piece: str, place: str) -> float:
    on, goal = {name for name, value in state.options.items() if value == "on"}, state.options["goal"]
    near = state.plot.adjacent.get(place, [])
    rooms = [room for room in near if clinic.modules.get(room) == pieces.TREATMENT]
    if goal == "vehicles" and piece not in (pieces.GARDEN, pieces.LOT, pieces.UPGRADE) and "/" not in place:
        return 9 if place in ("D2", "D2e", "C2e") else -9 * (piece != pieces.ENTRANCE)
    return {
        pieces.GARDEN: _park_worth(state, clinic, place) if "statues" in on else 0,
        pieces.LOT: 5 * ("street-lamps" in on and len(clinic.kept("lamp")) < 4)
        + 4 * (goal == "vehicles" and not clinic.lots),
        pieces.UPGRADE: 6 * (goal == "lit-cars" and len(clinic.kept("lamp")) < 4) + 3 * (goal == "vehicles"),
        pieces.OPERATING: 7 * ("generator" in on),
        pieces.TREATMENT: 3 * ("generator" in on and any(clinic.modules.get(one) in pieces.SERVICES for one in near)),
        POWER: 2 * any("a power supply" in lacks(state, clinic, room) for room in rooms),
    }.get(piece, 0)


def _extra(state: State, seat: int, words: str) -> float:
    clinic, goal = state.clinics[seat], state.options["goal"]
    offers = next(
        one.offers for one in questions.open_questions(state, seat) if words in [offer.notation for offer in one.offers]
    )
    first, verb = offers[0].notation == words, words.split()[0]
    if clinic.asks:
        full = (
            verb in ("bus", "taxi") and goal != "vehicles" and len(clinic.everyone(Role.DOCTOR)) < 2 + (verb == "bus")
        )
        return float(words.endswith("none") if full else first)
    crowded = len(clinic.people) > 5 and goal != "one-truck"
    wanted = {"statue": True, "shock": "save" in offers[0].detail, "truck": crowded, "depart": goal != "vehicles"}
    return 3 if first and wanted.get(verb) else -1000


def module_worth(state: State, seat: int, move: moves.Move) -> float:
    """Added to what the move is worth in the base game."""
    clinic, options = state.clinics[seat], state.options
    gathering = options["statues"] == "on" and not clinic.kept(STATUE)
    colours = {patient.level for patient in clinic.everyone(Role.PATIENT)}
    match move:
        case moves.Extra(words):
            return _extra(state, seat, words)
        case moves.Build(piece, place):
            return _building(state, clinic, piece, place)
        case moves.Layout(name):
            return 2 * (name == "across" and (gathering or options["goal"] == "vehicles"))
        case moves.Choose(action) if gathering:
            return 1.5 * (action == (Task.ADMIT if park_gardens(clinic.gardens) else Task.BUILD))
        case moves.Admit(service) if gathering and park_gardens(clinic.gardens):
            return 4 * (state.book[state.services.index(service)][0] not in colours)
        case moves.Swap(service, place) if gathering and park_gardens(clinic.gardens):
            row = state.book[state.services.index(service)]
            return 2.5 * (row[place] not in colours and all(level in colours for level in row[:place]))
        case moves.Hire(who):
            needs_nurses = options["generator"] == "on" and who == Role.NURSE and len(clinic.everyone(Role.NURSE)) < 3
            return 3 * (needs_nurses or (options["h2o"] == "on" and who == Role.ORDERLY))
    return 0
