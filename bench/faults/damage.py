"""Three tables that are broken for the whole trial, and must hold up no other."""

from bench.faults.scene import Activity, Scene
from bench.stand_in.process import until
from games.rush_md.state import Patient
from storage.outbox import PostKind
from tables.posts import TurnPost, encode_post


class Damage(Activity):
    """One table cannot be loaded, one's picture cannot be drawn, and one's thread refuses every post."""

    name = "damaged tables"

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.unloadable = scene.new_party("dice-hospital", 1)
        self.undeliverable = scene.new_party("clinic", 2)
        self.undrawable = scene.new_party("rush-md", 3)
        self._parties = (self.unloadable, self.undeliverable, self.undrawable)

    async def prepare(self) -> None:
        for party in self._parties:
            await party.sit_down(self.scene.folder)

    async def begin(self) -> None:
        """Do the damage, and make each table owe a post of its position."""
        rows = self.scene.rows
        rows("UPDATE tables SET state = x'00' WHERE id = ?", self.unloadable.table)
        rows("UPDATE checkpoints SET state = x'00' WHERE table_id = ?", self.unloadable.table)
        # A mark by a tenth player can be told in words, but has no colour to draw.
        self.undrawable.state.patients = {1: Patient(1, "regular/gout", "regular", marked_by=9)}
        state = self.undrawable.game.dump(self.undrawable.state)
        rows("UPDATE checkpoints SET state = ? WHERE table_id = ?", state, self.undrawable.table)
        self.scene.discord.broken.add(self.undeliverable.thread)
        sql = "INSERT INTO posts (table_id, nonce, kind, body, aside) VALUES (?, ?, ?, ?, 0)"
        for party in self._parties:
            rows(sql, party.table, f"n{party.table}", PostKind.TURN, encode_post(TurnPost(checkpoint=0)))

    def _others_owe(self) -> bool:
        return bool(self.scene.rows("SELECT 1 FROM posts WHERE table_id != ?", self.undeliverable.table))

    async def finish(self) -> None:
        if not await until(lambda: not self._others_owe(), seconds=150, every=0.5):
            raise AssertionError("posts were held up")
        self.scene.discord.broken.clear()

    async def check(self) -> list[str]:
        messages = self.scene.discord.messages
        problems = []
        if not any("Gout" in message.text for message in messages[self.undrawable.thread]):
            problems.append("a failed picture did not fall back to its text")
        if f"n{self.undeliverable.table}" not in [message.nonce for message in messages[self.undeliverable.thread]]:
            problems.append("a post that its thread had refused was lost")
        return problems
