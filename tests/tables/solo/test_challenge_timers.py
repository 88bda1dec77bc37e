from msgspec.structs import replace

from storage import standalone
from storage.solo import challenges
from storage.standalone import THE_BOT, StandaloneTimerKind
from tables.durations import DAY, HOUR
from tables.recovery import check_clock
from tables.solo.challenges import servers, tries
from tables.solo.challenges.calendar import Challenge
from tests.bot.deals import known_deal

GUILD = 1


async def test_after_a_fast_clock_the_daily_post_and_the_closing_keep_to_the_calendar(parlour):
    host, noon = parlour.host, parlour.now // DAY * DAY + 12 * HOUR
    parlour.now = noon
    await check_clock(host, None)
    today = Challenge.of_day(noon)
    deal = replace(known_deal("dice-hospital"), challenge_id=today.id)
    async with host.session() as session:
        await challenges.add_deal(session.tx, deal)
        await tries.begin(session, 100, today)
        await servers.start_posting(session, GUILD, 2)

    parlour.now = noon + 8 * HOUR
    await check_clock(host, noon)
    parlour.now = noon
    await check_clock(host, noon + 8 * HOUR)
    async with host.session() as session:
        assert await standalone.timer_due(session.tx, GUILD, StandaloneTimerKind.CHALLENGE_POST) == noon + 12 * HOUR
        assert await standalone.timer_due(session.tx, THE_BOT, StandaloneTimerKind.CHALLENGE_CLOSE) == noon + 13 * HOUR
