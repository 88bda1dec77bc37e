"""Dealing coming challenges in the background, so that their first players need not wait."""

from bot.delivery.table_tasks import TableTasks
from tables.host import Host
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import deal_once


class Dealer(TableTasks):
    """It is woken with a challenge's id. Work that a restart loses is done when the challenge is first played."""

    def __init__(self, host: Host) -> None:
        super().__init__("the deal", self._deal)
        self._host = host

    def _name_in_log(self, challenge_id: int) -> str:
        return f"Challenge {challenge_id}"

    async def _deal(self, challenge_id: int) -> bool:
        await deal_once(self._host, Challenge.with_id(challenge_id))
        return False
