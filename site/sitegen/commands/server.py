"""A server for a site held in memory. It knows no other file, so it can serve nothing else."""

import json
import mimetypes
import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from urllib.parse import parse_qs, unquote, urlsplit

from sitegen.writing.folder import content
from sitegen.writing.html import render
from sitegen.writing.not_found import NOT_FOUND
from sitegen.writing.pages import Files

# Python's own table, and not the system's: Windows often calls a script text/plain.
TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".mjs": "text/javascript"}
NEWS = "/.preview"
NO_SITE_YET = b'<!doctype html><meta charset="utf-8"><body>404</body>'


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port

    def __init__(self, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.is_private = ip_address(self.socket.getsockname()[0]).is_loopback
        self.files: Files = {}
        self.faults: list[str] = []
        self.site_version = self.version = 0
        self.changed = threading.Condition()

    def publish(self, files: Files | None, faults: list[str]) -> None:
        """Tell open pages of a build. One that failed has no files, and the last good site stays."""
        with self.changed:
            self.version += 1
            self.faults = faults
            if files is not None and files != self.files:
                self.files, self.site_version = files, self.version
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PreviewServer

    def do_GET(self) -> None:
        url, site = urlsplit(self.path), self.server
        name = unquote(url.path).removeprefix("/")
        name += "index.html" if url.path.endswith("/") else ""
        asked_for = urlsplit(f"//{self.headers.get('Host', '')}").hostname
        if site.is_private and asked_for not in ("localhost", site.server_address[0]):
            self.send_error(403)  # another site's name, pointed at this machine, must not read the solutions
        elif url.path == NEWS:
            with site.changed:
                site.changed.wait_for(
                    lambda: [str(site.version)] != parse_qs(url.query).get("seen"), timeout=25
                )
                news = {"version": site.version, "site": site.site_version, "faults": site.faults}
            self.reply(200, ".json", json.dumps(news).encode())
        elif f"{name}/index.html" in site.files:
            self.reply(301, ".html", b"", Location=f"{url.path}/")
        elif not name.startswith(("lab/", "static/")) and (name.endswith(".html") or name not in site.files):
            watcher = render("preview.html", "en", news=NEWS, site=site.site_version).encode()
            page = content(site.files.get(name) or site.files.get(NOT_FOUND, NO_SITE_YET))
            self.reply(
                200 if name in site.files else 404, ".html", page.replace(b"</body>", watcher + b"</body>")
            )
        elif name in site.files:
            self.reply(200, f".{name.rpartition('.')[2]}", content(site.files[name]))
        else:
            self.send_error(404)

    def reply(self, status: int, suffix: str, body: bytes, **headers: str) -> None:
        self.send_response(status)
        lasting = self.path.startswith("/static/")  # named by its content
        headers |= {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-store",
        }
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page that reloads drops its connections
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the build's messages."""
