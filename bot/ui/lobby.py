"""The lobby's message, from the opening of a table until its game is over."""

from discord import ButtonStyle

from bot.ui.card import GREY, TEAL, Card
from bot.ui.club.invitations import guest_lines
from bot.ui.club.ratings import rated_buttons, rated_line
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.game_words import length_line
from bot.ui.panels.lesson import learn_button
from bot.ui.panels.preferences import PREFERENCES_BUTTON, way_label
from bot.ui.text import bold, plain
from engine import FIRST_PLAYER, Option
from engine.options import SWITCH
from engine.players import LEVELS
from engine.wording import count, listed
from games import CATALOG
from storage.table_rows import Status
from tables.durations import spoken
from tables.learning.courses import base_course, expansion_courses
from tables.seats.lobby import computer_id, offers_quick_draft
from tables.seats.lobby_options import offered_options, offered_switches
from tables.table import Table


def lobby_card(table: Table) -> Card:
    card = Card(f"## {plain(table.title)}", accent=TEAL if table.row.live else GREY)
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
    lines = [plain(table.game.blurb)]
    people = table.row.capacity - sum(1 for seat in table.seats if seat.computer)
    lines.append(length_line(table.game, people, table.row.quick))
    if table.components not in (None, table.game.components):
        lines.append("This bot's owner has changed some of the values.")
    lines += [*_seat_lines(table), *guest_lines(table), *_way_lines(table), rated_line(table)]
    card.text(*lines, *_settings_lines(table))

    _add_option_selects(card, table)
    _add_computer_select(card, table)
    card.buttons(
        Button("Join", Signal("join", table.id), ButtonStyle.primary),
        Button("Leave", Signal("leave", table.id)),
        Button("Start", Signal("start", table.id), ButtonStyle.success),
    )
    if table.row.private:
        card.buttons(Button("Open to all (host)", Signal("open-to-all", table.id)))
    _add_way_buttons(card, table)
    card.buttons(*rated_buttons(table), *_lesson_buttons(table))


def _way_lines(table: Table) -> list[str]:
    """State the way of play, and what a quick draft answers for a player."""
    if not offers_quick_draft(table):
        return []
    if not table.row.quick:
        return ["**Classic way:** each player is asked in turn."]
    lines = ["**Quick draft:** everyone ranks their picks at once, and they are played in turn order."]
    for habit in table.game.habits:
        if habit.default:
            lines.append(f"-# {plain(way_label(habit, habit.default))}, unless you change that in Preferences.")
    return lines


def _add_way_buttons(card: Card, table: Table) -> None:
    if not offers_quick_draft(table):
        return
    if table.row.quick:
        classic = Button("Switch to classic", Signal("way", table.id, word="classic"))
        card.buttons(classic, PREFERENCES_BUTTON)
    else:
        card.buttons(Button("Switch to quick draft", Signal("way", table.id, word="quick")))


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
    in_use = []
    advice = []
    for option in offered_options(table):
        value = table.options.get(option.name, "off")
        if option == FIRST_PLAYER or value in ("off", "none"):
            continue
        in_use.append(option.title if option.values == SWITCH else f"{option.title} ({option.label(value)})")
        if option.advice and value == "on":
            advice.append(f"-# {plain(option.advice)}")

    options = listed(in_use) if in_use else "none"
    summary = f"-# Options: {plain(options)}. A reminder after {spoken(table.row.pace)}."
    if table.row.status is Status.PLAYING and table.plays_quick:
        summary += " Quick draft."
    if not table.row.hints:
        summary += " No hints."
    if table.row.status is Status.PLAYING and table.row.rated:
        summary += " Rated."
    return [summary, *advice]


def _setting(option: Option, value: str) -> str:
    return f"{option.title}: {option.label(value)}"


def _add_option_selects(card: Card, table: Table) -> None:
    """Add one select for all the switches, and one for each other option."""
    switches = [
        SelectEntry(option.title, option.name, option.about, chosen=table.options[option.name] == "on")
        for option in offered_switches(table)
    ]
    card.select("Options (host)", Signal("switches", table.id), switches, fewest=0, most=len(switches))
    for option in offered_options(table):
        if option == FIRST_PLAYER:
            _add_first_player_select(card, table)
        elif option.values != SWITCH:
            _add_value_select(card, table, option)


def _add_first_player_select(card: Card, table: Table) -> None:
    first = table.options[FIRST_PLAYER.name]
    entries = [SelectEntry("First player: random", "", chosen=not first.isdigit())]
    for seat in table.seats:
        player_id = seat.user_id or computer_id(seat)
        entries.append(SelectEntry(f"First player: {seat.name}", str(player_id), chosen=first == str(seat.number + 1)))
    card.select(FIRST_PLAYER.title, Signal("first-player", table.id), entries)


def _add_value_select(card: Card, table: Table, option: Option) -> None:
    # A lobby may be older than the option.
    current = table.options.get(option.name, option.default)
    entries = [
        SelectEntry(_setting(option, value), value, option.about, chosen=value == current) for value in option.values
    ]
    card.select(option.title, Signal("option", table.id, word=option.name), entries)


def _add_computer_select(card: Card, table: Table) -> None:
    """Add a select whose words are "SEAT LEVEL" to add a computer, and "SEAT" to remove one."""
    seated = len(table.seats)
    entries = []
    if seated < table.row.capacity:
        entries += [SelectEntry(f"Add a computer: {level}", f"{seated} {level}") for level in LEVELS]
    entries += [SelectEntry(f"Remove {seat.name}", str(seat.number)) for seat in table.seats if seat.computer]
    card.select("Computer players (host)", Signal("computer", table.id, revision=seated), entries)
