"""The final score, the tie-breaks and the solo result."""

from typing import NamedTuple

from engine import Result
from engine.wording import count
from games.clinic.goals import judged_goals, progress
from games.clinic.hooks import Lines, in_play
from games.clinic.medals import medal_for, medals, solo_target
from games.clinic.pieces import Role
from games.clinic.plot import floor_of
from games.clinic.rules.rooms import buildings, functional_rooms
from games.clinic.state import Clinic, Position


class _Standing(NamedTuple):
    """Standings compare field by field, and the greatest wins."""

    score: int
    time_saved: int
    money: int


def score_lines(position: Position, clinic: Clinic) -> Lines:
    points = position.box.score
    rooms = functional_rooms(position, clinic)
    doctors = clinic.everyone(Role.DOCTOR)
    nurses = clinic.everyone(Role.NURSE)
    patients = clinic.everyone(Role.PATIENT)
    further_buildings = sum(
        any(room in building for room in rooms) for building in buildings(position.plot, clinic)[1:]
    )
    lines = [
        ("Popularity", clinic.popularity),
        (count(len(doctors), "doctor"), sum(points.doctors.value[doctor.level] for doctor in doctors)),
        (count(len(nurses), "nurse"), len(nurses) * points.nurse.value),
        (count(len(rooms), "working room"), sum(points.rooms.value[floor_of(room)] for room in rooms)),
        (count(further_buildings, "further building"), further_buildings * points.building.value),
        (f"{count(len(patients), 'patient')} left", -sum(points.patients.value[left.level] for left in patients)),
        (f"{clinic.time} time", -(clinic.time // points.time_per_point.value)),
    ]
    for expansion in in_play(position):
        lines += expansion.final_score(position, clinic)
    return lines


def total(sheet: Lines) -> int:
    return sum(points for _, points in sheet)


def may_win(position: Position, clinic: Clinic) -> bool:
    return all(expansion.may_win(clinic) for expansion in in_play(position))


def _solo_result(position: Position) -> Result:
    clinic = position.clinics[0]
    sheet = score_lines(position, clinic)
    difficulty = position.options["difficulty"]
    target = solo_target(position)
    score = total(sheet)
    reached = score >= target

    # A goal counts whatever the score. One that was not chosen is reported only if it is met.
    reported = {key: towards for key, towards in progress(position).items() if towards.met or key == position.goal}
    goals = {key: towards.met for key, towards in reported.items()}
    won = reached and may_win(position, clinic) and goals.get(position.goal, True)

    remarks = ["You win." if won else "You lose."]
    remarks.append(f"You {'met' if reached else 'missed'} the {difficulty.replace('-', ' ')} target of {target}.")
    judged = judged_goals(in_play(position))
    for key, met in goals.items():
        remarks.append(f"Goal {'met' if met else 'not met'}: {judged[key].title}.")
    return Result(
        scores=[score],
        winners=[0] if won else [],
        lines=[sheet],
        remark=" ".join(remarks),
        goals=goals,
        difficulty=difficulty,
        progress=reported,
        medals=medals(position),
        medal=medal_for(position, score),
    )


def result(position: Position) -> Result:
    if position.seats == 1:
        return _solo_result(position)
    sheets = [score_lines(position, clinic) for clinic in position.clinics]
    scores = [total(sheet) for sheet in sheets]
    standings = {
        seat: _Standing(scores[seat], -clinic.time, clinic.money)
        for seat, clinic in enumerate(position.clinics)
        if may_win(position, clinic)
    }
    if not standings:
        return Result(scores, [], sheets, "Nobody is eligible to win.")
    best = max(standings.values())
    winners = [seat for seat, standing in standings.items() if standing == best]
    tied = sum(standing.score == best.score for standing in standings.values()) > 1
    return Result(scores, winners, sheets, "A tie goes to less time, and then to more money." if tied else "")
