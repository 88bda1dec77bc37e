"""A host with no Discord. User 100 sits at seat 0, 101 at seat 1, and so on."""

from itertools import count

from tables.club.following import follow
from tables.host import Host
from tables.notify import delivery
from tables.play import turns
from tables.play.undo import undo
from tables.seats import lobby, opening
from tables.seats.places import Place
from tables.table import Person

NAMES = ["Red", "Blue", "Teal", "Gold", "Grey"]
START = 1_800_000_000.0


def person(seat):
    return Person(100 + seat, NAMES[seat])


class Parlour:
    def __init__(self, database):
        self.now, self.id = START, None
        self.host = Host(database, lambda: self.now, follower=follow)
        self._channels = count(500)

    def at(self):
        return self.host.at(self.id)

    async def look(self):
        return await self.host.look(self.id)

    async def open(self, seats=2, game="dice-hospital", **options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        async with self.host.session() as session:
            place = Place(1, next(self._channels), parent_id=2, message_id=9)
            self.id = (await opening.open_table(session, person(0), place, game, seats, options)).id

    async def begin(self, seats=2, until="", game="dice-hospital", components=None, classic=False, **options):
        self.host.corrections = {game: components} if components else self.host.corrections
        await self.open(seats, game, **({"first_player": "1"} if seats > 1 and game != "rush-md" else {}) | options)
        if seats > 1:
            async with self.at() as table:
                for seat in range(1, seats):
                    lobby.join(table, person(seat))
                lobby.set_way_of_play(table, 100, quick=not classic)
                await lobby.start(table, 100)
        await self.run_to(until)
        await self.posts()

    async def run_to(self, phase):
        while phase and (table := await self.look()).game.phase(table.state) != phase:
            await self.play(table.waiting[0])

    async def moves(self, seat):
        table = await self.look()
        return [str(move) for move in table.game.moves(table.state, seat)]

    async def play(self, seat, line=None, revision=None):
        line = line or (await self.moves(seat))[0]
        async with self.at() as table:
            await turns.play(table, table.seats[seat].user_id, line, revision)
        return line

    async def finish_turn(self, seat):
        while seat in (await self.look()).waiting:
            await self.play(seat)

    async def undo(self, seat, revision=None):
        async with self.at() as table:
            return (await undo(table, 100 + seat, revision)).notation

    async def posts(self):
        """Delivers all that is owed."""
        sent = []
        while outgoing := await delivery.next_post(self.host, self.id):
            await delivery.delivered(self.host, outgoing)
            sent.append(outgoing.post)
        return sent

    async def everything(self):
        async with self.host.session() as session:
            names = await session.tx.column(str, "SELECT name FROM sqlite_master WHERE type = 'table'")
            return {name: list(map(tuple, await session.tx.run(f"SELECT * FROM {name}"))) for name in names}
