"""Lines of markup on what a game is and how long it takes."""

from bot.ui.text import first_sentence, plain
from engine import AnyGame
from engine.wording import count


def pitch(game: AnyGame) -> str:
    """Return the blurb's first sentence, which says what one does in the game."""
    return plain(first_sentence(game.blurb))


def length_line(game: AnyGame, people: int, quick: bool) -> str:
    """Say how long the game takes in this way of play. Computers keep nobody waiting, so only people count."""
    days = (game.quick_days if quick else game.classic_days).get(people)
    if days is None:
        return ""
    return f"It takes about {count(days, 'day')} if {people} people each look twice a day."
