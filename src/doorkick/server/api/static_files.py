"""The built browser client."""

import mimetypes
from pathlib import Path, PurePath

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from doorkick.text.catalogue import say

BUILT = Path(__file__).parent.with_name("static")

CACHING = {"assets": "public, max-age=31536000, immutable", "icons": "public, max-age=604800"}
"""By folder. The names of assets change with their contents."""

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the files.
_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
for suffix, kind in _KINDS.items():
    mimetypes.add_type(kind, suffix)


class ClientFiles(StaticFiles):
    """A path without a suffix is a page of the client, and all of those are index.html."""

    def __init__(self, built: Path) -> None:
        super().__init__(directory=built, check_dir=False)
        self._index = built / "index.html"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif self._index.exists():
            await super().__call__(scope, receive, send)
        else:
            await PlainTextResponse(say("server-no-client"), 503)(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        wanted = PurePath(path)
        folder = wanted.parent.name
        response = await super().get_response(path if wanted.suffix else self._index.name, scope)
        response.headers["Cache-Control"] = CACHING.get(folder, "no-cache") if wanted.suffix else "no-cache"
        return response
