"""A finished game's score sheet, as lines of markup."""

from collections.abc import Iterable

from bot.ui.text import bold, plain
from engine import Result
from engine.medals import medal_line
from engine.wording import count, listed, signed


def score_lines(result: Result, names: list[str]) -> list[str]:
    """Return the outcome, then each player's score and where it came from, with the winners first."""
    lines = [_heading(result, names), plain(result.remark)]
    if result.medals:
        lines.append(plain(medal_line(result)))
    if result.team:
        total = f"{bold('Score')}: {result.scores[0]}".replace("-", "−")
        return [*lines, total, *_source_lines(result.lines[0])]
    ranked = sorted(range(len(names)), key=lambda seat: (seat not in result.winners, -result.scores[seat]))
    for seat in ranked:
        lines.append(_total_line(names[seat], result.scores[seat]))
        lines += _source_lines(result.lines[seat])
    return lines


def _total_line(name: str, score: int) -> str:
    points = count(score, "point").replace("-", "−")
    return f"{bold(name)}: {points}"


def _heading(result: Result, names: list[str]) -> str:
    if result.team:
        subject = "The team" if len(names) > 1 else bold(names[0])
        return f"## 🏆 {subject} wins" if result.winners else f"## {subject} loses"
    if len(names) == 1 or not result.winners:
        return "## Game over"
    winners = listed(bold(names[seat]) for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "win"
    return f"## 🏆 {winners} {verb}"


def _source_lines(sources: Iterable[tuple[str, int]]) -> list[str]:
    return [f"• {plain(source)}: {signed(points)}" for source, points in sources]
