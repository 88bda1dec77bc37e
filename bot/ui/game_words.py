"""Lines of markup on what a game is and how long it takes."""

from bot.ui.text import first_sentence, plain
from engine import AnyGame
from engine.wording import count
from tables.durations import DAY, HOUR, spoken

_WEEK = 7 * DAY
_QUICK_ANSWER = 4


def pitch(game: AnyGame) -> str:
    """Return the blurb's first sentence, which says what one does in the game."""
    return plain(first_sentence(game.blurb))


def length_line(game: AnyGame, people: int, pace: float) -> str:
    """Say how long the game takes if every wait lasts until its reminder, and if it lasts a quarter of that."""
    waits = game.usual_waits.get(people)
    if waits is None:
        return ""
    quick = pace / _QUICK_ANSWER
    return (
        f"With {count(people, 'player')} it takes about {_roughly(waits * pace)} if each answer takes {spoken(pace)}, "
        f"or {_roughly(waits * quick)} at {spoken(quick)}."
    )


def _roughly(seconds: float) -> str:
    if seconds >= 3 * _WEEK:
        return count(round(seconds / _WEEK), "week")
    if seconds >= 2 * DAY:
        return count(round(seconds / DAY), "day")
    return count(round(seconds / HOUR), "hour")
