"""The private card behind a lobby's Settings. It explains them to anyone, and has the host's controls."""

from bot.ui.card import Card
from bot.ui.club.ratings import rated_buttons, rated_line
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.game_words import options_line
from bot.ui.panels.preferences import PREFERENCES_BUTTON, way_label
from bot.ui.text import plain
from engine import FIRST_PLAYER, Option
from engine.options import SWITCH
from engine.players import LEVELS
from engine.wording import listed, sentence
from tables.seats.lobby import computer_id, offers_quick_draft
from tables.seats.lobby_options import offered_options, offered_switches
from tables.table import Table


def settings_card(table: Table, user_id: int) -> Card:
    is_host = user_id == table.row.host_id
    card = Card(f"### Settings of {plain(table.title)}", f"-# Seated: {sentence(plain(listed(table.names)))}")
    if is_host:
        _add_option_selects(card, table)
        _add_computer_select(card, table)
    else:
        card.text("Only the host changes these.", plain(options_line(offered_options(table), table.options)))
    card.text(rated_line(table))
    if is_host and (switch := rated_buttons(table)):
        card.text("-# A rated game counts on the ladder, and has no hints.")
        card.buttons(*switch)
    card.text(*_way_lines(table))
    card.buttons(*_way_buttons(table, is_host))
    return card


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


def _way_buttons(table: Table, is_host: bool) -> list[Button]:
    if not offers_quick_draft(table):
        return []
    buttons = []
    if is_host:
        label, word = ("Switch to classic", "classic") if table.row.quick else ("Switch to quick draft", "quick")
        buttons.append(Button(label, Signal("way", table.id, word=word)))
    if table.row.quick:
        buttons.append(PREFERENCES_BUTTON)
    return buttons


def _setting(option: Option, value: str) -> str:
    return f"{option.title}: {option.label(value)}"


def _add_option_selects(card: Card, table: Table) -> None:
    """Add one select for all the switches, and one for each other option."""
    switches = [
        SelectEntry(option.title, option.name, option.about, chosen=table.options[option.name] == "on")
        for option in offered_switches(table)
    ]
    card.select("Options", Signal("switches", table.id), switches, fewest=0, most=len(switches))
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
    card.select("Computer players", Signal("computer", table.id, revision=seated), entries)
