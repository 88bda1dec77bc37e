"""How a player stands, in one line."""

from collections.abc import Sequence

from bot.ui.text import bold, plain
from engine.game import Scoreboard


def standing_line(scoreboard: Scoreboard | None, names: Sequence[str], seat: int | None, *, brief: bool = False) -> str:
    """Return the seat's score beside the others' or the target. A spectator gets everyone's.

    A brief line has only the best of the rivals.
    """
    if scoreboard is None:
        return ""
    if len(names) == 1:
        parts = [_single_score(scoreboard, names[0] if seat is None else "You")]
    elif scoreboard.team:
        parts = [_single_score(scoreboard, "Team")]
    else:
        parts = _rival_scores(scoreboard, names, seat)
        if brief:
            parts = parts[:2]
    if scoreboard.remark:
        parts.append(plain(scoreboard.remark))
    return " · ".join(parts)


def _single_score(scoreboard: Scoreboard, label: str) -> str:
    score = scoreboard.scores[0]
    if scoreboard.target is None:
        return bold(f"{label}: {_amount(score, scoreboard.unit)}")
    return f"{bold(f'{label}: {_number(score)}')} of {plain(_amount(scoreboard.target, scoreboard.unit))}"


def _rival_scores(scoreboard: Scoreboard, names: Sequence[str], seat: int | None) -> list[str]:
    """Return the seat's own score, and then the others' from the highest down."""
    scores = scoreboard.scores
    others = sorted((other for other in range(len(scores)) if other != seat), key=lambda other: -scores[other])
    parts = [f"{plain(names[other])}:\N{NO-BREAK SPACE}{_number(scores[other])}" for other in others]
    if seat is not None:
        parts.insert(0, bold(f"You: {_amount(scores[seat], scoreboard.unit)}"))
    return parts


def _amount(score: int, unit: str) -> str:
    if abs(score) == 1:
        unit = unit.removesuffix("s")
    return f"{_number(score)} {unit}"


def _number(score: int) -> str:
    return str(score).replace("-", "\N{MINUS SIGN}")
