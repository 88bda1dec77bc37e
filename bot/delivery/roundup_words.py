"""Wording a person's reminder or digest."""

from discord import ButtonStyle

from bot.delivery.buttons import reminder_buttons
from bot.delivery.openings import Call, turn_opening
from bot.delivery.posts import DMS_CLOSED, headline
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.text import plain, table_link
from engine.events import named
from engine.wording import count
from tables.durations import spoken
from tables.notify.roundups import OutgoingRoundup, Waiting

_LETTERS_FOR_TABLES = 1700
"""The rest of a message that pings is kept for its opening, the mention and a closing line."""


def roundup_message(roundup: OutgoingRoundup) -> tuple[Card, Call]:
    if len(roundup.waiting) == 1 and not roundup.is_digest:
        card, opening = _about_one_table(roundup, roundup.waiting[0])
    else:
        card, opening = _about_all_tables(roundup)
    return card, Call([roundup.user_id], opening)


def _about_one_table(roundup: OutgoingRoundup, entry: Waiting) -> tuple[Card, str]:
    """With one table there is nothing to choose, so the button opens its panel."""
    table = entry.table
    lines = [f"<@{roundup.user_id}> The game has waited {_waited(entry)} for you.", headline(table)]
    if roundup.by_dm:
        lines.append(table_link(table))
    card = Card(*lines, _closing_line(roundup))
    card.buttons(*reminder_buttons(table.id))
    return card, turn_opening(table, entry.seat.number)


def _about_all_tables(roundup: OutgoingRoundup) -> tuple[Card, str]:
    card = Card()
    card.text(*_news_lines(roundup))
    card.text(*_table_lines(roundup.waiting))
    card.text(f"<@{roundup.user_id}>", _closing_line(roundup))
    buttons = [Button("Open my games", Signal("inbox"), ButtonStyle.primary)]
    if not roundup.is_digest:
        buttons.append(Button("Snooze", Signal("snooze")))
    card.buttons(*buttons)
    return card, f"{_summary(roundup)}\n"


def _summary(roundup: OutgoingRoundup) -> str:
    games = len(roundup.waiting)
    waiting = f"{count(games, 'game')} {'is' if games == 1 else 'are'} waiting for you."
    if not roundup.is_digest:
        return waiting
    if games:
        return f"Your daily digest: {waiting}"
    return "Your daily digest has news of your games."


def _table_lines(waiting: list[Waiting]) -> list[str]:
    """Give each table a line. If those would not fit in one message, the titles stand alone."""
    lines = [f"- {table_link(entry.table)}: {plain(entry.request.words)} ({_waited(entry)})" for entry in waiting]
    if limits.fits_page("\n".join(lines), _LETTERS_FOR_TABLES):
        return lines
    return [f"- {plain(entry.table.title)}" for entry in waiting]


def _news_lines(roundup: OutgoingRoundup) -> list[str]:
    lines = []
    for table, row in roundup.news:
        text = " ".join(named(row.text, table.names).splitlines())
        lines.append(f"- {table_link(table)}: {plain(text)}")
    return lines


def _waited(entry: Waiting) -> str:
    return spoken(entry.table.now - entry.request.since, 1)


def _closing_line(roundup: OutgoingRoundup) -> str:
    return DMS_CLOSED if roundup.owed.post.dm_refused else ""
