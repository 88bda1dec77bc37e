"""One season after another, of rated games. Only each game's last move is played through the bot."""

from typing import Any, NamedTuple

import msgspec
from openskill.models import BradleyTerryFull

from bench.faults.finding import check_threads
from bench.faults.scene import Activity, Scene, once_each
from bench.stand_in import payloads
from bench.stand_in.party import insist
from bench.stand_in.process import until
from bot.ui.controls import Signal
from engine import AnyGame, Result
from tables.play.after_move import pass_turn
from tables.posts import TurnPost

ENTRANTS = 5
TABLES = (2, 2, 2, 1)
"""Five people take two tables in each of three rounds, and then there is a final."""


class Ending(NamedTuple):
    table: int
    users: list[int]
    mover: int
    click: Signal
    result: Result


def _play_to_last_move(game: AnyGame, state: Any, scene: Scene) -> tuple[int, str, Result]:
    """Play at random until the next move would end the game. Return its seat, its notation and the result."""
    while True:
        seat = game.waiting_on(state)[0]
        move = scene.random.choice(game.moves(state, seat))
        trial = game.copy(state)
        game.apply(trial, seat, move)
        if result := game.result(trial):
            return seat, str(move), result
        game.apply(state, seat, move)


def _places(result: Result) -> list[int]:
    """Winners come first, and the rest go by score."""
    merits = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return [1 + sum(other > merit for other in merits) for merit in merits]


class Seasons(Activity):
    name = "seasons and ratings"

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.guild = scene.new_server()
        self.entrants = [self.guild * 10 + number for number in range(ENTRANTS)]
        self.ready: list[Ending] = []
        self.played: list[Ending] = []

    async def begin(self) -> None:
        # The role with the server's own id is everyone's.
        self.scene.rows("INSERT INTO club_settings (guild_id, organiser_role_id) VALUES (?1, ?1)", self.guild)

    async def before_run(self) -> None:
        """Take each new table to its last move, in the rules alone."""
        known = {ending.table for ending in self.ready + self.played}
        opened = self.scene.column("SELECT id FROM tables WHERE guild_id = ? AND NOT needs_thread", self.guild)
        async with self.scene.host() as host:
            for table_id in sorted(set(opened) - known):
                async with host.at(table_id) as table:
                    seat, move, result = _play_to_last_move(table.game, table.state, self.scene)
                    await pass_turn(table, present=seat)
                click = Signal("choose", table_id, table.seats[seat].revision, move)
                self.ready.append(Ending(table_id, table.users, table.users[seat], click, result))

    def _live_season(self) -> list[int]:
        return self.scene.column("SELECT id FROM seasons WHERE guild_id = ? AND stage != 'finished'", self.guild)

    async def step(self) -> None:
        if not self._live_season():
            await self._open_season()
        while self.ready:
            ending = self.ready[0]
            [thread] = self.scene.column("SELECT channel_id FROM tables WHERE id = ?", ending.table)
            click = payloads.button_press(ending.click.custom_id("b", 0))
            await insist(self.scene.discord, self.guild, thread, ending.mover, click)
            self.played.append(self.ready.pop(0))

    async def _open_season(self) -> None:
        scene, organiser = self.scene, self.entrants[0]
        await scene.command(self.guild, organiser, payloads.slash("season open", game="dice-hospital"))
        [season] = self._live_season()
        for user in self.entrants:
            await scene.press(self.guild, user, Signal("season-join", season))
        await scene.press(self.guild, organiser, Signal("season-start", season))

    def progress(self) -> object:
        tables = "SELECT count(*), sum(status = 'finished'), sum(needs_thread) FROM tables WHERE guild_id = ?1"
        seasons = "SELECT count(*), sum(round), sum(stage = 'finished') FROM seasons WHERE guild_id = ?1"
        return self.scene.rows(f"{tables} UNION ALL {seasons}", self.guild)

    def _matches(self) -> list[Any]:
        sql = "SELECT season_id, season_matches.round, state, table_id FROM season_matches"
        return self.scene.rows(f"{sql} JOIN seasons ON id = season_id WHERE guild_id = ?", self.guild)

    def _waits_for_players(self) -> bool:
        """Return whether the season has done all that it can by itself."""
        states = {state for _, _, state, _ in self._matches()}
        return not self._live_season() or ("playing" in states and "to-open" not in states)

    async def finish(self) -> None:
        if not await until(self._waits_for_players, seconds=15, every=0.1):
            raise AssertionError("a season stalled")

    async def check(self) -> list[str]:
        return [
            *self._check_tables(),
            *check_threads(self.scene, self.guild),
            *self._check_results(),
            *self._check_ratings(),
        ]

    def _check_tables(self) -> list[str]:
        """Count the tables against those that the seasons' rounds call for."""
        expected = sum(sum(TABLES[:number]) for _, number in self._seasons())
        tables = self.scene.column("SELECT id FROM tables WHERE guild_id = ? ORDER BY id", self.guild)
        if len(tables) != expected:
            return [f"a season's table was {'doubled' if len(tables) > expected else 'lost'}"]
        if tables != sorted(table_id for *_, table_id in self._matches()):
            return ["a season does not know one of its tables"]
        return []

    def _seasons(self) -> list[Any]:
        return self.scene.rows("SELECT stage, round FROM seasons WHERE guild_id = ?", self.guild)

    def _check_results(self) -> list[str]:
        """Compare what each season counted, and what each thread was told, with the rules' result."""
        counted = (
            "SELECT place, score FROM season_seats JOIN season_matches USING (season_id, round, number) "
            "WHERE table_id = ? AND state = 'finished' ORDER BY seat"
        )
        problems = []
        for ending in self.played:
            expected = list(zip(_places(ending.result), ending.result.scores, strict=True))
            if self.scene.rows(counted, ending.table) != expected:
                problems.append("a season lost a game's result")
            problems += once_each("a result's post", [self._result_posts(ending.table)])
        return problems

    def _result_posts(self, table_id: int) -> int:
        [thread] = self.scene.column("SELECT channel_id FROM tables WHERE id = ?", table_id)
        owed = self.scene.rows("SELECT nonce, body FROM owed WHERE table_id = ? AND kind = 'turn'", table_id)
        nonces = {nonce for nonce, body in owed if msgspec.json.decode(body, type=TurnPost).game_over}
        return len(nonces & {message.nonce for message in self.scene.discord.messages[thread]})

    def _check_ratings(self) -> list[str]:
        """Work the ladder out with openskill itself, from the games in the order in which they were played."""
        model = BradleyTerryFull()
        ratings = {user: model.rating() for user in self.entrants}
        for ending in self.played:
            teams = model.rate([[ratings[user]] for user in ending.users], ranks=list(_places(ending.result)))
            ratings |= {user: rating for user, (rating,) in zip(ending.users, teams, strict=True)}
        expected = {
            user: (games, ratings[user].mu)
            for user in self.entrants
            if (games := sum(user in ending.users for ending in self.played))
        }
        stored = self.scene.rows("SELECT user_id, games, mu FROM ratings WHERE guild_id = ?", self.guild)
        if {user: (games, mu) for user, games, mu in stored} != expected:
            return ["a game was not rated exactly once"]
        return []

    def figures(self) -> dict[str, int]:
        finished = sum(stage == "finished" for stage, _ in self._seasons())
        return {"seasons finished": finished, "rated games": len(self.played)}
