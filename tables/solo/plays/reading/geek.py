"""What BoardGameGeek's XML and CSV share: ids of plays, players with usernames, and expansions in comments."""

import re

from tables.solo.plays.editions import identify
from tables.solo.plays.reading.found import FoundPlay, FoundPlayer, PlayFile, whole_number

_THING = re.compile(r"(?P<bullet>^- ?)?\[thing=(?P<id>\d{1,9})\](?P<name>[^\[]*)\[/thing\]", re.I | re.M)
_ADDED_BY_APPS = re.compile(r"#bgstats\b|^played with (?:the following )?expansions?:", re.I | re.M)


def geek_key(play_id: str) -> str:
    number = whole_number(play_id)
    return f"bgg:{number}" if number else ""


def user_identity(username: str) -> str:
    return f"user {username.strip().casefold()}"


def geek_player(username: str, name: str, score: str, won: str) -> FoundPlayer:
    name = " ".join(name.split())
    identity = user_identity(username) if username.strip() else f"name {name.casefold()}"
    return FoundPlayer(identity, name or username.strip(), score, won)


def match_names_to_users(file: PlayFile) -> None:
    """People often leave the username out. A name that only one user has in the file is that user."""
    users: dict[str, set[str]] = {}
    for play in file.plays:
        for player in play.players:
            if player.identity.startswith("user "):
                users.setdefault(f"name {player.name.casefold()}", set()).add(player.identity)
    for play in file.plays:
        present = {player.identity for player in play.players}
        for player in play.players:
            namesakes = users.get(player.identity, set())
            if len(namesakes) == 1 and not namesakes & present:
                [player.identity] = namesakes


def take_comments(play: FoundPlay, comments: str) -> None:
    """Give the play the expansions that the comments link to, and the rest of them as its note."""

    def take_link(link: re.Match[str]) -> str:
        ours = identify(int(link["id"]), link["name"])
        if ours and ours.game == play.ours.game and ours.expansion:
            play.expansions.append(ours.expansion)
            return ""
        return (link["bullet"] or "") + link["name"]

    play.note = _ADDED_BY_APPS.sub("", _THING.sub(take_link, comments)).strip()
