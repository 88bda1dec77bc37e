"""How much there is to read and to click in whole games of each title, played through the real bot."""

import asyncio
import math
import sys
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from bench.panel_reader import Reading, Seating, Thread, Turn, read_game
from bench.verdict import Verdict, verdict_on
from bot.ui.panels.panel import MOST_WORDS
from bot.ui.panels.step import MOST_CHOICES
from games import CATALOG

_GAMES = {
    "Solo": Seating(people=1, seed=1),
    "Two players": Seating(people=2, seed=2),
    "Four seats, with all expansions": Seating(people=2, seed=3, computers=2, has_expansions=True),
}
_FOUR_PEOPLE = Seating(people=4, seed=1)
_WITH_A_COMPUTER = Seating(people=1, seed=1, computers=1)
_FIRST_ROUND = ("0", "1")
"""A phase's key begins with the number of its round, which is 0 for the set-up."""


class Earlier(NamedTuple):
    """These figures are a newcomer's, from before panels were made to be read at a glance."""

    panel_words: int
    round_clicks: int
    round_words: int
    must_halve: bool


_EARLIER = {
    "dice-hospital": Earlier(panel_words=81, round_clicks=10, round_words=560, must_halve=False),
    "clinic": Earlier(panel_words=71, round_clicks=26, round_words=1260, must_halve=True),
    "rush-md": Earlier(panel_words=237, round_clicks=21, round_words=1930, must_halve=True),
}


class ThreadTarget(NamedTuple):
    """A game of four people leaves at most this much in its thread. The earlier figures had a message for each turn."""

    messages: int
    pictures: int
    earlier: str


_THREAD_TARGETS = {
    "dice-hospital": ThreadTarget(85, 70, earlier="109 and 170"),
    "clinic": ThreadTarget(90, 80, earlier="141 to 169, and about 290"),
    "rush-md": ThreadTarget(35, 35, earlier="65 and 71"),
}


class Effort(NamedTuple):
    clicks: float
    words: float
    choices: float

    def __str__(self) -> str:
        return f"{self.clicks:.1f} clicks, {self.words:,.0f} words, {self.choices:.0f} choices"


def nine_in_ten(values: Sequence[int]) -> int:
    """Return the least number that nine in ten of the values do not exceed."""
    return sorted(values)[math.ceil(len(values) * 9 / 10) - 1]


def mean_effort(groups: Sequence[Sequence[Turn]]) -> Effort:
    """Add up each group of turns, and return the mean of the groups."""
    return Effort(
        clicks=mean(sum(turn.clicks for turn in group) for group in groups),
        words=mean(sum(panel.words for turn in group for panel in turn.panels) for group in groups),
        choices=mean(sum(panel.choices for turn in group for panel in turn.panels) for group in groups),
    )


def first_rounds(game: Sequence[Turn]) -> list[list[Turn]]:
    """Return each player's turns in the set-up and the first round."""
    turns = [turn for turn in game if turn.phase.partition("-")[0] in _FIRST_ROUND]
    return [[turn for turn in turns if turn.seat == seat] for seat in sorted({turn.seat for turn in turns})]


def report_panels(key: str, games: Mapping[str, Sequence[Turn]]) -> list[str]:
    """Print the figures of a title's panels, and return the targets that any of its games misses."""
    turns = [turn for game in games.values() for turn in game]
    panels = [panel for turn in turns for panel in turn.panels]
    words = nine_in_ten([panel.words for panel in panels])
    typed = [move for turn in turns for move in turn.typed_moves]

    print(f"{CATALOG[key].title}: {len(panels)} panels in {len(games)} games")
    print(f"  A panel: {mean(panel.words for panel in panels):.0f} words; nine in ten have at most {words}", end=" ")
    print(f"(earlier: {_EARLIER[key].panel_words}; target: {MOST_WORDS})")
    misses = []
    for name, game in games.items():
        misses += _report_game(name, [panel for turn in game for panel in turn.panels])
    print(f"  With every menu open: {nine_in_ten([panel.words + panel.entry_words for panel in panels])} words")
    print(f"  Its choices: {mean(panel.choices for panel in panels):.0f} (target: at most {MOST_CHOICES})")
    print(f"  A turn: {mean_effort([[turn] for turn in turns])}")
    if typed:
        print(f"  Moves that had to be typed: {len(typed)}, such as “{typed[0]}”")
    return misses


def _report_game(name: str, panels: Sequence[Reading]) -> list[str]:
    words = nine_in_ten([panel.words for panel in panels])
    choices = max(panel.choices for panel in panels)
    unpictured = sum(1 for panel in panels if not panel.has_picture)
    print(f"    {name}: nine in ten within {words} words, at most {choices} choices,", end=" ")
    print(f"{len(panels) - unpictured} of {len(panels)} with a picture")

    misses = []
    if words > MOST_WORDS:
        misses.append(f"{name}: nine panels in ten need {words} words, not {MOST_WORDS}")
    if choices > MOST_CHOICES:
        misses.append(f"{name}: a panel has {choices} choices, not {MOST_CHOICES}")
    if unpictured:
        misses.append(f"{name}: {unpictured} of {len(panels)} panels have no picture")
    return misses


def report_ranking_cards(games: Mapping[str, Sequence[Turn]]) -> list[str]:
    """Print the figures of the cards that ask ahead as a turn ends, and return the target if they miss it."""
    cards = [turn.asked_ahead for game in games.values() for turn in game if turn.asked_ahead]
    if not cards:
        return []
    words = nine_in_ten([card.words for card in cards])
    print(f"  Cards that ask ahead: {len(cards)}, nine in ten within {words} words (target: {MOST_WORDS})")
    if words > MOST_WORDS:
        return [f"nine in ten of the cards that ask ahead need {words} words, not {MOST_WORDS}"]
    return []


def report_first_rounds(key: str, games: Mapping[str, Sequence[Turn]]) -> list[str]:
    """Print each player's first round in the base games, and return those that miss the target."""
    earlier = _EARLIER[key]
    most_words = earlier.round_words // 2
    target = f"; target: {most_words} words" if earlier.must_halve else ""
    print(f"  A first round (earlier: {earlier.round_clicks} clicks, {earlier.round_words:,} words{target})")
    misses = []
    for name, game in games.items():
        if _GAMES[name].has_expansions:
            continue
        for turns in first_rounds(game):
            player, effort = f"{name}, seat {turns[0].seat + 1}", mean_effort([turns])
            print(f"    {player}: {effort}")
            if earlier.must_halve and effort.words > most_words:
                misses.append(f"{player}: a first round has {effort.words:,.0f} words, not {most_words}")
    return misses


def report_thread(key: str, thread: Thread) -> list[str]:
    """Print what a game of four people left in its thread, and return the targets that it misses."""
    target = _THREAD_TARGETS[key]
    print(f"  The thread of four people: {_thread_words(thread)}")
    print(f"    Earlier: {target.earlier}. Target: {target.messages} and {target.pictures}")
    misses = []
    if thread.messages > target.messages:
        misses.append(f"the thread has {thread.messages} messages, not {target.messages}")
    if thread.pictures > target.pictures:
        misses.append(f"the thread has {thread.pictures} pictures, not {target.pictures}")
    return misses


def _thread_words(thread: Thread) -> str:
    left = f"{thread.messages} messages and {thread.pictures} pictures"
    return f"{left}, after {thread.edits} edits and {thread.deleted} answered pings deleted"


def _measure_threads(key: str, solo: Thread) -> list[str]:
    misses = report_thread(key, asyncio.run(read_game(key, _FOUR_PEOPLE)).thread)
    print(f"  The thread of a solo game: {_thread_words(solo)}")
    print(f"  With one computer: {_thread_words(asyncio.run(read_game(key, _WITH_A_COMPUTER)).thread)}")
    return misses


def run(only: str = "") -> Verdict:
    if only and only not in CATALOG:
        sys.exit(f"There is no game “{only}”. Choose one of: {', '.join(CATALOG)}.")
    misses = []
    for key in [only] if only else CATALOG:
        played = {name: asyncio.run(read_game(key, seating)) for name, seating in _GAMES.items()}
        games = {name: game.turns for name, game in played.items()}
        missed = report_panels(key, games) + report_ranking_cards(games) + report_first_rounds(key, games)
        missed += _measure_threads(key, played["Solo"].thread)
        misses += [f"{CATALOG[key].title} ({miss})" for miss in missed]
    return verdict_on(misses, "every panel has a picture, and its words and choices and the threads are within target")
