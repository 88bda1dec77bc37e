"""Whole random games of every title, read for slips of wording and for promises that a panel does not keep."""

import re
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from bench.dice_hospital import promises
from bench.verdict import Verdict
from engine import AnyGame, Step
from engine.events import named
from games import CATALOG
from render import ARTISTS
from render.picture import Player

GAMES = 24
_NAMES = ["Ann", "Ben", "Cal", "Dee"]
_SLIPS = {
    "a wrong article": re.compile(r"\b[Aa] (?!one|u[nrs]i?|or\b|and\b|is\b|at\b|of\b|in\b|on\b)[aeiou][a-z]"),
    "a plural of one": re.compile(r"(?<![\w$.–/+−])(?<!of )1 (point|patient|bed|step|nurse|doctor|car|round|item)s\b"),
    "a leftover of the code": re.compile(r"[{}]|\(\)|\bNone\b(?! of)|\bTrue\b|\bFalse\b|\['|\w_\w"),
    "a gap in a sentence": re.compile(r"\w [.,;:](?: |$)|[:,] ?[.,;]|, *$"),
}


def slips_in(text: str) -> list[str]:
    if not text.strip():
        return ["an empty line"]
    return [slip for slip, pattern in _SLIPS.items() if pattern.search(text)]


def _step_texts(step: Step) -> list[str]:
    texts = [step.prompt, *step.facts, *step.warnings]
    choices = list(step.finish)
    for menu in step.menus:
        texts.append(menu.title)
        choices += menu.choices
    texts += [choice.label for choice in choices]
    optional = [step.hint, *(choice.detail for choice in choices)]
    return texts + [text for text in optional if text]


def _final_texts(game: AnyGame, state: Any, seats: int) -> list[str]:
    view = game.view(state, 0)
    texts = _step_texts(game.choices(view))
    players = [Player(name, name) for name in _NAMES[:seats]]
    texts += [picture.alt for picture in ARTISTS[game.key](view, players, {})]
    return texts


def texts_of_a_game(game: AnyGame, seats: int, options: Mapping[str, str], seed: int) -> Iterator[str]:
    """Yield what the panels and the log say in one random game."""
    state, random = game.start(seats, options, seed), Random(seed)
    while waiting := game.waiting_on(state):
        seat = random.choice(waiting)
        texts = _step_texts(game.choices(game.view(state, seat)))
        texts += [event.text for event in game.apply(state, seat, random.choice(game.moves(state, seat)))]
        yield from (named(text, _NAMES) for text in texts)
    yield from _final_texts(game, state, seats)


def _random_options(game: AnyGame, random: Random) -> dict[str, str]:
    options: dict[str, str] = {}
    for option in game.options:
        if "on" in option.values and random.random() < 0.5:
            options |= dict.fromkeys((option.name, *option.needs), "on")
    return options


def _dice_hospital_choices(seed: int) -> int:
    """Check every choice of a game in which good moves and random ones are mixed, and return how many there were."""
    game, random = promises.GAME, Random(seed)
    state = game.start(1 + seed % 4, _random_options(game, random), seed)
    checked = 0
    while waiting := game.waiting_on(state):
        seat = random.choice(waiting)
        checked += promises.check_panel(state, seat)
        if random.random() < seed / GAMES:
            move = game.parse(state, seat, game.decide(game.view(state, seat), "easy", seed).move)
        else:
            move = random.choice(game.moves(state, seat))
        game.apply(state, seat, move)
    return checked


def run() -> Verdict:
    texts: set[str] = set()
    for game in CATALOG.values():
        for seed in range(GAMES):
            seats = game.seats[seed % len(game.seats)]
            texts.update(texts_of_a_game(game, seats, _random_options(game, Random(seed)), seed))
    slipped = sorted(text for text in texts if slips_in(text))
    for text in slipped:
        print(f"{', '.join(slips_in(text))}: {text}")
    choices = sum(_dice_hospital_choices(seed) for seed in range(GAMES))
    summary = (
        f"{len(slipped)} slips in {len(texts):,} different lines; {choices:,} Dice Hospital choices kept their word"
    )
    return Verdict(summary, met=not slipped)
