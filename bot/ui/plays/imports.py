"""The cards of an import: its questions, its preview, and taking it back."""

from discord import ButtonStyle

from bot.ui.card import RED, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.plays.log import day_words, play_lines, plays_words
from bot.ui.text import one_line, plain
from engine.wording import listed, quoted, sentence
from games import CATALOG
from storage.solo.play_imports import CountedImport
from tables.solo.plays.editions import title_of
from tables.solo.plays.preview import Answers, Preview
from tables.solo.plays.reading.dates import DAY_FIRST, MONTH_FIRST, Readings
from tables.solo.plays.reading.found import Tally

IMPORTS_ON_A_PAGE = 20
_MOST_OWN_NAMES = 5
_MY_PLAYS = Button("My plays", Signal("plays"))


def _word(draft: int, answers: Answers) -> str:
    return " ".join([str(draft), answers.order, *map(str, answers.players)])


def read_word(word: str) -> tuple[int, Answers]:
    """Return the draft's number and the answers so far, which every control of a preview carries."""
    draft, order, *players = word.split(" ")
    return int(draft), Answers(order, tuple(map(int, players)))


def preview_card(preview: Preview, draft: int, answers: Answers) -> Card:
    card = Card(f"### {preview.format}: {plays_words(preview.total)} in the file")
    word = _word(draft, answers)
    cancel = Button("Cancel", Signal("plays-cancel", word=word))
    if preview.asks_who:
        card.text("Which player are you? Pick each name that you go by. I keep only your own results.")
        _add_player_select(card, preview, word)
        card.buttons(cancel)
    elif preview.unclear_date:
        _ask_about_date(card, *preview.unclear_date, draft, answers)
        card.buttons(cancel)
    else:
        _add_findings(card, preview)
        if len(preview.candidates) > 1 or not preview.chosen:
            _add_player_select(card, preview, word)
        if preview.new:
            card.text("-# Nothing is stored until you press Import. No other player's name or score is kept.")
            card.buttons(Button("Import", Signal("plays-store", word=word), ButtonStyle.success), cancel)
    return card


def _add_player_select(card: Card, preview: Preview, word: str) -> None:
    entries = [
        SelectEntry(one_line(player.name) or "No name", str(number), plays_words(player.plays))
        for number, player in enumerate(preview.candidates)
    ]
    card.select("Which player are you?", Signal("plays-who", word=word), entries, most=_MOST_OWN_NAMES)


def _ask_about_date(card: Card, text: str, readings: Readings, draft: int, answers: Answers) -> None:
    card.text(f"The file does not settle whether the day or the month comes first. Which day is {plain(quoted(text))}?")
    buttons = []
    for order in (DAY_FIRST, MONTH_FIRST):
        signal = Signal("plays-preview", word=_word(draft, answers._replace(order=order)))
        buttons.append(Button(day_words(str(readings.taken(order))), signal, ButtonStyle.primary))
    card.buttons(*buttons)


def _add_findings(card: Card, preview: Preview) -> None:
    if preview.new:
        games = listed(f"{number:,} of {title_of(game)}" for game, number in preview.new.items())
        days = " to ".join(day_words(day) for day in dict.fromkeys(preview.days))
        card.text(f"**{plays_words(sum(preview.new.values()))} to add:** {plain(games)}, from {days}.")
    else:
        titles = listed(game.title for game in CATALOG.values())
        card.text(f"**There is nothing to add.** An import takes new plays of {plain(titles)} only.")
    readings = []
    if preview.chosen:
        names = listed(one_line(preview.candidates[number].name) for number in preview.chosen)
        readings.append(sentence(f"You are {plain(names)}"))
    if preview.order:
        readings.append(f"Dates have the {preview.order} first.")
    card.text(" ".join(readings), preview.remark)
    if preview.latest:
        card.text("-# The latest:", *(line for play in preview.latest for line in play_lines(play)))
    card.text(*_tally_lines("Skipped", preview.skipped))
    card.text(*_tally_lines("Kept, with a change", preview.changed))


def _tally_lines(heading: str, tallies: dict[str, Tally]) -> list[str]:
    lines = [f"**{heading}**"] if tallies else []
    for reason, tally in tallies.items():
        line = f"• {plays_words(tally.plays)}: {reason}"
        if tally.examples:
            opening = "such as " if tally.plays > len(tally.examples) else ""
            line += f" ({opening}{plain(one_line(', '.join(tally.examples)))})"
        lines.append(line)
    return lines


def _described(made: CountedImport) -> str:
    return f"{plays_words(made.plays)} from {made.format}"


def stored_card(made: CountedImport) -> Card:
    card = Card(f"Imported {_described(made)}.")
    card.buttons(_MY_PLAYS, Button("Take back…", Signal("plays-undo-ask", word=str(made.id))))
    return card


def imports_card(imports: list[CountedImport], page: int) -> Card:
    """The list has one import more than a page holds, if there are older ones."""
    if imports:
        card = Card("### Your imports", "Taking one back removes the plays that it added.")
    else:
        card = Card("You have no imports. `/plays import` reads BG Stats and BoardGameGeek files.")
    entries = [SelectEntry(_described(made), str(made.id), f"Imported {day_words(made.day)}") for made in imports]
    card.select("Take an import back", Signal("plays-undo-ask"), entries[:IMPORTS_ON_A_PAGE])
    buttons = [_MY_PLAYS]
    if len(imports) > IMPORTS_ON_A_PAGE:
        buttons.append(Button("Older", Signal("plays-imports", word=str(page + 1))))
    card.buttons(*buttons)
    return card


def take_back_card(made: CountedImport) -> Card:
    card = Card(
        f"Take back the import of {day_words(made.day)}? This removes {_described(made)}, with any corrections.",
        accent=RED,
    )
    card.buttons(Button("Take back", Signal("plays-undo", word=str(made.id)), ButtonStyle.danger), _MY_PLAYS)
    return card


def taken_back_card(made: CountedImport) -> Card:
    card = Card(f"Took back {_described(made)}.")
    card.buttons(_MY_PLAYS)
    return card
