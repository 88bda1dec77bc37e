"""Whole games of every title and option, with every page of every panel and plan held to Discord's limits."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bench.stand_in.message_limits import broken_limits
from bench.stand_in.payloads import COMPONENTS_V2, Json, walk
from bench.stand_in.quirks import NOTIFICATION_LETTERS, SAFE_BYTES, string_bytes
from bench.verdict import Verdict
from bot.delivery.openings import Call, calls
from bot.ui.card import Card
from bot.ui.panels.panel import panel_card
from bot.ui.panels.plan import plan_card
from bot.ui.panels.step import PATH_PREFIX
from engine import FIRST_PLAYER, Choice, Option, Step
from engine.options import SWITCH
from engine.players import EASY
from games import CATALOG
from render.picture import Picture
from storage.database import Database
from tables.host import Host
from tables.notify import delivery
from tables.play import turns
from tables.play.panel import Panel, read_panel
from tables.seats import lobby
from tables.seats.opening import open_table
from tables.seats.places import Place
from tables.table import Person

_LONGEST_NAME = "🦊" * 32
_NOTE = "\n".join(["-# ✓ " + "A long account of the last move. " * 3] * 4)
_PATHS_AT_A_POSITION = 6


class Setup(NamedTuple):
    game: str
    seats: int
    options: dict[str, str]
    seed: int


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    largest: int = 0
    problems: list[str] = field(default_factory=list)


def setups(key: str) -> Iterator[Setup]:
    """Yield a game with no options, and then games with every switch on that between them use every other value."""
    options = [option for option in CATALOG[key].options if option != FIRST_PLAYER]
    yield Setup(key, 4, {}, seed=42)
    used: set[tuple[str, str]] = set()
    for seats in (4, 1, 2, 3):
        values = {option.name: _values_to_try(option) for option in options if option.applies(seats)}
        for number in count():
            chosen = {name: choices[number % len(choices)] for name, choices in values.items()}
            yield Setup(key, seats, chosen, seed=number)
            used |= set(chosen.items())
            if all((name, value) in used for name, choices in values.items() for value in choices):
                break


def _values_to_try(option: Option) -> tuple[str, ...]:
    return ("on",) if option.values == SWITCH else option.values


def as_sent(card: Card) -> Json:
    files = [file.to_dict(index) for index, file in enumerate(card.files())]
    components = card.view().to_components()
    return {"flags": COMPONENTS_V2, "components": components, "attachments": files}


def _words_offered(message: Json) -> set[str]:
    words = set()
    for part in walk(message["components"]):
        words |= {option["value"].partition(":")[2] for option in part.get("options", [])}
        if "custom_id" in part:
            words.add(part["custom_id"].split(":", 5)[5])
    return words


def _choices(step: Step) -> list[Choice]:
    return [*(choice for menu in step.menus for choice in menu.choices), *step.finish]


class Walk:
    """A walk plays one game between easy players, and looks at one position in every so many."""

    def __init__(self, host: Host, setup: Setup, findings: Findings, every: int) -> None:
        self._host = host
        self._setup = setup
        self._findings = findings
        self._every = every
        self._random = Random(setup.seed)
        self._moves = 0

    async def play(self) -> None:
        table_id = await self._start()
        notes = [""] * self._setup.seats
        table = await self._host.look(table_id)
        while waiting := table.waiting:
            seat = waiting[0]
            if self._moves % self._every == 0:
                await self._look(table_id, seat)
            decision = table.game.decide(table.view(seat), EASY, self._moves, notes[seat])
            notes[seat] = decision.notes
            async with self._host.at(table_id) as table:
                await turns.play(table, seat + 1, decision.move)
            self._moves += 1
            await self._read_pings(table_id)
        await self._look(table_id, 0)

    async def _start(self) -> int:
        key, seats, options, seed = self._setup
        first, *others = [Person(seat + 1, f"{seat}{_LONGEST_NAME[1:]}") for seat in range(seats)]
        with patch("tables.seats.lobby.secret_seed", lambda: seed):
            async with self._host.session() as session:
                table = await open_table(session, first, Place(1, 1, 1, message_id=1), key, seats, options)
                for person in others:
                    lobby.join(table, person)
                if others:
                    await lobby.start(table, first.id)
        return table.id

    async def _read_pings(self, table_id: int) -> None:
        while outgoing := await delivery.next_post(self._host, table_id):
            for call in calls(outgoing):
                self._check_call(outgoing, call)
            await delivery.delivered(self._host, outgoing)

    def _check_call(self, outgoing: delivery.Outgoing, call: Call) -> None:
        table = outgoing.table
        shown = call.opening[:NOTIFICATION_LETTERS]
        for user_id in call.pinged:
            self._findings.counts["pings"] += 1
            seat = table.seat_of(user_id)
            decision = table.game.choices(table.view(seat)).prompt if seat in outgoing.turn_pings else ""
            if table.title not in shown or decision not in shown:
                self._report(f"the ping “{shown}” does not say “{decision}”")

    async def _look(self, table_id: int, seat: int) -> None:
        """Check the seat's plans and first step, and a sample of the steps that open from it, at any depth."""
        async with self._host.at(table_id) as table:
            panel = await read_panel(table, seat + 1)
        # The footer is measured with room for Undo, and trying the undo would take most of the walk's time.
        panel = panel._replace(undo=False)
        for ranking in panel.rankings:
            offered = self._check(as_sent(await plan_card(panel, ranking, _NOTE)))
            wishes = {word.removeprefix(f"{ranking.plan.key} ") for word in offered}
            if not wishes >= {choice.move for choice in ranking.plan.choices}:
                self._report(f"the plan “{ranking.plan.title}” loses a choice")
        paths = [""]
        for _ in range(_PATHS_AT_A_POSITION):
            if paths:
                paths += await self._check_step(panel, paths.pop(self._random.randrange(len(paths))))

    async def _check_step(self, panel: Panel, path: str) -> list[str]:
        """Check every page of a step, and return the paths that it opens. Only the first page has a note."""
        offered: set[str] = set()
        for page in count():
            message = as_sent(await panel_card(panel, "" if page else _NOTE, path, page))
            offered |= self._check(message)
            more = [part["label"] for part in walk(message["components"]) if ":page:" in part.get("custom_id", "")]
            if not more or more[0].endswith(f" of {page + 1})"):
                break
            self._findings.counts["further pages"] += 1
        choices = _choices(panel.table.game.choices(panel.table.view(panel.seat), path))
        if lost := {choice.move or PATH_PREFIX + choice.opens for choice in choices} - offered:
            self._report(f"the step “{path}” loses {sorted(lost)}")
        return [choice.opens for choice in choices if choice.opens and not choice.move]

    def _check(self, message: Json) -> set[str]:
        self._findings.counts["pages"] += 1
        self._findings.largest = max(self._findings.largest, string_bytes(message))
        for limit in broken_limits(message):
            self._report(limit)
        return _words_offered(message)

    def _report(self, problem: str) -> None:
        self._findings.problems.append(f"{self._setup}, move {self._moves}: {problem}")


async def walk_game(setup: Setup, findings: Findings, every: int = 1) -> None:
    """Play the game on a database of its own. Pictures keep their alt text, and are not drawn."""
    with TemporaryDirectory() as folder, patch.object(Picture, "png", lambda picture: b"png"):
        host = Host(await Database.open(Path(folder) / "walk.sqlite3"), time.time)
        try:
            await Walk(host, setup, findings, every).play()
        finally:
            await host.database.close()
    findings.counts["games"] += 1


def run() -> Verdict:
    findings = Findings()
    for key in CATALOG:
        for setup in setups(key):
            asyncio.run(walk_game(setup, findings))
        print(f"After {key}: {dict(findings.counts)}, {len(findings.problems)} problems", flush=True)
    for problem in findings.problems[:20]:
        print(problem)
    summary = (
        f"{len(findings.problems)} problems in {findings.counts['pages']:,} pages of {findings.counts['games']} games; "
        f"the largest has {findings.largest:,} bytes (target: at most {SAFE_BYTES:,})"
    )
    return Verdict(summary, met=not findings.problems)
