"""The page's files. They hold no data, so they need no key."""

from __future__ import annotations

import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

router = APIRouter(include_in_schema=False)
_FILES = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
# Windows takes these from its registry, where .js can be plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_BUNDLE = "import sys, vl_convert; sys.stdout.buffer.write(vl_convert.javascript_bundle().encode())"
_bundling = threading.Lock()


@router.api_route("/", methods=["GET", "HEAD"])
async def page() -> Response:
    return await static_file("index.html")


@router.get("/static/vega.js")
def chart_library() -> Response:
    with _bundling:
        return Response(_bundle(), headers=_HEADERS | {"Cache-Control": "max-age=86400"}, media_type=_TYPES[".js"])


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return FileResponse(_FILES[name], headers=_HEADERS, media_type=_TYPES[_FILES[name].suffix])


@cache
def _bundle() -> bytes:
    """In a process of its own: making it takes seconds, during which no other thread of this one could run."""
    return subprocess.run([sys.executable, "-P", "-c", _BUNDLE], check=True, stdout=subprocess.PIPE).stdout
