"""The card that greets a newcomer, and the menus behind it that set a game up with no typing."""

from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.challenges.cards import challenge_button
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.game_words import length_line, pitch
from bot.ui.panels.lesson import learn_button
from bot.ui.text import bold, capitalized, plain
from engine import AnyGame, Option
from engine.options import SWITCH
from engine.wording import count
from games import CATALOG
from tables.durations import spoken
from tables.learning.courses import base_course
from tables.learning.setups import PACES, Setup, first_game

FRIENDS = "friends"


def front_door_card() -> Card:
    """Return the card of /help and of the greeting. Its buttons work for anybody, and answer in private."""
    card = Card("## Ward Rounds", "Board games to play here in Discord. This is an unofficial fan project.")
    card.text(*(_game_line(game) for game in CATALOG.values()))
    card.text(
        "Nobody needs to be online together: take your turn when you have a minute, and you are pinged for the next. "
        "No rulebook is needed."
    )
    card.buttons(
        Button("Learn", Signal("learn"), ButtonStyle.success),
        Button("Play solo", Signal("door"), ButtonStyle.primary),
        Button("Play with friends", Signal("door", word=FRIENDS), ButtonStyle.primary),
        find_a_game_button(),
        challenge_button(),
        Button("All commands", Signal("commands")),
        columns=2,
    )
    return card


def find_a_game_button() -> Button:
    return Button("Find a game", Signal("club"), ButtonStyle.primary)


def club_card() -> Card:
    """Return the ways to meet the others who play in a server."""
    card = Card("## Find a game")
    ways = [
        ("Join a lobby that has room, or watch a game.", Button("Tables", Signal("tables"), ButtonStyle.primary)),
        (
            "Say what you would play, and be matched with others.",
            Button("Queue", Signal("queue-open"), ButtonStyle.primary),
        ),
        (
            "Play several rounds and a final, if an organiser has opened a season.",
            Button("Season", Signal("season-open")),
        ),
        ("See who is rated highest here.", Button("Ladder", Signal("ladder-open"))),
    ]
    for about, button in ways:
        card.text(about)
        card.buttons(button)
    return card


def _game_line(game: AnyGame) -> str:
    """Begin with the title, so that no line can break inside it."""
    return f"{bold(game.title)}: {pitch(game)}"


def games_card(with_friends: bool) -> Card:
    card = Card("## Play with friends" if with_friends else "## Play solo", "Which game?")
    for game in CATALOG.values():
        card.text(_game_line(game))
        signal = Signal("setup", word=first_game(game, with_friends).packed())
        card.buttons(Button(game.title, signal, ButtonStyle.primary))
    if not with_friends:
        card.buttons(Button("Medals and goals", Signal("cabinet")))
    return card


def setup_card(setup: Setup, usual_pace: float) -> Card:
    """Draw the menus of a game's options. `usual_pace` is the server's."""
    game = setup.game
    recommended = first_game(game, setup.with_friends)
    is_recommended = setup._replace(pace=0) == recommended
    card = Card(f"## {plain(game.title)}", plain(game.blurb))
    card.text(f"**Recommended first game:** {_summary(recommended)}")
    if not is_recommended:
        card.text(f"**Your choice:** {_summary(setup)}")
    _add_option_selects(card, setup)
    if setup.with_friends:
        _add_pace_select(card, setup, setup.pace or usual_pace)
    else:
        _add_computer_select(card, setup)

    label = "Open a table" if setup.with_friends else "Start"
    buttons = [Button(label, Signal("open", word=setup.packed()), ButtonStyle.success)]
    if not is_recommended:
        buttons.append(Button("Use recommended", Signal("setup", word=recommended.packed())))
    if game.lessons:
        buttons.append(learn_button(base_course(game), "Learn"))
    card.buttons(*buttons, Button("Back", Signal("door-back", word=FRIENDS if setup.with_friends else "")))
    return card


def _summary(setup: Setup) -> str:
    parts = []
    if not setup.with_friends:
        parts.append(_company(setup.computers))
    for option in setup.offered_options:
        value = setup.options[option.name]
        if value == option.default:
            continue
        if option.values != SWITCH:
            parts.append(_setting(option, value))
        else:
            parts.append(option.title if value == "on" else f"no {option.title}")
    return plain(", ".join(parts) or "the base game") + "."


def _company(computers: tuple[str, ...]) -> str:
    if not computers:
        return "on your own"
    return f"with {count(len(computers), f'{computers[0]} computer')}"


def _setting(option: Option, value: str) -> str:
    return f"{option.title}: {option.label(value)}"


def _change(setup: Setup, action: str, name: str = "") -> Signal:
    return Signal(action, word=f"{setup.packed()}/{name}")


def _add_option_selects(card: Card, setup: Setup) -> None:
    """Add one select for all the switches, and one for each other option."""
    switches = [
        SelectEntry(option.title, option.name, option.about, chosen=setup.options[option.name] == "on")
        for option in setup.offered_options
        if option.values == SWITCH
    ]
    card.select("Add expansions and variants", _change(setup, "setup-switches"), switches, fewest=0, most=len(switches))
    for option in setup.offered_options:
        if option.values != SWITCH:
            entries = [
                SelectEntry(_setting(option, value), value, option.about, chosen=value == setup.options[option.name])
                for value in option.values
            ]
            card.select(option.title, _change(setup, "setup-option", option.name), entries)


def _add_computer_select(card: Card, setup: Setup) -> None:
    about = {"easy": "Easy computers go by rules of thumb.", "hard": "Hard computers plan ahead."}
    entries = []
    for computers in setup.computer_choices:
        detail = about[computers[0]] if computers else "The game's own solo rules."
        packed = setup._replace(computers=computers).packed()
        entries.append(SelectEntry(capitalized(_company(computers)), packed, detail, computers == setup.computers))
    card.select("Computer players", Signal("setup"), entries)


def _add_pace_select(card: Card, setup: Setup, current: float) -> None:
    entries = [
        SelectEntry(
            f"A reminder after {spoken(pace)}",
            setup._replace(pace=pace).packed(),
            "Whoever is waited on for this long is reminded.",
            chosen=pace == current,
        )
        for pace in sorted({*PACES, round(current)})
    ]
    card.select("Pace", Signal("setup"), entries)
    if length := length_line(setup.game, setup.seats, quick=True):
        card.text(f"-# {length}")
