"""The application's settings, which the developer portal and the API both edit."""

from aiohttp import web

from bench.stand_in import payloads
from bench.stand_in.payloads import Json

_EDITABLE = ("integration_types_config", "interactions_endpoint_url")


def _as_stored(install: Json) -> Json:
    """Discord takes permissions as a number, and gives them back as a string."""
    params = install.get("oauth2_install_params")
    if not params:
        return {}
    return {"oauth2_install_params": params | {"permissions": str(params["permissions"])}}


class Portal:
    """It begins as a new application does, with default install settings that lack the bot scope."""

    def __init__(self) -> None:
        commands_only = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        self.application: Json = payloads.application() | {
            "interactions_endpoint_url": None,
            "integration_types_config": {"0": commands_only, "1": commands_only},
        }
        self.edits: list[Json] = []
        self.refuses_edits = False
        self.ignores_edits = False

    def routes(self, api: str) -> list[web.RouteDef]:
        return [web.get(api + "/applications/@me", self._show), web.patch(api + "/applications/@me", self._edit)]

    async def _show(self, request: web.Request) -> web.Response:
        return web.json_response(self.application)

    async def _edit(self, request: web.Request) -> web.Response:
        edit = await request.json()
        self.edits.append(edit)
        if self.refuses_edits or not set(edit) <= set(_EDITABLE):
            return web.json_response({"code": 50035, "message": "Invalid Form Body"}, status=400)
        if not self.ignores_edits:
            self.application |= edit
            installs = self.application["integration_types_config"]
            self.application["integration_types_config"] = {kind: _as_stored(installs[kind]) for kind in installs}
        return await self._show(request)
