"""People who find a game through the queue, and people who are invited to one."""

import asyncio

from bench.faults.scene import Activity, Scene, button, once_each
from bench.stand_in import payloads
from bench.stand_in.process import until
from bench.stand_in.server import DEADLINE, Message
from bot.ui.controls import Signal

_SECONDS_FOR_A_PING = 150


class _Pairs(Activity):
    """Each step brings two new people together, in one server."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.guild = scene.new_server()
        self.pairs: list[tuple[int, int]] = []

    def new_pair(self) -> tuple[int, int]:
        first = self.guild * 10 + 2 * len(self.pairs)
        self.pairs.append((first, first + 1))
        return first, first + 1

    @property
    def messages(self) -> list[Message]:
        return self.scene.discord.messages[self.guild]

    def pings_of(self, user: int) -> int:
        """Count the posts that have pinged the person. A card that only names them is silent."""
        return len({message.nonce for message in self.messages if user in message.pinged})

    async def wait_for_ping(self, user: int) -> None:
        await until(lambda: self.pings_of(user), _SECONDS_FOR_A_PING)

    def tables_of(self, user: int) -> list[int]:
        return self.scene.column("SELECT table_id FROM seats WHERE user_id = ?", user)


class Queue(_Pairs):
    name = "the queue"
    changes_in_a_run = 5

    async def step(self) -> None:
        """The first to join is pinged. The second sees the match on their card, and needs no ping."""
        first, second = self.new_pair()
        for user in (first, second):
            await self.scene.command(self.guild, user, payloads.slash("queue", game="dice-hospital", players=2))
        await self.wait_for_ping(first)
        await asyncio.gather(self._confirm(first), self._confirm(second))

    async def _confirm(self, user: int) -> None:
        """Confirm the game on the person's card. A click that is repeated may come after that game has begun."""
        card = await self.scene.press(self.guild, user, Signal("queue"))
        confirm = button(card, "queue-confirm")
        if confirm is None:
            raise AssertionError("a match of the queue was lost")
        await self.scene.press(self.guild, user, confirm)

    def progress(self) -> object:
        entries = "SELECT user_id, match_id, confirmed FROM queue_entries WHERE guild_id = ?"
        threads = len(self.scene.discord.gateway.guilds[self.guild])
        return self.scene.rows(entries, self.guild), len(self.messages), threads

    async def check(self) -> list[str]:
        people = [user for pair in self.pairs for user in pair]
        entries = self.scene.rows("SELECT 1 FROM queue_entries WHERE guild_id = ?", self.guild)
        return [
            *("an entry of the queue outlived its game" for _ in entries),
            *once_each("a game from the queue", (len(self.tables_of(user)) for user in people)),
            *once_each("the queue's ping", (self.pings_of(first) for first, _ in self.pairs)),
            *check_threads(self.scene, self.guild),
        ]

    def figures(self) -> dict[str, int]:
        return {"games from the queue": len(self.pairs)}


class Invitations(_Pairs):
    name = "invitations"

    async def step(self) -> None:
        scene = self.scene
        host, guest = self.new_pair()
        command = payloads.with_person(payloads.slash("game new", game="dice-hospital", seats=2), "invite", guest)
        # Nobody would type the command again with its lobby in front of them, so this does not insist.
        while not self.tables_of(host):
            await until(lambda: scene.discord.gateway.connected, seconds=60)
            await scene.discord.interact(self.guild, self.guild, host, command)
            await until(lambda: self.tables_of(host) or not scene.discord.gateway.connected, DEADLINE + 1, every=0.05)
        await self.wait_for_ping(guest)
        await scene.press(self.guild, guest, Signal("invitation-accept", self.tables_of(host)[0]))

    def progress(self) -> object:
        invitations = "SELECT answer, ping, ping_message_id FROM invitations WHERE guild_id = ?"
        return self.scene.rows(invitations, self.guild), len(self.messages)

    async def check(self) -> list[str]:
        guests = [guest for _, guest in self.pairs]
        return [
            *once_each("an invitation's ping", map(self.pings_of, guests)),
            *once_each("a guest's seat", (len(self.tables_of(guest)) for guest in guests)),
        ]

    def figures(self) -> dict[str, int]:
        return {"invitations": len(self.pairs)}


def check_threads(scene: Scene, guild: int) -> list[str]:
    """Check that each table which the club opened has a thread, and that the server has no other."""
    homes = scene.column("SELECT channel_id FROM tables WHERE guild_id = ?", guild)
    if sorted(homes) != sorted(scene.discord.gateway.guilds[guild]):
        return ["a table's thread was lost or doubled"]
    return []
