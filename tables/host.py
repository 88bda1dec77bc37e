"""The way in to every table: load it, change it, and store all that changed in one transaction."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from engine import Components
from storage import table_rows
from storage.database import Database, Transaction
from storage.table_rows import TableRow
from tables.table import Refused, Table
from tables.workers import Workers

Clock = Callable[[], float]
"""Seconds since 1970."""
Corrections = Mapping[str, Components]
"""By game: the owner's components, which new tables begin with."""
THINKING_NICENESS = 5
"""Clicks come first, yet a busy machine still answers a hint."""


class Session:
    """One transaction, over any number of tables."""

    def __init__(
        self, tx: Transaction, now: float, components: dict[str, Components], corrections: Corrections
    ) -> None:
        self.tx, self.now, self._components, self._corrections = tx, now, components, corrections
        self.tables: dict[int, Table] = {}

    async def table(self, table_id: int) -> Table:
        if table_id in self.tables:
            return self.tables[table_id]
        if not (row := await table_rows.get(self.tx, table_id)):
            raise Refused("That table no longer exists.")
        return await self.table_for(row)

    async def table_for(self, row: TableRow) -> Table:
        if row.id not in self.tables:
            if row.components and row.components not in self._components:
                self._components[row.components] = Components(await table_rows.components(self.tx, row.components))
            seats, components = await table_rows.seats(self.tx, row.id), self._components.get(row.components or "")
            self.tables[row.id] = Table(self.tx, row, seats, components or self._corrections.get(row.game), self.now)
        return self.tables[row.id]

    around = table_for

    async def tables_of(self, user_id: int) -> list[Table]:
        """The live ones."""
        return [await self.table_for(row) for row in await table_rows.live_for(self.tx, user_id)]


Sitting = Session


class Host:
    def __init__(self, database: Database, clock: Clock, corrections: Corrections | None = None) -> None:
        self.database, self.clock, self.corrections = database, clock, corrections or {}
        self.on_owed: Callable[[int, bool], None] = lambda table_id, urgent: None
        """Called once a table's new posts are safely stored. Reminders alone are not urgent."""
        self.on_timer: Callable[[float], None] = lambda due: None
        self.on_computer: Callable[[int], None] = lambda table_id: None
        self.thinkers = Workers(1, THINKING_NICENESS)
        self._components: dict[str, Components] = {}

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        async with self.database.transaction() as tx:
            session = Session(tx, self.clock(), self._components, self.corrections)
            yield session
            for table in session.tables.values():
                await table.save()
        for table in session.tables.values():
            if table.posts:
                self.on_owed(table.id, not all(post.call for post in table.posts))
            if table.changed and table.computer_due is not None:
                self.on_computer(table.id)
            if table.next_timer is not None:
                self.on_timer(table.next_timer)

    sitting = session

    @asynccontextmanager
    async def at(self, table_id: int) -> AsyncIterator[Table]:
        async with self.session() as session:
            yield await session.table(table_id)

    async def look(self, table_id: int) -> Table:
        """A snapshot."""
        async with self.at(table_id) as table:
            return table
