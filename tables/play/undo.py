"""Taking back a move, by replaying its phase without it."""

import asyncio
from typing import NamedTuple

import msgspec

from engine import Event, IllegalMove
from engine.game import AnyState
from storage import log
from storage.log import MoveRow
from tables.play.after_move import pass_turn
from tables.play.log import events_of, own_lines
from tables.play.turns import acting_seat
from tables.posts import TurnPost
from tables.refusals import Refused
from tables.rules_code import RULES_CODE
from tables.table import Table

MOST_MOVES_REPLAYED = 1000
"""Only a phase from the first release, which had no limit on marks, can be longer."""


class Rewind(NamedTuple):
    """A rewind holds what an undo needs from storage, so that its replay can be tried outside the transaction."""

    table: Table
    checkpoint: bytes
    earlier: list[MoveRow]
    undone: MoveRow
    later: list[MoveRow]

    def is_possible(self) -> bool:
        try:
            self.replay()
        except Refused:
            return False
        return True

    def replay(self) -> AnyState:
        """Return the state that the phase's other moves lead to, and refuse if any of them would go differently."""
        state = self.table.load(self.checkpoint)
        if not self.earlier and not self.later:
            return state
        if not self._all_repeat(state, self.earlier) or not self._leads_to_the_present(state):
            raise Refused("Your last move stands, because the rules were corrected after this phase began.")
        for move in self.later:
            if not self._repeats(state, move):
                name = self.table.names[move.seat]
                raise Refused(f"Your last move stands, because {name} has made a move that rests on it.")
        return state

    def _repeats(self, state: AnyState, move: MoveRow) -> bool:
        """Play a logged move again, and return whether it tells the same story."""
        game = self.table.game
        try:
            return game.apply(state, move.seat, game.parse(state, move.seat, move.notation)) == events_of(move)
        except IllegalMove:
            return False

    def _all_repeat(self, state: AnyState, moves: list[MoveRow]) -> bool:
        return all(self._repeats(state, move) for move in moves)

    def _leads_to_the_present(self, before_undone: AnyState) -> bool:
        """Corrected rules can change a move's effect and not its story, so the whole phase must give today's state."""
        game = self.table.game
        state = game.copy(before_undone)
        if not self._all_repeat(state, [self.undone, *self.later]):
            return False
        replayed, present = game.dump(state), game.dump(self.table.state)
        # An upgrade may leave keys in another order, so saves that differ are compared again as data.
        return replayed == present or msgspec.json.decode(replayed) == msgspec.json.decode(present)


class Replayed(NamedTuple):
    rewind: Rewind
    state: AnyState

    def holds_for(self, rewind: Rewind) -> bool:
        known = self.rewind
        return rewind.earlier == known.earlier and rewind.undone == known.undone and rewind.later == known.later


class Undone(NamedTuple):
    notation: str
    deeds: list[str]
    """These lines say what the move had done."""


async def _rewind_to(table: Table, last: MoveRow) -> Rewind:
    moves = await log.of_phase(table.tx, table.id, last.checkpoint)
    return Rewind(
        table,
        checkpoint=await log.checkpoint(table.tx, table.id, last.checkpoint),
        earlier=[move for move in moves if move.id < last.id],
        undone=last,
        later=[move for move in moves if move.id > last.id],
    )


async def undo_prospect(table: Table, seat: int) -> bool | Rewind:
    """Return whether the seat can take back its last move or, if only a replay can tell, what that needs."""
    if not table.row.live or table.row.pause or table.seats[seat].computer:
        return False
    # The panel that follows a move can usually tell from that move, without reading the log.
    if latest := table.latest_move:
        if latest.checkpoint != table.row.checkpoint:
            return False
        if latest.seat == seat and table.row.phase_code == RULES_CODE:
            return not latest.exposed
    log.expect_phase(table.tx, table.id, table.row.checkpoint, seat)
    last = await log.last_in_phase(table.tx, table.id, table.row.checkpoint, seat)
    if last is None or last.exposed:
        return False
    move_ids = await log.ids_in_phase(table.tx, table.id, last.checkpoint)
    if len(move_ids) > MOST_MOVES_REPLAYED:
        return False
    if last.id == move_ids[-1] and table.row.phase_code == RULES_CODE:
        return True
    return await _rewind_to(table, last)


async def ask_to_undo(table: Table, user_id: int, revision: int | None = None) -> Rewind:
    """Return what taking back the user's last move would replay, or say why it stands."""
    seat = acting_seat(table, user_id, revision)
    last = await log.last_in_phase(table.tx, table.id, table.row.checkpoint, seat)
    if last is None:
        raise Refused("You have no move to take back in this phase. Once a phase has closed, its moves stand.")
    if last.exposed:
        raise Refused("Your last move rolled or revealed something, so it stands.")
    if len(await log.ids_in_phase(table.tx, table.id, last.checkpoint)) > MOST_MOVES_REPLAYED:
        raise Refused(f"Your last move stands, because this phase has over {MOST_MOVES_REPLAYED:,} moves.")
    return await _rewind_to(table, last)


async def replay_ahead(rewind: Rewind) -> Replayed:
    """Do the slow part of `undo` off the event loop, once the session has ended."""
    return Replayed(rewind, await asyncio.to_thread(rewind.replay))


async def undo(table: Table, user_id: int, revision: int | None = None, replayed: Replayed | None = None) -> Undone:
    """Take back the user's last move."""
    rewind = await ask_to_undo(table, user_id, revision)
    last = rewind.undone
    seat = last.seat
    if replayed and replayed.holds_for(rewind):
        table.state = replayed.state
    else:
        table.state = rewind.replay()
    await log.remove(table.tx, last.id)
    table.latest_move = None
    table.seats[seat].raise_revision()
    table.seats[seat].forget_auto_moves()
    if last.told:
        # The whole turn is told again when it is finished, so further undos need no posts.
        await log.untell(table.tx, table.id, last.checkpoint, seat)
        news = Event("took back the end of that turn, and is playing on", seat)
        table.posts.append(TurnPost(events=[news], undone=seat))
    await pass_turn(table, present=seat)
    return Undone(last.notation, own_lines(events_of(last), table, seat))
