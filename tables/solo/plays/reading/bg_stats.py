"""BG Stats' export, and its .bgsplay files, which have the same layout."""

import msgspec
from msgspec import Raw, Struct

from tables.refusals import Refused
from tables.solo.plays.editions import Ours, expansion_names, identify
from tables.solo.plays.reading.found import MOST_IN_A_FILE, FoundPlay, FoundPlayer, PlayFile, whole_number, yes_or_no

_MOST_BRACKETS = 15 * MOST_IN_A_FILE
_MOST_COMMAS = 30 * MOST_IN_A_FILE

Scalar = str | int | float | bool | None
"""Versions of the app, and other programs that write its files, differ in the types of their values."""


class _Named(Struct, rename="camel"):
    id: Scalar = None
    name: Scalar = None
    bgg_id: Scalar = None


class _Score(Struct, rename="camel"):
    player_ref_id: Scalar = None
    score: Scalar = None
    winner: Scalar = None


class _Expansion(Struct, rename="camel"):
    game_ref_id: Scalar = None


class _Play(Struct, rename="camel"):
    uuid: Scalar = None
    game_ref_id: Scalar = None
    play_date: Scalar = None
    play_date_ymd: Scalar = None
    comments: Scalar = None
    ignored: Scalar = None
    player_scores: list[_Score] | None = None
    expansion_plays: list[_Expansion] | None = None


class _User(Struct, rename="camel"):
    me_ref_id: Scalar = None


class _Export(Struct, rename="camel"):
    games: list[_Named]
    plays: list[Raw]
    players: list[_Named] | None = None
    user_info: _User | None = None


def read_bg_stats(text: str) -> PlayFile:
    export = _decode(text)
    games = {_text(game.id): game for game in export.games}
    ours = {number: _identify(game) for number, game in games.items()}
    names = {_text(player.id): _text(player.name) for player in export.players or ()}
    file = PlayFile("BG Stats")
    if export.user_info and _text(export.user_info.me_ref_id) in names:
        file.owner = _text(export.user_info.me_ref_id)
    for number, raw in enumerate(export.plays, 1):
        file.count_play()
        place = f"play {number}"
        try:
            play = msgspec.json.decode(raw, type=_Play)
        except msgspec.DecodeError:
            file.skip("not laid out as a play", place)
            continue
        file.dates.add(_date(play))
        game_id = _text(play.game_ref_id)
        game = ours.get(game_id)
        if game is None:
            file.skip_other_game(place, _text(games.get(game_id, _Named()).name))
        elif yes_or_no(_text(play.ignored)):
            file.skip("marked to be ignored", place)
        else:
            file.plays.append(_found(play, place, game, games, names))
    return file


def _decode(text: str) -> _Export:
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise Refused(f"That file holds too much: it has over {_MOST_BRACKETS:,} lists and objects.")
    if text.count(",") > _MOST_COMMAS:
        raise Refused(f"That file holds too much: it has over {_MOST_COMMAS:,} values.")
    try:
        return msgspec.json.decode(text, type=_Export)
    except msgspec.ValidationError as error:
        raise Refused(f"That is JSON, but not as BG Stats exports it: {error}.") from None
    except msgspec.DecodeError as error:
        raise Refused(f"That file is damaged or cut short: {error}. Export it from BG Stats again.") from None
    except RecursionError:
        raise Refused("That JSON is nested too deeply to be from BG Stats.") from None


def _text(value: Scalar) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _identify(game: _Named) -> Ours | None:
    return identify(whole_number(_text(game.bgg_id)), _text(game.name))


def _date(play: _Play) -> str:
    return _text(play.play_date or play.play_date_ymd)


def _found(play: _Play, place: str, ours: Ours, games: dict[str, _Named], names: dict[str, str]) -> FoundPlay:
    players = []
    for score in play.player_scores or ():
        identity = _text(score.player_ref_id)
        players.append(FoundPlayer(identity, names.get(identity, ""), _text(score.score), _text(score.winner)))
    expansions = []
    for used in play.expansion_plays or ():
        game = games.get(_text(used.game_ref_id), _Named())
        known = _identify(game)
        expansions += expansion_names(ours.game, known.expansion if known else _text(game.name))
    return FoundPlay(
        place=place,
        key=f"bgstats:{_text(play.uuid)}" if play.uuid else "",
        ours=ours,
        date=_date(play),
        players=players,
        expansions=expansions,
        note=_text(play.comments),
    )
