"""The same few plays in each format. Red is the user."""

import json

JSON = json.dumps(
    {
        "games": [
            {"id": 1, "name": "Dice Hospital", "bggId": 218121},
            {"id": 2, "name": "Klinik", "bggId": 156840},
            {"id": 3, "name": "Rush MD", "bggId": 0},
            {"id": 4, "name": "Dice Hospital", "bggId": 334646},
            {"id": 5, "name": "Rush M.D.: ICU", "bggId": 307299},
        ],
        "players": [{"id": 7, "name": "Blue"}, {"id": 8, "name": "Red", "email": "red@example.com"}],
        "plays": [
            {
                "uuid": "A1",
                "gameRefId": 1,
                "playDate": "2022-11-14 20:00:00",
                "comments": "Close, très\nclose",
                "playerScores": [
                    {"playerRefId": 7, "score": "4321", "winner": False},
                    {"playerRefId": 8, "score": "87+77", "winner": True},
                ],
            },
            {
                "uuid": "A2",
                "gameRefId": 2,
                "playDate": "2022-12-03 20:00:00",
                "playerScores": [{"playerRefId": 8, "score": "61.5", "winner": False}],
            },
            {
                "uuid": "A3",
                "gameRefId": 3,
                "playDate": "2023-01-02 20:00:00",
                "expansionPlays": [{"gameRefId": 5}],
                "playerScores": [{"playerRefId": 8, "score": None, "winner": True}],
            },
            {"uuid": "A4", "gameRefId": 4, "playDate": "2023-01-05 20:00:00"},
        ],
        "userInfo": {"meRefId": 8},
    },
    ensure_ascii=False,
)

XML = """<?xml version="1.0" encoding="utf-8"?>
<plays username="RedUser" total="4" page="1">
<play id="110000001" date="2022-11-14" quantity="1" incomplete="0"><item name="Dice Hospital" objectid="218121"/>
<comments>Close, très
close</comments><players><player username="" name="Blue" score="4321" win="0"/>
<player username="reduser" name="Red" score="87+77" win="1"/></players></play>
<play id="110000002" date="2022-12-03"><item name="Clinic" objectid="156840"/>
<players><player username="" name="Red" score="61.5" win="0"/></players></play>
<play id="110000003" date="2023-01-02"><item name="Rush M.D." objectid="284217"/>
<comments>Played with expansions:
-[thing=307299]Rush M.D.: ICU[/thing]</comments>
<players><player username="reduser" name="Red" score="" win="1"/></players></play>
<play id="110000004" date="2023-01-05"><item name="Dice Hospital: ER" objectid="334646"/></play>
</plays>
"""

CSV = """play ID,game ID,game name,date,location,length,comments,player 1 username,player 1 name,player 1 score,\
player 1 win,player 2 username,player 2 name,player 2 score,player 2 win
110000001,218121,Dice Hospital,14/11/2022,Home,60,"Close, très
close",,Blue,4321,0,reduser,Red,87+77,1
110000002,156840,Clinic,03/12/2022,Home,90,,,Red,61.5,0,,,,
110000003,284217,Rush M.D.,02/01/2023,Home,30,[thing=307299]Rush M.D.: ICU[/thing],reduser,Red,,1,,,,
110000004,334646,Dice Hospital: ER,05/01/2023,Home,20,,reduser,Red,12,1,,,,
"""

PLAYS = [
    ("dice-hospital", "2022-11-14", 164, True, 2, "", "Close, très\nclose"),
    ("clinic", "2022-12-03", 61.5, False, 1, "", ""),
    ("rush-md", "2023-01-02", None, True, 1, "ICU", ""),
]


def facts(rows):
    return [(row.game, row.day, row.score, row.won, row.players, row.expansions, row.note) for row in rows]
