"""The application's settings in Discord's developer portal: what is wrong with them, and how to mend that."""

from collections.abc import Mapping
from typing import NamedTuple

import discord
from msgspec import Struct, to_builtins

from bot.ui.permissions import PERMISSIONS, SCOPES, lacking_from_invite
from cli.discord_api import request
from cli.settings import Settings
from engine.wording import listed

PORTAL = "https://discord.com/developers/applications"
_PATH = "/applications/@me"
_GUILD_INSTALL = "0"


class InstallParams(Struct):
    scopes: list[str] = []
    permissions: int = 0


class Install(Struct, omit_defaults=True):
    oauth2_install_params: InstallParams | None = None


class Application(Struct):
    id: int
    name: str
    bot_public: bool = True
    bot_require_code_grant: bool = False
    interactions_endpoint_url: str | None = None
    privacy_policy_url: str | None = None
    custom_install_url: str | None = None
    install_params: InstallParams | None = None
    integration_types_config: dict[str, Install] | None = None

    @property
    def installs(self) -> dict[str, Install]:
        """Return the ways to install it. An application that lists none is installed in servers."""
        return self.integration_types_config or {_GUILD_INSTALL: Install()}

    @property
    def has_add_app_button(self) -> bool:
        """Say whether the profile has an Add App button that goes by the default install settings."""
        return self.bot_public and not self.custom_install_url

    @property
    def server_defaults(self) -> InstallParams:
        install = self.installs.get(_GUILD_INSTALL, Install())
        return install.oauth2_install_params or self.install_params or InstallParams()


class Problem(NamedTuple):
    text: str
    by_hand: str
    """This says how to mend it in the portal."""
    stops_the_bot: bool
    offer: str = ""
    change: Mapping[str, object] | None = None
    """This is the edit that mends it, if Discord's API has one."""


async def fetch(settings: Settings) -> Application:
    return await request(settings, "GET", _PATH, Application)


async def edit(settings: Settings, change: Mapping[str, object]) -> Application:
    return await request(settings, "PATCH", _PATH, Application, change)


def problems_of(application: Application) -> list[Problem]:
    found = [check(application) for check in (_check_install, _check_endpoint, _check_code_grant)]
    return [problem for problem in found if problem]


def _check_install(application: Application) -> Problem | None:
    by_hand = f"At {PORTAL}/{application.id}/installation, "
    defaults = application.server_defaults
    change = {"integration_types_config": to_builtins(application.installs | {_GUILD_INSTALL: _mended(application)})}
    if _GUILD_INSTALL not in application.installs:
        text = "Guild Install is off, so no server can add the bot."
        return Problem(text, by_hand + "tick Guild Install.", True, "Turn it on?", change)
    if not application.has_add_app_button:
        return None
    lacking = [f"the {scope} scope" for scope in SCOPES if scope not in defaults.scopes]
    lacking += lacking_from_invite(discord.Permissions(defaults.permissions))
    if not lacking:
        return None
    text = f"A server that uses the Add App button on the bot's profile could not play. It lacks {listed(lacking)}."
    by_hand += "add what it lacks under Default Install Settings, for Guild Install."
    return Problem(text, by_hand, False, "Add what it lacks?", change)


def _mended(application: Application) -> Install:
    """Add what the bot needs to a server's install, and take nothing away."""
    if not application.has_add_app_button:
        return Install()
    defaults = application.server_defaults
    return Install(InstallParams(sorted({*defaults.scopes, *SCOPES}), defaults.permissions | PERMISSIONS.value))


def _check_endpoint(application: Application) -> Problem | None:
    if not application.interactions_endpoint_url:
        return None
    return Problem(
        "An Interactions Endpoint URL is set, so Discord sends every command and click there, and not to the bot.",
        f"At {PORTAL}/{application.id}/information, empty Interactions Endpoint URL.",
        stops_the_bot=True,
        offer=f"Remove {application.interactions_endpoint_url}? The program there will get no more of them.",
        change={"interactions_endpoint_url": None},
    )


def _check_code_grant(application: Application) -> Problem | None:
    if not application.bot_require_code_grant:
        return None
    return Problem(
        "Requires OAuth2 Code Grant is on, so the invite link will not work.",
        f"At {PORTAL}/{application.id}/bot, turn it off.",
        stops_the_bot=True,
    )
