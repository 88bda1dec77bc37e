"""Reminders and daily digests, each made due just before a run, at tables where nobody moves."""

from datetime import UTC, datetime, timedelta

from bench.faults.scene import Activity, Scene, once_each, times_sent
from bench.stand_in import payloads
from bench.stand_in.process import until
from bench.stand_in.server import Message
from storage.timers import TimerKind


class _Roundups(Activity):
    changes_in_a_run = 2
    timers: str
    own_timer: str
    """This condition finds, in the table `timers`, the one that owes the person a roundup. It takes their id."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.party = scene.new_party("dice-hospital", 2)
        self.user = 0
        self.made_due = 0
        self._earlier_messages = 0

    async def prepare(self) -> None:
        party = self.party
        await party.sit_down(self.scene.folder)
        self.user = party.users[party.game.waiting_on(party.state)[0]]

    async def begin(self) -> None:
        self._earlier_messages = len(self.scene.discord.messages[self.party.thread])

    @property
    def arrivals(self) -> list[Message]:
        return self.scene.discord.messages[self.party.thread][self._earlier_messages :]

    def _is_under_way(self) -> bool:
        """Return whether the timer is still to fire, or its post is still owed."""
        owed = "SELECT 1 FROM standalone_posts WHERE owner_id = ?1"
        due = f"SELECT 1 FROM {self.timers} WHERE due = 1 AND {self.own_timer}"
        return bool(self.scene.rows(f"{owed} UNION {due}", self.user))

    async def before_run(self) -> None:
        if not self._is_under_way():
            self.made_due += 1
            self.make_due()

    def make_due(self) -> None:
        self.scene.rows(f"UPDATE {self.timers} SET due = 1 WHERE {self.own_timer}", self.user)

    def progress(self) -> object:
        return len(self.arrivals), self._is_under_way()

    async def finish(self) -> None:
        await until(lambda: not self._is_under_way(), seconds=60, every=0.1)

    def miscount(self, what: str, words: str) -> list[str]:
        sent = times_sent(self.arrivals, words)
        if sent == self.made_due:
            return []
        return [
            f"{what} was {'doubled' if sent > self.made_due else 'lost'}: {self.made_due} were due, and {sent} came"
        ]

    def figures(self) -> dict[str, int]:
        return {self.name: self.made_due}


class Reminders(_Roundups):
    name = "reminders"
    timers = "timers"
    own_timer = "kind = 'turn' AND user_id = ?1"

    async def check(self) -> list[str]:
        return self.miscount("a reminder", "The game has waited")


class Digests(_Roundups):
    """Each digest has one piece of news to tell."""

    name = "digests"
    timers = "standalone_timers"
    own_timer = "kind = 'digest' AND owner_id = ?1"

    async def prepare(self) -> None:
        await super().prepare()
        # No digest falls due by itself during the trial.
        later = datetime.now(UTC) + timedelta(hours=12)
        command = payloads.slash("reminders", zone="UTC", quiet="off", digest=f"{later:%I:%M%p}")
        await self.scene.command(self.party.guild, self.user, command)

    def make_due(self) -> None:
        super().make_due()
        sql = "INSERT INTO digest_news (user_id, table_id, subject, text) VALUES (?, ?, ?, ?)"
        self.scene.rows(sql, self.user, self.party.table, TimerKind.NEWS, _news(self.made_due))

    async def check(self) -> list[str]:
        told = [times_sent(self.arrivals, _news(number)) for number in range(1, self.made_due + 1)]
        return self.miscount("a digest", "Your daily digest") + once_each("a digest's news", told)


def _news(number: int) -> str:
    return f"Item {number} of the news"
