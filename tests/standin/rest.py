"""The HTTP server: routing, reading bodies, injected faults and the record of refusals."""

import asyncio
import json
import math
import re
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web

from tests.standin import limits, openapi, routes, webhooks
from tests.standin.errors import ERRORS, Refusal
from tests.standin.gateway import encode
from tests.standin.model import Channel, User
from tests.standin.world import Refused

CHANNEL = "/channels/{channel_id}"
MESSAGE = CHANNEL + "/messages/{message_id}"
COMMANDS = "/applications/{application_id}/commands"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
EVENTS = "/guilds/{guild_id}/scheduled-events"
EVENT = EVENTS + "/{guild_scheduled_event_id}"
RESPONSE = WEBHOOK + "/messages/{message_id}"

# A route goes by its handler's name in `requests`, `refusals` and faults.
ROUTES = [
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", webhooks.callback),
    ("POST", WEBHOOK, webhooks.followup),
    ("GET", RESPONSE, webhooks.get_response),
    ("PATCH", RESPONSE, webhooks.edit_response),
    ("DELETE", RESPONSE, webhooks.delete_response),
    ("POST", CHANNEL + "/messages", routes.send),
    ("GET", CHANNEL + "/messages", routes.get_messages),
    ("GET", MESSAGE, routes.get_message),
    ("PATCH", MESSAGE, routes.edit),
    ("DELETE", MESSAGE, routes.delete),
    ("POST", CHANNEL + "/typing", routes.typing),
    ("GET", CHANNEL, routes.get_channel),
    ("PATCH", CHANNEL, routes.edit_thread),
    ("POST", CHANNEL + "/threads", routes.create_thread),
    ("POST", MESSAGE + "/threads", routes.create_thread),
    ("PUT", CHANNEL + "/thread-members/{user_id}", routes.add_to_thread),
    ("POST", "/users/@me/channels", routes.open_dm),
    ("GET", "/users/{user_id}", routes.get_user),
    ("GET", "/guilds/{guild_id}", routes.get_guild),
    ("GET", "/guilds/{guild_id}/members/search", routes.search_members),
    ("GET", "/guilds/{guild_id}/members/{user_id}", routes.get_member),
    ("POST", EVENTS, routes.create_event),
    ("GET", EVENT, routes.get_event),
    ("DELETE", EVENT, routes.delete_event),
    ("GET", "/oauth2/applications/@me", routes.application),
    ("GET", "/applications/@me", routes.application),
    ("GET", "/gateway/bot", routes.gateway),
    ("GET", COMMANDS, routes.get_commands),
    ("PUT", COMMANDS, routes.sync),
]
NAMES = {handler.__name__ for _, _, handler in ROUTES} | {"download"}
INTERACTION_ROUTES = {handler.__name__ for _, path, handler in ROUTES if "_token}" in path}
CHANNEL_ROUTES = NAMES - INTERACTION_ROUTES - {"download"}  # all that are under the global limit
UNLIMITED = {"callback", "download"}
PART_NAME = re.compile(rb' name="(?:payload_json|files\[(\d+)\])"(?:; filename="(.*)")?')


class Call(NamedTuple):
    path: dict
    query: dict
    body: dict | list
    uploads: dict  # index: (name, bytes)
    bot: User | None  # whose token it carries


@dataclass
class Fault:
    """An injected fault. It hits `left` more requests, so set that to 0 to end it."""

    route: str
    how: int | str | None
    left: float
    after: bool = False
    seconds: float = 0
    channel: Channel | None = None
    held: float = 0
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        """Hold no request any longer. Hold for math.inf and call this, rather than race a delay."""
        self._released.set()

    async def hold(self):
        if self.held:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._released.wait(), self.held)


def read_multipart(raw, content_type):
    """Return the JSON and the files. aiohttp's streaming reader is too slow for the load test."""
    boundary = b"--" + content_type.partition("boundary=")[2].strip('"').encode()
    body, uploads, view = {}, {}, memoryview(raw)
    start = raw.index(boundary) + len(boundary)
    while not raw.startswith(b"--", start):
        headers_end = raw.index(b"\r\n\r\n", start)
        end = raw.index(b"\r\n" + boundary, headers_end + 2)
        if not (part := PART_NAME.search(raw, start, headers_end)):
            raise ValueError("a part is neither payload_json nor files[n]")
        if part[1] is None:
            body = json.loads(raw[headers_end + 4 : end])
        else:
            uploads[int(part[1])] = (part[2] or b"").decode(), view[headers_end + 4 : end]
        start = end + 2 + len(boundary)
    return body, uploads


def _json(data, status=200, **headers):
    # discord.py reads JSON only if the type has no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=encode(data).encode(), status=status, headers=headers)


def _rate_limited(seconds, *, is_global=False, **error):
    body = {"message": "Rate limited", "retry_after": seconds, "global": is_global}
    headers = {"Via": "1.1 stand-in", "Retry-After": str(math.ceil(seconds))}
    if is_global:
        headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
    return _json(body | error, 429, **headers)


class Rest:
    def __init__(self, world, *, validate):
        self._world = world
        self._validate = validate
        self.faults = []
        self.app = web.Application(client_max_size=4 * limits.REQUEST_SIZE)
        add = self.app.router.add_route
        for method, path, handler in ROUTES:
            add(method, "/api/v10" + path, self._endpoint(handler.__name__, handler, path))
        add("GET", "/cdn/attachments/{file_id}", self._endpoint("download", None, None))
        add("GET", "/gateway", world.gateway.serve)
        add("*", "/{rest:.*}", self._unknown)

    async def _unknown(self, request):
        self._world.violations.append(f"{request.method} {request.path}: no such stand-in route")
        return _json({"code": 0, "message": "404: Not Found"}, 404)

    def _endpoint(self, name, handler, path):
        async def endpoint(request):
            try:
                raw = await request.read()
            except ConnectionError:
                return web.Response(status=400)  # the bot was killed in mid-request
            self._world.requests[name] += 1
            if name in CHANNEL_ROUTES and (wait := self._world.rate.add()) is not None:
                return self._over_the_limit(name, wait)
            fault = self._take_fault(name, request.match_info) if self.faults else None
            if not fault:
                return self._answer(name, handler, path, request, raw)
            answer = self._answer(name, handler, path, request, raw) if fault.after else None
            await fault.hold()
            if fault.how:
                return self._failure(fault, request)
            return answer if fault.after else self._answer(name, handler, path, request, raw)

        return endpoint

    def _over_the_limit(self, name, wait):
        world = self._world
        world.refusals.append(Refused(name, 429))
        world.violations.append(f"{name}: 429 over {world.rate.limit} channel requests in a second")
        return _rate_limited(wait, is_global=True)

    def _take_fault(self, name, path):
        world = self._world
        interaction = world.interactions.get(
            path.get("interaction_token") or path.get("webhook_token")
        )
        channel_id = str(interaction.channel.id) if interaction else path.get("channel_id")
        self.faults = [fault for fault in self.faults if fault.left > 0]
        for fault in self.faults:
            here = not fault.channel or str(fault.channel.id) == channel_id
            exempt = fault.how == "global" and name not in CHANNEL_ROUTES
            if here and not exempt and fault.route in (name, "*"):
                fault.left -= 1
                fault.hits += 1
                if interaction:
                    interaction.excused = True
                return fault
        return None

    def _failure(self, fault, request):
        if fault.how in (429, "global"):
            return _rate_limited(fault.seconds, is_global=fault.how == "global")
        if fault.how in ERRORS:
            status, text = ERRORS[fault.how]
            error = {"code": fault.how, "message": text}
            if status == 429:
                return _rate_limited(fault.seconds, **error)
            return _json(error, status)
        if fault.how == "drop":
            if request.transport:
                request.transport.abort()
            return web.Response()
        return web.Response(status=fault.how, text="upstream error")

    def _answer(self, name, handler, path, request, raw):
        if name in UNLIMITED:
            return self._handle(name, handler, path, request, raw)
        window = self._world.route_limits.window(name, request.match_info)
        if window.take():
            answer = self._handle(name, handler, path, request, raw)
        else:
            self._world.refusals.append(Refused(name, 429))
            answer = _rate_limited(window.reset_after)
            answer.headers["X-RateLimit-Scope"] = "user"
        answer.headers.update(window.headers)
        return answer

    def _handle(self, name, handler, path, request, raw):
        world = self._world
        try:
            if name == "download":
                file = world.files.get(int(request.match_info["file_id"]))
                return web.Response(body=file.data) if file else web.Response(status=404)
            result = handler(world, self._read(path, request, raw))
        except Refusal as refusal:
            world.refusals.append(Refused(name, refusal.code))
            if refusal.breach:
                world.violations.append(f"{name}: {refusal.code} {refusal}")
            return _json({"code": refusal.code, "message": str(refusal)}, refusal.status)
        except Exception:
            world.violations.append(f"{name}: the stand-in failed\n{traceback.format_exc()}")
            return _json({"code": 0, "message": "The stand-in failed"}, 400)
        return web.Response(status=204) if result is None else _json(result)

    def _read(self, path, request, raw):
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        bot = self._world.bot_with(token) if scheme == "Bot" else None
        if not bot and "_token}" not in path:
            raise Refusal(0)
        if len(raw) > limits.REQUEST_SIZE:
            raise Refusal(40005, breach=True)
        content_type = request.headers.get("Content-Type", "")
        try:
            if content_type.startswith("multipart/"):
                body, uploads = read_multipart(raw, content_type)
            else:
                body, uploads = json.loads(raw) if raw else {}, {}
        except ValueError as error:
            raise Refusal(50035, f"unreadable body: {error}", breach=True) from None
        if raw and self._validate:
            openapi.check(request.method, path, body)
        return Call(request.match_info, request.query, body, uploads, bot)
