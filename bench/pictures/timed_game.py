"""Plays one game through the real bot under simcord, and times all its drawing.

This runs on the release's code too, so it uses only what both have.
"""

import asyncio
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time
from typing import Any
from unittest.mock import patch
from zlib import crc32

import msgspec
import simcord

from bench.panel_routes import next_route, press
from bot.commands import make_bot
from cli import serve
from cli.practice import patches
from engine.players import EASY
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player

_NAMES = ("Ada", "Ben", "Cy", "Di")
_SEED = 1
_TABLE_ID = 1
_SECONDS_BETWEEN_TURNS = 10
"""The clock is put forward, so that nobody reaches the limit on clicks in a minute."""


class Drawing(msgspec.Struct):
    subject: str
    seconds: float
    """This is the CPU for painting and encoding."""
    size: int
    checksum: int


class TimedGame(msgspec.Struct):
    drawings: list[Drawing] = []
    artist_seconds: float = 0
    """This is the CPU for choosing and laying out the pictures, and for their words."""
    clicks: int = 0
    typed_moves: int = 0
    scores: list[int] = []

    @property
    def seconds(self) -> float:
        return self.artist_seconds + sum(drawing.seconds for drawing in self.drawings)


def print_moves(key: str) -> None:
    """Print the moves of a game between easy computers, each of which plays until it must wait."""
    game = CATALOG[key]
    state = game.start(len(_NAMES), {}, _SEED)
    notes = [""] * len(_NAMES)
    moves: list[tuple[int, str]] = []
    while waiting := game.waiting_on(state):
        seat = waiting[0]
        while seat in game.waiting_on(state):
            decision = game.decide(game.view(state, seat), EASY, len(moves), notes[seat])
            notes[seat] = decision.notes
            game.apply(state, seat, game.parse(state, seat, decision.move))
            moves.append((seat, decision.move))
    sys.stdout.buffer.write(msgspec.json.encode(moves))


def _reply(result: simcord.InteractionResult) -> simcord.ResponseMessage:
    if result.response is None:
        raise RuntimeError("The bot did not answer a command.")
    return result.response


async def _play(env: simcord.Env, bot: Any, key: str, moves: Sequence[tuple[int, str]], timed: TimedGame) -> None:
    """Play each move by the fewest clicks, or type it if the panel has no way to it."""
    guild = env.create_guild()
    channel = guild.create_text_channel("games")
    people = [guild.add_member(env.create_user(name)) for name in _NAMES]
    await env.settle()
    lobby = _reply(await people[0].slash(channel, "game new", game=key, seats=len(people)))
    for guest in people[1:]:
        await guest.click(lobby, label="Join")
    # The script has every move, so no default may play one. The release has only the classic way.
    if "Settings" in str(lobby.components):
        settings = _reply(await people[0].click(lobby, label="Settings"))
        if "Switch to classic" in str(settings.components):
            await people[0].click(settings, label="Switch to classic")
    await people[0].click(lobby, label="Start")
    thread = channel.threads[-1]

    played = 0
    table = await bot.host.look(_TABLE_ID)
    while played < len(moves):
        seat = moves[played][0]
        if seat not in table.waiting:
            raise RuntimeError(f"The game has left its script at move {played}.")
        person = next(person for person in people if person.id == table.seats[seat].user_id)
        panel = _reply(await person.slash(thread, "play"))
        while seat in table.waiting:
            route = next_route(table.game, table.state, seat, played, "", [move for _, move in moves[played:]])
            for click in route.clicks:
                await press(person, panel, click)
            if not route.clicks:
                panel = _reply(await person.slash(thread, "play", move=route.decisions[0].move))
                timed.typed_moves += 1
            timed.clicks += len(route.clicks)
            played += len(route.decisions)
            table = await bot.host.look(_TABLE_ID)
        await env.advance_time(_SECONDS_BETWEEN_TURNS)
    await env.settle()
    timed.scores = table.game.result(table.state).scores


async def _run_bot(key: str, moves: Sequence[tuple[int, str]], timed: TimedGame) -> None:
    patches.settle_quickly()
    with TemporaryDirectory() as folder:
        bot = make_bot(Path(folder) / "pictures.sqlite3")
        env = simcord.Env(bot, settle_timeout=60)
        await env.start()
        try:
            await _play(env, bot, key, moves, timed)
        finally:
            await bot.stop_work()
            await env.shutdown()


def print_timings(key: str) -> None:
    """Play the moves that are on standard input. Caches start cold, as after a restart."""
    moves = msgspec.json.decode(sys.stdin.buffer.read(), type=list[tuple[int, str]])
    # Each tree runs with the garbage collector as its own bot sets it, and the release's leaves it alone.
    if hasattr(serve, "tune_python"):
        serve.tune_python()
    timed = TimedGame()
    png, artist = Picture.png, ARTISTS[key]

    def timed_png(picture: Picture) -> bytes:
        began = thread_time()
        data = png(picture)
        timed.drawings.append(Drawing(picture.subject, thread_time() - began, len(data), crc32(data)))
        return data

    def timed_artist(view: Any, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
        began = thread_time()
        pictures = artist(view, players, marks)
        timed.artist_seconds += thread_time() - began
        return pictures

    with (
        patch.object(Picture, "png", timed_png),
        patch.dict(ARTISTS, {key: timed_artist}),
        patch("secrets.randbits", lambda bits: _SEED),
    ):
        asyncio.run(_run_bot(key, moves, timed))
    sys.stdout.buffer.write(msgspec.json.encode(timed))
