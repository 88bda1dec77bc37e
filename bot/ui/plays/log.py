"""The cards that show the log and one play of it."""

from datetime import date

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, RED, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.text import bold, one_line, plain
from engine.wording import count
from games import CATALOG
from render.play_chart import play_chart
from storage.solo.plays import PlayRow
from tables.caveats import caveats_of
from tables.solo.plays.app_link import AppLinks
from tables.solo.plays.editions import expansions_of, known_expansions, title_of
from tables.solo.plays.entries import Play, result_of, source_of
from tables.solo.plays.overview import LogPage

_LONGEST_DETAILS = 110
_HOW_TO_ADD = "`/plays log` adds a game from a real table. `/plays import` reads BG Stats and BoardGameGeek files."


def day_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%b %Y}"


def plays_words(number: int) -> str:
    return "1 play" if number == 1 else f"{number:,} plays"


def _outcome(row: PlayRow) -> str:
    score = "" if row.score is None else f"{row.score:g}".replace("-", "−")
    return ", ".join(filter(None, (score, result_of(row)))) or "no score"


def summary(row: PlayRow) -> str:
    return f"{title_of(row.game)} · {_outcome(row)} · {day_words(row.day)}"


def _details(play: Play) -> list[str]:
    row = play.row
    details = []
    if row.players:
        details.append("solo" if row.players == 1 else count(row.players, "player"))
    details += expansions_of(row)
    if play.attempt:
        details.append(f"{play.goal_title}: {'met' if play.attempt.met else 'not met'}")
    if caveats := caveats_of(row):
        details.append(caveats)
    return details


def _headline(row: PlayRow) -> str:
    return f"{bold(title_of(row.game))} · {_outcome(row)} · {day_words(row.day)}"


def play_lines(play: Play) -> list[str]:
    """Return a play as a list shows it. One that is not stored yet has no number."""
    row = play.row
    origin = [f"#{row.id} {source_of(row)}"] if row.id else []
    details = one_line(" · ".join(filter(None, [*origin, *_details(play), row.note])))
    if not details:
        return [_headline(row)]
    return [_headline(row), f"-# {plain(limits.clip(details, _LONGEST_DETAILS))}"]


async def log_card(page: LogPage, game: str) -> Card:
    """A control's word is the page's number and the game, which is empty for all games."""
    card = Card(accent=GOLD)
    if not page.total:
        of_game = f" of {plain(title_of(game))}" if game else ""
        card.text(f"### No plays{of_game} yet", "Each game that you finish here is added.", _HOW_TO_ADD)
    elif page.number == 0:
        await card.pictures([play_chart(page.bars, page.records)])
    card.text(*(line for play in page.plays for line in play_lines(play)))
    if page.total:
        card.text(f"-# Page {page.number + 1:,} of {page.last_number + 1:,}. {_HOW_TO_ADD}")
    entries = [SelectEntry(f"#{play.row.id} {summary(play.row)}", str(play.row.id)) for play in page.plays]
    card.select("Correct or remove a play", Signal("play-pick", word=f"{page.number} {game}"), entries)
    if game or len(page.records) > 1:
        games = [SelectEntry(known.title, key, chosen=key == game) for key, known in CATALOG.items()]
        card.select("Show one game", Signal("plays-game"), [SelectEntry("All games", ""), *games])
    card.buttons(*_page_buttons(page, game))
    if page.total:
        card.buttons(Button("Export", Signal("plays-export")), Button("Imports", Signal("plays-imports", word="0")))
    return card


def _page_buttons(page: LogPage, game: str) -> list[Button]:
    if not page.last_number:
        return []
    steps = {"Newer": page.number - 1, "Older": page.number + 1, "Oldest": page.last_number}
    buttons = []
    for label, number in steps.items():
        leads_nowhere = number == page.number or not 0 <= number <= page.last_number
        buttons.append(Button(label, Signal("plays", word=f"{number} {game}"), disabled=leads_nowhere))
    return buttons


def _whole_play(play: Play) -> list[str]:
    row = play.row
    details = " · ".join([f"#{row.id} {source_of(row)}", *_details(play)])
    return [_headline(row), plain(one_line(details)), plain(one_line(row.note))]


def play_card(play: Play, heading: str = "", back: str = "") -> Card:
    """A control's word is the play's number, and then the word that leads back to the log's page."""
    row = play.row
    word = f"{row.id} {back}"
    card = Card(heading, *_whole_play(play))
    buttons = [Button("My plays", Signal("plays", word=back))]
    if row.table_id:
        card.text(f"-# `/plays edit play:{row.id}` changes its note.")
        buttons.append(Button("BG Stats", Signal("bg-stats", row.table_id)))
    else:
        card.text(f"-# `/plays edit play:{row.id}` changes its date, score, players or note.")
        results = {"Won": "won", "Lost": "lost", "No result": "none"}
        entries = [SelectEntry(label, key, chosen=key == result_of(row)) for label, key in results.items()]
        card.select("Result", Signal("play-result", word=word), entries)
        used = expansions_of(row)
        entries = [SelectEntry(name, name, chosen=name in used) for name in known_expansions(row.game)]
        card.select("Expansions", Signal("play-expansions", word=word), entries, fewest=0, most=len(entries))
    card.buttons(*buttons, Button("Remove…", Signal("play-remove-ask", word=word), ButtonStyle.danger))
    return card


def removal_card(play: Play, back: str) -> Card:
    card = Card("Remove this play from your log?", *_whole_play(play), accent=RED)
    if play.attempt:
        card.text("Its attempt at the goal goes too.")
    word = f"{play.row.id} {back}"
    card.buttons(
        Button("Remove", Signal("play-remove", word=word), ButtonStyle.danger),
        Button("Keep it", Signal("play-show", word=word)),
    )
    return card


def removed_card(play: Play, back: str = "") -> Card:
    card = Card("Removed:", *_whole_play(play))
    card.buttons(Button("My plays", Signal("plays", word=back)))
    return card


def app_card(links: AppLinks) -> Card:
    card = Card("This opens BG Stats with the play filled in, on a phone that has the app.")
    if len(links.whole) <= limits.BUTTON_URL:
        card.link("Open in BG Stats", links.whole)
    else:
        card.link("Open in BG Stats", links.short)
        card.text(f"The button has room for your own result only. [This link has every player.]({links.whole})")
    card.text("-# We could not try the app itself, so check the play before you save it.")
    return card
