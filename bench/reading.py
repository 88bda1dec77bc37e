"""How much there is to read and to click in whole games of each title, played through the real bot."""

import asyncio
import math
import sys
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from bench.panel_reader import Turn, read_game
from bench.verdict import Verdict, verdict_on
from bot.ui.step import MOST_CHOICES
from games import CATALOG

_MOST_WORDS = 70
"""Nine panels in ten have at most this many words."""
_GAMES = ((1, 1), (2, 2))
"""Each is a number of players and a seed."""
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


def report(key: str, games: Sequence[Sequence[Turn]]) -> list[str]:
    """Print a title's figures, and return the targets that it misses."""
    title, earlier = CATALOG[key].title, _EARLIER[key]
    turns = [turn for game in games for turn in game]
    panels = [panel for turn in turns for panel in turn.panels]
    words = nine_in_ten([panel.words for panel in panels])
    choices = max(panel.choices for panel in panels)
    unpictured = sum(1 for panel in panels if not panel.has_picture)
    typed = [move for turn in turns for move in turn.typed_moves]
    first_round = mean_effort([player for game in games for player in first_rounds(game)])

    print(f"{title}: {len(panels)} panels in {len(games)} games")
    print(f"  A panel: {mean(panel.words for panel in panels):.0f} words; nine in ten have at most {words}", end=" ")
    print(f"(earlier: {earlier.panel_words}; target: {_MOST_WORDS})")
    print(f"  With every menu open: {nine_in_ten([panel.words + panel.entry_words for panel in panels])} words")
    print(f"  Its choices: {mean(panel.choices for panel in panels):.0f}; at most {choices} (target: {MOST_CHOICES})")
    print(f"  With a picture: {1 - unpictured / len(panels):.1%} (target: all)")
    print(f"  A turn: {mean_effort([[turn] for turn in turns])}")
    print(f"  A first round: {first_round} (earlier: {earlier.round_clicks} clicks, {earlier.round_words:,} words)")
    if typed:
        print(f"  Moves that had to be typed: {len(typed)}, such as “{typed[0]}”")

    misses = []
    if words > _MOST_WORDS:
        misses.append(f"{title}: nine panels in ten need {words} words, not {_MOST_WORDS}")
    if choices > MOST_CHOICES:
        misses.append(f"{title}: a panel has {choices} choices, not {MOST_CHOICES}")
    if unpictured:
        misses.append(f"{title}: {unpictured} of {len(panels)} panels have no picture")
    if earlier.must_halve and first_round.words > earlier.round_words / 2:
        misses.append(f"{title}: a first round has {first_round.words:,.0f} words, not {earlier.round_words // 2}")
    return misses


def run(only: str = "") -> Verdict:
    if only and only not in CATALOG:
        sys.exit(f"There is no game “{only}”. Choose one of: {', '.join(CATALOG)}.")
    misses = []
    for key in [only] if only else CATALOG:
        misses += report(key, [asyncio.run(read_game(key, seats, seed)) for seats, seed in _GAMES])
    return verdict_on(misses, "every panel has a picture, and the words and choices are within their targets")
