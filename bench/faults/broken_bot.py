"""The bot with one safeguard broken on purpose. A break that needs a kill to do harm lingers, so that one comes."""

import asyncio
import pickle
import secrets
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import discord

from bot.delivery import messages, sender
from storage import log, standalone
from storage.database import Transaction
from storage.solo import play_imports, plays
from tables.club.finding import invitations
from tables.club.ladder import results
from tables.club.queue import starting
from tables.club.seasons import results as season_results
from tables.club.seasons import rounds
from tables.host import Host
from tables.notify import edits, roundups
from tables.piped_worker import PipedWorker
from tables.posts import TurnPost
from tables.solo.plays import importing

_LINGER = 1


def _around(owner: object, name: str) -> Callable[[Callable[..., Any]], None]:
    """Put the decorated function in place of another, which it is given as its first argument."""

    def replace(broken: Callable[..., Any]) -> None:
        original = getattr(owner, name)
        patch.object(owner, name, lambda *given, **named: broken(original, *given, **named)).start()

    return replace


async def _commit_halfway(tx: Transaction, seconds: float = _LINGER) -> None:
    await tx.run("COMMIT")
    await asyncio.sleep(seconds)
    await tx.run("BEGIN IMMEDIATE")


def _split_moves() -> None:
    @_around(log, "add")
    async def _(add: Any, tx: Transaction, row: Any) -> None:
        await add(tx, row)
        await _commit_halfway(tx, seconds=0.2)


def _split_after_opening(module: object) -> None:
    @_around(module, "start_table")
    async def _(start: Any, session: Any, *given: Any, **named: Any) -> Any:
        table = await start(session, *given, **named)
        await session._save_rows()
        await _commit_halfway(session.tx)
        return table


def _open_twice(module: object) -> None:
    @_around(module, "start_table")
    async def _(start: Any, session: Any, *given: Any, **named: Any) -> Any:
        await start(session, *given, **named)
        await session._save_rows()
        return await start(session, *given, **named)


def _never_call(owner: object, name: str, pretended: object = None) -> None:
    @_around(owner, name)
    async def _(*given: Any) -> object:
        return pretended


def _rate_twice() -> None:
    @_around(results, "apply_game")
    async def _(apply: Any, *given: Any) -> None:
        await apply(*given)
        await apply(*given)


def _linger_after_sending(new_nonces: bool) -> None:
    @_around(messages, "_send_once")
    async def _(send: Any, channel: Any, card: Any, nonce: str, *rest: Any) -> Any:
        message = await send(channel, card, secrets.token_hex(8) if new_nonces else nonce, *rest)
        await asyncio.sleep(_LINGER)
        return message


def _unenforce_nonces() -> None:
    _linger_after_sending(new_nonces=False)

    @_around(discord.utils, "_to_json")
    def _(encode: Any, data: Any) -> Any:
        return encode(data).replace("enforce_nonce", "unenforced")


def _tell_turns_twice() -> None:
    @_around(edits, "with_turns")
    def _(add: Any, story: Any, post: Any) -> Any:
        return add(add(story, post), post)


def _remove_roundups_early() -> None:
    @_around(roundups, "prepare")
    async def _(prepare: Any, session: Any, owed: Any) -> Any:
        roundup = await prepare(session, owed)
        await standalone.remove_post(session.tx, owed.id)
        await _commit_halfway(session.tx)
        return roundup


def _shorten_batches() -> None:
    @_around(importing, "_store_batch")
    async def _(store: Any, session: Any, batch: Any, import_id: int) -> None:
        await store(session, batch[:-1], import_id)


def _import_blindly() -> None:
    """The file is read in the bot's own process, where these changes hold."""

    @_around(Host, "in_worker")
    async def _(_run: Any, host: Host, user_id: int, work: Any) -> Any:
        return work()

    @_around(plays, "whole_log")
    def _(_read: Any, *given: Any) -> Any:
        return []

    @_around(plays, "add_many")
    async def _(add: Any, tx: Transaction, rows: Any) -> None:
        for row in rows:
            row.key += secrets.token_hex(4)
        await add(tx, rows)
        await asyncio.sleep(0.1)


def _drop_results() -> None:
    @_around(sender.Sender, "_send_post")
    async def _(send: Any, self: Any, outgoing: Any, nonce: str) -> Any:
        if isinstance(outgoing.post, TurnPost) and outgoing.post.game_over:
            return None
        return await send(self, outgoing, nonce)


def _trust_workers() -> None:
    @_around(PipedWorker, "run")
    async def _(_run: Any, worker: PipedWorker, work: Any) -> Any:
        result, _error = pickle.loads(await worker._ask(pickle.dumps(work)))
        return result


BREAKS: dict[str, Callable[[], None]] = {
    "split-moves": _split_moves,
    "unenforced-nonces": _unenforce_nonces,
    "new-nonces": lambda: _linger_after_sending(new_nonces=True),
    "unsent-edits": lambda: _never_call(sender, "edit_message"),
    "doubled-edits": _tell_turns_twice,
    "early-removal": _remove_roundups_early,
    "short-batches": _shorten_batches,
    "blind-imports": _import_blindly,
    "split-queue": lambda: _split_after_opening(starting),
    "split-seasons": lambda: _split_after_opening(rounds),
    "unheard-results": lambda: _never_call(season_results, "follow"),
    "doubled-ratings": _rate_twice,
    "unsent-results": _drop_results,
    "doubled-matches": lambda: _open_twice(starting),
    "doubled-season-tables": lambda: _open_twice(rounds),
    "unmade-threads": lambda: _never_call(sender.Sender, "_start_thread", pretended=True),
    "unseated-guests": lambda: _never_call(invitations, "accept"),
    "kept-imports": lambda: _never_call(play_imports, "remove_some", pretended=True),
    "trusted-workers": _trust_workers,
}
