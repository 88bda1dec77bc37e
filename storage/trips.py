"""Taking a transaction's statements to SQLite's thread in few trips, since a trip costs more than most statements."""

import asyncio
import re
import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import aiosqlite

Statement = tuple[str, tuple[object, ...]]
"""A statement is SQL with its values."""
Rows = list[sqlite3.Row]

BEGIN = "BEGIN IMMEDIATE"
_MOST_WRITES_WAITING = 100
"""A long run of writes must let other tasks have their turn."""
_WRITE = re.compile(r"\s*(INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+(?!OR )(\w+)")
_QUERY = re.compile(r"\s*SELECT\s.*\sFROM\s", re.DOTALL)


class Lead(NamedTuple):
    """A lead is a query whose rows say which other queries will be wanted. Those go in the same trip."""

    query: Statement
    follow: Callable[[sqlite3.Row], Iterable[Statement]]


_Answers = dict[Statement, Rows]


class Connection(aiosqlite.Connection):
    async def execute_together(self, statements: Sequence[Statement], leads: Sequence[Lead] = ()) -> _Answers:
        """Run the statements in order, and follow the leads, in one trip. Return the rows of each."""
        answers: _Answers = await self._execute(self._run_each, statements, leads)  # type: ignore[no-untyped-call]
        return answers

    def _run_each(self, statements: Sequence[Statement], leads: Sequence[Lead]) -> _Answers:
        run = self._conn.execute
        answers = {statement: run(*statement).fetchall() for statement in statements}
        for lead in leads:
            if lead.query not in answers:
                answers[lead.query] = run(*lead.query).fetchall()
            for row in answers[lead.query]:
                for query in lead.follow(row):
                    if query not in answers:
                        answers[query] = run(*query).fetchall()
        return answers

    async def commit_with(self, writes: Sequence[Statement], on_written: Callable[[], object] | None) -> None:
        """Run the writes and commit, in one trip. SQLite's thread calls `on_written` before it waits for the disk."""
        await self._execute(self._commit_with, writes, on_written)  # type: ignore[no-untyped-call]

    def _commit_with(self, writes: Sequence[Statement], on_written: Callable[[], object] | None) -> None:
        try:
            for write in writes:
                self._conn.execute(*write)
            if on_written:
                on_written()
            self._conn.execute("COMMIT")
        except BaseException:
            # A commit must end its transaction even if it fails, since the next one may be queued behind it.
            self._conn.rollback()
            raise


class _Write(NamedTuple):
    table: str
    may_delete: bool


@lru_cache(maxsize=1024)
def _as_write(sql: str) -> _Write | None:
    match = _WRITE.match(sql)
    if match is None:
        return None
    verb, table = match.groups()
    return _Write(table, may_delete="DELETE" in verb or "REPLACE" in verb)


@lru_cache(maxsize=1024)
def _words_of_query(sql: str) -> frozenset[str]:
    """Return a query's words, among which are the tables that it reads. Any other statement has none."""
    return frozenset(re.findall(r"\w+", sql)) if _QUERY.match(sql) else frozenset()


async def tables_with_dependents(connection: Connection) -> frozenset[str]:
    """Return the tables in which deleting a row can change other tables."""
    sql = """SELECT "table" FROM sqlite_master, pragma_foreign_key_list(name) WHERE type = 'table'
             UNION SELECT tbl_name FROM sqlite_master WHERE type = 'trigger'"""
    return frozenset(name for (name,) in await connection.execute_fetchall(sql))


class Trips:
    """A write waits for the next trip, and a query's answer is kept until a write could have changed it."""

    def __init__(self, connection: Connection, with_dependents: Container[str]) -> None:
        self._connection = connection
        self._with_dependents = with_dependents
        self._waiting: list[Statement] = [(BEGIN, ())]
        self._expected: list[Statement] = []
        self._leads: list[Lead] = []
        self._answers: _Answers = {}
        self._failure: BaseException | None = None
        self._is_over = False

    def expect(self, query: Statement) -> None:
        self._expected.append(query)

    def follow(self, lead: Lead) -> None:
        self._leads.append(lead)

    async def run(self, statement: Statement) -> Rows:
        if statement in self._answers:
            return self._answers[statement]
        sql, _ = statement
        if write := _as_write(sql):
            self._queue(statement, write)
            if len(self._waiting) >= _MOST_WRITES_WAITING:
                await self._go([])
            return []
        if not _words_of_query(sql):
            self._answers.clear()
        return await self._ask(statement)

    async def insert(self, statement: Statement) -> int:
        """Insert a row at once, and return its id."""
        write = _as_write(statement[0])
        assert write
        self._queue(statement, write)
        [(row_id,)] = await self._ask(("SELECT last_insert_rowid()", ()))
        return int(row_id)

    def _queue(self, statement: Statement, write: _Write) -> None:
        self._check_open()
        self._waiting.append(statement)
        if write.may_delete and write.table in self._with_dependents:
            self._answers.clear()
        for query in [query for query in self._answers if write.table in _words_of_query(query[0])]:
            del self._answers[query]

    async def commit(self, written: asyncio.Event | None = None) -> None:
        """End the transaction one way or the other. That is queued for SQLite's thread before anything is awaited.

        `written` is set when all that is left is to wait for the disk.
        """
        self.end()
        if self._failure:
            await self._connection.rollback()
            raise self._failure
        on_written = partial(asyncio.get_running_loop().call_soon_threadsafe, written.set) if written else None
        await self._connection.commit_with(self._waiting, on_written)

    def end(self) -> None:
        """Refuse any further statement, which would be part of no transaction or of someone else's."""
        self._is_over = True
        self._answers.clear()

    async def _ask(self, statement: Statement) -> Rows:
        """Run the statement, and with it the queries that are expected."""
        unanswered = [query for query in self._expected if query not in self._answers]
        leads = self._leads
        self._expected, self._leads = [], []
        answers = await self._go(list(dict.fromkeys([statement, *unanswered])), leads)
        for query, rows in answers.items():
            if _words_of_query(query[0]):
                self._answers[query] = rows
        return answers[statement]

    async def _go(self, statements: list[Statement], leads: Sequence[Lead] = ()) -> _Answers:
        """Make a trip with the writes that wait, and then with these statements."""
        self._check_open()
        writes, self._waiting = self._waiting, []
        try:
            return await self._connection.execute_together(writes + statements, leads)
        except BaseException as error:
            # The caller may catch this, but the rest must not be stored without the writes that were lost.
            if writes:
                self._failure = error
            raise

    def _check_open(self) -> None:
        if self._is_over:
            raise sqlite3.ProgrammingError("the transaction has ended")
        if self._failure:
            raise self._failure
