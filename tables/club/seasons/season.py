"""One season, loaded for one transaction. Afterwards it can still be read, as a snapshot."""

from collections import defaultdict
from typing import NamedTuple

import msgspec

from engine import AnyGame
from render.names import told_apart
from storage import standalone
from storage.club import seasons
from storage.club.seasons import EntrantRow, Hitch, MatchRow, MatchSeatRow, MatchState, SeasonRow, Stage
from storage.standalone import StandaloneTimerKind
from tables.club.seasons.formats import Format, format_of
from tables.club.seasons.standings import Outcome, Standing, ahead_by, champions, level_at_the_top, standings
from tables.durations import SEASON_TABLES_APART
from tables.host import Session
from tables.refusals import Refused
from tables.standalone_posts import OldSeasonCard, OldSeasonQuestion, SeasonCard
from tables.table import find_game


class Match(NamedTuple):
    """A match is one table of a round, from before it is opened until after it is over."""

    row: MatchRow
    seats: list[MatchSeatRow]

    @property
    def is_settled(self) -> bool:
        return self.row.state in (MatchState.FINISHED, MatchState.ENDED)

    @property
    def stayed(self) -> list[MatchSeatRow]:
        return [seat for seat in self.seats if not seat.has_left]

    @property
    def outcome(self) -> Outcome:
        entrants = tuple(seat.entrant for seat in self.seats)
        left = tuple(seat.entrant for seat in self.seats if seat.has_left)
        if self.row.state is not MatchState.FINISHED:
            return Outcome(entrants, left=left)
        places = tuple(seat.place for seat in self.seats)
        return Outcome(entrants, places, tuple(seat.score for seat in self.seats), left, self.row.medal)


class Season:
    def __init__(self, session: Session, row: SeasonRow, entrants: list[EntrantRow], matches: list[Match]) -> None:
        self.session = session
        self.row = row
        self.entrants = {entrant.entrant: entrant for entrant in entrants}
        """These are in the order in which they joined."""
        self.matches = matches

    @property
    def game(self) -> AnyGame:
        return find_game(self.row.game)

    @property
    def form(self) -> Format:
        return format_of(self.game)

    @property
    def name(self) -> str:
        return f"Season {self.row.number}"

    @property
    def title(self) -> str:
        return f"{self.name}: {self.game.title}"

    @property
    def options(self) -> dict[str, str]:
        """Return the options that the organiser chose."""
        return msgspec.json.decode(self.row.options, type=dict[str, str])

    # The entrants.

    @property
    def names(self) -> dict[int, str]:
        """Return the name to show for each entrant. Those of the same name have their handles added."""
        shown = told_apart([(entrant.name, entrant.handle) for entrant in self.entrants.values()])
        return dict(zip(self.entrants, shown, strict=True))

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in self.entrants.items() if not entrant.withdrawn]

    def entrant_of(self, user_id: int) -> EntrantRow | None:
        return next((entrant for entrant in self.entrants.values() if entrant.user_id == user_id), None)

    # The rounds.

    @property
    def is_final(self) -> bool:
        return self.row.round > self.row.rounds

    @property
    def round_name(self) -> str:
        return "The final" if self.is_final else f"Round {self.row.round} of {self.row.rounds}"

    @property
    def this_round(self) -> list[Match]:
        return [match for match in self.matches if match.row.round == self.row.round]

    def in_state(self, state: MatchState) -> list[Match]:
        return [match for match in self.this_round if match.row.state is state]

    @property
    def round_is_over(self) -> bool:
        return self.row.stage is Stage.PLAYING and all(match.is_settled for match in self.this_round)

    def start_round_clock(self) -> None:
        """Give the round its whole length from now, since a game of it is still to begin."""
        self.row.overdue = False
        self.row.due_at = self.session.now + self.row.round_length

    def can_be_played(self, match: Match) -> bool:
        """Return whether enough of the match's players are left to open a table for it."""
        fewest = 1 if self.form.team else 2
        return sum(seat.entrant in self.active for seat in match.stayed) >= fewest

    @property
    def standings(self) -> list[Standing]:
        settled = [match.outcome for match in self.matches if match.is_settled and match.row.round <= self.row.rounds]
        withdrawn = self.entrants.keys() - self.active
        return standings(list(self.entrants), settled, self.form, withdrawn)

    @property
    def champions(self) -> list[int]:
        """Return who won a finished season. If it ran out of players before a final, whoever remained did."""
        if not self.is_final:
            return self.active
        best_first = [standing.entrant for standing in self.standings]
        return champions([match.outcome for match in self.this_round], best_first, self.form)

    @property
    def tie_break(self) -> str:
        """Return what puts the champions ahead in the standings, if the final itself does not part them."""
        if not self.is_final:
            return ""
        table = self.standings
        finals = [match.outcome for match in self.this_round]
        sides = level_at_the_top(finals, [standing.entrant for standing in table], self.form)
        if len(sides) < 2:
            return ""
        higher, lower = (next(standing for standing in table if standing.entrant in side) for side in sides[:2])
        return ahead_by(higher, lower)

    # What an organiser is asked.

    @property
    def replaced(self) -> list[int]:
        """Return those who have lost or left their seat in this round, and would be seated in the next."""
        if self.is_final:
            return []
        gone = [seat.entrant for match in self.this_round for seat in match.seats if seat.has_left]
        return [entrant for entrant in gone if entrant in self.active]

    @property
    def needs_organiser(self) -> bool:
        """Return whether the season is held up, or late."""
        return self.row.live and bool(self.row.overdue or self.row.hitch or self.in_state(MatchState.IN_QUESTION))

    @property
    def has_question(self) -> bool:
        return self.needs_organiser or (self.row.live and bool(self.replaced))

    def ask_organiser(self) -> None:
        self.row.ask_at = self.session.now

    def check_live(self) -> None:
        if not self.row.live:
            raise Refused(f"{self.name} is over. An organiser can open another with /season open.")

    # What the transaction stores.

    async def save_match(self, match: Match) -> None:
        await seasons.put_match(self.session.tx, match.row, match.seats)

    async def save(self) -> None:
        """Store the season's own row, and set its timer for whatever comes next."""
        if not self.has_question:
            await self.retire_question()
        await seasons.update(self.session.tx, self.row)
        if (due := self._next_due()) is None:
            await standalone.clear_timer(self.session.tx, self.row.guild_id, StandaloneTimerKind.SEASON)
        else:
            await self.session.set_timer(self.row.guild_id, StandaloneTimerKind.SEASON, due)

    def _next_due(self) -> float | None:
        if not self.row.live:
            return None
        if self.round_is_over:
            return self.session.now
        if self.in_state(MatchState.TO_OPEN) and self.row.hitch is Hitch.NONE:
            return self.session.now + SEASON_TABLES_APART
        times = [self.row.ask_at, None if self.row.overdue else self.row.due_at]
        return min((time for time in times if time is not None), default=None)

    async def update_card(self) -> None:
        await self.session.owe(self.row.guild_id, SeasonCard(season_id=self.row.id))

    async def post_new_card(self) -> None:
        """Owe a card at the foot of the channel, in place of the one that was kept up to date so far."""
        await self.retire_card()
        await self.update_card()

    async def retire_question(self, asked_again: bool = False) -> None:
        row = self.row
        if row.question_id:
            old = OldSeasonQuestion(
                season_id=row.id, channel_id=row.channel_id, message_id=row.question_id, asked_again=asked_again
            )
            await self.session.owe(row.guild_id, old)
        row.question_id = None

    async def retire_card(self) -> None:
        row = self.row
        if row.message_id:
            old = OldSeasonCard(season_id=row.id, channel_id=row.channel_id, message_id=row.message_id)
            await self.session.owe(row.guild_id, old)
        row.message_id = None


async def load(session: Session, row: SeasonRow) -> Season:
    seats: dict[tuple[int, int], list[MatchSeatRow]] = defaultdict(list)
    for seat in await seasons.seats(session.tx, row.id):
        seats[seat.round, seat.number].append(seat)
    matches = [Match(match, seats[match.round, match.number]) for match in await seasons.matches(session.tx, row.id)]
    return Season(session, row, await seasons.entrants(session.tx, row.id), matches)


async def season_in(session: Session, guild_id: int, season_id: int) -> Season:
    """Return the season that a control names, if it is this server's."""
    row = await seasons.get(session.tx, season_id)
    if row is None or row.guild_id != guild_id:
        raise Refused("That season is not this server's. /season show has the latest.")
    return await load(session, row)


async def latest_season(session: Session, guild_id: int) -> Season | None:
    row = await seasons.latest(session.tx, guild_id)
    return await load(session, row) if row else None


async def find_season(session: Session, guild_id: int, number: int | None = None) -> Season:
    """Return the server's season of that number, or else its latest."""
    row = await seasons.latest(session.tx, guild_id)
    if row is None:
        raise Refused("This server has had no season yet. An organiser can open one with /season open.")
    if number is None:
        return await load(session, row)
    if earlier := await seasons.numbered(session.tx, guild_id, number):
        return await load(session, earlier)
    raise Refused(f"There is no season {number}. The latest is season {row.number}.")
