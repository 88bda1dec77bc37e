"""The lobby's message, from the opening of a table until its game is over."""

from discord import ButtonStyle

from bot.ui.card import GREY, TEAL, Card
from bot.ui.club.invitations import guest_lines
from bot.ui.club.ratings import rated_line
from bot.ui.controls import Button, Signal
from bot.ui.game_words import length_line, options_line
from bot.ui.panels.lesson import learn_button
from bot.ui.text import bold, plain
from engine.wording import count, listed
from games import CATALOG
from storage.table_rows import Status
from tables.durations import spoken
from tables.learning.courses import base_course, expansion_courses
from tables.seats.lobby import offers_quick_draft
from tables.seats.lobby_options import offered_options
from tables.table import Table


def lobby_card(table: Table) -> Card:
    card = Card(f"## {plain(table.title)}", accent=TEAL if table.row.live else GREY)
    if table.row.occasion:
        card.text(bold(table.row.occasion))
    if table.row.status is Status.LOBBY:
        _add_open_lobby(card, table)
    elif table.row.status is Status.PLAYING:
        _add_running_game(card, table)
    elif table.row.state is None:
        card.text("This lobby is closed. `/game new` opens another.")
    else:
        ending = "is over" if table.row.status is Status.FINISHED else "was ended"
        card.text(f"{_players(table)} played{_elsewhere(table)}. The game {ending}.")
    return card


def _add_open_lobby(card: Card, table: Table) -> None:
    card.text(plain(table.game.blurb))
    card.text(*_seat_lines(table), *guest_lines(table))
    notes = _settings_lines(table)
    people = table.row.capacity - sum(1 for seat in table.seats if seat.computer)
    if length := length_line(table.game, people, table.row.quick):
        notes.append(f"-# {length}")
    if table.components not in (None, table.game.components):
        notes.append("This bot's owner has changed some of the values.")
    card.text(rated_line(table), *notes)

    card.buttons(
        Button("Join", Signal("join", table.id), ButtonStyle.primary),
        Button("Leave", Signal("leave", table.id)),
        Button("Start", Signal("start", table.id), ButtonStyle.success),
    )
    others = [Button("Settings", Signal("lobby-settings", table.id)), *_lesson_buttons(table)]
    if table.row.guild_id and len(table.seats) < table.row.capacity:
        others.insert(0, Button("Invite", Signal("invite", table.id), ButtonStyle.primary))
    card.buttons(*others)


def _lesson_buttons(table: Table) -> list[Button]:
    """Offer the game's lesson, and that of each expansion in use."""
    if not table.game.lessons:
        return []
    expansions = [learn_button(course) for course in expansion_courses(table)]
    return [learn_button(base_course(table.game), "Learn"), *expansions]


def _add_running_game(card: Card, table: Table) -> None:
    if len(table.seats) > 1:
        seated = [bold(table.names[seat.number]) for seat in table.seats if not seat.is_open]
        verb = "are" if len(seated) > 1 else "is"
        lines = [f"{listed(seated or ['Nobody'])} {verb} playing{_elsewhere(table)}."]
        card.text(*lines, *(f"Seat {seat.number + 1} is open." for seat in table.seats if seat.is_open))
    elif thread := _elsewhere(table):
        # The thread's name has the player's.
        card.text(f"A solo game has begun{thread}.")
    else:
        card.text(f"{_players(table)} is playing solo.")
    card.text(*_settings_lines(table))
    # A game for one person starts at once, so this is all that its player sees of a lobby.
    if len(table.users) == 1 and table.row.game in CATALOG:
        card.text(f"-# {plain(table.game.blurb)}")
        card.buttons(*_lesson_buttons(table))


def _players(table: Table) -> str:
    """Name those who have a seat, and count the seats that their players have left."""
    players = [bold(table.names[seat.number]) for seat in table.seats if not seat.is_open]
    if gone := len(table.seats) - len(players):
        players.append(count(gone, "player who has left", "players who have left"))
    return listed(players)


def _elsewhere(table: Table) -> str:
    """Return " in #thread" if the game has a thread that is apart from its lobby."""
    row = table.row
    # Until a table has its thread, the negative of its id stands in for one.
    if row.channel_id in (row.lobby_channel_id, -row.id):
        return ""
    return f" in <#{row.channel_id}>"


def _seat_lines(table: Table) -> list[str]:
    lines = []
    for seat in table.seats:
        line = f"Seat {seat.number + 1}: {bold(seat.name)}"
        if seat.user_id == table.row.host_id:
            line += " · host"
        lines.append(line)
    if free := table.row.capacity - len(table.seats):
        lines.append(f"{count(free, 'seat')} free. The host can start with two or more.")
    else:
        lines.append("Full. Any player can start.")
    return lines


def _settings_lines(table: Table) -> list[str]:
    """Return a line for the options in use, the pace and the hints, followed by the options' advice."""
    offered = offered_options(table)
    advice = [
        f"-# {plain(option.advice)}" for option in offered if option.advice and table.options.get(option.name) == "on"
    ]
    summary = f"-# {plain(options_line(offered, table.options))} A reminder after {spoken(table.row.pace)}."
    if table.row.status is Status.PLAYING and table.plays_quick:
        summary += " Quick draft."
    if table.row.status is Status.LOBBY and offers_quick_draft(table):
        summary += " Quick draft." if table.row.quick else " Classic way."
    if not table.row.hints:
        summary += " No hints."
    if table.row.status is Status.PLAYING and table.row.rated:
        summary += " Rated."
    return [summary, *advice]
