"""What a typed line does, and what is suggested while it is typed."""

from typing import NamedTuple

import simcord
from discord import AppCommandOptionType

from bot.client import SentCommand
from bot.ui import limits
from cli.practice.guild import PracticeGuild, Upload, Visit
from cli.practice.typed_commands import Mentionable, Option, convert, read_line, split_by_option
from cli.slash_commands import by_full_name

_WANTED = {
    AppCommandOptionType.integer: "a whole number",
    AppCommandOptionType.boolean: "True or False",
    AppCommandOptionType.user: "a player, such as Player 2",
    AppCommandOptionType.channel: "a channel, such as #club",
    AppCommandOptionType.role: "a role, such as Moderator",
    AppCommandOptionType.attachment: "a file, which + attaches",
}


class NotSent(Exception):
    """The message says why the line cannot be sent."""


class Suggestion(NamedTuple):
    label: str
    description: str
    line: str
    """This is the whole line as it is once the suggestion is taken."""
    wants_file: bool = False


def _takes_file(option: Option) -> bool:
    return AppCommandOptionType(option["type"]) is AppCommandOptionType.attachment


class Composer:
    def __init__(self, guild: PracticeGuild, commands: list[SentCommand]) -> None:
        self._guild = guild
        self._commands = commands
        self._by_name = by_full_name(commands)
        self._mentionable: list[Mentionable] = [*guild.players, *guild.channels, *guild.roles]

    async def send(self, visit: Visit, line: str, upload: Upload | None) -> None:
        """Run the line as a command, or say it as chat if it does not begin with a slash."""
        line = line.strip()
        if not line.startswith("/"):
            if len(line) > limits.CONTENT:
                raise NotSent(f"A message may have {limits.CONTENT} characters, and this has {len(line)}.")
            await visit.say(line, [upload] if upload else [])
            return
        invocation = read_line(line, self._commands, self._mentionable)
        if invocation is None:
            raise NotSent("There is no such command. Type / alone to see them all.")
        name, values = invocation
        if name not in visit.command_names():
            raise NotSent(f"{visit.player.name} cannot use /{name} here.")
        if upload:
            option = next(filter(_takes_file, self._by_name[name]["options"]), None)
            if option is None:
                raise NotSent(f"/{name} takes no file.")
            values[option["name"]] = upload
        try:
            await visit.run(name, values)
        except simcord.OptionError as error:
            if error.code != "option-type":
                raise
            # simcord's own words for this name Python's types.
            option = next(option for option in self._by_name[name]["options"] if option["name"] == error.option)
            wanted = _WANTED.get(AppCommandOptionType(option["type"]), "one of its suggestions")
            raise NotSent(f"Option '{error.option}' takes {wanted}.") from None

    async def suggest(self, visit: Visit, line: str) -> list[Suggestion]:
        """Suggest a command, then a value for the option being typed, and then the options that are left."""
        names = visit.command_names()
        name = next((name for name in names if line.lower().startswith(f"/{name} ")), None)
        if name is None:
            matching = [name for name in names if line[1:].lower() in name]
            matching.sort(key=lambda name: not name.startswith(line[1:].lower()))
            return [Suggestion(f"/{name}", self._by_name[name]["description"], f"/{name} ") for name in matching]
        options = {option["name"]: option for option in self._by_name[name]["options"]}
        typed = split_by_option(line[len(name) + 2 :], list(options))
        if not typed:
            return []
        *_, current = typed
        words = typed[current].lstrip()
        unused = [option for option in options.values() if not typed.get(option["name"])]
        if line.lower() == f"/{name} ":
            first = options[current]
            if _takes_file(first) or not (first["required"] or first.get("autocomplete")):
                return _option_suggestions(line, unused)
            values = await self._values(visit, name, options, typed)
            offered = [Suggestion(label, "", f"{line}{current}: {value} ") for label, value in values]
            return offered + _option_suggestions(line, unused[1:])
        if words.endswith(" ") and not options[current].get("autocomplete"):
            return _option_suggestions(line, unused)
        stem = line.removesuffix(words).rstrip()
        values = await self._values(visit, name, options, typed)
        suggestions = [Suggestion(label, "", f"{stem} {value} ") for label, value in values if value != words.strip()]
        if words.endswith(" "):
            return suggestions + _option_suggestions(line, unused)
        return suggestions

    async def _values(
        self, visit: Visit, command: str, options: dict[str, Option], typed: dict[str, str]
    ) -> list[tuple[str, str]]:
        """Return a label and the words to type for each value that the last typed option might take."""
        *earlier, current = typed
        option = options[current]
        words = typed[current].lstrip()
        if not option.get("autocomplete"):
            return [(value, value) for value in self._fixed_values(option) if words.lower() in value.lower()]
        given = [name for name in earlier if typed[name].strip()]
        filled = {name: convert(options[name], typed[name].strip(), self._mentionable) for name in given}
        choices = await visit.autocomplete(command, current, words, filled)
        return [(str(choice["name"]), str(choice["value"])) for choice in choices]

    def _fixed_values(self, option: Option) -> list[str]:
        match AppCommandOptionType(option["type"]):
            case AppCommandOptionType.boolean:
                return ["True", "False"]
            case AppCommandOptionType.user:
                return [player.name for player in self._guild.players]
            case AppCommandOptionType.channel:
                return [str(channel.name) for channel in self._guild.channels]
            case AppCommandOptionType.role:
                return [role.name for role in self._guild.roles]
        return [choice["name"] for choice in option.get("choices", [])]


def _option_suggestions(line: str, options: list[Option]) -> list[Suggestion]:
    suggestions = []
    for option in options:
        if _takes_file(option):
            suggestions.append(Suggestion(option["name"], option["description"], line, wants_file=True))
        else:
            suggestions.append(Suggestion(option["name"], option["description"], f"{line}{option['name']}: "))
    return suggestions
