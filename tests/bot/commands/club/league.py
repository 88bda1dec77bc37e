"""A season in the test server, with its organiser and players."""

import discord

from tables.club.seasons.season import latest_season
from tables.play.after_move import pass_turn

TABLES_APART = 10


def play_to_last_move(game, state):
    """Return the seat and the move that would end the game, with the result that it would have."""
    while True:
        seat = game.waiting_on(state)[0]
        move = game.moves(state, seat)[0]
        trial = game.copy(state)
        game.apply(trial, seat, move)
        if result := game.result(trial):
            return seat, str(move), result
        game.apply(state, seat, move)


class League:
    def __init__(self, club, monkeypatch):
        # simcord waits out a shorter sleep in real time.
        monkeypatch.setattr("tables.club.seasons.season.SEASON_TABLES_APART", TABLES_APART)
        self.club = club
        role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        self.organiser = club.member("organiser", roles=[role])
        self.players = []

    @property
    def card(self):
        """Return the season's latest card in the channel."""
        return next(post for post in self.club.posts(self.club.channel)[::-1] if post.text.startswith("## Season"))

    @property
    def questions(self):
        return [post for post in self.club.posts(self.club.channel) if "Decide" in post.buttons]

    async def open(self, players, game="dice-hospital", **more):
        club = self.club
        club.people += [club.member(f"player{number}") for number in range(len(club.people), players)]
        self.players = club.people[:players]
        club.people.append(self.organiser)
        await club.slash(self.organiser, "season open", club.channel, game=game, **more)
        for player in self.players:
            await club.press(player, self.card, "Join")

    async def begin(self, players, **more):
        await self.open(players, **more)
        await self.club.press(self.organiser, self.card, "Start")
        await self.let_tables_open()

    async def let_tables_open(self):
        await self.club.env.advance_time(60)

    async def season(self):
        async with self.club.bot.host.session() as session:
            return await latest_season(session, self.club.guild.id)

    async def tables(self):
        """Return the tables of the round."""
        matches = (await self.season()).this_round
        return [await self.club.bot.host.look(match.row.table_id) for match in matches if match.row.table_id]

    async def points(self):
        season = await self.season()
        return {season.names[standing.entrant]: standing.points for standing in season.standings}

    def thread_of(self, table):
        return next(thread for thread in self.club.channel.threads if thread.id == table.row.channel_id)

    async def decide(self, *labels):
        desk = await self.club.press(self.organiser, self.card, "Organise")
        for label in labels:
            desk = await self.club.press(self.organiser, desk, label)
        await self.let_tables_open()
        return desk

    async def vote_to_end(self, table):
        """Have the table's players vote until it is ended."""
        thread = self.thread_of(table)
        for seat in range(len(table.seats) // 2 + 1):
            voter = self.club.person_at(table, seat)
            asked = await self.club.slash(voter, "game end", thread)
            await self.club.press(voter, asked, next(iter(asked.buttons)))
        await self.let_tables_open()

    async def play_out(self, table_id):
        """Play all but the last move in the rules alone, which is quicker, and then type that one."""
        club = self.club
        with club.env._bot_scope():
            async with club.bot.host.at(table_id) as table:
                seat, line, _ = play_to_last_move(table.game, table.state)
                await pass_turn(table, present=seat)
        await club.slash(club.person_at(table, seat), "play", self.thread_of(table), move=line)
        await self.let_tables_open()
        return await club.bot.host.look(table_id)
