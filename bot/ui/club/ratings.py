"""What a lobby and a result post say about ratings."""

from collections.abc import Sequence

from bot.ui.club.teams import counted_line
from bot.ui.controls import Button, Signal
from bot.ui.text import bold
from tables.club.ladder.eligibility import Unrated, has_a_ladder, why_lobby_is_unrated
from tables.club.ladder.results import RatingChange
from tables.club.teams import has_a_board
from tables.table import Table

RATED = "rated"


def rated_line(table: Table) -> str:
    """Say whether a lobby's game will be rated, and if not, why."""
    if has_a_board(table):
        return counted_line(table)
    if not has_a_ladder(table):
        return "**Not rated.**"
    if reason := why_lobby_is_unrated(table):
        return f"**Not rated:** {reason}."
    return "**Rated:** leaving counts as last place."


def rated_buttons(table: Table) -> list[Button]:
    """Offer the host the switch between hints and a rating, where nothing else decides it."""
    if not has_a_ladder(table):
        return []
    reason = why_lobby_is_unrated(table)
    if reason is Unrated.HINTS:
        return [Button("Make it rated", Signal("rated", table.id, word=RATED))]
    if reason in (None, Unrated.TOO_FEW):
        return [Button("Make it unrated", Signal("rated", table.id))]
    return []


def change_lines(changes: Sequence[RatingChange]) -> list[str]:
    if not changes:
        return []
    lines = ["### Ratings"]
    for change in changes:
        name = bold(change.name) if change.name else f"Seat {change.seat + 1}"
        if change.left_early:
            name += " (left)"
        lines.append(f"{name}: {change.figures}")
    return lines


def ladder_button(game: str) -> Button:
    return Button("Ladder", Signal("ladder-open", word=game))
