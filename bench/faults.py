"""All three games are played while the bot is killed, and Discord, the database and the disk fail it."""

import asyncio
import resource
import signal
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, closing
from itertools import cycle
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from bench.stand_in.party import Party, rows
from bench.stand_in.process import UNCHANGED, Bot, running_bot, until
from bench.stand_in.server import FAULTS, NONCE_WINDOW, Message, RateLimit, StandIn
from bench.stand_in.story_check import check_story
from bench.verdict import Verdict
from games import CATALOG
from games.rush_md.state import Patient
from storage.outbox import PostKind
from storage.servers import Voice
from tables.durations import DAY
from tables.posts import TurnPost, encode_post

KILLS = 200
SABOTAGED_KILLS = 15
GAMES_AT_ONCE = 12
FAULT_RATE = 0.04
LOCK_RATE = 0.03
FULL_DISK_RATE = 0.07
_KEEP_EVERY_POST = (
    "CREATE TABLE owed (id, table_id, nonce, kind, body)",
    "CREATE TRIGGER owing AFTER INSERT ON posts "
    "BEGIN INSERT INTO owed VALUES (new.id, new.table_id, new.nonce, new.kind, new.body); END",
    "CREATE TABLE owed_to_people (nonce)",
    "CREATE TRIGGER owing_to_people AFTER INSERT ON standalone_posts "
    "BEGIN INSERT INTO owed_to_people VALUES (new.nonce); END",
)


def _has_a_repeat(messages: list[Message]) -> bool:
    """Return whether a message came again while Discord would still have known its nonce."""
    last_arrival: dict[str, float] = {}
    for message in messages:
        if message.at - last_arrival.get(message.nonce, -inf) < NONCE_WINDOW:
            return True
        last_arrival[message.nonce] = message.at
    return False


class Trial:
    """A trial plays games through a number of kills, and then checks that nothing was lost or repeated."""

    def __init__(self, discord: StandIn, folder: Path, kills: int, program: tuple[str, ...]) -> None:
        self.discord = discord
        self.folder = folder
        self.kills = kills
        self.program = program
        self.to_the_end = program == UNCHANGED
        """A sabotaged bot's games are cut short after the kills, to save time."""
        self.random = Random(kills)
        self.seen = Counter[str]()
        self.log: list[str] = []
        self.problems: list[str] = []
        self.parties = [
            Party(discord, guild, key, seats)
            for guild, key, seats in zip(discord.gateway.guilds, cycle(CATALOG), cycle((1, 2, 3, 4)))
        ]
        self.unloadable, self.undeliverable, self.undrawable, *self.queue = self.parties
        self.told_in_full = self.queue[::5]
        """Their servers have a message for each turn, and the rest have the default."""
        self.started = [self.undeliverable]

    async def run(self) -> list[str]:
        """Return what went wrong."""
        await self._seat_everyone()
        for sql in _KEEP_EVERY_POST:
            rows(self.folder, sql)
        for party in self.told_in_full:
            rows(self.folder, "INSERT INTO servers VALUES (?, '', ?, ?)", party.guild, DAY, Voice.FULL)
        self._damage_two_tables()
        self.discord.broken.add(self.undeliverable.thread)
        self.discord.fault_rate = FAULT_RATE
        for _ in range(GAMES_AT_ONCE - 1):
            self.started.append(self.queue.pop(0))
        players = [asyncio.create_task(self._play_games(party)) for party in self.started]
        while self.seen["kills"] < self.kills and not all(player.done() for player in players):
            await self._run_and_kill()
        moves_between_kills = self._moves_confirmed()
        self.discord.fault_rate = 0
        await self._finish_games(players)
        self.discord.broken.clear()
        async with self._bot(seconds=300):
            if self.to_the_end:
                await until(self._nothing_is_owed, seconds=240, every=0.5)
        self.problems.extend(self._check())
        self._report(moves_between_kills)
        return self.problems

    def _bot(self, seconds: int) -> AbstractAsyncContextManager[Bot]:
        return running_bot(self.discord, self.folder, seconds, self.log, self.program)

    def _moves_confirmed(self) -> int:
        return sum(len(party.played) for party in self.started)

    def _nothing_is_owed(self) -> bool:
        return not rows(self.folder, "SELECT 1 FROM posts UNION ALL SELECT 1 FROM standalone_posts")

    def _only_the_undeliverable_table_owes(self) -> bool:
        return not rows(self.folder, "SELECT 1 FROM posts WHERE table_id != ?", self.undeliverable.table)

    async def _seat_everyone(self) -> None:
        async with self._bot(seconds=120) as bot:
            await asyncio.gather(*(party.sit_down(self.folder) for party in self.parties))
            await until(self._nothing_is_owed, seconds=60)
            await bot.stop()

    def _damage_two_tables(self) -> None:
        """Spoil one table's state and another's picture, and make each owe a post of its position."""
        rows(self.folder, "UPDATE tables SET state = x'00' WHERE id = ?", self.unloadable.table)
        rows(self.folder, "UPDATE checkpoints SET state = x'00' WHERE table_id = ?", self.unloadable.table)
        # A mark by a tenth player can be told in words, but has no colour to draw.
        self.undrawable.state.patients = {1: Patient(1, "regular/gout", "regular", marked_by=9)}
        state = self.undrawable.game.dump(self.undrawable.state)
        rows(self.folder, "UPDATE checkpoints SET state = ? WHERE table_id = ?", state, self.undrawable.table)
        sql = "INSERT INTO posts (table_id, nonce, kind, body, aside) VALUES (?, ?, ?, ?, 0)"
        for party in (self.unloadable, self.undrawable):
            rows(self.folder, sql, party.table, f"n{party.table}", PostKind.TURN, encode_post(TurnPost(checkpoint=0)))

    async def _play_games(self, first: Party) -> None:
        """Play one game after another for as long as the kills go on."""
        await first.play_out()
        while self.queue and self.seen["kills"] < self.kills:
            party = self.queue.pop(0)
            self.started.append(party)
            await party.play_out()

    def _make_reminders_due(self) -> None:
        """Have the players of a table that nobody plays reminded in the next run, so that kills meet reminders too."""
        rows(self.folder, "UPDATE timers SET due = 1 WHERE kind = 'turn' AND table_id = ?", self.undrawable.table)

    async def _run_and_kill(self) -> None:
        self._make_reminders_due()
        async with self._bot(seconds=60) as bot:
            enough = self._moves_confirmed() + self.random.randrange(20)
            roll = self.random.random()
            if roll < LOCK_RATE:
                await self._lock_database()
            elif roll < LOCK_RATE + FULL_DISK_RATE:
                await self._fill_disk(bot)
            await until(lambda: self._moves_confirmed() >= enough, seconds=5)
            await asyncio.sleep(self.random.uniform(0, 0.2))
            await bot.stop(signal.SIGKILL)
        self.seen["kills"] += 1

    async def _lock_database(self) -> None:
        """Hold the write lock. Every second time it is held for longer than the bot will wait."""
        seconds = 6 if self.seen["locks"] % 2 == 1 else 1
        path = self.folder / "wardrounds.sqlite3"
        with closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as connection:
            await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(seconds)
        self.seen["locks"] += 1

    async def _fill_disk(self, bot: Bot) -> None:
        """Make every write fail for a second, with a limit on the size of the bot's files."""
        soft, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, hard))
        await asyncio.sleep(1)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        self.seen["full disks"] += 1

    async def _finish_games(self, players: list[asyncio.Task[None]]) -> None:
        async with self._bot(seconds=1200) as bot:
            done, unfinished = await asyncio.wait(players, timeout=900 if self.to_the_end else 5)
            self.problems.extend(str(player.exception()) for player in done if player.exception())
            for player in unfinished:
                player.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
            if self.to_the_end and not await until(self._only_the_undeliverable_table_owes, seconds=150, every=0.5):
                self.problems.append("posts were held up")
            async with running_bot(self.discord, self.folder, seconds=30, wait=False) as second:
                await second.process.wait()
            if "Another copy" not in "".join(second.log):
                self.problems.append("a second copy started")
            if await bot.stop() != 0:
                self.problems.append("SIGTERM did not stop it cleanly")

    def _check(self) -> Iterator[str]:
        for party in self.started:
            for problem in (*self._check_moves(party), *self._check_posts(party)):
                yield f"table {party.table}: {problem}"
        yield from self.discord.nuisances
        if self.seen["kills"] < self.kills:
            yield f"only {self.seen['kills']} kills came while games were being played"
        if not self.to_the_end:
            return
        yield from self._check_reminders()
        if not any("Gout" in message.text for message in self.discord.messages[self.undrawable.thread]):
            yield "a failed picture did not fall back to its text"
        bugs = [line for line in self.log if ": fault " in line]
        for line in bugs[:3]:
            yield f"the bot met a bug: {line}"

    def _check_reminders(self) -> Iterator[str]:
        """Compare the reminders that reached the idle table's thread with those that its players were owed."""
        owed = {nonce for (nonce,) in rows(self.folder, "SELECT nonce FROM owed_to_people")}
        arrivals = [message for message in self.discord.messages[self.undrawable.thread] if message.nonce in owed]
        self.seen["reminders"] = len(arrivals)
        if not owed or owed != {message.nonce for message in arrivals}:
            yield "a reminder was lost"
        if _has_a_repeat(arrivals):
            yield "a reminder came twice"

    def _check_moves(self, party: Party) -> Iterator[str]:
        """Compare the bot's log and state with the party's own copy."""
        by_hand = "SELECT seat, notation FROM moves WHERE table_id = ? AND source = '' ORDER BY id"
        logged = rows(self.folder, by_hand, party.table)
        [(status, state)] = rows(self.folder, "SELECT status, state FROM tables WHERE id = ?", party.table)
        # A game that was cut short may have one move more, which was never confirmed.
        unconfirmed = 0 if self.to_the_end else 1
        confirmed = len(party.played)
        if logged[:confirmed] != party.played or len(logged) > confirmed + unconfirmed:
            yield "a move was lost or played twice"
        elif self.to_the_end and (status != "finished" or state != party.game.dump(party.state)):
            yield "the game did not reach its end"

    def _check_posts(self, party: Party) -> Iterator[str]:
        """Compare what reached the party's thread with every post that its table ever owed."""
        owed = rows(self.folder, "SELECT nonce, kind, body FROM owed WHERE table_id = ? ORDER BY id", party.table)
        if _has_a_repeat(self.discord.messages[party.thread]):
            yield "a post came twice"
        sent = dict.fromkeys(message.nonce for message in self.discord.messages[party.thread])

        nonces = {nonce for nonce, _, _ in owed}
        arrived = [nonce for nonce in sent if nonce in nonces]
        expected = [nonce for nonce, kind, _ in owed if kind != PostKind.LOBBY]
        is_story = party not in self.told_in_full
        if is_story:
            # A turn post may have become an edit, and is looked for by its words.
            edits = {nonce for nonce, kind, _ in owed if kind == PostKind.TURN and nonce not in sent}
            expected = [nonce for nonce in expected if nonce not in edits]
        if not self.to_the_end:
            expected = expected[: len(arrived)]
        if arrived != expected:
            yield "a post is missing or out of order"

        turn_posts = [msgspec.json.decode(body, type=TurnPost) for _, kind, body in owed if kind == PostKind.TURN]
        pictured = [post for post in turn_posts if post.checkpoint is not None]
        if self.to_the_end and len(pictured) != party.phases:
            yield "a phase had no post"
        if self.to_the_end and is_story:
            yield from check_story(turn_posts, [message.text for message in self.discord.messages[party.thread]])

    def _report(self, moves_between_kills: int) -> None:
        counts = {
            "games": len(self.started),
            "moves": self._moves_confirmed(),
            "moves between the kills": moves_between_kills,
            "posts": sum(len(self.discord.messages[party.thread]) for party in self.started),
            "clicks repeated": sum(party.repeats for party in self.started),
            "writes refused": sum(1 for line in self.log if "cannot be written" in line),
            **self.seen,
        }
        for name in ("edits", *FAULTS, "repeats caught by a nonce"):
            counts[name] = self.discord.seen[name]
        print(", ".join(f"{name}: {number:,}" for name, number in counts.items()), flush=True)


async def _run_trial(title: str, kills: int, program: tuple[str, ...]) -> list[str]:
    print(title, flush=True)
    tables = kills // 5 + GAMES_AT_ONCE + 5
    guilds: dict[int, list[int]] = {number << 22: [] for number in range(1, tables + 1)}
    with TemporaryDirectory() as folder:
        async with StandIn(guilds).running() as discord:
            # These people play a game in a minute, so their threads must take posts faster than a real one.
            discord.channel_limit = RateLimit(requests=10, seconds=1)
            problems = await Trial(discord, Path(folder), kills, program).run()
    for problem in problems[:5]:
        print(f"  {problem[:200]}", flush=True)
    if not problems:
        print("  Nothing went wrong.", flush=True)
    return problems


def _sabotage(part: str) -> list[str]:
    """Run a trial with one safeguard broken, to show that the checks can fail."""
    program = ("-m", "bench.stand_in.altered", part)
    return asyncio.run(_run_trial(f"With the {part} broken:", SABOTAGED_KILLS, program))


def run() -> Verdict:
    problems = asyncio.run(_run_trial("The bot as it is:", KILLS, UNCHANGED))
    without_transaction = _sabotage("transaction")
    without_nonce = _sabotage("nonce")
    summary = (
        f"{len(problems)} faults in {KILLS} kills. The check found {len(without_transaction)} with the transaction "
        f"broken, and {len(without_nonce)} with the nonce broken"
    )
    checks_can_fail = bool(without_transaction and without_nonce)
    return Verdict(summary, met=checks_can_fail and not problems)
