"""What people do besides moving: hints, computers' turns, lessons and the inbox."""

from collections.abc import Iterator
from itertools import count, cycle

from bench.load.crowd import Seated
from bench.load.site import Site
from bench.stand_in import payloads
from bench.stand_in.server import Interaction
from bot.ui.controls import Signal
from engine.players import LEVELS
from games import CATALOG
from tables.learning.courses import base_course

MOVES_A_ROUND = 100
_ROUND = {
    5: "inbox",
    10: "hint",
    20: "lesson",
    30: "inbox",
    40: "computer",
    55: "inbox",
    70: "lesson",
    80: "inbox",
}
"""In each round of moves, these go with the moves of these numbers."""
_SPARES_A_ROUND = 4
"""A hint and a computer take a table each, and a computer is not lent a table of one."""
_FIRST_LEARNER = 10**9


def spares_for(moves: int) -> int:
    return (moves // MOVES_A_ROUND + 2) * _SPARES_A_ROUND


def _lesson_steps() -> Iterator[tuple[int, Signal]]:
    """Yield a learner and their click. Each goes through one game's lesson, and is shown every move."""
    for learner, game in zip(count(_FIRST_LEARNER), cycle(CATALOG.values())):
        course = base_course(game)
        for step in range(len(course.lesson.steps)):
            yield learner, Signal("lesson-next", course.number, step)


async def ask_for_hint(site: Site, player: Seated) -> Interaction:
    return await site.press(player, Signal("hint", player.table))


async def lend_seat(site: Site, player: Seated, level: str) -> Interaction:
    return await site.press(player, Signal("lend", player.table, word=level))


class Mix:
    def __init__(self, site: Site) -> None:
        self.sent: dict[str, list[Interaction]] = {kind: [] for kind in _ROUND.values()}
        self._site = site
        self._spares = iter(site.crowd.spares)
        self._lessons = _lesson_steps()
        self._levels = cycle(LEVELS)

    async def go_with(self, move: int) -> None:
        """Send whatever goes with the move of this number."""
        if kind := _ROUND.get(move % MOVES_A_ROUND):
            self.sent[kind].append(await self._send(kind, move))

    async def _send(self, kind: str, move: int) -> Interaction:
        site = self._site
        if kind == "hint":
            return await ask_for_hint(site, next(self._spares))
        if kind == "computer":
            player = next(spare for spare in self._spares if spare.seats > 1)
            return await lend_seat(site, player, next(self._levels))
        player = Seated(move % site.tables + 1, seat=0, seats=1)
        if kind == "inbox":
            return await site.discord.interact(player.guild, player.table, player.user, payloads.command("games"))
        learner, signal = next(self._lessons)
        return await site.discord.click(player.guild, player.table, learner, signal.custom_id("b", 0))
