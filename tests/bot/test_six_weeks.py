"""Six weeks of play, against a list of pings worked out from the rules of reminding.

Quiet hours, in UTC:  red, in New York, 03-12, and 02-11 from 8 March
                      blue, in London, 23-08, and 22-07 from 29 March
                      teal, in Tokyo, 13-21
Gaps between calls double from the table's pace, up to 7 days. The bot is down from 26 March to 2 April at 06:30.
"""

import re
from datetime import UTC, datetime
from functools import partial

from tests.bot.invariant import check_someone_is_told

EXPECTED = [
    # The trio, at a pace of one day.
    ("03-03 12:00", "red", "trio"),
    ("03-04 08:00", "blue", "blue's DM"),  # The turn came at 01:00.
    ("03-05 08:00", "blue", "blue's DM"),
    ("03-07 08:00", "blue", "trio"),  # The DM is closed now.
    ("03-07 21:00", "teal", "trio"),  # The turn came at 14:00.
    ("03-08 08:00", "blue", "trio"),
    ("03-08 11:00", "red", "trio"),  # 07:00 on the day that the clocks change.
    ("03-09 11:00", "red", "trio"),
    ("03-20 11:00", "red", "trio"),  # The morning after the holiday, in a thread that has archived itself.
    ("03-21 15:00", "red", "trio"),  # A nudge.
    ("03-22 12:00", "blue", "trio"),
    ("03-22 12:00", "teal", "trio"),
    ("03-23 12:00", "blue", "trio"),
    ("03-25 12:00", "blue", "trio"),
    ("04-02 07:00", "blue", "trio"),  # One after the outage, at 08:00 in summer time.
    ("04-09 07:00", "blue", "trio"),
    ("04-10 12:00", "gold", "trio"),  # Offered blue's seat.
    ("04-10 13:00", "gold", "trio"),
    ("04-11 13:00", "gold", "trio"),
    ("04-13 13:00", "gold", "trio"),
    # The pair, at a pace of three days. It goes to sleep on 11 April.
    ("03-05 12:00", "teal", "pair"),
    ("03-11 12:00", "teal", "pair"),
    ("03-12 10:00", "gold", "pair"),
    ("03-15 10:00", "gold", "pair"),
    ("03-21 10:00", "gold", "pair"),
    ("04-02 06:30", "gold", "pair"),
    ("04-09 06:30", "gold", "pair"),
    ("04-11 10:00", "teal", "pair"),
    ("04-11 10:00", "gold", "pair"),
    # A solo game that is never touched.
    ("03-03 12:00", "red", "red's DM"),
    ("03-05 12:00", "red", "red's DM"),
    ("03-09 12:00", "red", "red's DM"),
    ("03-20 11:00", "red", "red's DM"),
    ("04-02 11:00", "red", "red's DM"),
    ("04-09 11:00", "red", "red's DM"),
]


async def pass_time(club, when, is_up=True, hours_a_step=12):
    """Let time pass, a step at a time, and see at each stop that no table is left with nobody told."""
    moment = datetime.fromisoformat(f"2026-{when}").replace(tzinfo=UTC)
    while (seconds := (moment - club.env.now()).total_seconds()) > 0:
        if is_up:
            await check_someone_is_told(club)
        await club.env.advance_time(min(seconds, hours_a_step * 3600))


async def test_no_ping_is_lost_doubled_or_sent_in_quiet_hours(club):
    red, blue, teal, gold, _ = club.people
    until = partial(pass_time, club)

    await until("03-02 12:00")
    await club.slash(red, "reminders", zone="New York", quiet="10pm-7am")
    await club.slash(blue, "reminders", zone="London", quiet="23:00–08:00", dms=True)
    await club.slash(teal, "reminders", zone="Tokyo", quiet="22-6")
    await club.slash(red.user, "game new", game="dice-hospital")
    await club.begin(2, people=[teal, gold], until="1-intake", pace="3 days", classic=True)
    pair = club.thread
    await club.begin(3, until="1-intake", classic=True)
    trio = club.thread
    set_up = len(club.rules.arrived)

    await until("03-04 01:00")
    await club.slash(red, "play", move="ambulance 4")
    await club.restart()
    await until("03-06 00:00")
    club.rules.closed_dms.add(blue.id)
    await until("03-07 14:00")
    await club.slash(blue, "play", move="ambulance 3")
    await until("03-08 03:00")
    await club.slash(teal, "play", move="ambulance 2")
    await club.finish_turn(teal)
    await until("03-08 09:00")
    await club.finish_turn(blue)
    await club.restart()
    await until("03-10 12:00")
    await club.slash(red, "away", until="20 March")
    await until("03-12 10:00")
    await club.slash(teal, "play", pair, move="ambulance 2")
    await until("03-15 15:00")
    await club.slash(blue, "nudge")
    await until("03-21 03:00")
    await club.slash(blue, "nudge")
    await until("03-21 15:00")
    await club.slash(blue, "nudge")
    await club.slash(teal, "nudge")
    await until("03-22 12:00")
    await club.finish_turn(red)
    await club.finish_turn(teal)
    await until("03-26 00:00")
    await club.stop()
    await until("04-02 06:30", is_up=False)
    await club.restart()
    await until("04-10 12:00")
    await club.slash(red, "game replace", newcomer=gold)
    await until("04-10 13:00")
    await club.press(gold, club.posts()[-1], "Accept the seat")
    await until("04-13 18:00")

    names = {person.id: person.name for person in club.people}
    places = {trio.id: "trio", pair.id: "pair"} | {one.user.dm_channel.id: f"{one.name}'s DM" for one in (red, blue)}
    sent = [
        (f"{when:%m-%d %H:%M}", names[user], places[where])
        for when, where, users in club.rules.arrived[set_up:]
        for user in users
    ]
    assert sorted(sent) == sorted(EXPECTED)
    assert trio.id in club.rules.reopened
    assert "asleep" in club.posts(pair)[-1].text
    assert (await club.table(trio)).names == ["red", "gold", "teal"]


def daily(month, first, last, hour, place):
    return [(f"{month}-{day:02} {hour}", place, "4 5") for day in range(first, last + 1)]


# When, where, and which tables were named. Red has tables 1 and 2 in one server, and 3 in another.
REMINDERS = [
    ("03-03 12:00", "table 1", "1 2"),
    ("03-03 12:00", "table 3", "3"),
    ("03-05 12:00", "table 1", "1 2"),
    ("03-05 12:00", "table 3", "3"),
    ("03-10 11:00", "table 1", "1 2"),  # All were snoozed until 05:00, which is night in New York.
    ("03-10 11:00", "table 3", "3"),
    ("03-12 12:00", "table 1", "1 2"),  # Table 2 was snoozed for a day.
    ("03-17 11:00", "table 3", "3"),
    ("03-19 12:00", "DM", "1 2 3"),
    ("03-30 11:00", "DM", "1 2 3"),  # One after the outage, in the morning.
    ("04-08 11:00", "table 1", "1 2"),  # Back from a holiday, with the DM closed.
    ("04-08 11:00", "table 3", "3"),
]
# Blue takes a digest at 9 in London. Table 5 has picks to rank, and from 4 March it is blue's turn there.
DIGESTS = [
    *daily("03", 3, 9, "09:00", "DM"),
    *daily("03", 10, 14, "09:00", "table 4"),  # The DM is closed now.
    *daily("03", 18, 25, "09:00", "table 4"),  # Blue was away.
    *daily("03", 30, 30, "07:00", "table 4"),  # The outage ended at night. This also stands for the one an hour later.
    *daily("03", 31, 31, "08:00", "table 4"),  # Summer time.
    *daily("04", 1, 13, "08:00", "table 4"),
]


async def test_no_combined_reminder_or_digest_is_lost_doubled_or_sent_at_night(club):
    """The bot is down from 26 March to 30 March at 06:30."""
    red, blue, _, gold, _ = club.people
    until = partial(pass_time, club, hours_a_step=96)
    far = club.env.create_guild()
    red_afar, far_channel = far.add_member(red.user), far.create_text_channel("far")
    await club.env.settle()

    await until("03-02 12:00")
    await club.slash(red, "reminders", zone="New York", quiet="10pm-7am")
    await club.slash(blue, "reminders", zone="London", quiet="23:00–08:00", dms=True, digest="9am")
    for _ in range(2):
        await club.begin(1)
    await club.slash(red_afar, "game new", far_channel, game="dice-hospital", seats=1)
    await club.begin(1, people=[blue])
    await club.begin(2, people=[gold, blue], until="1-intake")
    first, second, fourth, fifth = club.channel.threads
    set_up = club.env.now().timestamp()

    await until("03-04 01:00")
    await club.slash(gold, "play", move="ambulance 3")
    await club.restart()
    await until("03-07 05:00")
    reminder = club.posts(first)[-1]
    await club.press(red, await club.press(red, reminder, "Snooze"), "3 days")
    await until("03-10 00:00")
    club.rules.closed_dms.add(blue.id)
    await until("03-11 12:00")
    card = await club.pick(red, await club.press(red, reminder, "Snooze"), "What to snooze", "Only Dice Hospital #2")
    await club.press(red, card, "1 day")
    await until("03-14 12:00")
    await club.slash(blue, "away", until="18 March")
    await until("03-18 12:00")
    await club.slash(red, "reminders", dms=True)
    await until("03-26 00:00")
    await club.stop()
    await until("03-30 06:30", is_up=False)
    await club.restart()
    await until("03-31 12:00")
    await club.slash(red, "away", until="8 April")
    club.rules.closed_dms.add(red.id)
    await until("04-13 18:00")

    threads = [first, second, far_channel.threads[0], fourth, fifth]
    for person, expected in ((red, REMINDERS), (blue, DIGESTS)):
        places = {f"table {number}": thread for number, thread in enumerate(threads, 1)}
        places["DM"] = person.user.dm_channel
        sent = [
            (f"{datetime.fromtimestamp(post.sent_at + 1, UTC):%m-%d %H:%M}", name, tables_named(post))
            for name, place in places.items()
            for post in club.posts(place)
            if f"<@{person.id}>" in post.text and post.sent_at > set_up + 60
        ]
        assert sorted(sent) == sorted(expected)
        pings = [when for when, _, users in club.rules.arrived if person.id in users and when.timestamp() > set_up]
        assert len(pings) == len(expected)


def tables_named(post):
    return " ".join(sorted(set(re.findall(r"Hospital #(\d)", post.text))))
