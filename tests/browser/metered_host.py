"""A host that counts what it sends, and that can be made to hold a file back or to refuse."""

import gzip
import mimetypes
import random
import struct
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

COMPRESSED = (".html", ".js", ".css", ".json", ".svg")


class Handler(BaseHTTPRequestHandler):
    """It never answers 304, as a host cannot once a deploy has given every file a new date."""

    def do_GET(self):
        host = self.server
        name = unquote(urlsplit(self.path).path)[1:]
        name += "index.html" * (not name or name.endswith("/"))
        if name in host.held_back:
            host.released.wait()
        path = host.folder / name
        status = host.refusal or (200 if path.is_file() else 404)
        body = path.read_bytes() if status == 200 else b"No."
        self.send_response(status)
        if host.compresses and name.endswith(COMPRESSED):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", host.caching)
        self.end_headers()
        host.sent.append((name, len(body)))
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class MeteredHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, compresses=False, caching="max-age=600"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.compresses, self.caching = folder, compresses, caching
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent, self.held_back, self.released, self.refusal = [], set(), threading.Event(), None
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def take(self):
        """The name and size of each file that was sent since this was last called."""
        sent, self.sent = self.sent, []
        return sent

    def unplug(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser may hang up in the middle of a file."""

    def __exit__(self, *_):
        self.released.set()
        self.unplug()


def picture(size, seed):
    """A PNG of noise, of about `size` bytes."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    side, chance = int(size**0.5), random.Random(seed)
    rows = b"".join(b"\0" + chance.randbytes(side) for _ in range(side))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 0)) + chunk(b"IEND", b"")
