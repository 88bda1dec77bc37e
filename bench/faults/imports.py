"""One person imports files of plays and takes some back, and starts again whenever a kill cuts that short."""

from collections import Counter
from datetime import date, timedelta

from bench.faults.scene import Activity, Scene, button, once_each
from bench.stand_in import payloads
from bench.stand_in.attachments import serving_files
from bot.ui.controls import Signal
from games import CATALOG

PLAYS_IN_A_FILE = 2000
"""These take eight transactions to store."""
_EDITION = CATALOG["dice-hospital"].editions[0]


def _notes(file: int) -> list[str]:
    return [f"Play {number} of file {file}" for number in range(PLAYS_IN_A_FILE)]


def _csv(file: int) -> bytes:
    """No two plays, in this file or another, have the same day and score."""
    lines = ["play ID,game ID,game name,date,comments,player 1 name,player 1 score"]
    for number, note in enumerate(_notes(file)):
        day = date(2015, 1, 1) + timedelta(days=number)
        lines.append(f"{file * PLAYS_IN_A_FILE + number},{_EDITION.bgg_id},{_EDITION.name},{day},{note},Red,{file}")
    return "\n".join(lines).encode()


class Imports(Activity):
    name = "imports"
    changes_in_a_run = 8

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.guild = scene.new_server()
        self.user = self.guild * 10
        self.files = 0
        self.kept: list[int] = []
        self.tries = 0

    async def step(self) -> None:
        """Import a file. Every third is then taken back."""
        self.files += 1
        earlier = self._imports()
        await self._import(_csv(self.files))
        if self.files % 3 != 2:
            self.kept.append(self.files)
            return
        # An import that was cut short is listed apart from the one that added the rest.
        for import_id in self._imports() - earlier:
            await self.scene.press(self.guild, self.user, Signal("plays-undo", word=str(import_id)))

    async def finish(self) -> None:
        """However few the kills, one file is kept and one is taken back."""
        while self.files < 2:
            await self.step()

    def _imports(self) -> set[int]:
        return set(self.scene.column("SELECT id FROM play_imports WHERE user_id = ?", self.user))

    async def _import(self, file: bytes) -> None:
        """Send the file until the bot says that it is imported, or that it has nothing more to add."""
        async with serving_files({"plays.csv": file}) as address:
            command = payloads.with_file("plays import", f"{address}/plays.csv", len(file))
            while True:
                self.tries += 1
                answer = await self.scene.command(self.guild, self.user, command)
                if store := button(answer, "plays-store"):
                    answer = await self.scene.press(self.guild, self.user, store)
                text = payloads.text_of(answer)
                if "Imported" in text or "nothing to add" in text or "in your log already" in text:
                    return
                if "no longer have that file" not in text:
                    raise AssertionError(f"an import was answered with “{text[:200]}”")

    def progress(self) -> object:
        return self.scene.rows("SELECT count(*) FROM plays WHERE user_id = ?", self.user)

    async def check(self) -> list[str]:
        logged = Counter(self.scene.column("SELECT note FROM plays WHERE user_id = ?", self.user))
        expected = [note for file in self.kept for note in _notes(file)]
        problems = once_each("an imported play", {logged[note] for note in expected})
        if logged.keys() - expected:
            problems.append("a play that was taken back is still in the log")
        return problems

    def figures(self) -> dict[str, int]:
        return {"files imported": self.files, "times that they were sent": self.tries}
