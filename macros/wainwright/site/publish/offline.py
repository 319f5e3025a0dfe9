"""Writes the service worker that keeps a copy on the reader's device, and the plan of what it holds."""

import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from wainwright.browser.bundles import link_script
from wainwright.site.model import VERSION_SLOT
from wainwright.site.publish.transaction import Content, bytes_of
from wainwright.site.publish.versions import ASSETS, OWN_ASSET, Version, short_digest, stamped

PLAN_FILE = f"{ASSETS}offline.json"
USUAL_PAGES_IN_A_PACK = 64
LARGEST_SMALL_FILE = 100_000
# A host reads these for itself, and may not serve them.
FOR_THE_HOST = re.compile(r"CNAME|_headers|_redirects|_worker\.js|_routes\.json|(?:.*/)?\..*")
MATERIAL_FILE = re.compile(r"assets/(?:javascripts|stylesheets)/.*\.min\.(?:js|css)")
FIRST_PAGES = ("404.html", "pinned.html", "index.html")
# The copy takes the groups in this order, and the last only if the reader asks.
GROUPS = ("rules", "fonts", "small", "large", "pdfs")


def offline_files(
    files: Mapping[str, Content],
    versions: Mapping[str, Version],
    site_version: Mapping[str, object],
    forwards: Mapping[str, str],
    entry_pages: Sequence[str],
) -> dict[str, bytes]:
    """`forwards` says where each permalink leads. `scripts/offline/store.js` describes the plan."""
    packed = set(entry_pages)
    kept = {
        name: (files[name], version)
        for name, version in versions.items()
        if name not in packed and not FOR_THE_HOST.fullmatch(name)
    }
    packs = {f"{ASSETS}pages-{short_digest(pages[0].encode())}.json": pages for pages in _runs(entry_pages)}
    made = {name: stamped(_pack([files[page] for page in pages])) for name, pages in packs.items()}
    kept |= made
    groups: dict[str, list[object]] = {group: [] for group in GROUPS}
    for name in sorted(kept, key=lambda name: (not OWN_ASSET.fullmatch(name), name not in FIRST_PAGES)):
        content, version = kept[name]
        size = content.stat().st_size if isinstance(content, Path) else len(content)
        group = "rules" if name in packs else _group_of(name, size)
        # The quickest level, which also gives no less than a host would send.
        compressed = len(zlib.compress(bytes_of(content), 1)) if group == "rules" else size
        role = "stamped" if version.is_stamped else "needed" if MATERIAL_FILE.fullmatch(name) else ""
        groups[group].append([name, version.digest, size, compressed, role])
    plan = {
        "site": site_version,
        "groups": groups,
        "packs": {name: [[page, versions[page].digest] for page in pages] for name, pages in packs.items()},
        "forwards": forwards,
    }
    return {name: content for name, (content, _) in made.items()} | {
        PLAN_FILE: _as_json(plan),
        "service-worker.js": link_script("offline/worker.js").encode(),
    }


def _group_of(name: str, size: int) -> str:
    suffix = Path(name).suffix.lower()
    if suffix in (".html", ".js", ".css"):
        return "rules"
    if suffix in (".woff2", ".woff", ".ttf", ".otf"):
        return "fonts"
    return "pdfs" if suffix == ".pdf" else "small" if size <= LARGEST_SMALL_FILE else "large"


def _runs(pages: Sequence[str]) -> Iterator[list[str]]:
    """A page's own name decides whether it starts a run, so a new page changes no run but its own."""
    run: list[str] = []
    for page in pages:
        if run and int(short_digest(page.encode()), 16) % USUAL_PAGES_IN_A_PACK == 0:
            yield run
            run = []
        run.append(page)
    if run:
        yield run


def _pack(contents: list[Content]) -> bytes:
    """Each page is a list of places in `parts`, so the frame that they all share is there only once."""
    split = [bytes_of(content).decode().splitlines(keepends=True) for content in contents]
    shared = set(split[0]).intersection(*split)
    parts: dict[str, int] = {}
    pages = [
        [parts.setdefault("".join(run), len(parts)) for _, run in groupby(lines, shared.__contains__)]
        for lines in split
    ]
    return _as_json({"version": VERSION_SLOT, "parts": [*parts], "pages": pages})


def _as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
