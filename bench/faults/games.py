"""Games of every title, played move by move all through the kills."""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice

import msgspec

from bench.faults.scene import Activity, Scene
from bench.faults.story_check import check_story
from bench.stand_in.party import Party
from games import CATALOG
from storage import log
from storage.outbox import PostKind
from storage.servers import Voice
from tables.durations import DAY
from tables.posts import TurnPost


class Games(Activity):
    name = "moves"
    changes_in_a_run = 16

    def __init__(self, scene: Scene, tables: int = 4, most_moves: float = 0) -> None:
        """Once the kills are over, a table plays on until it has had `most_moves` or its game has ended."""
        super().__init__(scene)
        self.most_moves = most_moves
        setups = zip(cycle(CATALOG), cycle((1, 2, 3, 4)))
        self.parties = [scene.new_party(game, seats) for game, seats in islice(setups, tables)]
        self.told_in_full = self.parties[3::5]
        """Their servers have a message for each turn, and the rest have the default."""
        self.moves_between_kills = 0
        self._players: list[asyncio.Task[None]] = []

    async def prepare(self) -> None:
        await asyncio.gather(*(party.sit_down(self.scene.folder) for party in self.parties))

    async def begin(self) -> None:
        for party in self.told_in_full:
            self.scene.rows("INSERT INTO servers VALUES (?, '', ?, ?)", party.guild, DAY, Voice.FULL)
        self._players = [asyncio.create_task(self._play(party)) for party in self.parties]

    async def _play(self, party: Party) -> None:
        while party.game.waiting_on(party.state) and (self.scene.kills_go_on or len(party.played) < self.most_moves):
            await party.move()
            await asyncio.sleep(0.02)

    def _moves_confirmed(self) -> int:
        return sum(len(party.played) for party in self.parties)

    def progress(self) -> object:
        return self._moves_confirmed()

    async def finish(self) -> None:
        self.moves_between_kills = self._moves_confirmed()
        await asyncio.gather(*self._players)

    async def check(self) -> list[str]:
        problems = []
        async with self.scene.host() as host:
            for party in self.parties:
                async with host.session() as session:
                    moves = (await log.whole(session.tx, party.table)).rows()
                by_hand = [(move.seat, move.notation) for move in moves if not move.source]
                for problem in (*self._check_moves(party, by_hand), *self._check_posts(party)):
                    problems.append(f"table {party.table}: {problem}")
        return problems

    def _check_moves(self, party: Party, logged: list[tuple[int, str]]) -> Iterator[str]:
        """Compare the bot's log and state with the party's own copy."""
        [(status, state)] = self.scene.rows("SELECT status, state FROM tables WHERE id = ?", party.table)
        if logged != party.played or state != party.game.dump(party.state):
            yield "a move was lost or played twice"
        elif party.game.result(party.state) and status != "finished":
            yield "a game that is over was not closed"

    def _check_posts(self, party: Party) -> Iterator[str]:
        """Compare what reached the party's thread with every post that its table ever owed."""
        owed = self.scene.rows("SELECT nonce, kind, body FROM owed WHERE table_id = ? ORDER BY id", party.table)
        messages = self.scene.discord.messages[party.thread]
        sent = dict.fromkeys(message.nonce for message in messages)

        nonces = {nonce for nonce, _, _ in owed}
        arrived = [nonce for nonce in sent if nonce in nonces]
        expected = [nonce for nonce, kind, _ in owed if kind != PostKind.LOBBY]
        is_story = party not in self.told_in_full
        if is_story:
            # A turn post may have become an edit, and is looked for by its words.
            edits = {nonce for nonce, kind, _ in owed if kind == PostKind.TURN and nonce not in sent}
            expected = [nonce for nonce in expected if nonce not in edits]
        if arrived != expected:
            yield "a post is missing or out of order"

        turn_posts = [msgspec.json.decode(body, type=TurnPost) for _, kind, body in owed if kind == PostKind.TURN]
        if sum(post.checkpoint is not None for post in turn_posts) != party.phases:
            yield "a phase had no post"
        if is_story:
            yield from check_story(turn_posts, [message.text for message in messages])

    def figures(self) -> dict[str, int]:
        return {
            "games": len(self.parties),
            "games played to the end": sum(bool(party.game.result(party.state)) for party in self.parties),
            "moves": self._moves_confirmed(),
            "moves between the kills": self.moves_between_kills,
            "clicks repeated": sum(party.repeats for party in self.parties),
        }
