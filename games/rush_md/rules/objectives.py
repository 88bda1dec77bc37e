"""The Objective at each difficulty, which follows the expansions in play, and the medal that each earns."""

from msgspec.structs import replace

from engine.round_reports import Rank
from engine.wording import count, listed
from games.rush_md.box import DIFFICULTIES, Objective
from games.rush_md.lineup import in_play
from games.rush_md.state import Position

MEDALS = dict(zip(DIFFICULTIES, ("Easy", "Normal", "Hard", "Very Hard"), strict=True))


def objective_at(position: Position, difficulty: str) -> Objective:
    """An expansion's own cards replace the base game's. The other options move the card's Reputation."""
    card_sets = [part.objectives for part in in_play(position) if part.objectives]
    card = position.box.objectives[f"{card_sets[-1]}-{position.seats}-{difficulty}"]
    changes = [change for change in position.box.objective_changes.values() if change.applies(position.options)]
    if not card.adjusted or not changes:
        return card
    added = sum(change.reputation(position.seats, difficulty) for change in changes)
    return replace(card, reputation=max(0, card.reputation + added))


def points_lost(position: Position) -> int:
    return position.box.starting_points(position.options["difficulty"]) - position.points


def _has_survived(position: Position, difficulty: str) -> bool:
    """Tell whether the team would still have Medical Points, had it begun with that difficulty's."""
    return position.points > 0 and points_lost(position) < position.box.starting_points(difficulty)


def has_met(position: Position, difficulty: str) -> bool:
    goal = objective_at(position, difficulty)
    has_enough = position.reputation >= goal.reputation and position.discharged >= goal.hospitalized
    return has_enough and _has_survived(position, difficulty)


def medals(position: Position) -> tuple[Rank, ...]:
    return tuple(Rank(name, objective_at(position, level).reputation) for level, name in MEDALS.items())


def _medals_earned(position: Position) -> int:
    """Count the medals up to the highest whose Objective is met."""
    return max((number for number, level in enumerate(DIFFICULTIES, 1) if has_met(position, level)), default=0)


def medal(position: Position) -> str:
    earned = _medals_earned(position)
    return MEDALS[DIFFICULTIES[earned - 1]] if earned else ""


def next_medal_also_needs(position: Position) -> str:
    """Say what the next medal lacked besides Reputation, if anything."""
    higher = DIFFICULTIES[_medals_earned(position) :]
    if not higher or not position.points:
        return ""
    difficulty = higher[0]
    needs = []
    missing = objective_at(position, difficulty).hospitalized - position.discharged
    if missing > 0:
        needs.append(count(missing, "more Hospitalized discharge"))
    if not _has_survived(position, difficulty):
        excess = points_lost(position) - position.box.starting_points(difficulty) + 1
        needs.append(f"{excess} fewer MP lost")
    return f"The {MEDALS[difficulty]} medal needs {listed(needs)}." if needs else ""
