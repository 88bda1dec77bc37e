"""People at a quick table, who come only when they are pinged and answer at random whatever they are asked."""

import re
from collections import defaultdict
from random import Random
from typing import Any, NamedTuple

from engine import Plan
from storage import log, plans
from tables.play import auto_moves, planning, requests, scripts
from tables.posts import TurnPost

_SOURCE = re.compile(r" \(by (plan|preference|default)\)$")


class Answer(NamedTuple):
    """A player was shown this plan and this view when the log had `moves_made` moves, and gave these wishes."""

    moves_made: int
    seat: int
    plan: Plan
    view: Any
    wishes: list[str]


class Drafters:
    def __init__(self, parlour, seed, ask_me):
        """`ask_me` is how often a player answers "ask me when it is my turn"."""
        self.parlour = parlour
        self.random = Random(seed)
        self.ask_me = ask_me
        self.pinged = set()
        self.by_hand = defaultdict(list)
        self.answers = []
        self.told = defaultdict(set)
        """What the thread was told, by how many moves the log had then."""
        self.unpinged = []
        """The seats that the simulation would have counted as pinged, though the host had not pinged them."""

    async def play(self):
        self.pinged = set((await self.parlour.look()).waiting)
        while self.pinged:
            for seat in self.random.sample(sorted(self.pinged), len(self.pinged)):
                await self._visit(seat)

    async def _visit(self, seat):
        while True:
            async with self.parlour.at() as table:
                if seat not in table.waiting:
                    asked = await requests.asked_ahead(table, table.seats[seat])
                    wishes = await plans.of_table(table.tx, table.id)
            if seat in table.waiting:
                move = self._any_move(table.game, table.state, seat)
                self.by_hand[seat].append(await self.parlour.play(seat, move))
            elif asked.plans:
                await self._rank(seat, asked.plans[0])
            else:
                break
        self.pinged.discard(seat)
        await self._read_thread()
        for other in range(len(table.seats)):
            if (
                other not in self.pinged
                and auto_moves.asked_now(table.game, table.state, other, wishes).is_worth_a_ping
            ):
                self.unpinged.append((table.game.phase(table.state), other))

    def _any_move(self, game, state, seat):
        return str(self.random.choice(game.moves(state, seat)))

    async def _rank(self, seat, plan):
        async with self.parlour.at() as table:
            view = table.view(seat)
            user_id = table.seats[seat].user_id
            wishes = []
            if self.random.random() < self.ask_me:
                await planning.ask_in_turn(table, user_id, plan.key)
            elif plan.choices:
                wishes = [choice.move for choice in self.random.sample(plan.choices, plan.wishes_wanted)]
                for wish in wishes:
                    await planning.add_wish(table, user_id, plan.key, wish)
            else:
                game = table.game
                stored = await plans.of_table(table.tx, table.id)
                habits = auto_moves.habits_in_force(game, {}, quick=True)
                wishes = scripts.write_wishes(
                    game, view, plan, stored, habits, lambda state: self._any_move(game, state, seat)
                )
                await plans.put(table.tx, table.id, seat, plan.key, wishes)
            assert not table.posts, "Who has ranked what is a secret, so ranking posts nothing."
        self.answers.append(Answer(await self._moves_made(), seat, plan, view, wishes))

    async def _read_thread(self):
        posts = [post for post in await self.parlour.posts() if isinstance(post, TurnPost)]
        moves_made = await self._moves_made()
        for post in posts:
            self.pinged |= {*post.pings, *(user_id - 100 for user_id in post.notify)}
            self.told[moves_made] |= {_SOURCE.sub("", event.text) for event in post.events + post.turns}

    async def _moves_made(self):
        async with self.parlour.host.session() as session:
            return len((await log.whole(session.tx, self.parlour.id)).values)

    async def log(self):
        async with self.parlour.host.session() as session:
            return (await log.whole(session.tx, self.parlour.id)).rows()
