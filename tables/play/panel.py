"""What one person may see and do at a table. A turn's panel is drawn from it."""

from typing import NamedTuple

from engine import Plan, Result, Step
from storage.table_rows import Status
from tables.play.after_move import NOTE_OPENINGS
from tables.play.auto_moves import is_still_asked
from tables.play.planning import Ranking, rankings, unmet_plans
from tables.play.requests import expect_wishes, ranks_ahead
from tables.play.undo import Rewind, undo_prospect
from tables.table import Table


class Panel(NamedTuple):
    table: Table
    seat: int | None
    """A spectator has no seat."""
    undo: bool | Rewind
    """This says whether the last move can be taken back, or holds the replay that will tell."""
    rankings: list[Ranking]
    unmet_plans: list[Plan]
    ranks_ahead: bool = False
    """The person takes part in a quick draft."""
    asked: Ranking | None = None
    """The quick draft asks for this next."""
    last_headline: str = ""
    """The panel on which the player has just clicked was under this headline."""

    @property
    def revision(self) -> int:
        if self.seat is None:
            return 0
        return self.table.seats[self.seat].revision

    @property
    def played_for(self) -> list[str]:
        """Return a line for each move that was made for the player since their own last one."""
        if self.seat is None:
            return []
        return self.table.seats[self.seat].played_for.splitlines()

    @property
    def has_more_to_tell(self) -> bool:
        """Return whether more was played for the player than a recap is sure to tell, or a default was."""
        by_default = any(line.startswith(NOTE_OPENINGS["default"]) for line in self.played_for)
        return by_default or len(self.played_for) > 1

    @property
    def is_lent(self) -> bool:
        return self.seat is not None and self.table.row.live and bool(self.table.seats[self.seat].computer)

    @property
    def can_move(self) -> bool:
        return is_turn_of(self.table, self.seat)

    @property
    def shows_the_games_step(self) -> bool:
        """Return whether the person is playing on, so that the panel's step is the game's own."""
        return self.seat is not None and self.table.row.live and not self.table.row.pause and not self.is_lent

    def offers_hint(self, view: object) -> bool:
        return self.table.row.hints and self.can_move and self.table.game.may_hint(view)

    @property
    def can_undo(self) -> bool:
        """Return whether an undo would succeed. This may replay the phase, so ask it after the transaction."""
        if isinstance(self.undo, Rewind):
            return self.undo.is_possible()
        return self.undo

    @property
    def result(self) -> Result | None:
        if self.table.row.status is not Status.FINISHED:
            return None
        return self.table.game.result(self.table.state)

    @property
    def can_resume(self) -> bool:
        return self.seat is not None and self.table.row.live and bool(self.table.row.pause)

    @property
    def waits_for_computers(self) -> bool:
        return self.table.computer_due is not None and self.seat not in self.table.waiting

    def allowed(self, step: Step) -> Step:
        """Return the game's step, or one with no choices if the table does not let this person play."""
        if self.table.row.status is Status.ENDED:
            return Step("This game was ended", subjects=step.subjects)
        if self.table.row.status is Status.FINISHED:
            # The score sheet says all that the game's last step would.
            return Step(step.prompt, subjects=step.subjects)
        if self.table.row.pause:
            return Step("This table is paused", (self.table.pause_advice,), subjects=step.subjects)
        if self.is_lent:
            return Step("A computer is playing for you", subjects=step.subjects)
        return step


def is_turn_of(table: Table, seat: int | None) -> bool:
    """Return whether the person in this seat could move now."""
    return seat in table.people_waited_on and not table.row.pause


async def read_panel(table: Table, user_id: int) -> Panel:
    seat = table.seat_of(user_id)
    if seat is not None:
        expect_wishes(table, [seat])
    undo = False if seat is None else await undo_prospect(table, seat)
    panel = Panel(table, seat, undo, await rankings(table, seat), await unmet_plans(table, seat))
    if seat is None or not await ranks_ahead(table, table.seats[seat]):
        return panel
    return panel._replace(ranks_ahead=True, asked=_next_asked(panel, seat))


def _next_asked(panel: Panel, seat: int) -> Ranking | None:
    """A turn comes before any ranking, and a paused table asks for none."""
    if panel.can_move or panel.table.row.pause:
        return None
    for ranking in panel.rankings:
        if is_still_asked(ranking.plan, seat, ranking.stored, ranking.habits):
            return ranking
    return None


async def read_own_panel(table: Table, user_id: int) -> Panel:
    """Read a player's panel, and refuse a spectator."""
    table.own_seat(user_id)
    return await read_panel(table, user_id)
