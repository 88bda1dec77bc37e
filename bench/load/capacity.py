"""How much play one bot can carry before Discord's limit on requests binds, worked out from a run's requests."""

from bench.load.clicking import Figures
from bench.load.crowd import TABLES_A_SERVER, Crowd
from bot.delivery.pacing.pacer import RATE

_TURNS_A_DAY = 10
_REMINDERS_A_DAY = 1
_PEAK = 4
"""The busiest hour has this many times the day's average."""
_SECONDS_A_DAY = 86_400


def report_capacity(crowd: Crowd, figures: Figures) -> None:
    requests = figures.seen["counted"]
    a_turn = requests / len({click.player for click in crowd.clicks})
    tables = RATE * _SECONDS_A_DAY / _PEAK / (a_turn * _TURNS_A_DAY + _REMINDERS_A_DAY)
    print(
        f"  A turn takes {a_turn:.2f} of the requests that Discord counts. The pacer's {RATE} a second are used up at "
        f"{RATE * figures.moves / requests:.0f} moves, or {RATE / a_turn:.0f} turns, a second\n"
        f"  If a table has {_TURNS_A_DAY} turns and {_REMINDERS_A_DAY} reminder a day, and the busiest hour {_PEAK} "
        f"times the average, that is {tables:,.0f} live tables, or {tables / TABLES_A_SERVER:,.0f} servers with "
        f"{TABLES_A_SERVER} each"
    )
