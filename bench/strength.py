"""How much better each computer player is than the one below it, and how long the hard one thinks."""

from statistics import mean

from bench.tables import Finished, play_games, rate
from games import CATALOG

DUELS = (("easy", "random", 95), ("hard", "easy", 75))
PAIRS = {"dice-hospital": 100, "clinic": 30}
TEAM_GAMES, TEAM_LEAD = 100, 15
TURN_SECONDS, TEAM_GAME_SECONDS = 1.0, 2.0


def _winners(key: str, played: list[Finished]) -> list[list[int]]:
    return [result.winners for one in played if (result := CATALOG[key].result(one.state))]


def _duel(key: str, better: str, worse: str, target: int) -> list[str]:
    """Each seed is played twice, with the seats swapped. A shared win counts as none."""
    sides = [play_games(key, policies, {}, PAIRS[key]) for policies in ((better, worse), (worse, better))]
    wins, games = sum(_winners(key, side).count([seat]) for seat, side in enumerate(sides)), 2 * PAIRS[key]
    slowest = max(one.slowest_turn for side in sides for one in side)
    print(
        f"{key}: {better} beats {worse} in {rate(wins, games)} of {games} games; slowest turn {slowest:.2f} s",
        flush=True,
    )
    weak = [f"{key}: {better} wins {100 * wins / games:.0f}%, not {target}%"] * (100 * wins < target * games)
    return weak + [f"{key}: a turn took {slowest:.2f} s"] * (slowest > TURN_SECONDS)


def _team(seats: int) -> list[str]:
    easy, hard = (play_games("rush-md", [level] * seats, {}, TEAM_GAMES) for level in ("easy", "hard"))
    low, high = (sum(map(bool, _winners("rush-md", played))) for played in (easy, hard))
    lead, slowest = 100 * (high - low) / TEAM_GAMES, max(one.seconds for one in hard)
    print(
        f"rush-md, {seats}: hard wins {rate(high, TEAM_GAMES)} and easy {rate(low, TEAM_GAMES)} of {TEAM_GAMES} games, "
        f"a lead of {lead:.0f} points; "
        f"a hard game takes {mean(one.seconds for one in hard):.2f} s, and at most {slowest:.2f} s",
        flush=True,
    )
    weak = [f"rush-md, {seats}: hard leads by {lead:.0f}, not {TEAM_LEAD}"] * (lead < TEAM_LEAD)
    return weak + [f"rush-md, {seats}: a game took {slowest:.2f} s"] * (slowest > TEAM_GAME_SECONDS)


def run() -> tuple[str, bool]:
    misses = [miss for key in PAIRS for duel in DUELS for miss in _duel(key, *duel)]
    misses += [miss for seats in CATALOG["rush-md"].seats for miss in _team(seats)]
    return "; ".join(misses) or "every player is as strong and as quick as its target", not misses
