"""What a cabinet holds, and the same in words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine import Goal
from engine.wording import count


class Medal(NamedTuple):
    name: str
    earned: bool = False
    caveats: str = ""
    """These words say what set the earning game apart, such as hints."""


class Standing(StrEnum):
    VERIFIED = "verified"
    SELF_REPORTED = "self-reported"
    OPEN = "open"


class Trophy(NamedTuple):
    goal: Goal
    standing: Standing = Standing.OPEN
    attempts: int = 0
    best: int | None = None
    caveats: str = ""
    closest: str = ""
    """This says how near the best attempt at an open goal came."""
    share: float = 0
    """That attempt went this much of the way, from 0 to 1."""

    @property
    def met(self) -> bool:
        return self.standing is not Standing.OPEN


class Scores(NamedTuple):
    plays: int = 0
    best: float | None = None
    caveats: str = ""
    latest: Sequence[float] = ()
    """The oldest comes first."""


class Display(NamedTuple):
    """A display is one game's part of the cabinet."""

    key: str
    title: str
    medals: Sequence[Medal]
    trophies: Sequence[Trophy]
    scores: Scores

    @property
    def goals_met(self) -> int:
        return sum(trophy.met for trophy in self.trophies)

    @property
    def goals_are_ours(self) -> bool:
        return all(trophy.goal.ours for trophy in self.trophies)


def points(score: float) -> str:
    """An imported score may have a fraction."""
    return f"{score:g}".replace("-", "−")


def _with_caveats(words: str, caveats: str) -> str:
    return f"{words} ({caveats})" if caveats else words


def medal_line(medals: Sequence[Medal]) -> str:
    earned = [_with_caveats(medal.name, medal.caveats) for medal in medals if medal.earned]
    line = f"Medals: {', '.join(earned) or 'none yet'}"
    if to_win := [medal.name for medal in medals if not medal.earned]:
        line += f". Still to win: {', '.join(to_win)}"
    return line


def score_line(scores: Scores) -> str:
    if not scores.plays:
        return "No solo plays yet"
    plays = count(scores.plays, "solo play")
    if scores.best is None:
        return f"{plays}, with no score"
    best = _with_caveats(f"Best {points(scores.best)} in {plays}", scores.caveats)
    return f"{best}. Latest scores, oldest first: {', '.join(map(points, scores.latest))}"


def trophy_state(trophy: Trophy) -> str:
    parts = [str(trophy.standing)]
    if trophy.attempts:
        parts.append(count(trophy.attempts, "attempt"))
    if trophy.best is not None:
        parts.append(f"best {trophy.best}")
    state = _with_caveats(", ".join(parts), trophy.caveats)
    if trophy.closest:
        state += f". Closest: {trophy.closest}"
    return state


def trophy_line(trophy: Trophy) -> str:
    return f"{trophy.goal.group}, {trophy.goal.title}: {trophy_state(trophy)}"


def summary_lines(display: Display) -> list[str]:
    lines = [f"{display.title}: {display.goals_met} of {count(len(display.trophies), 'goal')} met"]
    if display.medals:
        lines.append(medal_line(display.medals))
    return [*lines, score_line(display.scores)]
