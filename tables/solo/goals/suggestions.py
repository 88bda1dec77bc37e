"""What a player can aim for, and which of it to try next."""

from collections.abc import Mapping
from typing import NamedTuple

from engine import AnyGame
from engine.wording import quoted
from render.cabinet.exhibits import Display, Trophy
from tables.refusals import Refused

_NEAR_MISS = 0.5
_MEDAL_PREFIX = "#"


class Suggestion(NamedTuple):
    game: str
    aim: str
    """This is a goal's key, or what `medal_aim` gives."""
    title: str
    why: str


def medal_aim(level: int) -> str:
    return f"{_MEDAL_PREFIX}{level}"


def _difficulty(game: AnyGame, level: int) -> dict[str, str]:
    return {option.name: option.values[level] for option in game.options if option.name == "difficulty"}


def options_for(game: AnyGame, aim: str) -> dict[str, str]:
    """Return the options of the solo game that attempts a goal or a medal."""
    if any(goal.key == aim and goal.judged for goal in game.goals):
        # A goal counts at any difficulty, and on the lowest a beginner who meets it is likeliest to win too.
        return {"goal": aim} | _difficulty(game, 0)
    for level in range(len(game.medals)):
        if aim == medal_aim(level):
            return _difficulty(game, level)
    raise Refused(f"{game.title} has no goal {quoted(aim)} that can be played here. /goals show lists them.")


def _for_goal(display: Display, trophy: Trophy) -> Suggestion:
    why = f"Your closest: {trophy.closest}." if trophy.closest else trophy.goal.about
    return Suggestion(display.key, trophy.goal.key, trophy.goal.title, why)


def _for_medal(display: Display, level: int, gaps: Mapping[str, int]) -> Suggestion:
    name = display.medals[level].name
    why = "It is the next one up." if level else "Start here."
    if name in gaps:
        why = f"Your closest was {gaps[name]} short."
    return Suggestion(display.key, medal_aim(level), f"The {name} medal", why)


def suggest(display: Display, gaps: Mapping[str, int]) -> Suggestion | None:
    """Suggest the first medal, then any near miss, and then medals and goals in step with each other.

    `gaps` has the fewest points by which each medal was missed.
    """
    earned = sum(medal.earned for medal in display.medals)
    judged = [trophy for trophy in display.trophies if trophy.goal.judged]
    still_open = [trophy for trophy in judged if not trophy.met]
    medal = _for_medal(display, earned, gaps) if earned < len(display.medals) else None
    if not still_open or (medal and not earned):
        return medal
    nearest = max(still_open, key=lambda trophy: trophy.share)
    if nearest.share >= _NEAR_MISS:
        return _for_goal(display, nearest)
    if medal and earned / len(display.medals) <= 1 - len(still_open) / len(judged):
        return medal
    return _for_goal(display, still_open[0])
