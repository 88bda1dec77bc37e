"""Dice Hospital: the solo ranks and reports, each seat's share of the wins, and which cards are kept."""

from collections import Counter
from math import sqrt
from statistics import mean, stdev

from bench.tables import LEEWAY, Figures, interval, off_target, play_games, rate
from games.dice_hospital.box import open_box
from games.dice_hospital.rules import scoring
from games.dice_hospital.rules.reports import laid_out
from games.dice_hospital.state import State

KEY = "dice-hospital"
SOLO_GAMES = 240
TABLES = {("hard", 2): 60, ("hard", 4): 30, ("easy", 2): 200, ("easy", 3): 200, ("easy", 4): 200}
"""Games by level and seats. Easy games cost a tenth as much, so they give the narrower intervals."""


def _ranks(states: list[State], figures: Figures) -> None:
    label, games = "Dice Hospital, solo ranks", len(states)
    scores = [scoring.result(state).scores[0] for state in states]
    ranks = sorted(open_box().ranks.values(), key=lambda rank: rank.score)[1:]
    reached = {rank: sum(score >= rank.score for score in scores) for rank in ranks}
    print(
        f"{label}, {games} games, mean score {mean(scores):.1f} ± {1.96 * stdev(scores) / sqrt(games):.1f}:",
        ", ".join(f"{rank.name} ({rank.score}) {rate(times, games)}" for rank, times in reached.items()),
    )
    figures.rates[label] = [100 * times / games for times in reached.values()]
    figures.misses.extend(off_target(label, figures.rates[label]))


def _reports(states: list[State], figures: Figures) -> None:
    seen = [(card, status) for state in states for _, card, status in laid_out(state)]
    dealt, filed = Counter(card for card, _ in seen), Counter(card for card, status in seen if status == "filed")
    print("  Filed when dealt:", ", ".join(f"{card.name} {rate(filed[card], n)}" for card, n in dealt.items()))
    never = [card for card in open_box().reports.values() if not filed[card]]
    figures.misses.extend(f"Dice Hospital's {card.name} report was never filed" for card in never)


def _seats(level: str, states: list[State], figures: Figures) -> None:
    games, seats = len(states), states[0].seats
    label, fair = f"Dice Hospital, {seats} {level} players", 100 / seats
    winners = [scoring.result(state).winners for state in states]
    wins = [sum(1 / len(shared) for shared in winners if seat in shared) for seat in range(seats)]
    print(f"{label}, {games} games, wins from the first player on:", ", ".join(rate(won, games) for won in wins))
    figures.misses.extend(
        f"{label}: seat {seat + 1} wins {rate(won, games)}, and its share is {fair:.0f}%"
        for seat, won in enumerate(wins)
        if 100 * won / games > fair + LEEWAY and interval(won, games)[0] > fair
    )


def _cards(states: list[State], figures: Figures) -> None:
    box, hospitals = open_box(), [hospital for state in states for hospital in state.hospitals]
    kept = Counter(card for hospital in hospitals for card in dict.fromkeys(hospital.improvements))
    cards = sorted((*box.tiles, *box.specialists), key=lambda card: -kept[card])
    print(
        f"Dice Hospital, share of {len(hospitals)} hard players' hospitals that end with each card:",
        ", ".join(f"{box.name(card)} {rate(kept[card], len(hospitals))}" for card in cards),
    )
    figures.misses.extend(f"Dice Hospital's {box.name(card)} was never kept" for card in cards if not kept[card])


def measure() -> Figures:
    figures = Figures({}, [])
    hard_games = [one.state for one in play_games(KEY, ["hard"], {}, SOLO_GAMES)]
    _ranks(hard_games, figures)
    _reports(hard_games, figures)
    for (level, seats), games in TABLES.items():
        states = [one.state for one in play_games(KEY, [level] * seats, {"first-player": "1"}, games)]
        _seats(level, states, figures)
        if level == "hard":
            hard_games += states
    _cards(hard_games, figures)
    return figures
