"""Dice Hospital: the solo ranks and reports, each seat's share of the wins, and which cards are kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bench.matches import (
    LEEWAY,
    Figures,
    Rates,
    drawn_setups,
    interval,
    medals_reached,
    play_games,
    play_setups,
    rate,
    report_rates,
)
from engine.players import EASY, HARD
from games.dice_hospital.cards import Report
from games.dice_hospital.rules import scoring
from games.dice_hospital.rules.reports import dealt_reports
from games.dice_hospital.state import Hospital, State
from games.dice_hospital.variants import OPTIONS


class Sample(NamedTuple):
    level: str
    seats: int
    games: int


KEY = "dice-hospital"
SOLO_GAMES = 160
VARIANT_GAMES = 80
EASY_SOLO_GAMES = 200
# Easy games cost a tenth as much, so they give the narrower intervals.
MULTIPLAYER = (
    Sample("hard", seats=2, games=60),
    Sample("hard", seats=4, games=30),
    Sample("easy", seats=2, games=200),
    Sample("easy", seats=3, games=200),
    Sample("easy", seats=4, games=200),
)


def _play(sample: Sample, options: dict[str, str]) -> list[State]:
    return [played.state for played in play_games(KEY, [sample.level] * sample.seats, options, sample.games)]


def _solo_games(level: str, setups: Sequence[Mapping[str, str]]) -> list[State]:
    return [played.state for played in play_setups(KEY, [level], setups)]


def _measure_ranks(label: str, easy: list[State], hard: list[State], figures: Figures) -> None:
    """The four ranks above the lowest stand for the four difficulties."""
    easy_wins = medals_reached([scoring.result(state) for state in easy])
    hard_wins = medals_reached([scoring.result(state) for state in hard])
    report_rates(label, Rates(easy_wins, len(easy), hard_wins, len(hard)), figures)


def measure_solo(figures: Figures) -> list[State]:
    """Return the hard player's games with no variant."""
    plain = _solo_games(HARD, [{}] * SOLO_GAMES)
    _measure_ranks("Dice Hospital", _solo_games(EASY, [{}] * EASY_SOLO_GAMES), plain, figures)
    _measure_reports(plain, figures)
    variants = [option for option in OPTIONS if option.applies(1)]
    easy = _solo_games(EASY, drawn_setups(variants, EASY_SOLO_GAMES))
    hard = _solo_games(HARD, drawn_setups(variants, VARIANT_GAMES))
    _measure_ranks("Dice Hospital, variants", easy, hard, figures)
    return plain


def _measure_reports(states: list[State], figures: Figures) -> None:
    dealt: Counter[Report] = Counter()
    filed: Counter[Report] = Counter()
    for state in states:
        for report in dealt_reports(state):
            dealt[report.card] += 1
            if report.status == "filed":
                filed[report.card] += 1
    shares = ", ".join(f"{card.name} {rate(filed[card], times)}" for card, times in dealt.items())
    print(f"  Filed when dealt: {shares}")
    for card in states[0].box.reports.values():
        if not filed[card]:
            figures.misses.append(f"Dice Hospital's {card.name} report was never filed")


def _measure_seats(sample: Sample, states: list[State], figures: Figures) -> None:
    label = f"Dice Hospital, {sample.seats} {sample.level} players"
    games = len(states)
    wins = [0.0] * sample.seats
    for state in states:
        winners = scoring.result(state).winners
        for seat in winners:
            wins[seat] += 1 / len(winners)
    shares = ", ".join(rate(won, games) for won in wins)
    print(f"{label}, {games} games, wins from the first player on: {shares}")
    fair_share = 100 / sample.seats
    for seat, won in enumerate(wins):
        lowest_likely_share = interval(won, games)[0]
        if 100 * won / games > fair_share + LEEWAY and lowest_likely_share > fair_share:
            miss = f"{label}: seat {seat + 1} wins {rate(won, games)}, and its share is {fair_share:.0f}%"
            figures.misses.append(miss)


def _measure_cards(states: list[State], figures: Figures) -> None:
    box = states[0].box
    hospitals: list[Hospital] = []
    for state in states:
        hospitals += state.hospitals
    kept: Counter[str] = Counter()
    for hospital in hospitals:
        kept.update(set(hospital.improvements))
    cards = sorted((*box.tiles, *box.specialists), key=lambda card: kept[card], reverse=True)
    shares = ", ".join(f"{box.name(card)} {rate(kept[card], len(hospitals))}" for card in cards)
    print(f"Dice Hospital, share of {len(hospitals)} hard players' hospitals that end with each card: {shares}")
    figures.misses.extend(f"Dice Hospital's {box.name(card)} was never kept" for card in cards if not kept[card])


def measure() -> Figures:
    figures = Figures({}, [])
    hard_games = measure_solo(figures)
    for sample in MULTIPLAYER:
        states = _play(sample, {"first-player": "1"})
        _measure_seats(sample, states, figures)
        if sample.level == "hard":
            hard_games += states
    _measure_cards(hard_games, figures)
    return figures
