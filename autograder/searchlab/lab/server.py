"""Serves the lab to this computer alone, and there only to the page that knows its token."""

from __future__ import annotations

import contextlib
import html
import json
import secrets
import signal
import socketserver
import sys
import threading
import traceback
import webbrowser
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from searchlab.kit.frozen import Kit, KitError
from searchlab.kit.showing import NeverRan, has_desktop
from searchlab.lab.seats import Interrupted
from searchlab.lab.session import Session

HOST = "127.0.0.1"
MOST_BYTES = 200_000

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
}
_HTML = "text/html; charset=utf-8"
_PAGE_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# The viewer's page brings a policy of its own, and needs nothing of the lab's.
_VIEWER_POLICY = "sandbox allow-scripts; frame-ancestors 'self'"
# The handout runs no script, so the lab may reach in to scroll it. Its links open new tabs.
_HANDOUT_POLICY = (
    "sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'self'"
)
_STRANGER = "This is not the lab's address. Use the one that `python check.py --lab` printed."


class Reply(NamedTuple):
    body: bytes
    kind: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    policy: str = "sandbox; default-src 'none'; style-src 'unsafe-inline'"


def _json(data: Any) -> Reply:
    return Reply(json.dumps(data, allow_nan=False, default=repr).encode(), "application/json")


def _refusal(status: HTTPStatus, reason: str) -> Reply:
    return Reply(reason.encode(errors="replace"), status=status)


class LabServer(socketserver.ThreadingTCPServer):
    """Not `HTTPServer`, which looks its own name up, and lets Windows share its port."""

    daemon_threads, request_queue_size = True, 64

    def __init__(self, session: Session) -> None:
        super().__init__((HOST, 0), _Handler)
        self.session, self.token = session, secrets.token_urlsafe(16)
        self.hosts = [f"{name}:{self.server_address[1]}" for name in (HOST, "localhost")]
        self.address = f"http://{self.hosts[0]}/{self.token}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], OSError):  # A page may close at any time.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: LabServer
    timeout = 60

    def log_message(self, format: str, *arguments: Any) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        try:
            reply = self._reply()
        except Interrupted:
            reply = _refusal(HTTPStatus.CONFLICT, "A newer save or request took its place.")
        except KitError as error:
            reply = _refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
        except Exception as error:
            traceback.print_exc()
            reason = f"The lab could not do that. {type(error).__name__}: {error}"
            reply = _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
        self.send_response(reply.status)
        for name, value in {
            "Content-Type": reply.kind,
            "Content-Length": str(len(reply.body)),
            "Content-Security-Policy": reply.policy,
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_POST = do_GET

    def _is_our_page(self, token: str) -> bool:
        """A site that points its own name at this computer still sends that name as the host."""
        host = self.headers.get("Host")
        return (
            host in self.server.hosts
            and self.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(token.encode(), self.server.token.encode())
        )

    def _reply(self) -> Reply:
        path, _, query = self.path.partition("?")
        token, slash, name = path[1:].partition("/")
        if not slash or not self._is_our_page(token):
            return _refusal(HTTPStatus.FORBIDDEN, _STRANGER)
        session, asked = self.server.session, dict(parse_qsl(query))
        match self.command, name, asked:
            case "GET", "", _:
                return Reply(session.page().encode(), _HTML, policy=_PAGE_POLICY)
            case "GET", "assignment", _:
                return _json(session.assignment())
            case "GET", "handout", _:
                return Reply(session.handout().encode(), _HTML, policy=_HANDOUT_POLICY)
            case "GET", "results", {"after": revision} if revision.isdecimal():
                return _json(session.scoreboard.after(int(revision)))
            case "GET", "view", {"test": number, "case": case, "seat": seat} if case.isdecimal():
                page = self._view(number, int(case), seat)
                return Reply(page.encode(errors="replace"), _HTML, policy=_VIEWER_POLICY)
            case "GET", _, _ if file := session.files.get(name):
                suffix = file.suffix.lower()
                return Reply(file.read_bytes(), _TYPES.get(suffix, f"image/{suffix[1:]}"))
            case "POST", "act", _:
                return self._act()
        return _refusal(HTTPStatus.NOT_FOUND, "The lab has no such page.")

    def _view(self, number: str, case: int, seat: str) -> str:
        try:
            return self.server.session.view(number, case, seat)
        except (NeverRan, KitError) as error:
            words = f"There is no search to draw. {error}"
        except Interrupted:
            words = ""
        style = "color-scheme: light dark; font: 15px/1.5 system-ui; white-space: pre-wrap"
        return f'<!doctype html><html style="{style}"><body>{html.escape(words)}'

    def _act(self) -> Reply:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > MOST_BYTES:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too large for the lab.")
        with contextlib.suppress(json.JSONDecodeError, UnicodeDecodeError):
            match json.loads(self.rfile.read(int(length))):
                case {"activity": int(activity), "seat": str(seat), "request": request}:
                    return _json(self.server.session.act(activity, seat, request))
        return _refusal(HTTPStatus.BAD_REQUEST, "The lab cannot read that request.")


def serve(kit: Kit, opens_browser: bool = True) -> int:
    """Runs until Ctrl-C."""
    kit.require_solution()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.closing(Session(kit)) as session, contextlib.suppress(KeyboardInterrupt):
        try:
            server = LabServer(session)
        except OSError as error:
            raise KitError(f"the lab cannot listen on {HOST}: {error.strerror}") from error
        with server:
            print(f"The lab is at {server.address}")
            print(f"It checks {kit.solution.name} each time you save. Ctrl-C stops it.", flush=True)
            if opens_browser and has_desktop():
                # Some browsers keep their caller waiting until they close.
                threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            server.serve_forever(0.2)
    return 0
