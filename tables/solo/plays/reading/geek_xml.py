"""BoardGameGeek's XML of plays: one page of it, or several in one file."""

import re
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from tables.refusals import Refused
from tables.solo.plays.editions import identify
from tables.solo.plays.reading.found import MOST_IN_A_FILE, FoundPlay, PlayFile, whole_number, yes_or_no
from tables.solo.plays.reading.geek import geek_key, geek_player, match_names_to_users, take_comments, user_identity

_MOST_TAGS = 15 * MOST_IN_A_FILE
_MOST_TAGS_IN_A_PLAY = 2000
_NEXT_PAGE = re.compile(rb"</plays>(\s*)(?:\xef\xbb\xbf)?(?:<\?xml[^<>]*>)?(\s*)<plays\b[^<>]*>")
_NOT_PLAYS = "That XML is not BoardGameGeek's list of plays. It may be a collection, a web page or an error message."


def read_geek_xml(data: bytes) -> PlayFile:
    if data.count(b"<") > _MOST_TAGS:
        raise Refused(f"That file holds too much: it has over {_MOST_TAGS:,} tags.")
    file = PlayFile("BoardGameGeek XML")
    try:
        listing = _read_elements(_NEXT_PAGE.sub(rb"\1\2", data), file)
    except DefusedXmlException:
        raise Refused("That XML declares entities, which BoardGameGeek's never does, so I did not read it.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise Refused(f"That XML is damaged or cut short: {error}. Save it from BoardGameGeek again.") from None
    match_names_to_users(file)
    owner = user_identity(listing.get("username", ""))
    if any(player.identity == owner for play in file.plays for player in play.players):
        file.owner = owner
    stated = whole_number(listing.get("total", "")) or 0
    if stated > file.total:
        file.remark = f"BoardGameGeek has {stated:,} plays of yours, and gives 100 to a page. Import each page."
    return file


def _read_elements(data: bytes, file: PlayFile) -> dict[str, str]:
    """Read each play as it ends, and let go of it. Return the attributes of the list."""
    listing = None
    tags_since_a_play = 0
    for event, element in iterparse(BytesIO(data), ("start", "end")):
        if event == "start":
            element.tag = element.tag.rpartition("}")[2].lower()
            tags_since_a_play += 1
            if tags_since_a_play > _MOST_TAGS_IN_A_PLAY:
                raise Refused(_NOT_PLAYS)
            if element.tag == "plays" and listing is None:
                listing = dict(element.attrib)
        elif element.tag == "play":
            tags_since_a_play = 0
            _read_play(element, file)
            element.clear()
    if listing is None:
        raise Refused(_NOT_PLAYS)
    return listing


def _read_play(play: Element, file: PlayFile) -> None:
    file.count_play()
    file.dates.add(play.get("date", ""))
    place = f"play {file.total}"
    item = next(play.iter("item"), Element("item"))
    ours = identify(whole_number(item.get("objectid", "")), item.get("name", ""))
    if ours is None:
        file.skip_other_game(place, item.get("name", ""))
        return
    if yes_or_no(play.get("incomplete", "")):
        file.skip("marked as incomplete", place)
        return
    found = FoundPlay(
        place=place,
        key=geek_key(play.get("id", "")),
        ours=ours,
        date=play.get("date", ""),
        quantity=play.get("quantity", ""),
        players=[
            geek_player(*(player.get(name, "") for name in ("username", "name", "score", "win")))
            for player in play.iter("player")
        ],
        counts_for_wins=not yes_or_no(play.get("nowinstats", "")),
    )
    take_comments(found, play.findtext("comments", ""))
    file.plays.append(found)
