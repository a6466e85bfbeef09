"""An answer that is the same for many, and so is packed only once."""

import gzip
import hashlib

from starlette.requests import Request
from starlette.responses import Response


class Prepared:
    """A text in one language, packed once, which a browser may keep for as long as its tag holds."""

    def __init__(self, text: str, media_type: str) -> None:
        self._body, self._media_type = text.encode(), media_type
        self._packed = gzip.compress(self._body)
        self._tag = f'W/"{hashlib.sha256(self._body).hexdigest()[:16]}"'

    def answer(self, request: Request) -> Response:
        body, headers = self._body, {"ETag": self._tag, "Vary": "Accept-Language, Accept-Encoding, Cookie"}
        if request.headers.get("if-none-match") == self._tag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        return Response(body, media_type=self._media_type, headers=headers)
