"""A post owed, as the message that goes to the thread."""

import logging

from discord import ButtonStyle

from bot.card import GOLD, Card
from bot.controls import Button, Signal
from bot.text import bold, plain, story
from engine import Result
from engine.wording import count, listed, signed
from tables.delivery import Parcel
from tables.table import Table

log = logging.getLogger(__name__)


def pinged_users(parcel: Parcel) -> list[int]:
    return [user for seat in parcel.post.pings if (user := parcel.table.seats[seat].user_id)]


def score_lines(result: Result, names: list[str]) -> list[str]:
    winners = listed(bold(names[seat]) for seat in result.winners)
    if len(names) == 1 or not winners:
        lines = ["## Game over"]
    else:
        lines = [f"## 🏆 {winners} {'wins' if len(result.winners) == 1 else 'win'}"]
    lines.append(plain(result.remark))
    for seat in sorted(range(len(names)), key=lambda seat: (seat not in result.winners, -result.scores[seat])):
        lines.append(f"{bold(names[seat])}: {count(result.scores[seat], 'point')}".replace(": -", ": −"))
        lines += [f"• {plain(source)}: {signed(points)}" for source, points in result.lines[seat]]
    return lines


async def _add_position(card: Card, table: Table, checkpoint: bytes) -> str:
    """Gives the headline. The story and the ping go out even if the rules cannot load."""
    try:
        state = table.load(checkpoint)
        view = table.game.view(state, None)
        pictures, result, headline = table.pictures(view), table.game.result(state), table.game.headline(view)
    except Exception:
        log.exception("Table %s: could not load a checkpoint for its pictures", table.id)
        return ""
    await card.pictures(pictures)
    if result:
        card.accent = GOLD
        card.text(*score_lines(result, table.names))
    return headline


async def post_card(parcel: Parcel) -> Card:
    post, table = parcel.post, parcel.table
    card = Card(*story(post.events, table.names))
    headline = await _add_position(card, table, parcel.checkpoint) if parcel.checkpoint else ""

    def called(seat: int) -> str:
        row = table.seats[seat]
        return f"<@{row.user_id}>" if seat in post.pings and row.user_id else bold(row.name)

    if post.waiting:
        card.text(f"{plain(headline) + ' · ' if headline else ''}Waiting for {listed(map(called, post.waiting))}")
        card.buttons(Button("Take turn", Signal("turn", table.id), ButtonStyle.primary))
    elif post.pings:
        card.text(" ".join(map(called, post.pings)))
    if post.motion:
        card.buttons(Button("Vote for it", Signal("vote", table.id, word=post.motion), ButtonStyle.danger))
    if card.empty:
        card.text(plain(table.title))
    return card
