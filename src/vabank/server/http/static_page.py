"""Serves the built page. It finds its own way from the address, so every address outside /api gets it."""

import gzip
import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse

from vabank.server.http import identity
from vabank.server.http.link_preview import preview_tags
from vabank.server.http.middleware import origin_of

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parents[1] / "static"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src {sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_FILE = re.compile(r"(?:[\w-]{1,60}/){0,3}[\w-][\w.-]{0,100}\.\w{1,20}", re.ASCII)
_FIT_FOR_THE_POLICY = re.compile(r"https?://[a-z0-9.-]+(?::[0-9]+)?")
# Windows can map .js to text/plain, which a browser refuses to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(request: Request, path: str) -> Response:
    if path != "index.html" and _FILE.fullmatch(path) and (_STATIC / path).is_file():
        return _asset(request, path)
    if path.startswith(("api/", "assets/")) or "." in path.removesuffix(".html"):
        raise HTTPException(404)
    if not (index := _STATIC / "index.html").is_file():
        return PlainTextResponse("This copy of vabank was installed without its page: run `make run`.", 503)
    # Older Safari does not count the room's own socket as 'self'.
    own = filter(_FIT_FOR_THE_POLICY.fullmatch, origin_of(request).origins)
    sockets = " ".join(["'self'", *(origin.replace("http", "ws", 1) for origin in own)])
    headers = {
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        # A table's address is its key.
        "Referrer-Policy": "same-origin",
    }
    origin = origin_of(request).link_address or origin_of(request).origins[0]
    tags = preview_tags(identity.room_of(request).database, path, origin)
    response = HTMLResponse(index.read_text("utf-8").replace("</head>", f"{tags}</head>"), headers=headers)
    identity.remember(request, response, identity.token_of(request) or identity.new_token())
    return response


def _asset(request: Request, path: str) -> Response:
    file = _STATIC / path
    # The build names each asset after its content.
    caching = "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
    headers, media_type = {"Cache-Control": caching}, _TYPES.get(file.suffix)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return FileResponse(file, media_type=media_type, headers=headers)
    headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    packed = _packed(file, file.stat().st_mtime_ns)
    return Response(packed, media_type=media_type or mimetypes.guess_type(path)[0], headers=headers)


@lru_cache(maxsize=256)
def _packed(file: Path, changed_at: int) -> bytes:
    """Once, since packing the script for each guest would hold up the tables."""
    return gzip.compress(file.read_bytes())
