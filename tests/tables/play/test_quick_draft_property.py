"""A quick draft ends exactly as the same picks made in turn would, and shows nobody a secret sooner."""

from collections import defaultdict

import pytest

from engine import IllegalMove
from engine.base import BaseGame
from engine.events import seen_by
from games import CATALOG
from storage import log
from tables.play.auto_moves import plans_worth_making
from tables.play.scripts import script_in
from tests.games.playing import decisions
from tests.tables.play.drafters import Drafters

GAMES_WITH_PLANS = [key for key, game in CATALOG.items() if type(game).plans is not BaseGame.plans]


class InTurn:
    """The same people at a real table, with the rules alone. Each waits for their turn, and then picks as they said."""

    def __init__(self, game, state, drafters):
        self.game = game
        self.state = state
        self.by_hand = {seat: iter(moves) for seat, moves in drafters.by_hand.items()}
        self.defaults = {habit.key: habit.default for habit in game.habits if habit.default}
        self.wishes = {}
        self.rest_of_turn = defaultdict(list)
        self.public = set()

    def play(self, seat):
        assert seat in self.game.waiting_on(self.state)
        move = self.game.parse(self.state, seat, self._pick(seat))
        self.public.update(event.text for event in seen_by(self.game.apply(self.state, seat, move), None))
        return move

    def _pick(self, seat):
        if self.rest_of_turn[seat]:
            return self.rest_of_turn[seat].pop(0)
        view = self.game.view(self.state, seat)
        for plan in self.game.plans(view):
            if plan.due and (seat, plan.key) in self.wishes:
                for wish in self.wishes[seat, plan.key]:
                    if moves := self._moves_if_it_holds(seat, plan, wish):
                        self.rest_of_turn[seat] = moves[1:]
                        return moves[0]
                if not plan.repeats:
                    return next(self.by_hand[seat])
        return str(self.game.by_habit(view, self.defaults) or next(self.by_hand[seat]))

    def _moves_if_it_holds(self, seat, plan, wish):
        """A single move holds if it is legal. A whole turn holds if it does just what its player saw it do."""
        script = script_in(wish)
        trial = self.game.copy(self.state)
        moves, deeds = [], []

        def play(text):
            events = self.game.apply_alone(trial, seat, self.game.parse(trial, seat, text))
            moves.append(text)
            deeds.extend(event.text for event in events if event.seat == seat)

        try:
            for text in script.moves if script else [wish]:
                if seat in self.game.waiting_on(trial):
                    play(text)
        except IllegalMove:
            return []
        if script is None:
            return moves
        if len(forced := self.game.moves(trial, seat)) == 1:
            play(str(forced[0]))
        is_over = seat not in self.game.waiting_on(trial)
        return moves if is_over and tuple(deeds) == script.deeds and plan.basis == script.basis else []


@pytest.mark.parametrize(("key", "seats"), [(key, 3) for key in GAMES_WITH_PLANS] + [("dice-hospital", 2)])
async def test_a_quick_draft_ends_as_the_same_picks_made_in_turn(parlour, key, seats):
    await parlour.begin(seats, game=key)
    drafters = Drafters(parlour, seed=seats, ask_me=0.15)
    await drafters.play()
    async with parlour.at() as table:
        game = table.game
        in_turn = InTurn(game, game.load(await log.checkpoint(table.tx, table.id, 0)), drafters)
    assert game.result(table.state), "The game stood still with nobody pinged."
    assert not drafters.unpinged

    # The log gives only the order in which players who may act at once did so.
    entries = await drafters.log()
    for moves_made in range(len(entries) + 1):
        for answer in drafters.answers:
            if answer.moves_made == moves_made:
                assert answer.view == game.view(in_turn.state, answer.seat)
                in_turn.wishes[answer.seat, answer.plan.key] = answer.wishes
        assert drafters.told[moves_made] <= in_turn.public
        if moves_made < len(entries):
            entry = entries[moves_made]
            move = in_turn.play(entry.seat)
            assert (entry.notation, entry.secret) == (str(move), game.is_secret(move))
    assert game.dump(in_turn.state) == game.dump(table.state)
    assert {"plan", "default"} <= {entry.source for entry in entries}


@pytest.mark.parametrize("key", GAMES_WITH_PLANS)
def test_who_is_asked_to_rank_tells_nobody_a_secret(key):
    """The thread sees who is asked, so that must be the same whatever the secrets are."""
    game = CATALOG[key]

    def asked(state):
        return [[plan.key for plan in plans_worth_making(game, state, seat, ())] for seat in range(3)]

    ever_asked = False
    for number, (state, _, _) in enumerate(decisions(game, 3, {}, seed=1)):
        really_asked = asked(state)
        assert really_asked == asked(game.imagine(game.view(state, None), seed=number))
        ever_asked = ever_asked or any(really_asked)
    assert ever_asked
