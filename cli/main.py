"""The commands."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.commands import make_bot
from cli.backups import backup, restore
from cli.components import components
from cli.doctor import doctor
from cli.overrides import read_overrides
from cli.replay import replay
from cli.serve import NO_TOKEN, serve
from cli.settings import CannotStart, read_settings, start_logging
from cli.simulate import simulate
from cli.stopping import run_until_stopped
from engine import BadSetup
from storage.formats import StorageError
from storage.lock import sole_use
from tables.table import Refused

# Typer's own tracebacks can print local variables, and one of those is the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def bot(context: typer.Context) -> None:
    """Ward Rounds hosts hospital board games by post. With no command, it connects to Discord."""
    if context.invoked_subcommand is None:
        settings = read_settings()
        if not settings.token:
            raise CannotStart(NO_TOKEN)
        start_logging(settings)
        with sole_use(settings.database):
            run_until_stopped(serve(settings))


@app.command()
def practice(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. 0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a browser, with four seats and no Discord."""
    if not (find_spec("simcord") and find_spec("linkify_it")):
        raise CannotStart(
            "The practice table needs the package's practice extra. Install it again with that, "
            'as in: pip install "wardrounds[practice] @ git+THE-URL"'
        )
    from cli.practice.table import practise

    settings = read_settings()
    # The simulated login would read as if it were real.
    start_logging(settings, quiet=True)
    with sole_use(settings.practice_database):
        run_until_stopped(practise(settings.practice_database, read_overrides(settings.components_dir), port, browser))


app.command()(simulate)
app.command()(replay)
app.command()(components)
app.command()(backup)
app.command()(restore)
app.command()(doctor)


@app.command()
def commands(as_json: Annotated[bool, typer.Option("--json", help="Exactly as sent to Discord.")] = False) -> None:
    """List the slash commands."""
    sent = make_bot(Path()).tree.as_sent()
    if as_json:
        print(json.dumps(sent, indent=2))
        return
    for command in sent:
        parts = [option for option in command["options"] if option["type"] == 1]
        for name, part in [(f"{command['name']} {part['name']}", part) for part in parts] or [
            (command["name"], command)
        ]:
            print(f"/{name:<14} {part['description']}")


@contextmanager
def stopping_on_faults() -> Iterator[None]:
    try:
        yield
    except (CannotStart, BadSetup, Refused, StorageError) as fault:
        sys.exit(str(fault))


def main(words: list[str] | None = None) -> None:
    with stopping_on_faults():
        app(words, prog_name="wardrounds")
