"""A post owed, as the message that goes to the thread."""

import logging

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, Card
from bot.ui.controls import Button, Signal
from bot.ui.text import bold, moment, plain, story, table_link
from engine import Result
from engine.events import named
from engine.wording import count, listed, signed
from storage.servers import Voice
from tables.durations import spoken
from tables.notify.delivery import Parcel
from tables.seats.seating import SEAT, read_motion
from tables.table import Table

log = logging.getLogger(__name__)

_OFFERS = {"resume": "Resume", "rematch": "Rematch", SEAT: "Take the seat"}
_STORY_IN_A_MESSAGE = 2800
"""Letters. The rest of a message is kept for the final score and the pings."""


def score_lines(result: Result, names: list[str]) -> list[str]:
    winners = listed(bold(names[seat]) for seat in result.winners)
    if result.team:
        sources = [f"• {plain(source)}: {signed(points)}" for source, points in result.lines[0]]
        return ["## 🏆 The team wins" if winners else "## The team loses", plain(result.remark), *sources]
    if len(names) == 1 or not winners:
        lines = ["## Game over"]
    else:
        lines = [f"## 🏆 {winners} {'wins' if len(result.winners) == 1 else 'win'}"]
    lines.append(plain(result.remark))
    for seat in sorted(range(len(names)), key=lambda seat: (seat not in result.winners, -result.scores[seat])):
        lines.append(f"{bold(names[seat])}: {count(result.scores[seat], 'point')}".replace(": -", ": −"))
        lines += [f"• {plain(source)}: {signed(points)}" for source, points in result.lines[seat]]
    return lines


async def _add_position(cards: list[Card], parcel: Parcel, checkpoint: bytes) -> str:
    """Gives the headline. The story and the ping go out even if the rules cannot load."""
    table = parcel.table
    try:
        state = table.load(checkpoint)
        view = table.game.view(state, None)
        pictures, result, headline = table.pictures(view), table.game.result(state), table.game.headline(view)
    except Exception:
        log.exception("Table %s: could not load a checkpoint for its pictures", table.id)
        return ""
    wanted = [one for one in pictures if one.news and (one.shared or result or parcel.voice is Voice.FULL)]
    for number, batch in enumerate(limits.batches(wanted)):
        if number:
            cards.append(Card())
        await cards[-1].pictures(batch)
    if result:
        cards[-1].accent = GOLD
        cards[-1].text(*score_lines(result, table.names))
    return headline


def _called(parcel: Parcel, seat: int) -> str:
    row = parcel.table.seats[seat]
    name = f"<@{row.user_id}>" if row.user_id in parcel.pinged else bold(row.name)
    return name + (f" (away until {moment(parcel.away[seat], 'D')})" if seat in parcel.away else "")


def _buttons(parcel: Parcel) -> list[Button]:
    post, table_id, buttons = parcel.post, parcel.table.id, []
    if post.waiting or post.pings:
        buttons.append(Button("Take turn", Signal("turn", table_id), ButtonStyle.primary))
    if post.call and post.pings:
        buttons.append(Button("Snooze", Signal("snooze", table_id)))
    if post.invited:
        buttons.append(Button("Plan ahead", Signal("plan-open", table_id)))
    if post.offer:
        name, _, word = post.offer.partition(":")
        buttons.append(Button(_OFFERS[name], Signal(name, table_id, word=word), ButtonStyle.success))
    if post.motion.startswith(SEAT):
        buttons.append(Button("Accept the seat", Signal("accept", table_id, word=post.motion), ButtonStyle.success))
    if post.motion:
        buttons.append(Button("Vote for it", Signal("vote", table_id, word=post.motion), ButtonStyle.danger))
    return buttons


def _decision(table: Table, seat: int) -> str:
    try:
        view = table.view(seat)
        return f"{bold(named(table.game.choices(view).prompt, table.names))} · {plain(table.game.headline(view))}"
    except Exception:
        log.exception("Table %s: could not say what is to be decided", table.id)
        return ""


def _call_lines(parcel: Parcel) -> list[str]:
    post, table = parcel.post, parcel.table
    lines = []
    for number in post.pings:
        seat = table.seats[number]
        waited = f"has waited {spoken(table.now - (seat.waiting_since or table.now), 1)} for you"
        if post.nudger is not None:
            opening = f"A nudge from {bold(table.names[post.nudger])}. The game {waited}"
        else:
            opening = f"The game {waited}" if seat.calls else "It is your turn"
        lines += [f"<@{seat.user_id}> {opening}.", _decision(table, number)]
    return [*lines, "-# Your DMs are closed to me, so this comes here." if post.no_dm else ""]


async def post_cards(parcel: Parcel) -> list[Card]:
    """One, unless its story or its pictures need more. The last has the pings and the buttons."""
    post, table = parcel.post, parcel.table
    lines = story(post.events, table.names)
    if post.until:
        lines[-1] += f" until {moment(post.until)}"
    lines = [table_link(table) if post.dm or post.link else "", *lines, *(_call_lines(parcel) if post.call else ())]
    cards = [Card(page) for page in limits.pages(filter(None, lines), _STORY_IN_A_MESSAGE)]
    headline = await _add_position(cards, parcel, parcel.checkpoint) if parcel.checkpoint else ""
    card = cards[-1]
    waiting, invited = (listed(_called(parcel, seat) for seat in seats) for seats in (post.waiting, post.invited))
    newcomer = read_motion(post.motion)[1] if post.motion.startswith(SEAT) else None
    spoken_for = {newcomer, *(table.seats[seat].user_id for seat in (*post.waiting, *post.invited, *post.pings))}
    card.text(
        waiting and f"{plain(headline) + ' · ' if headline else ''}Waiting for {waiting}",
        invited and f"{invited} can plan ahead.",
        f"The newcomer is <@{newcomer}>." if newcomer else "",
        " ".join(f"<@{user}>" for user in post.notify if user not in spoken_for),
    )
    card.buttons(*_buttons(parcel))
    return [bare_card(parcel)] if card.empty else cards


def bare_card(parcel: Parcel) -> Card:
    """With no picture and nothing that a person wrote, for when Discord refuses the full post."""
    card = Card("The game has moved on. `/log` has the story.", " ".join(f"<@{user}>" for user in parcel.pinged))
    card.buttons(*_buttons(parcel))
    return card
