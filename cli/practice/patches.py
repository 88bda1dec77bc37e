"""Every reach into simcord's private parts. Check each one when simcord is upgraded."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview import _server, _snapshot

_NEWEST_PICTURES = 12
_PAGE_STYLE = files(__package__).joinpath("page.css").read_text("utf-8")
_REWRITES = {
    "/": ("SimCord Preview", "Ward Rounds practice table"),
    # Open at the newest message, and bring each new private reply into view.
    "/timeline.js": (
        "if ((snapshot.history?.hasAfter",
        """const reply = ids.findLast((id) => snapshot.messages?.[id]?.ephemeral && BigInt(id) > BigInt(lastPrevious));
        if (!previousIds.length) state.scrollIntent = { policy: "bottom" };
        else if (reply) state.scrollIntent = { policy: "target", targetId: reply };
        if ((snapshot.history?.hasAfter""",
    ),
    # Enter would pick the same suggestion for ever, where Discord sends the command.
    "/commands.js": (
        "if (active instanceof HTMLElement) { active.click();",
        "if (active instanceof HTMLElement && active.dataset.value !== event.target.value) { active.click();",
    ),
}


def settle_quickly() -> None:
    """Shorten the 50 ms that simcord waits between looks at a busy bot."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002  # type: ignore[index]


def make_thread(env: simcord.Env, channel: simcord.ChannelHandle, name: str) -> simcord.ChannelHandle:
    """Make a thread, which is the one kind of channel that simcord's builders cannot make."""
    with env._bot_scope():
        thread = env.backend.create_thread(channel.id, name, env.backend.bot_user.id)
    return simcord.ChannelHandle(env, channel.guild, thread)


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def trust_the_bot_to_explain(env: simcord.Env) -> None:
    """Stop simcord from showing a refused command as a failure of the page. The bot has already answered it."""
    env._record_error = lambda error: None  # type: ignore[method-assign]


def watch_for_posts(page: simcord.Preview) -> Callable[[], bool]:
    """Return a test of whether the bot has acted since the page was last drawn. A needless redraw can void a click."""
    backend = page.env.backend
    publish = page._publish

    def publish_and_forget(*args: Any, **named: Any) -> None:
        backend.http_requests.clear()
        backend.transcript.clear()
        publish(*args, **named)

    page._publish = publish_and_forget  # type: ignore[method-assign]
    return lambda: any(request.path.startswith("/channels/") for request in backend.http_requests)


def take_clicks_across_redraws(page: simcord.Preview) -> None:
    """simcord drops a click that crosses a redraw. The bot can tell by itself whether a control is stale."""
    act = page._action

    async def act_on_the_present_page(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        shown = page._pages.get(context_id or "")
        if shown and "published_revision" in body:
            body = {**body, "published_revision": shown.revision}
        return await act(context_id, body)

    page._action = act_on_the_present_page  # type: ignore[method-assign]


def dress_page() -> None:
    """Add our style sheet, and keep old pictures off the page: each one slows every load and seat switch."""
    serve_file = _server.PreviewServer._static
    window_of = _snapshot._history_window

    async def static(self: Any, request: Any) -> Any:
        response = await serve_file(self, request)
        if request.path == "/preview.css":
            response.text += _PAGE_STYLE
        elif request.path in _REWRITES:
            response.text = response.text.replace(*_REWRITES[request.path])
        return response

    def newest_window(page: Any, visible: list[Any]) -> Any:
        shown: list[Any] = []
        pictures = 0
        for message in reversed(visible):
            pictures += len(message.attachments)
            if pictures > _NEWEST_PICTURES:
                break
            shown.insert(0, message)
        return window_of(page, shown)

    _server.PreviewServer._static = static  # type: ignore[method-assign]
    _snapshot._history_window = newest_window
