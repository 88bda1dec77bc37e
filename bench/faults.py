"""All three games are played while the bot is killed, and Discord, the database and the disk fail it."""

import asyncio
import resource
import signal
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.stand_in.party import Party, rows
from bench.stand_in.process import UNCHANGED, Bot, running_bot, until
from bench.stand_in.server import FAULTS, NONCE_WINDOW, StandIn
from games import CATALOG
from games.rush_md.state import Patient
from tables.posts import Post, decode_post

KILLS, SABOTAGED_KILLS = 200, 15
AT_ONCE, MISCHIEF = 12, 0.04
_OWED = (
    "CREATE TABLE owed (id, table_id, nonce, body)",
    "CREATE TRIGGER owing AFTER INSERT ON posts "
    "BEGIN INSERT INTO owed VALUES (new.id, new.table_id, new.nonce, new.body); END",
)


def _check_moves(folder: Path, party: Party, whole: bool) -> list[str]:
    """Against the party's own copy. A game that was cut short may have one move more, which was never confirmed."""
    logged = rows(folder, "SELECT seat, notation FROM moves WHERE table_id = ? ORDER BY id", party.table)
    ((status, state),) = rows(folder, "SELECT status, state FROM tables WHERE id = ?", party.table)
    if logged[: len(party.played)] != party.played or len(logged) > len(party.played) + (not whole):
        return [f"table {party.table}: a move was lost or played twice"]
    ended = status == "finished" and state == party.game.dump(party.state)
    return [f"table {party.table}: the game did not reach its end"] * (whole and not ended)


def _check_posts(folder: Path, discord: StandIn, party: Party, whole: bool) -> list[str]:
    owed = {
        nonce: decode_post(body)
        for nonce, body in rows(folder, "SELECT nonce, body FROM owed WHERE table_id = ? ORDER BY id", party.table)
    }
    wanted, last, faults = [nonce for nonce, post in owed.items() if not post.lobby], dict[str, float](), []
    for sent in discord.messages[party.thread]:
        faults += ["a post came twice"] * (sent.nonce in last and sent.at - last[sent.nonce] < NONCE_WINDOW)
        last[sent.nonce] = sent.at
    arrived = [nonce for nonce in last if nonce in owed]
    faults += ["a post is missing or out of order"] * (arrived != (wanted if whole else wanted[: len(arrived)]))
    pictured = sum(post.checkpoint is not None for post in owed.values())
    faults += ["a phase had no post"] * (whole and pictured != party.phases)
    return [f"table {party.table}: {fault}" for fault in faults]


def _damage(folder: Path, unloadable: Party, undrawable: Party) -> None:
    """Each then owes a post of its position. A mark by a tenth player can be told, but has no colour to draw."""
    for name, key in (("tables", "id"), ("checkpoints", "table_id")):
        rows(folder, f"UPDATE {name} SET state = x'00' WHERE {key} = ?", unloadable.table)
    undrawable.state.patients = {1: Patient(1, "regular/gout", "regular", marked_by=9)}
    rows(
        folder,
        "UPDATE checkpoints SET state = ? WHERE table_id = ?",
        undrawable.game.dump(undrawable.state),
        undrawable.table,
    )
    for party in (unloadable, undrawable):
        rows(
            folder,
            "INSERT INTO posts VALUES (NULL, ?, ?, ?, 0)",
            party.table,
            f"n{party.table}",
            Post(checkpoint=0).encode(),
        )


async def _hinder(bot: Bot, folder: Path, random: Random, seen: Counter[str]) -> None:
    """Now and then. A limit on the size of its files stands in for a full disk: every write fails."""
    if (roll := random.random()) < 0.03:
        with closing(sqlite3.connect(folder / "wardrounds.sqlite3", timeout=30, check_same_thread=False)) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(6 if seen["locks"] % 2 else 1)
        seen["locks"] += 1
    elif roll < 0.1:
        limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        await asyncio.sleep(1)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
        seen["full disks"] += 1


async def trial(folder: Path, kills: int, program: tuple[str, ...] = UNCHANGED) -> list[str]:
    """Gives what went wrong. With a changed program it stops after the kills, to save time."""
    guilds, whole = [number << 22 for number in range(1, kills // 5 + AT_ONCE + 6)], program == UNCHANGED
    random, seen, log, faults = Random(kills), Counter[str](), list[str](), list[str]()
    async with StandIn({guild: [] for guild in guilds}).running() as discord:
        # These people play a game in a minute, so their threads must take posts faster than a real one.
        discord.channel_limit = (10, 1)
        parties = [Party(discord, guild, key, n % 4 + 1) for n, (guild, key) in enumerate(zip(guilds, cycle(CATALOG)))]
        async with running_bot(discord, folder, 120, log, program) as bot:
            await asyncio.gather(*(party.sit_down(folder) for party in parties))
            await until(lambda: not rows(folder, "SELECT 1 FROM posts"), 60)
            await bot.stop()
        for sql in _OWED:
            rows(folder, sql)
        unloadable, failing, undrawable, *waiting = parties
        _damage(folder, unloadable, undrawable)
        discord.broken.add(failing.thread)
        discord.mischief, started = MISCHIEF, [failing]

        def confirmed() -> int:
            return sum(len(party.played) for party in started)

        async def play(party: Party | None) -> None:
            while party:
                await party.play_out()
                if party := waiting.pop(0) if waiting and seen["kills"] < kills else None:
                    started.append(party)

        started += [waiting.pop(0) for _ in range(AT_ONCE - 1)]
        playing = asyncio.gather(*map(play, list(started)), return_exceptions=True)
        while seen["kills"] < kills and not playing.done():
            async with running_bot(discord, folder, 60, log, program) as bot:
                enough = confirmed() + random.randrange(20)
                await _hinder(bot, folder, random, seen)
                await until(lambda enough=enough: confirmed() >= enough, 5)  # type: ignore[misc]
                await asyncio.sleep(random.uniform(0, 0.2))
                await bot.stop(signal.SIGKILL)
            seen["kills"] += 1
        under_fire, discord.mischief = confirmed(), 0
        async with running_bot(discord, folder, 1200, log, program) as bot:
            await asyncio.wait([playing], timeout=900 if whole else 5)
            faults += [str(one) for one in playing.result() if one] if playing.done() else []
            playing.cancel()
            await asyncio.gather(playing, return_exceptions=True)
            others = "SELECT 1 FROM posts WHERE table_id != ?"
            if whole and not await until(lambda: not rows(folder, others, failing.table), 150, 0.5):
                faults.append("posts were held up")
            async with running_bot(discord, folder, 30, wait=False) as second:
                await second.process.wait()
            faults += ["a second copy started"] * ("Another copy" not in "".join(second.log))
            faults += ["SIGTERM did not stop it cleanly"] * bool(await bot.stop())
        discord.broken.clear()
        async with running_bot(discord, folder, 300, log, program):
            await until(lambda: not rows(folder, "SELECT 1 FROM posts"), 240 * whole, 0.5)
    for party in started:
        faults += _check_moves(folder, party, whole) + _check_posts(folder, discord, party, whole)
    told = "Gout" in discord.messages[undrawable.thread][-1].text
    faults += ["a failed picture did not fall back to its text"] * (whole and not told)
    faults += [f"only {seen['kills']} kills came while games were being played"] * (seen["kills"] < kills)
    faults += [f"the bot met a bug: {line}" for line in log if ": fault " in line][:3] * whole
    events = {**seen, **{name: discord.seen[name] for name in (*FAULTS, "repeats caught by a nonce")}}
    counts = {
        "games": len(started),
        "moves": confirmed(),
        "moves between the kills": under_fire,
        "posts": sum(len(discord.messages[party.thread]) for party in started),
        "clicks repeated": sum(party.repeats for party in started),
        "writes refused": sum("cannot be written" in line for line in log),
    }
    print(", ".join(f"{name}: {number:,}" for name, number in (counts | events).items()), flush=True)
    return faults


def run() -> tuple[str, bool]:
    found = {}
    for broken in ("", "transaction", "nonce"):
        print(f"With the {broken} broken:" if broken else "The bot as it is:", flush=True)
        with TemporaryDirectory() as folder:
            changed = (SABOTAGED_KILLS, ("-m", "bench.stand_in.altered", broken))
            found[broken] = asyncio.run(trial(Path(folder), *(changed if broken else (KILLS, UNCHANGED))))
        print("\n".join(f"  {fault[:200]}" for fault in found[broken][:5]) or "  Nothing went wrong.", flush=True)
    summary = (
        f"{len(found[''])} faults in {KILLS} kills. The check found {len(found['transaction'])} with the transaction "
        f"broken, and {len(found['nonce'])} with the nonce broken"
    )
    return summary, not found[""] and all((found["transaction"], found["nonce"]))
