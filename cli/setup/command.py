"""The steps of `wardrounds setup`: the token, `.env`, the application's settings and the invite."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from pydantic import SecretStr

from bot.ui.permissions import invite_link
from cli.discord_api import RequestFailed, TokenRefused
from cli.env_file import ENV_FILE
from cli.settings import CommandError, Settings, read_settings
from cli.setup import saving
from cli.setup.application import PORTAL, Application, Problem, edit, fetch, problems_of
from cli.setup.token import PROMPT, NotAToken, read_token, token_in
from engine.wording import listed

_TRIES = 3
_WHERE_TO_CLICK = f"""Ward Rounds needs a Discord application of its own.

1. Open {PORTAL} and press New Application. Its name will be the bot's.
2. On the left, choose Bot. Leave the Privileged Gateway Intents off.
3. Press Reset Token, and then Copy.
"""
_NO_TOKEN = "There is no token. Give --token-file, or set DISCORD_TOKEN, or run this with no flags to be guided."
_STOPPED = '\nSetup stopped before its end. To run it with no questions, see "wardrounds setup --help".'


class _SignedIn(NamedTuple):
    settings: Settings
    application: Application


def setup(
    token_file: Annotated[
        Path | None,
        typer.Option(help='A file that holds the token, or "-" for standard input. By default, DISCORD_TOKEN.'),
    ] = None,
    contact: Annotated[str | None, typer.Option(help="How players can reach you. /privacy shows it.")] = None,
    mend: Annotated[bool, typer.Option("--mend", help="Mend the application's settings on Discord.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Change a .env that is there already.")] = False,
    no_input: Annotated[bool, typer.Option("--no-input", help="Ask nothing, even with no other flag.")] = False,
) -> None:
    """Check a token and its application, write .env, and print the invite. With any flag, it asks no questions."""
    guided = token_file is None and contact is None and not (mend or overwrite or no_input)
    # The token is read by itself, so that a mistyped one can be replaced.
    settings = read_settings(without_token=True)
    if settings.discord_api_url != Settings.model_fields["discord_api_url"].default:
        print("DISCORD_API_URL is set, so the token goes there and not to Discord's own address.\n")
    try:
        if guided:
            settings, application = _offer_present_token(settings) or _ask_for_token(settings)
            contact = _ask_for_contact(settings)
        else:
            settings, application = _sign_in(settings, _given_token(token_file))
        _save(settings.token, contact, guided, overwrite)
        left = _mend_problems(settings, application, guided, mend)
    except typer.Abort:
        raise CommandError(_STOPPED) from None
    _print_next_steps(application)
    if any(problem.stops_the_bot for problem in left):
        raise CommandError("\nThe bot cannot work until you have put right what is marked FIX.")
    if mend and left:
        raise CommandError("\nThe invite works, but what is marked FIX is not mended.")


def _sign_in(settings: Settings, token: str) -> _SignedIn:
    settings = settings.model_copy(update={"discord_token": SecretStr(token)})
    application = asyncio.run(fetch(settings))
    print(f"ok   The token works. It is that of {application.name}.")
    return _SignedIn(settings, application)


def _given_token(file: Path | None) -> str:
    if file:
        return read_token(file)
    if token := read_settings().token:
        return token_in(token)
    raise CommandError(_NO_TOKEN)


def _offer_present_token(settings: Settings) -> _SignedIn | None:
    token = ""
    with suppress(CommandError):
        token = read_settings().token
    if not token:
        return None
    print("DISCORD_TOKEN is set already.")
    try:
        signed_in = _sign_in(settings, token)
    except TokenRefused:
        print("Discord refuses it, so you need a new one. If you have the application, begin at step 2.\n")
        return None
    return signed_in if typer.confirm("Keep it?", default=True) else None


def _ask_for_token(settings: Settings) -> _SignedIn:
    print(_WHERE_TO_CLICK)
    for _ in range(_TRIES):
        pasted = typer.prompt(PROMPT, hide_input=True)
        try:
            return _sign_in(settings, token_in(pasted))
        except (NotAToken, TokenRefused) as error:
            print(error)
    raise CommandError(f"That was the last of {_TRIES} tries. Nothing was changed.")


def _ask_for_contact(settings: Settings) -> str | None:
    if settings.host_contact:
        return None
    print("\nPlayers need a way to reach you about their data, such as an email address. /privacy will show it.")
    while True:
        contact: str = typer.prompt("Your contact, or Enter to leave it for later", default="", show_default=False)
        try:
            _check_contact(contact, settings.token)
        except CommandError as error:
            print(error)
        else:
            return contact


def _check_contact(contact: str, token: str) -> None:
    # A paste that shows nothing is often made twice, and the second one answers the next question.
    if token in contact:
        raise CommandError("That contact holds the token, which /privacy would show to everyone. Give another.")
    saving.assignment("HOST_CONTACT", contact.strip())


def _save(token: str, contact: str | None, guided: bool, overwrite: bool) -> None:
    values = {"DISCORD_TOKEN": token}
    if contact is not None:
        _check_contact(contact, token)
        values["HOST_CONTACT"] = contact.strip()
    changes = saving.unsaved(values)
    path = ENV_FILE.resolve()
    if changes and path.exists() and not overwrite:
        if not guided:
            raise CommandError(f"{path} is there already. Add --overwrite to set {listed(changes)} in it.")
        if not typer.confirm(f"{path} is there already. Set {listed(changes)} in it, and keep its other lines?"):
            raise CommandError("Nothing was changed.")
    saving.save(changes)
    report = f"ok   Wrote {path}." if changes else f"ok   {path} needs no change."
    if os.name == "posix":
        report += " Only you can read it."
    print(report)
    for name, value in values.items():
        if os.environ.get(name) and not saving.reads_as(name, os.environ[name], value):
            print(f"FIX  {name} is also in the environment, where it differs.\n     Unset it, or it wins over .env.")


def _mend_problems(settings: Settings, application: Application, guided: bool, mend: bool) -> list[Problem]:
    """Go through what is wrong with the application, and return what is left."""
    left = []
    for problem in problems_of(application):
        print(f"FIX  {problem.text}")
        wanted = mend
        if guided and problem.change:
            # What stops the bot may have been set on purpose, for another program.
            wanted = typer.confirm(f"     {problem.offer}", default=not problem.stops_the_bot)
        if wanted and _try_to_mend(settings, problem):
            print("ok   That is mended.")
            continue
        print(f"     {problem.by_hand}")
        if problem.change and not guided and not mend:
            print("     Or run this again with --mend.")
        left.append(problem)
    if not left:
        print("ok   The application's install settings are in order.")
    return left


def _try_to_mend(settings: Settings, problem: Problem) -> bool:
    if not problem.change:
        return False
    try:
        edited = asyncio.run(edit(settings, problem.change))
    except RequestFailed as error:
        print(f"     It could not be mended. {error.cause}")
        return False
    if problem.text in [remaining.text for remaining in problems_of(edited)]:
        print("     Discord took the change, but the setting is as it was.")
        return False
    return True


def _print_next_steps(application: Application) -> None:
    print(f"\nInvite the bot to a server:\n{invite_link(application.id)}")
    if not application.bot_public:
        print("Public Bot is off, so the link works only for the application's owner.")
    print("\nThen, in this folder (from a checkout, wardrounds is ./run):")
    print("  wardrounds selftest CHANNEL   tries the bot in a channel of yours. Give its name or link")
    print("  wardrounds                    starts the bot. Type /game new in your server")
    if not application.privacy_policy_url:
        print("\nDiscord's terms ask for a privacy policy. Publish the one that /privacy shows, and give its address")
        print(f"at {PORTAL}/{application.id}/information")
