"""A review's verdict on a move: what it cost beside the hard player's, and how the two rounds differ."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.game import Comparison
from engine.wording import count, listed
from games.dice_hospital.moves import Move
from games.dice_hospital.players import reasons
from games.dice_hospital.players.estimate import Outlook, outlook_after, stopping
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.search import Line, Search
from games.dice_hospital.players.strength import capacity
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.state import Hospital, Phase, View

_MOST_GAINS = 2


class _Gain(NamedTuple):
    """The hard player's round is worth this much more in one respect. Its words hold only if that is above 0."""

    worth: float
    words: str
    rule_of_thumb: str


def _as_the_shift_ended(view: View, seat: int, later: Iterable[View]) -> Hospital | None:
    hospital = None
    for seen in later:
        if seen.round != view.round:
            break
        if seen.phase is Phase.ACTIVATION:
            hospital = seen.hospitals[seat]
    return hospital


def _gains_this_round(evaluator: Evaluator, theirs: Line, mine: Line) -> Iterator[_Gain]:
    view = evaluator.view
    points = points_for_discharging(view, theirs.discharged) - points_for_discharging(view, mine.discharged)
    yield _Gain(
        points,
        f"discharges {count(theirs.discharged, 'patient')} instead of {mine.discharged}",
        "Patients score more when they go home together.",
    )
    yield _Gain(
        evaluator.discharges_worth(theirs.tally) - evaluator.discharges_worth(mine.tally) - points,
        f"does more for your {'reports' if view.columns else 'administrator'}",
        "Check which discharges your cards ask for.",
    )
    yield _Gain(
        (theirs.blood_bags - mine.blood_bags) * evaluator.blood_bag_worth,
        f"ends with {count(theirs.blood_bags, 'blood bag')} instead of {mine.blood_bags}",
        f"A kept blood bag is worth {count(view.box.numbers.blood_bag_points.value, 'point')}.",
    )


def _gains_in_the_beds(evaluator: Evaluator, theirs: Line, mine: Line, hospital: Hospital) -> Iterator[_Gain]:
    their_values = evaluator.values_after_neglect(theirs.beds)
    my_values = evaluator.values_after_neglect(mine.beds)
    their_deaths = len(theirs.beds) - len(their_values)
    my_deaths = len(mine.beds) - len(my_values)
    death_cost = evaluator.variant.fatality_cost
    yield _Gain(
        (my_deaths - their_deaths) * death_cost,
        f"loses {count(their_deaths, 'patient')} to neglect instead of {my_deaths}",
        f"A death costs {count(death_cost, 'point')}.",
    )
    if my_values and not their_values:
        points = evaluator.numbers.empty_hospital_points.value
        yield _Gain(points, "empties every bed", f"Empty beds earn {count(points, 'point')}.")
    elif evaluator.rounds_left:
        steps = capacity(evaluator.view.box, hospital.improvements)
        yield _Gain(
            evaluator.forecast(their_values, steps) - evaluator.forecast(my_values, steps),
            f"leaves {_patients_at(their_values)} for the next round instead of {_patients_at(my_values)}",
            "Count what the patients who stay will need, and what they will score.",
        )


def _patients_at(values: tuple[int, ...]) -> str:
    if not values:
        return "nobody"
    return f"{'a patient' if len(values) == 1 else 'patients'} at {' '.join(map(str, values))}"


def _gains(evaluator: Evaluator, theirs: Outlook, mine: Outlook, hospital: Hospital) -> Iterator[_Gain]:
    yield from _gains_this_round(evaluator, theirs.line, mine.line)
    yield from _gains_in_the_beds(evaluator, theirs.line, mine.line, hospital)
    yield _Gain(
        theirs.cards_worth - mine.cards_worth,
        "leaves you cards that should heal more in later rounds",
        "A card can work in every round that is left.",
    )
    if theirs.chance_of_blood > mine.chance_of_blood and not evaluator.view.solo:
        yield _Gain(
            theirs.lowest_ambulance_worth - mine.lowest_ambulance_worth,
            "is likelier to have the first pick of the cards",
            "The lowest ambulance taken picks first and earns a blood bag.",
        )


def _contrast(evaluator: Evaluator, theirs: Outlook, mine: Outlook, hospital: Hospital) -> str:
    """Name the largest gains, own up to fewer discharges, and end with the largest gain's rule of thumb."""
    gains = [gain for gain in _gains(evaluator, theirs, mine, hospital) if gain.worth > 0]
    if not gains:
        return ""
    gains.sort(reverse=True)
    words = f"With the best play found after each move, this one {listed(gain.words for gain in gains[:_MOST_GAINS])}"
    if theirs.line.discharged < mine.line.discharged:
        words += f", though it discharges {theirs.line.discharged} instead of {mine.line.discharged}"
    return f"{words}. {gains[0].rule_of_thumb}"


def compare(view: View, played: Move, advised: Move, later: Iterable[View], seed: int) -> Comparison | None:
    seat = view.seat
    assert seat is not None, "a spectator has no move"
    search = Search(Evaluator(view, seat))
    mine = outlook_after(view, seat, played, seed, search)
    theirs = outlook_after(view, seat, advised, seed, search)
    if mine is None or theirs is None:
        return None
    # A search can miss the round that the player went on to find. A move is worth at least that round.
    if ended := _as_the_shift_ended(view, seat, later):
        reached = stopping(view, ended, search)
        if reached.worth >= mine.line.worth + mine.cards_worth:
            mine = mine._replace(line=reached.line, cards_worth=reached.cards_worth)
    contrast = _contrast(search.evaluator, theirs, mine, view.hospitals[seat])
    return Comparison(theirs.worth - mine.worth, f"{reasons.describe(view, seat, advised)}. {contrast}".strip())
