"""The bot with one named thing changed, to time a part of it."""

import sys
from collections.abc import Callable
from unittest.mock import patch

from bot.ui.card import Card
from cli.main import main


def _without_pictures() -> None:
    async def nothing(self: Card, pictures: object) -> None:
        pass

    patch.object(Card, "pictures", nothing).start()
    patch.object(Card, "ordered_pictures", nothing).start()


CHANGES: dict[str, Callable[[], None]] = {
    "pictures": _without_pictures,
}

if __name__ == "__main__":
    CHANGES[sys.argv[1]]()
    main([])
