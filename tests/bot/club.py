"""A server under simcord, with people who use the real bot as they would on Discord."""

from random import Random

import discord
import simcord
from simcord.backend import serializers

from bot.commands import make_bot
from cli.practice import patches
from storage import table_rows
from tables.play import turns
from tables.searching.completing import whole_lines
from tests.bot.discord_rules import walk
from tests.bot.real_rules import RealRules

ZONE_QUESTION = "What does your clock say now?"


class Seen:
    """This reads a message as it is at each moment."""

    def __init__(self, env, stored):
        self._stored, self.handle = stored, simcord.ResponseMessage(env, stored)

    @property
    def parts(self):
        return list(walk(self._stored.components))

    @property
    def text(self):
        texts = [self.content, *(part["content"] for part in self.parts if "content" in part)]
        return "\n".join(filter(None, texts)).replace("\u00a0", " ")

    @property
    def content(self):
        """Only a classic message has content, and a notification shows nothing else."""
        return self._stored.content or ""

    @property
    def buttons(self):
        return {part["label"]: part for part in self.parts if part["type"] == 2}

    @property
    def selects(self):
        return {part["placeholder"]: part for part in self.parts if part["type"] == 3}

    @property
    def pictures(self):
        if self.content:
            return [file.description for file in self.handle.attachments]
        return [item["description"] for part in self.parts for item in part.get("items", [])]

    @property
    def sent_at(self):
        return discord.utils.snowflake_time(self._stored.id).timestamp()

    @property
    def private(self):
        return self.handle.ephemeral


class Club:
    def __init__(self, env, database):
        self.env, self.database, self.bot = env, database, None
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in ("red", "blue", "teal", "gold", "grey")]
        self.rules = RealRules(env)
        self.thread, self.random = None, Random(0)
        self.zone_questions = []

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    def make_thread(self, parent=None):
        return patches.make_thread(self.env, parent or self.channel, "a thread")

    async def make_private_thread(self, owner):
        """Return a private thread that has its owner and the bot in it."""
        backend = self.env.backend
        with self.env._bot_scope():
            made = backend.create_thread(
                self.channel.id, "ours", owner.id, type=discord.ChannelType.private_thread.value
            )
            backend.add_thread_member(made.id, backend.bot_user.id)
        await self.env.settle()
        return simcord.ChannelHandle(self.env, self.guild, made)

    async def restart(self):
        if self.bot:
            await self.bot.stop_work()
        self.bot = make_bot(self.database)
        set_up = self.bot.setup_hook

        async def governed():
            self.rules.govern(self.bot)
            await set_up()

        self.bot.setup_hook = governed
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def stop(self):
        await self.bot.stop_work()
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))

    async def wait(self, hours=0, days=0):
        await self.env.advance_time(hours * 3600 + days * 86400)

    def lock(self, locked=True, *, announced=True):
        channel = self.env.backend.channels[self.thread.id]
        channel.thread_metadata.locked = channel.thread_metadata.archived = locked
        if announced:
            self.announce("THREAD_UPDATE", dict(serializers.thread_payload(self.env.backend, channel)))

    def delete_thread(self, *, announced=True):
        payload = dict(serializers.thread_payload(self.env.backend, self.env.backend.channels.pop(self.thread.id)))
        self.env.backend.guilds[self.guild.id].thread_ids.remove(self.thread.id)
        if announced:
            self.announce("THREAD_DELETE", payload)

    def announce(self, event, payload):
        with self.env._bot_scope():
            self.env.backend.emit(event, payload)

    def _answer(self, result, clicked=None):
        assert result.acknowledged
        # The question about the time zone comes below the answer, and does not take its place.
        followups = [sent for sent in result.followups if ZONE_QUESTION not in Seen(self.env, sent._message).text]
        self.zone_questions += [Seen(self.env, sent._message) for sent in result.followups if sent not in followups]
        answer = followups[-1] if followups else result.response
        return Seen(self.env, answer._message) if answer else clicked

    async def slash(self, person, name, where=None, **options):
        if isinstance(person, simcord.UserHandle):
            return self._answer(await person.slash(name, **options))
        return self._answer(await person.slash(where or self.thread or self.channel, name, **options))

    async def suggest(self, person, name, option, typed, **others):
        choices = await person.autocomplete(self.thread or self.channel, name, option, typed, **others)
        return [choice["value"] for choice in choices]

    async def press(self, person, message, label):
        return self._answer(await person.click(message.handle, custom_id=message.buttons[label]["custom_id"]), message)

    async def pick(self, person, message, title, *labels):
        select = message.selects[title]
        values = [option["value"] for option in select["options"] if {option["label"], option["value"]} & set(labels)]
        return self._answer(await person.select(message.handle, values, custom_id=select["custom_id"]), message)

    async def pick_people(self, person, message, *people):
        [select] = [part for part in message.parts if part["type"] == 5]
        return self._answer(await person.select(message.handle, people, custom_id=select["custom_id"]), message)

    async def settings(self, person, lobby):
        return await self.press(person, lobby, "Settings")

    def posts(self, where=None):
        stored = self.env.backend.messages[(where or self.thread).id].values()
        mine = [message for message in stored if message.author_id == self.env.backend.bot_user.id]
        public = [Seen(self.env, message) for message in mine if not message.is_ephemeral]
        return [post for post in public if post.parts or post.content]

    def pings(self):
        """Return the names pinged since this was last asked."""
        names = {person.id: person.name for person in self.people}
        arrived, self.rules.arrived = self.rules.arrived, []
        return [names[user] for _, _, users in arrived for user in users]

    async def begin(self, seats=2, options="", until="", people=None, game="dice-hospital", classic=False, **more):
        people = people or self.people[:seats]
        if seats > 1 and game != "rush-md":
            options += " first-player=1"
        lobby = await self.slash(people[0], "game new", self.channel, game=game, seats=seats, options=options, **more)
        for person in people[1:]:
            await self.press(person, lobby, "Join")
        if classic:
            await self.press(people[0], await self.settings(people[0], lobby), "Switch to classic")
        if seats > 1:
            await self.press(people[0], lobby, "Start")
        self.thread = self.channel.threads[-1]
        if until:
            await self.run_to(until)
        return lobby

    async def table(self, where=None):
        async with self.bot.host.session() as session:
            return await session.table_for(await table_rows.latest_in(session.tx, (where or self.thread).id))

    def person_at(self, table, seat):
        return next(person for person in self.people if person.id == table.seats[seat].user_id)

    async def type_a_move(self, person):
        """Type the first move that autocomplete offers."""
        return await self.slash(person, "play", move=(await self.suggest(person, "play", "move", ""))[0])

    async def run_to(self, phase):
        table = await self.table()
        while table.game.phase(table.state) != phase:
            await self.type_a_move(self.person_at(table, table.waiting[0]))
            table = await self.table()

    async def skip_to(self, phase):
        """Play the moves that `run_to` would, but at the table itself, for a test of what comes afterwards."""
        table_id = (await self.table()).id
        with self.env._bot_scope():
            async with self.bot.host.at(table_id) as table:
                while table.game.phase(table.state) != phase:
                    seat = table.waiting[0]
                    [move] = whole_lines(table.game, table.view(seat), "", 1)
                    await turns.play(table, table.seats[seat].user_id, move)
        await self.env.settle()

    async def finish_turn(self, person):
        table = await self.table()
        while table.seat_of(person.id) in table.waiting:
            await self.type_a_move(person)
            table = await self.table()

    async def take_turn(self, person):
        return await self.press(
            person, next(post for post in self.posts()[::-1] if "Take turn" in post.buttons), "Take turn"
        )

    async def use_a_control(self, person, panel):
        """Use any control that leads on, and keep Done for last."""
        onward = [part for part in panel.parts if part["type"] == 3 or part.get("style") == 1]
        control = self.random.choice(onward or [part for part in panel.parts if part.get("style") == 3])
        if control["type"] == 2:
            return await self.press(person, panel, control["label"])
        values = [option["value"] for option in self.random.sample(control["options"], control["min_values"])]
        return self._answer(await person.select(panel.handle, values, custom_id=control["custom_id"]), panel)
