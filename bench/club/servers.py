"""A busy server that is made by the bot's own code, and a crowd of copies of it."""

from random import Random

from games import CATALOG
from storage.database import Transaction
from storage.table_rows import Status
from tables.club.opening import start_table
from tables.club.queue import entries
from tables.club.queue.terms import PACES, Terms
from tables.host import Host
from tables.seats import opening
from tables.seats.places import Place
from tables.table import Person, Table

GUILD_ID = 500_000_000
CHANNEL_ID = 2
PEOPLE = [Person(user_id, f"Player {user_id}", f"player{user_id}") for user_id in range(1, 31)]
ASKER = PEOPLE[0]
_ASKERS_SERVERS = 4
"""This many of the copies have the same people, so that the asker has tables and ratings elsewhere."""
_ID_GAP = 1_000_000
_COPIED = (
    "tables",
    "seats",
    "rated_games",
    "rated_results",
    "ratings",
    "ladder_players",
    "team_results",
    "queue_entries",
)
_IDS = ("id", "table_id", "channel_id", "parent_id", "lobby_channel_id")


def _play_out(table: Table, random: Random) -> None:
    """Finish the game by random moves, without the log and the posts that nothing here reads."""
    game, state = table.game, table.state
    while seats := game.waiting_on(state):
        game.apply(state, seats[0], random.choice(game.moves(state, seats[0])))
    result = game.result(state)
    assert result
    table.row.state = game.dump(state)
    table.row.status = Status.FINISHED
    for seat in table.seats:
        seat.set_result(result.scores[seat.number], won=seat.number in result.winners)


async def fill_server(host: Host, tables: int) -> None:
    """Of every five tables, one is a lobby, one is under way and three are finished. Fifteen people queue."""
    random = Random(0)
    games = list(CATALOG)
    place = Place(GUILD_ID, CHANNEL_ID, new_thread=True)
    for number in range(tables):
        game = games[number % len(games)]
        people = [ASKER, *random.sample(PEOPLE[1:], 2)] if number < len(games) * 2 else random.sample(PEOPLE, 3)
        async with host.session() as session:
            if number % 5 == 0:
                await opening.open_table(session, people[0], place, game, 3, {})
                continue
            table = await start_table(session, place, game, people, "The game begins.")
        if number % 5 > 1:
            async with host.at(table.id) as table:
                _play_out(table, random)
    # No two have the same terms, so every pass of the matching has the same work to do.
    all_terms = [Terms(games=(game,), paces=(pace,)) for game in games for pace in PACES]
    for person, terms in zip(PEOPLE, all_terms, strict=False):
        async with host.session() as session:
            await entries.join(session, person, entries.Whereabouts(GUILD_ID, CHANNEL_ID, lambda channel: True), terms)


def _shifted(column: str, copy: int) -> str:
    """The copies' server ids lie on both sides of the original's."""
    if column == "guild_id":
        return f"guild_id + {copy if copy % 2 else -copy}"
    if column in _IDS or (column == "user_id" and copy > _ASKERS_SERVERS):
        return f"{column} + {copy * _ID_GAP}"
    return column


async def add_copies(tx: Transaction, copies: int) -> None:
    for name in _COPIED:
        columns = await tx.column(str, "SELECT name FROM pragma_table_info(?)", name)
        await tx.run(f"CREATE TEMP TABLE original AS SELECT * FROM {name}")
        for copy in range(1, copies + 1):
            shifted = ", ".join(_shifted(column, copy) for column in columns)
            await tx.run(f"INSERT INTO {name} SELECT {shifted} FROM original")
        await tx.run("DROP TABLE original")
