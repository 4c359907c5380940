"""Serves the built page. It finds its own way from the address, so every address outside /api gets it."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse

from vabank.server import identity

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parent / "static"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Windows can map .js to text/plain, which a browser refuses to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(request: Request, path: str) -> Response:
    files = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*.*")}
    if file := files.get(path) if path != "index.html" else None:
        # The build names each asset after its content.
        caching = "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
        return FileResponse(file, media_type=_TYPES.get(file.suffix), headers={"Cache-Control": caching})
    if path.startswith(("api/", "assets/")) or "." in path.removesuffix(".html"):
        raise HTTPException(404)
    if "index.html" not in files:
        return PlainTextResponse("This copy of vabank was installed without its page: run `make run`.", 503)
    headers = {
        "Cache-Control": "no-store",
        # Older Safari does not count the room's own socket as 'self'.
        "Content-Security-Policy": _POLICY.format(host=request.url.netloc),
        # A table's address is its key.
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    response = FileResponse(files["index.html"], headers=headers)
    identity.remember(request, response, identity.token_of(request) or identity.new_token())
    return response
