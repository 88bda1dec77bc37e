"""A season in the test server, with its organiser and players."""

import discord

from tables.club.seasons.season import latest_season
from tables.play import turns
from tables.play.autocomplete import suggest_moves

TABLES_APART = 10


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
        """Play the first move offered until the game is over, at the table itself."""
        with self.club.env._bot_scope():
            async with self.club.bot.host.at(table_id) as table:
                while table.row.live:
                    seat = table.waiting[0]
                    await turns.play(table, table.seats[seat].user_id, suggest_moves(table, seat, "", 1)[0])
        await self.let_tables_open()
        return table
