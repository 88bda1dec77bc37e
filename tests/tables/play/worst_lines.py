"""Run as a program, under caps on memory and on each line's processor time. Prints each reader as it is tried."""

import asyncio
import resource
import signal
import sys
from contextlib import suppress
from datetime import UTC
from pathlib import Path

from engine import BadSetup, IllegalMove
from games import CATALOG
from storage.database import Database
from tables.parsing import typed_times
from tables.parsing.clock_times import read_quiet_hours
from tables.parsing.typed_options import read_options, suggest_options
from tables.parsing.zone_names import read_zone
from tables.play import planning, turns
from tables.refusals import Refused
from tables.searching.completing import whole_lines
from tests.tables.parlour import START, Parlour

# The last grows eighteenfold when it is normalised.
UNITS = ["a", "a ", "1 ", "9", "1,", "a;", "-", "(", "a=", "no ", "1-", "1 or ", "\u0301", "\ufdfa"]
TIMES = (typed_times.read_pace, read_quiet_hours, read_zone, lambda line: typed_times.read_moment(line, START, UTC))
SECONDS_A_LINE = 2


def lines(leads, units=UNITS, length=1000):
    return [f"{lead} {unit * length}"[: length - 2] + " §" for lead in ("", *leads) for unit in units]


async def capped(name, read, *given):
    print(name, flush=True)
    # Its signal ends the process.
    signal.setitimer(signal.ITIMER_PROF, SECONDS_A_LINE)
    with suppress(Refused, IllegalMove, BadSetup):
        if asyncio.iscoroutine(answer := read(*given)):
            await answer
    signal.setitimer(signal.ITIMER_PROF, 0)


async def at_table(parlour, deed, user, line):
    async with parlour.at() as table:
        await deed(table, user, line)
        raise Refused("Nothing is kept, so that each line meets the same position.")


async def main(folder):
    parlour = Parlour(database := await Database.open(Path(folder) / "worst.sqlite3"))
    try:
        for key, game in CATALOG.items():
            await parlour.begin(2, game=key)
            tried = set()
            for _ in range(25):
                table = await parlour.look()
                moves = await parlour.moves(seat := table.waiting[0])
                if fresh := {move.split()[0]: move for move in moves if move.split()[0] not in tried}:
                    tried |= set(fresh)
                    for line in lines(fresh) + lines([], [f"{move}{gap}" for move in fresh.values() for gap in " ;"]):
                        await capped(f"{key} move", at_table, parlour, turns.play, 100 + seat, line)
                        await capped(f"{key} suggestion", whole_lines, table.game, table.view(seat), line, 25)
                for plan in (one for one in game.plans(table.view(1 - seat)) if not one.due and one.key not in tried):
                    tried.add(plan.key)
                    # A plan that is made step by step has no choices to name.
                    wish = plan.choices[0].move if plan.choices else moves[0]
                    for line in lines([], [*UNITS, f"{wish},", f"{wish} ", f"{wish} " * 4 + ","]):
                        await capped("plan", at_table, parlour, planning.plan_in_words, 101 - seat, line)
                await parlour.play(seat)
            for line in lines([], [*UNITS, f"{game.options[0].name} "]):
                await capped("options", read_options, game, line)
                await capped("options", suggest_options, game, None, line)
        for line in lines([]) + lines([], length=100):
            for read in TIMES:
                await capped("times", read, line)
    finally:
        await database.close()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (500 * 2**20,) * 2)
    asyncio.run(main(sys.argv[1]))
