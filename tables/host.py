"""The way in to every table: load it, change it, and store all that changed in one transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import NamedTuple, TypeVar

from engine import Components
from games import CATALOG
from storage import standalone, table_rows
from storage.club import invitations
from storage.database import Database, Transaction
from storage.standalone import StandalonePostRow, StandaloneTimerKind, StandaloneTimerRow
from storage.table_rows import Status, TableRow
from tables.drafts import Drafts
from tables.drawing import STUDIO
from tables.posts import is_urgent
from tables.queues import Queues
from tables.refusals import Refused
from tables.standalone_posts import StandalonePost, encode_standalone
from tables.table import Outline, Table
from tables.worker_process import Caps
from tables.workers import Workers

T = TypeVar("T")
Clock = Callable[[], float]
"""A clock returns the seconds since 1970."""
Corrections = Mapping[str, Components]
"""This maps a game's key to the owner's components, which new tables begin with."""
AWAITED_NICENESS = 5
"""A person waits for a hint or a file. Clicks come first, yet a busy machine still answers."""
THINKING_NICENESS = 10
"""Computer players, reviews and deals get the processor time that people leave."""
SECONDS_IDLE = 120
"""Workers that have had no job for so long end, and give their memory back."""
FILE_WORKERS = 2
"""One person's long job takes one of them, which leaves the other for everyone else."""
FILE_CAPS = Caps(seconds=30, megabytes=400)


class Change(NamedTuple):
    """A table's outline has changed. A table that has just been opened had no seats before."""

    table: Table
    before: Outline
    deleted: bool = False
    """The table's rows are gone, and it can only be read."""

    @property
    def has_started(self) -> bool:
        return self.before.status is Status.LOBBY and self.table.row.state is not None and not self.deleted

    @property
    def has_closed(self) -> bool:
        """Return whether the table was live, and is now finished, ended or deleted."""
        was_live = self.before.status in (Status.LOBBY, Status.PLAYING)
        return was_live and (self.deleted or not self.table.row.live)


Follower = Callable[["Session", Change], Awaitable[None]]
"""A follower hears of each change before the transaction is committed, and may do more in it."""


class Session:
    """A session is one transaction, over any number of tables. It loads each table once."""

    def __init__(
        self,
        tx: Transaction,
        now: float,
        components_cache: dict[str, Components],
        corrections: Corrections,
        searcher: Workers,
    ) -> None:
        self.tx = tx
        self.now = now
        self.tables: dict[int, Table] = {}
        self.owners_owed: set[int] = set()
        """This transaction owes a standalone post to each of these people and servers."""
        self.timers_set: list[float] = []
        """The standalone timers that this transaction set are due at these times."""
        self._components_cache = components_cache
        self._corrections = corrections
        self._searcher = searcher
        self._outlines: dict[int, Outline] = {}
        self._deletions: list[Change] = []

    async def table(self, table_id: int) -> Table:
        if table_id in self.tables:
            return self.tables[table_id]
        table_rows.expect_seats(self.tx, table_id)
        row = await table_rows.get(self.tx, table_id)
        if row is None:
            raise Refused("That table no longer exists.")
        return await self.table_for(row)

    async def table_for(self, row: TableRow) -> Table:
        """Return the table whose row has been read already."""
        if row.id not in self.tables:
            components = await self._components_for(row)
            seats = await table_rows.seats(self.tx, row.id)
            self.tables[row.id] = Table(self.tx, row, seats, components, self.now, self._searcher)
            if row.status is Status.LOBBY:
                self.tables[row.id].invitations = await invitations.to_table(self.tx, row.id)
            self._outlines[row.id] = self.tables[row.id].outline
        return self.tables[row.id]

    async def tables_of(self, user_id: int, besides: int = 0) -> list[Table]:
        """Return the live tables at which the user has a seat."""
        rows = [row for row in await table_rows.live_for(self.tx, user_id) if row.id != besides]
        for row in rows:
            table_rows.expect_seats(self.tx, row.id)
        return [await self.table_for(row) for row in rows]

    async def delete(self, table: Table) -> None:
        del self.tables[table.id]
        await table_rows.remove(self.tx, table.id)
        self._deletions.append(Change(table, self._outlines.pop(table.id), deleted=True))

    async def owe(self, owner_id: int, post: StandalonePost) -> None:
        """Owe a post that belongs to a person or a server."""
        row = StandalonePostRow(owner_id=owner_id, kind=post.kind, body=encode_standalone(post), owed_at=self.now)
        await standalone.add_post(self.tx, row)
        self.owners_owed.add(owner_id)

    async def set_timer(self, owner_id: int, kind: StandaloneTimerKind, due: float) -> None:
        """Set a timer that belongs to a person or a server, in place of any other of its kind."""
        await standalone.put_timer(self.tx, StandaloneTimerRow(owner_id=owner_id, kind=kind, due=due))
        self.timers_set.append(due)

    async def save(self, follower: Follower | None) -> None:
        """Write every table. The follower hears of each change once its rows are written, and of its own too."""
        await self._save_rows()
        while follower and (change := self._next_change()):
            await follower(self, change)
            await self._save_rows()
        for table in self.tables.values():
            await table.save_posts()

    async def _save_rows(self) -> None:
        for table in self.tables.values():
            await table.save_rows()

    def _next_change(self) -> Change | None:
        if self._deletions:
            return self._deletions.pop(0)
        for table in self.tables.values():
            before = self._outlines[table.id]
            if table.changed and table.outline != before:
                self._outlines[table.id] = table.outline
                return Change(table, before)
        return None

    async def _components_for(self, row: TableRow) -> Components | None:
        """Return the components that the game began with. A lobby has the owner's, if there are any."""
        digest = row.components
        if not digest:
            return self._corrections.get(row.game)
        if digest not in self._components_cache:
            stored = Components(await table_rows.components(self.tx, digest))
            # Every click compares them with the shipped ones, which takes no time if they are the very same object.
            shipped = (game.components for game in CATALOG.values() if game.components == stored)
            self._components_cache[digest] = next(shipped, stored)
        return self._components_cache[digest]


class Host:
    """The host opens sessions. Once one is stored, it calls its listeners about the work that has arisen."""

    def __init__(
        self, database: Database, clock: Clock, corrections: Corrections | None = None, follower: Follower | None = None
    ) -> None:
        self.database = database
        self.clock = clock
        self.corrections = corrections or {}
        self.follower = follower
        self.hinter = Workers(1, AWAITED_NICENESS)
        """Hints and a panel's long searches have a worker of their own, so that none waits behind computer players."""
        self.thinkers = Workers(1, THINKING_NICENESS, seconds_idle=SECONDS_IDLE)
        """On two cores a second would take 35 MB, and processor time that people need."""
        self.file_workers = Workers(FILE_WORKERS, AWAITED_NICENESS, FILE_CAPS, SECONDS_IDLE)
        """These read and write files, logs and replays. A thread would hold Python's lock against every click."""
        self.queues = Queues()
        self.drafts = Drafts()
        self.on_owed: Callable[[int, bool], None] = lambda table_id, urgent: None
        """This listener hears that a table owes new posts, and whether any of them is urgent."""
        self.on_standalone_owed: Callable[[int], None] = lambda owner_id: None
        """This listener hears that a person or a server is owed a new post."""
        self.on_timer: Callable[[float], None] = lambda due: None
        """This listener hears when a new timer is due."""
        self.on_computer: Callable[[int], None] = lambda table_id: None
        """This listener hears that a table is waiting on a computer player."""
        self._components_cache: dict[str, Components] = {}

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        async with self.database.transaction() as tx:
            session = Session(tx, self.clock(), self._components_cache, self.corrections, self.hinter)
            yield session
            await session.save(self.follower)
        for table in session.tables.values():
            self._call_listeners(table)
        for owner_id in session.owners_owed:
            self.on_standalone_owed(owner_id)
        for due in session.timers_set:
            self.on_timer(due)

    @asynccontextmanager
    async def at(self, table_id: int) -> AsyncIterator[Table]:
        """Open a session for one table."""
        async with self.session() as session:
            yield await session.table(table_id)

    async def look(self, table_id: int) -> Table:
        """Return a snapshot of the table. Changes to it are not stored."""
        async with self.at(table_id) as table:
            return table

    async def in_worker(self, user_id: int, work: Callable[[], T]) -> T:
        """Have a worker read or write something long, after the person's earlier jobs. Call it outside sessions."""
        try:
            async with self.queues.at_front(("files", user_id)):
                return await self.file_workers.run(work)
        except TimeoutError:
            raise Refused(f"That holds too much: it takes over {FILE_CAPS.seconds} s to read.") from None
        except MemoryError:
            raise Refused(f"That holds too much: it takes over {FILE_CAPS.megabytes} MB to read.") from None

    def start_workers(self) -> None:
        """Start the workers for pictures and hints, which stay. The others start with their first job."""
        STUDIO.start()
        self.hinter.start("games")

    def stop_workers(self) -> None:
        STUDIO.stop()
        self.hinter.stop()
        self.thinkers.stop()
        self.file_workers.stop()

    def _call_listeners(self, table: Table) -> None:
        if table.posts:
            self.on_owed(table.id, any(is_urgent(post.kind) for post in table.posts))
        if table.changed and table.computer_due is not None:
            self.on_computer(table.id)
        if table.next_timer is not None:
            self.on_timer(table.next_timer)
