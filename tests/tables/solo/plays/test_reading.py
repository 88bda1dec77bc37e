import csv
import io
import json
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from games import CATALOG
from tables.refusals import Refused
from tables.solo.plays.preview import Answers, plan_import
from tables.solo.plays.reading.files import read_file
from tables.solo.plays.scores import read_score
from tests.tables.solo.plays.samples import CSV, JSON, PLAYS, XML, facts

REAL_FILES = Path(__file__).parents[5] / "shared/playlogs"
RED = Answers(players=(0,))


def plan(file, answers=RED, log=()):
    data = file.encode() if isinstance(file, str) else file
    preview, new = plan_import(read_file(data), answers, 1, list(log), date(2026, 1, 1))
    return preview, [play.row for play in new]


def counts(tallies):
    return {reason: tally.plays for reason, tally in tallies.items()}


def separated_by(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(io.StringIO(CSV)))
    return text.getvalue()


def zipped(**files):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


FORMS = {
    "JSON": JSON,
    "JSON in UTF-16": JSON.encode("utf-16"),
    ".bgsplay": json.dumps({"about": "This is a Play file", **json.loads(JSON)}),
    "XML": XML,
    "XML in UTF-16": XML.encode("utf-16"),
    "XML in Latin-1": XML.replace("utf-8", "iso-8859-1").encode("latin-1"),
    "XML from a browser": "This XML file does not appear to have any style information.\n" + XML,
    "two pages of XML": XML.replace('<play id="110000003"', '</plays>\n<?xml version="1.0"?><plays><play id="3"'),
    "CSV": CSV,
    "Excel's CSV": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons": "sep=;\n" + separated_by(";").replace("61.5", "61,5"),
    "tabs in UTF-16": separated_by("\t").encode("utf-16"),
    "a title and empty rows": "My games, by date\n\n,,,\n" + CSV.replace("\n110000003", "\n\n,,,\n110000003"),
    "other case": CSV.replace("game ID,game name,date", "GAME_ID, Game Name ,DATE").replace(",Red,61", ",RED,61"),
    "month first": CSV.replace("14/11/2022", "11/14/22").replace("03/12/2022", "12/3/22").replace("02/01/", "1/2/"),
    "other dates": CSV.replace("14/11/2022", "44879")
    .replace("03/12/2022", "3-Dec-22")
    .replace("02/01/2023", "2023.1.2"),
    "accents as macOS stores them": CSV.replace("è", "e\u0300"),
    "zipped": zipped(plays=CSV),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_plays(form):
    preview, rows = plan(FORMS[form])
    assert facts(rows) == PLAYS
    assert (preview.total, counts(preview.skipped), preview.changed) == (4, {"another game": 1}, {})


def test_it_asks_who_the_user_is_only_if_the_file_does_not_say():
    assert [plan(file, Answers())[0].asks_who for file in (JSON, XML, CSV)] == [False, False, True]
    preview, rows = plan(JSON.replace("userInfo", "other"), Answers())
    assert ([player.name for player in preview.candidates], rows) == (["Red", "Blue"], [])
    preview, rows = plan(CSV, Answers(players=(1,)))
    assert ([row.score for row in rows], preview.skipped["you are not among its players"].plays) == ([4321], 2)


def test_any_games_date_settles_day_and_month_and_otherwise_it_asks():
    file = "date,game\n03/04/2022,Clinic\n"
    assert plan(file + "13/04/2022,Chess")[1][0].day == "2022-04-03"
    assert plan(file + "04/13/2022,Chess")[1][0].day == "2022-03-04"
    for unsettled in (file, file + "13/04/2022,Chess\n04/13/2022,Chess"):
        preview, rows = plan(unsettled)
        assert (preview.unclear_date[0], rows) == ("03/04/2022", [])
        assert plan(unsettled, Answers("month"))[1][0].day == "2022-03-04"


@pytest.mark.parametrize("first", [JSON, XML, CSV], ids=["JSON", "XML", "CSV"])
def test_the_same_plays_add_nothing_in_any_format(first):
    log = plan(first)[1]
    assert [plan(again, log=log)[1] for again in (JSON, XML, CSV)] == [[], [], []]


def test_like_plays_are_each_kept_once():
    twice = "date,game\n2022-01-01,Clinic\n2022-01-01,Clinic\n"
    log = plan(twice)[1]
    log[0].score = 50
    assert (len(log), plan(twice, log=log)[1], len(plan(twice + "2022-01-01,Clinic", log=log)[1])) == (2, [], 1)
    assert len(plan(JSON.replace("A2", "B2"), log=plan(JSON)[1])[1]) == 1


def test_what_is_skipped_or_changed_has_its_reason():
    preview, rows = plan(
        "play id,date,game id,quantity,incomplete,score\n1,2022-01-01,284217,3,0,lots\n2,2022-01-01,307299,1,0,\n"
        "3,0000-00-00,284217\n4,2031-01-01,284217\n5,2022-01-02,284217,1,1\n6,2022-01-02,284217,999\n"
        "7,2022-01-02,284217,1,0,5,5"
    )
    assert [(row.score, row.expansions) for row in rows] == [(None, "ICU"), (None, ""), (None, "")]
    assert preview.changed["no score, as I cannot read it"].examples == ["line 2 “lots”"]
    places = sorted(tally.examples[0][:6] for tally in preview.skipped.values())
    assert places == [f"line {number}" for number in range(3, 9)]


def test_a_comment_that_names_another_player_is_left_out():
    preview, rows = plan(XML.replace("Close,", "blue's 4321 was"))
    assert (rows[0].note, counts(preview.changed)) == ("", {"no comment, as it names another player": 1})
    for comment, note in (("Blue watched", ""), ("Red lacked blue dice", "Red lacked blue dice")):
        assert plan(CSV.replace("Home,90,", f"Home,90,{comment}"))[1][1].note == note


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("87 + 77", 164),
        ("−3", -3),
        ("10-2.5", 7.5),
        ("3x4+1", 13),
        ("0", 0),
        ("6.15E+01", 61.5),
        ("12,0 pts", 12),
        ("N/A", None),
    ],
)
def test_scores(text, score):
    assert repr(read_score(text)) == repr(score)


@pytest.mark.parametrize("text", ["1,234", "12 5", "9**9", "1e9", "10000", "5+"])
def test_a_score_is_never_guessed(text):
    with pytest.raises(ValueError, match=r"\d"):
        read_score(text)


REFUSED = {
    "is empty": " \n",
    "declares entities": '<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>',
    "XML is damaged": XML[:300],
    "not BoardGameGeek's": "<items><item/></items>",
    "list of plays": "<plays>" + "<a/>" * 3000 + "</plays>",
    "3,000,000 values": '{"plays":[' + "1," * 3_000_001,
    "damaged or cut short": JSON[:300],
    "not as BG Stats": "{}",
    # Newer Pythons go as deep as the stack allows, which is over 100,000 levels.
    "nested too deeply": '{"a":' + "[" * 700_000,
    "holds too much": "[{" * 800_000,
    "Line 2 of that file is not UTF-8": CSV.encode("cp1252"),
    "row on line 3": 'date,game\n2022-01-01,Clinic\n2022-01-01,"Clinic\n',
    "two columns": "date,game,Date\n",
    "no plays in that file": "Dear diary",
    "workbook": zipped(sheet="", styles=""),
    "over 30 MB": zipped(plays=b" " * 30_000_001),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Refused, match=cause):
        plan(REFUSED[cause])


def test_the_limits_on_plays(monkeypatch):
    monkeypatch.setattr("tables.solo.plays.preview.MOST_PLAYS", 2)
    with pytest.raises(Refused, match="that file adds 3"):
        plan(CSV)
    monkeypatch.setattr("tables.solo.plays.reading.found.MOST_IN_A_FILE", 3)
    with pytest.raises(Refused, match="over 3 plays"):
        plan(CSV)


@pytest.mark.parametrize("game", CATALOG.values(), ids=list(CATALOG))
def test_an_expansions_switches_are_the_games_own(game):
    assert {name for edition in game.editions for name in edition.options} <= {option.name for option in game.options}
    assert not game.editions[0].expansion


@pytest.mark.skipif(not REAL_FILES.exists(), reason="the real play logs are not part of the project")
@pytest.mark.parametrize("pattern", ["*.json", "*.xml"])
def test_a_real_file_with_none_of_our_games(pattern):
    preview, rows = plan(next(REAL_FILES.glob(pattern)).read_bytes())
    assert (rows, counts(preview.skipped)) == ([], {"another game": preview.total})
    assert preview.total
