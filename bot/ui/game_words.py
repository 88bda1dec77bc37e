"""Lines of markup on what a game is and how long it takes."""

from collections.abc import Iterable, Mapping

from bot.ui.text import first_sentence, plain
from engine import FIRST_PLAYER, AnyGame, Option
from engine.options import SWITCH
from engine.wording import count, listed


def pitch(game: AnyGame) -> str:
    """Return the blurb's first sentence, which says what one does in the game."""
    return plain(first_sentence(game.blurb))


def length_line(game: AnyGame, people: int, quick: bool) -> str:
    """Say how long the game takes in this way of play. Computers keep nobody waiting, so only people count."""
    days = (game.quick_days if quick else game.classic_days).get(people)
    if days is None:
        return ""
    return f"It takes about {count(days, 'day')} if {people} people each look twice a day."


def options_line(options: Iterable[Option], values: Mapping[str, str]) -> str:
    """Name those of the options that are in use."""
    in_use = []
    for option in options:
        value = values.get(option.name, "off")
        if option == FIRST_PLAYER or value in ("off", "none"):
            continue
        in_use.append(option.title if option.values == SWITCH else f"{option.title} ({option.label(value)})")
    return f"Options: {listed(in_use) if in_use else 'none'}."
