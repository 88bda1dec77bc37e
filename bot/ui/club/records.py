"""A person's ratings and head-to-head records, as /stats shows them."""

from collections.abc import Sequence

from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.paging import text_page
from bot.ui.text import bold, plain
from engine.wording import count
from tables.club.records import HeadToHead, Record

_OPPONENTS_AT_A_GLANCE = 3
_ALL_OPPONENTS = Signal("head-to-head")


def _opponent_line(opponent: HeadToHead) -> str:
    line = f"• Against {plain(opponent.name)}: {opponent.won} won, {opponent.lost} lost"
    if opponent.tied:
        line += f", {opponent.tied} tied"
    return line


async def add_records(card: Card, records: Sequence[Record]) -> None:
    """Add each rating with its curve, and the opponents who were met most often."""
    if not records:
        return
    card.text("### Your ratings in this server")
    for record in records:
        rating = f"{record.curve[-1]} after {count(record.games, 'rated game')}"
        if record.provisional:
            rating += " (provisional)"
        if record.forfeits:
            rating += f". That counts {count(record.forfeits, 'game')} that you or an opponent left unfinished."
        opponents = record.opponents[:_OPPONENTS_AT_A_GLANCE]
        card.text(f"{bold(f'{record.title}:')} {rating}", *map(_opponent_line, opponents))
        await card.pictures([record.picture()])
    if any(len(record.opponents) > _OPPONENTS_AT_A_GLANCE for record in records):
        card.buttons(Button("All opponents", _ALL_OPPONENTS.with_word(0)))


def head_to_head_card(records: Sequence[Record], page: int) -> Card:
    lines = ["In a rated game, you win against each player whom you finish above."]
    for record in records:
        if record.opponents:
            lines += [bold(record.title), *map(_opponent_line, record.opponents)]
    card, page_buttons = text_page(_ALL_OPPONENTS, "Head to head in this server", lines, page)
    card.buttons(*page_buttons, Button("Back", Signal("stats-back")))
    return card
