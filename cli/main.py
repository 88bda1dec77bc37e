"""The `wardrounds` command: its subcommands, and how it exits on an error."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Annotated

import typer

from cli.backups import backup, restore
from cli.components import components
from cli.doctor import doctor
from cli.overrides import read_overrides
from cli.prune import prune
from cli.replay import replay
from cli.selftest.command import selftest
from cli.serve import NO_TOKEN, serve
from cli.settings import CommandError, read_settings, start_logging
from cli.setup.command import setup
from cli.simulate import simulate
from cli.slash_commands import commands
from cli.stopping import run_until_stopped
from engine import BadSetup
from storage.files.formats import IF_DAMAGED, Damaged, StorageError
from storage.files.lock import sole_use
from tables.refusals import Refused

_PRACTICE_PLUG_IN = "cli.practice.table:practise"
"""The practice table is loaded by name, because it needs an optional extra that the real bot must not load."""

# Typer's own tracebacks can print local variables, and one of those is the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def bot(context: typer.Context) -> None:
    """Ward Rounds hosts hospital board games by post. With no command, it connects to Discord."""
    if context.invoked_subcommand is not None:
        return
    settings = read_settings()
    if not settings.token:
        raise CommandError(NO_TOKEN)
    start_logging(settings)
    with sole_use(settings.database):
        run_until_stopped(serve(settings))


@app.command()
def practice(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. 0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a browser, with four seats and no Discord."""
    if not find_spec("simcord"):
        raise CommandError(
            "The practice table needs the package's practice extra. Install it again with that, "
            'as in: pip install "wardrounds[practice] @ git+THE-URL"'
        )
    practise = resolve_name(_PRACTICE_PLUG_IN)
    settings = read_settings()
    # The simulated login would read as if it were real.
    start_logging(settings, quiet=True)
    with sole_use(settings.practice_database):
        corrections = read_overrides(settings.components_dir)
        # simcord hooks the inside of asyncio's own loop, so it cannot run on uvloop.
        run_until_stopped(practise(settings.practice_database, corrections, port, browser), asyncio.new_event_loop)


app.command()(setup)
app.command()(simulate)
app.command()(replay)
app.command()(components)
app.command()(backup)
app.command()(restore)
app.command()(prune)
app.command()(doctor)
app.command()(selftest)
app.command()(commands)


@contextmanager
def exiting_on_errors() -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        sys.exit(f"{error} {IF_DAMAGED}")
    except (CommandError, BadSetup, Refused, StorageError) as error:
        sys.exit(str(error))


def main(words: list[str] | None = None) -> None:
    with exiting_on_errors():
        app(words, prog_name="wardrounds")
