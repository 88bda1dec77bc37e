"""Dice Hospital: the solo ranks and reports, each seat's share of the wins, and which cards are kept."""

from collections import Counter
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from bench.matches import LEEWAY, Figures, interval, off_target, play_games, rate
from games.dice_hospital.cards import Report
from games.dice_hospital.rules import scoring
from games.dice_hospital.rules.reports import dealt_reports
from games.dice_hospital.state import Hospital, State


class Sample(NamedTuple):
    level: str
    seats: int
    games: int


KEY = "dice-hospital"
SOLO = Sample("hard", seats=1, games=240)
# Easy games cost a tenth as much, so they give the narrower intervals.
MULTIPLAYER = (
    Sample("hard", seats=2, games=60),
    Sample("hard", seats=4, games=30),
    Sample("easy", seats=2, games=200),
    Sample("easy", seats=3, games=200),
    Sample("easy", seats=4, games=200),
)
_STANDARD_ERRORS_FOR_95_PERCENT = 1.96


def _play(sample: Sample, options: dict[str, str]) -> list[State]:
    return [played.state for played in play_games(KEY, [sample.level] * sample.seats, options, sample.games)]


def _measure_ranks(states: list[State], figures: Figures) -> None:
    label = "Dice Hospital, solo ranks"
    games = len(states)
    scores = [scoring.result(state).scores[0] for state in states]
    # Every score earns the lowest rank, so it is left out.
    ranks = sorted(states[0].box.ranks.values(), key=lambda rank: rank.score)[1:]
    reached = {rank: len([score for score in scores if score >= rank.score]) for rank in ranks}
    margin = _STANDARD_ERRORS_FOR_95_PERCENT * stdev(scores) / sqrt(games)
    shares = ", ".join(f"{rank.name} ({rank.score}) {rate(times, games)}" for rank, times in reached.items())
    print(f"{label}, {games} games, mean score {mean(scores):.1f} ± {margin:.1f}: {shares}")
    figures.rates[label] = [100 * times / games for times in reached.values()]
    figures.misses.extend(off_target(label, figures.rates[label]))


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
    solo_games = _play(SOLO, {})
    _measure_ranks(solo_games, figures)
    _measure_reports(solo_games, figures)
    hard_games = list(solo_games)
    for sample in MULTIPLAYER:
        states = _play(sample, {"first-player": "1"})
        _measure_seats(sample, states, figures)
        if sample.level == "hard":
            hard_games += states
    _measure_cards(hard_games, figures)
    return figures
