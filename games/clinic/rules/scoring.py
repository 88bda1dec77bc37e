"""The final score, the tie-breaks and the solo target."""

from engine import Result
from engine.wording import count
from games.clinic.hooks import Lines, in_play
from games.clinic.pieces import Role
from games.clinic.plot import floor_of
from games.clinic.rules.rooms import buildings, functional_rooms
from games.clinic.seventh_extension.goals import JUDGED, progress
from games.clinic.state import Clinic, Position

DIFFICULTIES = ("easy", "normal", "hard", "very-hard")


def score_lines(position: Position, clinic: Clinic) -> Lines:
    points, rooms = position.box.score, functional_rooms(position, clinic)
    doctors, nurses, patients = map(clinic.everyone, (Role.DOCTOR, Role.NURSE, Role.PATIENT))
    further = [one for one in buildings(position.plot, clinic)[1:] if any(room in one for room in rooms)]
    return [
        ("Popularity", clinic.popularity),
        (count(len(doctors), "doctor"), sum(points.doctors.value[doctor.level] for doctor in doctors)),
        (count(len(nurses), "nurse"), len(nurses) * points.nurse.value),
        (count(len(rooms), "functional room"), sum(points.rooms.value[floor_of(room)] for room in rooms)),
        (count(len(further), "further building"), len(further) * points.building.value),
        (f"{count(len(patients), 'patient')} left", -sum(points.patients.value[one.level] for one in patients)),
        (f"{clinic.time} time", -(clinic.time // points.time_per_point.value)),
        *(line for one in in_play(position) for line in one.final_score(position, clinic)),
    ]


def solo_target(position: Position) -> int:
    return position.box.score.solo_targets.value[DIFFICULTIES.index(position.options["difficulty"])]


def _solo_result(position: Position, lines: list[Lines], may_win: bool) -> Result:
    """A goal counts only in a game that reaches its target."""
    score, target, chosen = sum(points for _, points in lines[0]), solo_target(position), position.options["goal"]
    met = {key: one.met and score >= target for key, one in progress(position).items()}
    difficulty, won = position.options["difficulty"], may_win and score >= target and met.get(chosen, True)
    remarks = [f"You {'met' if score >= target else 'missed'} the {difficulty} target of {target}."]
    remarks += [
        f"Goal {'met' if met[key] else 'not met'}: {JUDGED[key].title}." for key in met if met[key] or key == chosen
    ]
    goals = {key: done for key, done in met.items() if done or key == chosen}
    return Result(
        [score], [0] * won, lines, " ".join(["You win." if won else "You lose.", *remarks]), goals, difficulty
    )


def result(position: Position) -> Result:
    lines = [score_lines(position, clinic) for clinic in position.clinics]
    scores = [sum(points for _, points in sheet) for sheet in lines]
    standings = {
        seat: (scores[seat], -clinic.time, clinic.money)
        for seat, clinic in enumerate(position.clinics)
        if all(one.may_win(clinic) for one in in_play(position))
    }
    winners = [seat for seat, standing in standings.items() if standing == max(standings.values())]
    if position.seats == 1:
        return _solo_result(position, lines, may_win=bool(winners))
    tied = winners and [standing[0] for standing in standings.values()].count(scores[winners[0]]) > 1
    return Result(
        scores,
        winners,
        lines,
        "A tie goes to less time, and then to more money." if tied else "" if winners else "Nobody is eligible to win.",
    )
