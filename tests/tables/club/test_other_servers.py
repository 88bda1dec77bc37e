"""The club's queries go by the server or the person, so other servers' tables cost them nothing."""

import re

from bench.club.crowding import JOBS, alone_and_crowded
from bench.club.true_order import rank_correlation

BY_A_KEY = re.compile(
    r"SCAN CONSTANT ROW|SEARCH .* USING (?!AUTOMATIC).*\((guild_id|user_id|guest_id|owner_id|table_id|rowid|digest)="
)


async def watch(host, job):
    """Return the job's answer, and the statements that it ran."""
    statements = []
    async with host.session() as session:
        connection = host.database._connection
        await connection.set_trace_callback(statements.append)
        answer = await job(session)
        await connection.set_trace_callback(None)
    return answer, statements


async def reads_of(host, statements):
    async with host.session() as session:
        plans = [row for sql in set(statements) for row in await session.tx.run(f"EXPLAIN QUERY PLAN {sql}")]
    return [row["detail"] for row in plans if row["detail"].startswith(("SCAN", "SEARCH"))]


async def test_no_query_of_the_club_reads_other_servers_rows(tmp_path):
    alone, crowded = await alone_and_crowded(tmp_path, tables=6, other_servers=5)
    try:
        for name, job in JOBS.items():
            answer, _ = await watch(alone, job)
            crowded_answer, statements = await watch(crowded, job)
            assert crowded_answer == answer, name
            assert answer, name
            reads = await reads_of(crowded, statements)
            assert reads, name
            assert [read for read in reads if not BY_A_KEY.match(read)] == [], name
    finally:
        await alone.database.close()
        await crowded.database.close()


def test_rank_correlation_is_spearmans():
    """One swap of neighbours among five gives 1 − 6 × 2 / (5 × 24)."""
    assert round(rank_correlation([7, 5, 3, 9, 1], [5, 7, 3, 9, 1]), 9) == 0.9
