"""What Discord does and simcord does not: archiving, locks, nonces, closed DMs, lost answers, and its quirks."""

import re
from types import SimpleNamespace

import discord
from simcord.backend.errors import BackendError
from simcord.http import router

from bench.stand_in import quirks

NONCE_WINDOW = 120
INJECTED_FAULTS = router._check_faults


def refusal(status, code):
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(status, discord.HTTPException)
    return kind(SimpleNamespace(status=status, reason="refused"), {"code": code, "message": "refused"})


class RealRules:
    def __init__(self, env):
        self.env, self.closed_dms, self.lose_next_answer = env, set(), False
        self.arrived = []
        """Each message that reached a channel: when, where, and whom it pinged."""
        self.reopened = []
        self.quirks = quirks.Quirks()
        self._nonces, self._last_post = {}, {}

    def check_faults(self, backend, method, path):
        """This stands in for simcord's own check, which every request passes, an interaction's too."""
        INJECTED_FAULTS(backend, method, path)
        body = backend.http_requests[-1].json
        if not isinstance(body, dict):
            return
        if posting := re.fullmatch(r"/channels/(\d+)/messages", path):
            refused = self.quirks.refuse_post(int(posting[1]), body)
        else:
            refused = self.quirks.refuse_message(body.get("data") or body)
        if refused:
            raise BackendError(*refused, "refused")

    def govern(self, bot):
        request = bot.http.request

        async def governed(route, **details):
            channel = self.env.backend.channels.get(int(route.channel_id or 0))
            posting = route.method == "POST" and route.path == "/channels/{channel_id}/messages"
            if channel and route.method != "GET":
                self._check(channel, route, posting)
            if not posting:
                return await request(route, **details)
            body, now = details.get("json") or discord.utils._from_json(details["form"][0]["value"]), self.env.now()
            sent_at, answer = self._nonces.get(body["nonce"], (None, None))
            if not sent_at or (now - sent_at).total_seconds() > NONCE_WINDOW:
                answer = await request(route, **details)
                self._nonces[body["nonce"]], self._last_post[channel.id] = (now, answer), now
                self.arrived.append((now, channel.id, quirks.pinged(body)))
            if self.lose_next_answer:
                self.lose_next_answer = False
                raise ConnectionResetError
            return answer

        bot.http.request = governed

    def _check(self, channel, route, posting):
        if any(self.env.backend.dm_channels.get(user) == channel.id for user in self.closed_dms):
            raise refusal(403, 50007)
        if not (thread := channel.thread_metadata):
            return
        idle = self.env.now() - self._last_post.get(channel.id, self.env.now())
        thread.archived |= idle.total_seconds() >= thread.auto_archive_duration * 60
        if thread.locked:
            raise refusal(403, 160005)
        if thread.archived and not posting and route.path != "/channels/{channel_id}":
            raise refusal(400, 50083)
        if thread.archived:
            thread.archived = False
            self.reopened.append(channel.id)
