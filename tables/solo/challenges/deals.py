"""Dealing a challenge once for everyone, from a secret that is drawn at that moment and never stored."""

import secrets
from functools import partial
from typing import NamedTuple

import msgspec

from engine import AnyGame, Components, Event
from engine.game import AnyState
from engine.players import HARD
from games import CATALOG
from storage import table_rows
from storage.solo import challenges
from storage.solo.challenges import DealRow
from tables.host import Host, Session
from tables.solo.challenges.calendar import Challenge
from tables.solo.daily_puzzles import line_story, make_puzzle, play_to_end
from tables.table import find_game

SEAT = 0
_SECRET_BITS = 128


class Deal(NamedTuple):
    challenge: Challenge
    game: AnyGame
    components: Components
    row: DealRow

    @property
    def target(self) -> int:
        """Return the daily's score to make, or what the hard computer scored in the weekly."""
        return self.row.target

    @property
    def line(self) -> list[Event]:
        """Return what the hard computer did. This is the answer."""
        return msgspec.json.decode(self.row.line, type=list[Event])

    def load(self, state: bytes) -> AnyState:
        return self.game.load(state, self.components)


def secret() -> int:
    return secrets.randbits(_SECRET_BITS)


def make_deal(challenge: Challenge, seed: int, thinking_seed: int) -> DealRow:
    """Have the computer players make a challenge. This takes seconds, so it runs in a worker."""
    game = challenge.game
    if challenge.weekly:
        start = game.start(1, seed=seed)
        state = game.dump(start)
        moves, target = play_to_end(game, start, HARD, thinking_seed)
        line = [event for move in moves for event in move.events]
    else:
        puzzle = make_puzzle(game, seed)
        state, target = puzzle.state, puzzle.target
        line = [Event(text, SEAT) for text in line_story(puzzle)]
    return DealRow(
        challenge_id=challenge.id,
        game=game.key,
        components=game.components.digest,
        target=target,
        state=state,
        line=msgspec.json.encode(line),
    )


async def deal_in_worker(host: Host, challenge: Challenge) -> DealRow:
    """Make a deal from new secrets. One that nobody waits for yet lets computers' turns and hints go first."""
    work = partial(make_deal, challenge, secret(), secret())
    if challenge.may_begin(host.clock()):
        return await host.thinkers.run(work)
    return await host.thinkers.run_when_idle(work)


async def read_deal(session: Session, challenge: Challenge) -> Deal | None:
    row = await challenges.deal(session.tx, challenge.id)
    if row is None:
        return None
    game = find_game(row.game)
    components = game.components
    if row.components != components.digest:
        components = Components(await table_rows.components(session.tx, row.components))
    return Deal(challenge, game, components, row)


async def is_dealt(host: Host, challenge: Challenge) -> bool:
    async with host.session() as session:
        return await challenges.deal(session.tx, challenge.id) is not None


async def deal_once(host: Host, challenge: Challenge) -> None:
    """See that the challenge is dealt. Whoever asks meanwhile waits for the same deal."""
    async with host.queues.at_front(("deal", challenge.id)):
        if await is_dealt(host, challenge):
            return
        row = await deal_in_worker(host, challenge)
        components = CATALOG[row.game].components
        async with host.session() as session:
            await table_rows.keep_components(session.tx, components.digest, components.json)
            await challenges.add_deal(session.tx, row)
