"""How much better each computer player is than the one below it, and how long the hard one thinks."""

from statistics import mean
from typing import NamedTuple

from bench.matches import Finished, play_games, rate
from bench.verdict import Verdict, verdict_on
from games import CATALOG


class Duel(NamedTuple):
    better: str
    worse: str
    target: int
    """The better player should win this share of the games, in per cent."""


DUELS = (Duel("easy", "random", 95), Duel("hard", "easy", 75))
SEEDS_A_DUEL = {"dice-hospital": 100, "clinic": 30}
TEAM_GAMES = 100
TEAM_LEAD = 15
TURN_SECONDS = 1.0
TEAM_GAME_SECONDS = 2.0


def _winners(key: str, games: list[Finished]) -> list[list[int]]:
    results = [CATALOG[key].result(game.state) for game in games]
    return [result.winners for result in results if result]


def _play_duel(key: str, duel: Duel) -> list[str]:
    """Play each seed twice, with the seats swapped, and return the missed targets. A shared win counts as none."""
    as_first = play_games(key, [duel.better, duel.worse], {}, SEEDS_A_DUEL[key])
    as_second = play_games(key, [duel.worse, duel.better], {}, SEEDS_A_DUEL[key])
    wins = _winners(key, as_first).count([0]) + _winners(key, as_second).count([1])
    games = len(as_first) + len(as_second)
    slowest = max(game.slowest_turn for game in as_first + as_second)
    print(
        f"{key}: {duel.better} beats {duel.worse} in {rate(wins, games)} of {games} games; "
        f"slowest turn {slowest:.2f} s",
        flush=True,
    )
    misses = []
    percent = 100 * wins / games
    if percent < duel.target:
        misses.append(f"{key}: {duel.better} wins {percent:.0f}%, not {duel.target}%")
    if slowest > TURN_SECONDS:
        misses.append(f"{key}: a turn took {slowest:.2f} s")
    return misses


def _team_wins(games: list[Finished]) -> int:
    return sum(1 for winners in _winners("rush-md", games) if winners)


def _compare_teams(seats: int) -> list[str]:
    """Play the same seeds with an easy team and a hard one, and return the missed targets."""
    easy = play_games("rush-md", ["easy"] * seats, {}, TEAM_GAMES)
    hard = play_games("rush-md", ["hard"] * seats, {}, TEAM_GAMES)
    easy_wins = _team_wins(easy)
    hard_wins = _team_wins(hard)
    lead = 100 * (hard_wins - easy_wins) / TEAM_GAMES
    seconds = [game.seconds for game in hard]
    print(
        f"rush-md, {seats}: hard wins {rate(hard_wins, TEAM_GAMES)} and easy {rate(easy_wins, TEAM_GAMES)} "
        f"of {TEAM_GAMES} games, a lead of {lead:.0f} points; "
        f"a hard game takes {mean(seconds):.2f} s, and at most {max(seconds):.2f} s",
        flush=True,
    )
    misses = []
    if lead < TEAM_LEAD:
        misses.append(f"rush-md, {seats}: hard leads by {lead:.0f}, not {TEAM_LEAD}")
    if max(seconds) > TEAM_GAME_SECONDS:
        misses.append(f"rush-md, {seats}: a game took {max(seconds):.2f} s")
    return misses


def run() -> Verdict:
    misses = []
    for key in SEEDS_A_DUEL:
        for duel in DUELS:
            misses += _play_duel(key, duel)
    for seats in CATALOG["rush-md"].seats:
        misses += _compare_teams(seats)
    return verdict_on(misses, "every player is as strong and as quick as its target")
