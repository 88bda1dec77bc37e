"""Whether one server's club is any slower among 10,000 tables in other servers."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from shutil import copyfile
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.club.servers import ASKER, GUILD_ID, add_copies, fill_server
from games import CATALOG
from storage.database import Database
from tables.club.finding.listing import Viewer, list_tables
from tables.club.following import follow
from tables.club.ladder import board
from tables.club.queue.upkeep import update_queue
from tables.club.records import records_of
from tables.club.teams import boards_of
from tables.host import Host, Session

TABLES = 100
OTHER_SERVERS = 100
REPEATS = 400
MOST_RATIO = 1.1
"""This allows for noise, and for indexes that are a level deeper."""
OWN_RATINGS = "Ratings in /stats"
"""This has no target. It goes by the person, so it also reads their own games in other servers."""
NOW = 1_800_000_000.0


async def _tables(session: Session) -> object:
    listing = await list_tables(session, Viewer(GUILD_ID, ASKER.id, lambda channel_id, parent_id: True))
    return [entry.table.id for entry in listing.entries]


async def _ladder(session: Session) -> object:
    await board.note_visit(session, GUILD_ID, ASKER)
    await board.stays_off(session, GUILD_ID, ASKER.id)
    return await board.ladder_of(session, GUILD_ID, await board.usual_game(session, GUILD_ID, ASKER.id))


async def _best_teams(session: Session) -> object:
    game = next(game for game in CATALOG.values() if game.cooperative)
    return [team for each in await boards_of(session, GUILD_ID, game) for team in each.teams]


async def _records(session: Session) -> object:
    return await records_of(session, GUILD_ID, ASKER.id)


async def _matching(session: Session) -> object:
    await update_queue(session, GUILD_ID)
    return session.timers_set


Job = Callable[[Session], Awaitable[object]]
JOBS: dict[str, Job] = {
    "/tables": _tables,
    "/ladder": _ladder,
    "Best teams": _best_teams,
    OWN_RATINGS: _records,
    "Matching": _matching,
}


async def _open(path: Path) -> Host:
    return Host(await Database.open(path), lambda: NOW, follower=follow)


async def alone_and_crowded(folder: Path, tables: int, other_servers: int) -> tuple[Host, Host]:
    """Return two hosts of the same server, of which the second has others too. The caller closes their databases."""
    paths = (folder / "alone.sqlite3", folder / "crowded.sqlite3")
    host = await _open(paths[0])
    try:
        await fill_server(host, tables)
    finally:
        await host.database.close()
    copyfile(*paths)
    host = await _open(paths[1])
    try:
        async with host.session() as session:
            await add_copies(session.tx, other_servers)
    finally:
        await host.database.close()
    return await _open(paths[0]), await _open(paths[1])


async def _timed(host: Host, job: Job) -> tuple[float, object]:
    start = perf_counter()
    async with host.session() as session:
        answer = await job(session)
    return perf_counter() - start, answer


async def _medians(alone: Host, crowded: Host, job: Job) -> tuple[float, float]:
    """The two take turns, and take turns at going first, so that whatever else the machine does slows both."""
    seconds: dict[Host, list[float]] = {alone: [], crowded: []}
    for repeat in range(REPEATS):
        answers = []
        for host in (alone, crowded) if repeat % 2 else (crowded, alone):
            taken, answer = await _timed(host, job)
            seconds[host].append(taken)
            answers.append(answer)
        assert answers[0]
        assert answers[0] == answers[1]
    return median(seconds[alone]), median(seconds[crowded])


async def report() -> list[str]:
    misses = []
    with TemporaryDirectory() as folder:
        alone, crowded = await alone_and_crowded(Path(folder), TABLES, OTHER_SERVERS)
        try:
            async with crowded.session() as session:
                others = await session.tx.number("SELECT count(*) FROM tables WHERE guild_id != ?", GUILD_ID)
            for name, job in JOBS.items():
                before, after = await _medians(alone, crowded, job)
                print(
                    f"{name}: {before * 1000:.2f} ms alone, and {after * 1000:.2f} ms among {others:,} tables "
                    f"in other servers, which is {after / before:.2f} times as long"
                )
                if after / before > MOST_RATIO and name != OWN_RATINGS:
                    misses.append(f"{name} takes {after / before:.2f} times as long among other servers")
        finally:
            await alone.database.close()
            await crowded.database.close()
    return misses
