"""The bot with one named thing changed, to show that a check can fail or to time a part of it."""

import sys
from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

import discord

from bot.ui.card import Card
from cli.main import main
from storage.trips import BEGIN, Connection, Statement


def _without_transactions() -> None:
    run = Connection.execute_together

    def each_by_itself(self: Connection, statements: Sequence[Statement]) -> Any:
        return run(self, [("SELECT 1" if sql in (BEGIN, "COMMIT") else sql, values) for sql, values in statements])

    patch.object(Connection, "execute_together", each_by_itself).start()


def _without_nonces() -> None:
    encode = discord.utils._to_json
    patch("discord.utils._to_json", lambda data: encode(data).replace("enforce_nonce", "unenforced")).start()


def _without_pictures() -> None:
    async def nothing(self: Card, pictures: object) -> None:
        pass

    patch.object(Card, "pictures", nothing).start()
    patch.object(Card, "ordered_pictures", nothing).start()


CHANGES: dict[str, Callable[[], None]] = {
    "transaction": _without_transactions,
    "nonce": _without_nonces,
    "pictures": _without_pictures,
}

if __name__ == "__main__":
    CHANGES[sys.argv[1]]()
    main([])
