"""Tells a book's workflow where to get Wainwright: wherever this copy came from.

A bare name would not do, since the project is on no package index and the name may be someone else's there.
"""

import json
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

HEADER = "# Where the GitHub Pages workflow gets Wainwright.\n"
UNKNOWN_SOURCE = (
    f"{HEADER}# Add a line with the address of its repository, such as:\n"
    "# wainwright @ git+https://example.com/someone/wainwright.git\n"
).encode()


def requirement_files() -> dict[str, bytes]:
    origin = json.loads(distribution("wainwright").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if url.startswith("file:"):
        path = Path(url2pathname(urlsplit(url).path))
        if path.suffix == ".whl" and path.is_file():
            return _requiring(f"./wheels/{path.name}") | {f"wheels/{path.name}": path.read_bytes()}
        url = _remote_of(path)
    # Any user name or token in the address stays out of the book.
    remote = re.fullmatch(r"(?:(?:https?|ssh)://(?:[^/]*@)?([^/]+)/|\w+@([^/:]+):)([^?#]+)(?:[?#].*)?", url)
    if not remote:
        return {"requirements.txt": UNKNOWN_SOURCE}
    scheme = "https" if origin.get("archive_info") is not None else "git+https"
    return _requiring(f"wainwright @ {scheme}://{remote[1] or remote[2]}/{remote[3]}")


def _requiring(line: str) -> dict[str, bytes]:
    return {"requirements.txt": f"{HEADER}{line}\n".encode()}


def _remote_of(clone: Path) -> str:
    command = ["git", "config", "--file", str(clone / ".git/config"), "remote.origin.url"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    except FileNotFoundError:
        return ""
