"""The cards of a review: its progress, and then its chart and its costliest decisions."""

from bot.ui.card import GOLD, GREY, Card
from bot.ui.text import bold, capitalized, plain
from engine.wording import count
from tables.review.mistakes import Mistake
from tables.review.reviewing import Review

_BAR_LENGTH = 10
_ESTIMATE = "-# Costs are the hard player's estimates, from only what you could see then. It can be wrong."


def progress_card(title: str, done: int, total: int) -> Card:
    filled = _BAR_LENGTH * done // total
    bar = "▰" * filled + "▱" * (_BAR_LENGTH - filled)
    return Card(f"### Reviewing {plain(title)}", f"{bar} {done} of {count(total, 'decision')}", accent=GREY)


async def review_card(title: str, review: Review) -> Card:
    card = Card(f"## Your review of {plain(title)}", accent=GOLD)
    if review.chart:
        await card.pictures([review.chart])
    card.text(*_summary_lines(review))
    for rank, mistake in enumerate(review.mistakes, 1):
        card.text(
            f"### Mistake {rank} cost about {_amount(mistake.cost, review.unit)}", f"-# {plain(mistake.headline)}"
        )
        await card.pictures(mistake.pictures)
        card.text(*_mistake_lines(mistake))
    return card


def _amount(number: int, unit: str) -> str:
    if unit == "points":
        return count(number, "point")
    return f"{number} {plain(unit)}"


def _summary_lines(review: Review) -> list[str]:
    lines = []
    if review.left_out:
        moves = count(review.left_out, "move")
        lines.append(f"This leaves out {moves} of yours, played under earlier rules than today's.")
    if not review.judged:
        return [*lines, "No decision of yours could be judged. `/game replay` still shows the game."]
    lines.append(f"The hard computer player agrees with {review.agreed} of your {count(review.judged, 'decision')}.")
    if not review.mistakes:
        lines.append(f"It finds none that cost you as much as {_amount(1, review.unit)}.")
    else:
        lines.append(f"Here are the costliest of the rest, leaving out any under {_amount(1, review.unit)}.")
    return [*lines, _ESTIMATE]


def _mistake_lines(mistake: Mistake) -> list[str]:
    player = f"Your {mistake.source}:" if mistake.source else "You:"
    lines = [
        f"{bold(player)} {plain(capitalized(mistake.played))}",
        f"{bold('The hard player:')} {plain(capitalized(mistake.advised))}",
    ]
    if mistake.why:
        lines.append(f"{bold('Why:')} {plain(mistake.why)}")
    return lines
