"""The queue's private card, and the messages that ping someone with its news."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.card import GOLD, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.game_words import options_line
from bot.ui.text import bold, capitalized, channel_mentions, moment, plain
from engine import AnyGame
from engine.players import LEVELS
from engine.wording import listed, sentence
from games import CATALOG
from storage.club.queue import MatchRow, QueueNews
from tables.club.queue.position import Position
from tables.club.queue.terms import PACES, SIZES, Terms
from tables.durations import COMPUTERS_AFTER, QUEUE_ENTRY_LASTS, TIME_TO_CONFIRM, spoken
from tables.table import find_game

_MOST_TERMS_SHOWN = 5
_ENDINGS = {
    QueueNews.EXPIRED: "The queue found you no game, and your entry has expired.",
    QueueNews.MISSED: "The queue has ended your entry: its game was not confirmed in time.",
    QueueNews.NO_CHANNEL: "The queue has ended your entry: your game cannot open in its channel now.",
}


def _signal(action: str, guild_id: int, word: str | int = "") -> Signal:
    """Each control names its server, because a ping may go by DM."""
    return Signal(action, revision=guild_id, word=str(word))


def _leave_button(guild_id: int) -> Button:
    return Button("Leave the queue", _signal("queue-leave", guild_id))


def _confirm_button(match: MatchRow) -> Button:
    return Button("Confirm", _signal("queue-confirm", match.guild_id, match.match_id), ButtonStyle.success)


def joining_card(guild_id: int, terms: Terms, others: Sequence[Terms], news: str = "") -> Card:
    """Return the card of someone who is not in the queue. Its controls carry what they have chosen so far."""
    card = Card(
        "### The queue",
        news,
        "Say what you would play, or leave a list empty for anything. "
        "When enough people fit, each confirms and the game starts.",
    )
    card.text(*_waiting_lines(others))
    _add_terms(card, guild_id, terms)
    card.buttons(Button("Join the queue", _signal("queue-join", guild_id, terms.encode()), ButtonStyle.success))
    return card


def ending_words(reason: QueueNews) -> str:
    return f"**{_ENDINGS[reason]}**"


def position_card(position: Position, others: Sequence[Terms], news: str = "") -> Card:
    if position.match:
        return _match_card(position, position.match, news)
    entry = position.entry
    card = Card("### You are in the queue", news, _terms_words(position.terms), _outlook(position))
    card.text(*_waiting_lines(others))
    _add_terms(card, entry.guild_id, position.terms)
    expiry = f"-# Your entry expires {moment(entry.joined_at + QUEUE_ENTRY_LASTS, 'R')}."
    if entry.offered_computers:
        card.text("**No need to wait:** computers can take the other seats. That ends your entry.")
        card.select("Play computers now", _signal("queue-computers", entry.guild_id), _computer_entries(position.terms))
        card.text(expiry)
    else:
        card.text(f"{expiry} After {spoken(COMPUTERS_AFTER)} with no game, I offer you computer players.")
    if not position.has_zone:
        card.text("-# Give `/reminders` your time zone, and I look for people who are awake when you are.")
    card.buttons(_leave_button(entry.guild_id), Button("Refresh", _signal("queue", entry.guild_id)))
    return card


def _outlook(position: Position) -> str:
    if position.away_until > position.now:
        return f"You are away, so I look for your game from {moment(position.away_until)}."
    if position.entry.rests_until > position.now:
        return f"You have just turned a game down, so I look again {moment(position.entry.rests_until, 'R')}."
    return f"I will ping you when enough people fit. The game opens in {channel_mentions([position.channel_id])}."


def _terms_words(terms: Terms) -> str:
    titles = [CATALOG[key].title for key in terms.games if key in CATALOG]
    games = listed(titles, "or") or "Any game"
    sizes = f"{listed(terms.sizes, 'or')} players" if terms.sizes else f"{SIZES[0]} to {SIZES[-1]} players"
    paces = f"pace {listed(map(spoken, terms.paces), 'or')}" if terms.paces else "any pace"
    return f"{bold(games)} · {sizes} · {paces}"


def _waiting_lines(others: Sequence[Terms]) -> list[str]:
    if not others:
        return ["Nobody else is waiting."]
    shown = Counter(others).most_common(_MOST_TERMS_SHOWN)
    lines = ["Also waiting:"]
    lines += [f"- {_people(people)}: {_terms_words(terms)}" for terms, people in shown]
    if rest := len(others) - sum(people for _, people in shown):
        lines.append(f"- {_people(rest)} on other terms")
    return lines


def _people(number: int) -> str:
    return "1 person" if number == 1 else f"{number} people"


def _usual_options(game: AnyGame, players: int) -> str:
    """Name the options that the queue's games are played with."""
    options = [option for option in game.options if option.applies(players)]
    return options_line(options, {option.name: option.default for option in options})


def _add_terms(card: Card, guild_id: int, terms: Terms) -> None:
    games = [SelectEntry(game.title, key, chosen=key in terms.games) for key, game in CATALOG.items()]
    sizes = [SelectEntry(f"{size} players", str(size), chosen=size in terms.sizes) for size in SIZES]
    paces = [
        SelectEntry(f"Pace: {spoken(pace)}", str(pace), "A turn's first reminder comes after this", pace in terms.paces)
        for pace in PACES
    ]
    for title, action, entries in (
        ("Any game", "queue-games", games),
        ("Any number of players", "queue-sizes", sizes),
        ("Any pace", "queue-paces", paces),
    ):
        card.select(title, _signal(action, guild_id, terms.encode()), entries, fewest=0, most=len(entries))


def _computer_entries(terms: Terms) -> list[SelectEntry]:
    return [
        SelectEntry(
            f"{game.title}: {capitalized(level)}", f"{key} {level}", _usual_options(game, min(terms.sizes or SIZES))
        )
        for key, game in CATALOG.items()
        if key in terms.games or not terms.games
        for level in LEVELS
    ]


def _match_words(position: Position, match: MatchRow) -> str:
    names = listed(bold(other.name) for other in position.opponents)
    words = f"with {names}, at a pace of {spoken(match.pace)}, in {channel_mentions([position.channel_id])}."
    game = find_game(match.game)
    words += f" {plain(_usual_options(game, len(position.opponents) + 1))}"
    if game.cooperative:
        return words
    return f"{words}\nHints are off, so that it can be rated. **Leaving a rated game counts as last place.**"


def _match_card(position: Position, match: MatchRow, news: str) -> Card:
    entry = position.entry
    heading = "### You have confirmed" if entry.confirmed else "### A game is found"
    card = Card(heading, news, f"{bold(find_game(match.game).title)} {_match_words(position, match)}", accent=GOLD)
    if entry.confirmed:
        awaited = listed(plain(other.name) for other in position.opponents if not other.confirmed)
        card.text(f"Waiting for {awaited}. I will ping you when it starts. If it falls through, you keep your place.")
        card.buttons(_leave_button(entry.guild_id), Button("Refresh", _signal("queue", entry.guild_id)))
    else:
        card.text(_deadline(entry.confirm_by or position.now + TIME_TO_CONFIRM))
        card.buttons(_confirm_button(match), _leave_button(entry.guild_id))
    return card


def _deadline(confirm_by: float) -> str:
    return f"It starts once everyone confirms. Confirm by {moment(confirm_by, 'f')}, or you leave the queue."


def news_message(position: Position) -> tuple[Card, str]:
    """Return the card that pings a person, and the words that open it."""
    entry, match = position.entry, position.match
    mention = f"<@{entry.user_id}>"
    if match:
        card = Card(f"{mention} You would play {_match_words(position, match)}")
        card.text(_deadline(position.now + TIME_TO_CONFIRM))
        card.buttons(_confirm_button(match), _leave_button(entry.guild_id))
        found = sentence(f"The queue has found you a game of {plain(find_game(match.game).title)}")
        return card, f"{found} Will you play?\n"
    if entry.news is QueueNews.ALONE:
        card = Card(f"{mention} Do nothing, and you keep your place.")
        computers = Button("Play computers…", _signal("queue", entry.guild_id), ButtonStyle.primary)
        card.buttons(computers, _leave_button(entry.guild_id))
        return card, "The queue has no game for you yet. Will you play with computers?\n"
    if entry.news is QueueNews.NO_CHANNEL:
        card = Card(f"{mention} To wait again, use `/queue` in a channel where the server holds games.")
        return card, f"{_ENDINGS[QueueNews.NO_CHANNEL]}\n"
    card = Card(f"{mention} An entry lasts {spoken(QUEUE_ENTRY_LASTS)}. Wider terms are matched sooner.")
    card.buttons(Button("Queue again…", _signal("queue", entry.guild_id, entry.terms), ButtonStyle.primary))
    return card, f"{_ENDINGS[QueueNews.EXPIRED]}\n"
