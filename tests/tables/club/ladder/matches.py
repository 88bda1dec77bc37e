"""Rated games in server 1, with their scores given and not played for.

Between two newcomers, Bradley-Terry moves mu by σ² / c / 2, where σ = 25/3 and c = √(2σ² + 2(25/6)²). That is 2.635,
or 105.4 points, won from each newcomer who is beaten and lost to each who is ahead.
"""

from storage.table_rows import Status
from tables.club.ladder.board import ladder_of
from tables.club.settings import Member
from tables.seats import lobby
from tests.tables.parlour import person

GAME = "dice-hospital"
ORGANISER = Member(900, 1, manages_server=True)


async def gather(parlour, players, game=GAME, hints=False):
    """Open a lobby for these people. Person 0 always opens it, and is among them."""
    await parlour.open(len(players), game)
    async with parlour.at() as table:
        for number in players[1:]:
            lobby.join(table, person(number))
        lobby.set_hints(table, 100, hints)


async def begin(parlour, players, game=GAME, hints=False):
    await gather(parlour, players, game, hints)
    async with parlour.at() as table:
        await lobby.start(table, 100)
    await parlour.posts()


async def finish(parlour, scores, winners=None):
    async with parlour.at() as table:
        table.row.status = Status.FINISHED
        for seat, score in zip(table.seats, scores, strict=True):
            seat.set_result(score, won=seat.number in winners if winners else score == max(scores))
    return parlour.id


async def play(parlour, scores, players=None):
    await begin(parlour, players or range(len(scores)))
    return await finish(parlour, scores)


async def rungs(parlour, guild_id=1, game=GAME):
    async with parlour.host.session() as session:
        return await ladder_of(session, guild_id, game)


async def points(parlour, guild_id=1, game=GAME):
    return {rung.person.name: rung.rating.points for rung in await rungs(parlour, guild_id, game)}
