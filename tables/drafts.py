"""What a person has sent and not yet agreed to store. It waits in memory, so a restart loses it."""

import asyncio
import secrets
from typing import NamedTuple

from tables.durations import MINUTE

DRAFT_MINUTES = 15
_MOST_BYTES = 64_000_000


class _Draft(NamedTuple):
    number: int
    data: bytes
    expiry: asyncio.TimerHandle


class Drafts:
    """A person has one draft at a time. If all of them together grow too large, the oldest go."""

    def __init__(self) -> None:
        self._drafts: dict[int, _Draft] = {}

    def put(self, user_id: int, data: bytes) -> int:
        """Keep the draft, and return the number by which a button can name it."""
        self.drop(user_id)
        while self._drafts and len(data) + sum(len(draft.data) for draft in self._drafts.values()) > _MOST_BYTES:
            self.drop(next(iter(self._drafts)))
        expiry = asyncio.get_running_loop().call_later(DRAFT_MINUTES * MINUTE, self.drop, user_id)
        # A count would begin again after a restart, and an old button would then store a newer draft.
        self._drafts[user_id] = _Draft(secrets.randbits(40), data, expiry)
        return self._drafts[user_id].number

    def get(self, user_id: int, number: int) -> bytes | None:
        draft = self._drafts.get(user_id)
        return draft.data if draft and draft.number == number else None

    def drop(self, user_id: int) -> None:
        if draft := self._drafts.pop(user_id, None):
            draft.expiry.cancel()
