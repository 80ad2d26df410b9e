"""What a request must pass before any work is done for it: its host, its caller, their rate, and its body."""

from __future__ import annotations

import re
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from nl2intent.policy import User
from nl2intent.service.keys import Caller, Keys
from nl2intent.service.limits import MAX_DEPTH, Limits, RateLimiter, is_too_deep
from nl2intent.service.replies import refusal

LOOPBACK = ("localhost", "127.0.0.1", "::1")
Identify = Callable[[Request], User | None]


class HostCheck:
    """Without it, a web page whose name is made to resolve to this machine could read every answer."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app, self._hosts = app, {host.lower().strip("[]") for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and "*" not in self._hosts:
            host = re.sub(r":\d+$", "", Headers(scope=scope).get("host", "")).lower().strip("[]")
            if host not in self._hosts:
                app = refusal(400, "the Host header is not allowed; add the name with --allow-host, or hosts=")
        await app(scope, receive, send)


class Gate:
    def __init__(self, keys: Keys | None, identify: Identify | None, limits: Limits) -> None:
        self._keys, self._identify, self._limits = keys, identify, limits
        self._rates = RateLimiter(limits.rate)

    async def admit(self, request: Request) -> Caller:
        address = f"address:{request.client.host if request.client else ''}"
        caller = await self._caller(request, address)
        if seconds := self._rates.wait(caller.name if caller else address):
            problem = f"over the limit of {self._limits.rate} requests a minute; try again in {seconds} s"
            raise HTTPException(429, problem, {"Retry-After": str(seconds)})
        if caller is None:
            if self._keys is None:
                raise HTTPException(401, "sign in first")
            raise HTTPException(
                401, "send a valid API key, as Authorization: Bearer KEY", {"WWW-Authenticate": "Bearer"}
            )
        return caller

    async def _caller(self, request: Request, address: str) -> Caller | None:
        if self._keys and (caller := self._keys.caller(request.headers.get("authorization", ""))):
            return caller
        if self._identify:
            user = await run_in_threadpool(self._identify, request)
            return Caller(f"user:{dict(user)}", user) if user else None
        return None if self._keys else Caller(address)

    async def read_body(self, request: Request) -> bytes:
        limit, stated = self._limits.max_body, request.headers.get("content-length", "")
        too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes")
        if stated.isdecimal() and int(stated) > limit:
            raise too_large
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
        # Another site's form can post here, but it can't give this type.
        if body and request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise HTTPException(415, "send the body with Content-Type: application/json")
        try:
            body.decode()
        except UnicodeDecodeError:
            raise HTTPException(400, "the body is not UTF-8; send it in that encoding") from None
        if is_too_deep(bytes(body)):
            raise HTTPException(400, f"the body is nested more than {MAX_DEPTH} levels deep")
        return bytes(body)


class _ReadRequest(Request):
    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(request.scope, request.receive)
        self._read = body

    async def body(self) -> bytes:
        return self._read


class GatedRoute(APIRoute):
    """FastAPI parses a body before it runs any dependency, so the gate can't be one."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def gated(request: Request) -> Response:
            gate: Gate = request.app.state.gate
            request.state.nl2intent_caller = await gate.admit(request)
            return await handle(_ReadRequest(request, await gate.read_body(request)))

        return gated
