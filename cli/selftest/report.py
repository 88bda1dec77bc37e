"""Running one check, and printing how it went. Nothing secret is printed, so a report can be made public."""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.ui.limits import clip
from cli.secrecy import redact
from cli.selftest.advice import REPORT_IT, explain

SECONDS_FOR_A_CHECK = 60
"""discord.py tries a request five times, and waits out rate limits."""
_LONGEST_ANSWER = 400
"""A proxy can answer with a whole web page."""


def say(words: str) -> None:
    """What is said to the host goes to standard error, so that standard output is the report alone."""
    print(f"\n{words}\n", file=sys.stderr, flush=True)


class CannotGoOn(Exception):
    """A check has failed that all the later ones need."""


class Report:
    def __init__(self, token: str) -> None:
        self.secrets = [token]
        self.counts = Counter[str]()
        self.is_complete = False

    @asynccontextmanager
    async def check(
        self, name: str, advice: str = REPORT_IT, *, essential: bool = False, more_seconds: float = 0
    ) -> AsyncIterator[list[str]]:
        """The check passes unless its block raises. The block may add remarks to the list that it is given."""
        remarks: list[str] = []
        try:
            async with asyncio.timeout(SECONDS_FOR_A_CHECK + more_seconds):
                yield remarks
        except Exception as fault:
            answer, advice = explain(fault, advice)
            self._print("FAIL", name, answer, f"What to do: {advice}")
            if essential:
                raise CannotGoOn from None
        else:
            self._print("pass", ": ".join([name, *remarks]))

    def skip(self, name: str, reason: str) -> None:
        self._print("skip", f"{name}: {reason}")

    @property
    def has_passed(self) -> bool:
        return self.is_complete and not self.counts["FAIL"]

    @property
    def summary(self) -> str:
        summary = f"{self.counts['pass']} passed, {self.counts['FAIL']} failed, {self.counts['skip']} skipped."
        return summary if self.is_complete else f"{summary} It stopped early, so the other checks were not tried."

    def _print(self, outcome: str, *lines: str) -> None:
        self.counts[outcome] += 1
        print(f"{outcome}  " + "\n      ".join(self._printable(line) for line in lines), flush=True)

    def _printable(self, line: str) -> str:
        # A line is cut last, because the start of a token would no longer be recognised.
        for secret in self.secrets:
            line = redact(secret, line)
        return clip(" ".join(line.split()), _LONGEST_ANSWER)
