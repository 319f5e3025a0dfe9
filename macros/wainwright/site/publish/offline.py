"""Gives a finished site its version, and the service worker that keeps a copy on the reader's device."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from wainwright.browser.bundles import link_script
from wainwright.site.model import VERSION_SLOT
from wainwright.site.publish.transaction import Content, bytes_of, digest, writing

# Stylesheets have a version of their own, so that the permalinks, which name it, seldom change.
STYLES_VERSION_SLOT = "wainwright-styles-version-to-come"
OWN_STYLES = re.compile(r"assets/wainwright/[^/]*\.css")
# These change with the date alone.
SITEMAPS = {"sitemap.xml", "sitemap.xml.gz"}
LARGEST_KEPT_FILE = 2_000_000
PAGES_IN_A_PACK = 200
PROGRAM_FILE = re.compile(r"assets/(?:wainwright/.*|(?:javascripts|stylesheets)/.*\.min)\.(?:js|css)")


def seal(
    files: dict[str, Content], forwards: Mapping[str, str], entry_pages: Sequence[str], is_preview: bool
) -> None:
    """`files` has the PDFs, but not yet the permalinks. `forwards` says where each leads."""
    names = sorted(files.keys() - SITEMAPS)
    version, styles_version = (_version_of(files, each) for each in (names, filter(OWN_STYLES.match, names)))
    kept = [name for name in names if _is_kept(name, files[name])]
    stamped = [name for name in kept if _stamp(files, name, version, styles_version)]
    if not is_preview:
        packs, packed = _add_packs(files, entry_pages, version), set(entry_pages)
        plan = {
            "version": version,
            "stylesVersion": styles_version,
            "files": [name for name in (*kept, *packs) if name not in packed],
            "packs": packs,
            "stamped": [name for name in (*stamped, *packs) if name not in packed],
            "needed": [name for name in kept if PROGRAM_FILE.fullmatch(name)],
            "unkept": sorted({*names} - {*kept}),
            "forwards": forwards,
        }
        worker = f"self.plan = {json.dumps(plan)};\n{link_script('offline/worker.js')}"
        files["service-worker.js"] = worker.encode()


def _version_of(files: Mapping[str, Content], names: Iterable[str]) -> str:
    return digest(json.dumps({name: digest(files[name]) for name in names}).encode())[:12]


def _add_packs(files: dict[str, Content], pages: Sequence[str], version: str) -> dict[str, Sequence[str]]:
    """The copy fetches the entries' pages in a few files. Returns the pages that each file holds."""
    packs = {
        f"assets/wainwright/pages-{number}.json": pages[start : start + PAGES_IN_A_PACK]
        for number, start in enumerate(range(0, len(pages), PAGES_IN_A_PACK), 1)
    }
    for name, held in packs.items():
        pack = {"version": version, **_packed([bytes_of(files[page]).decode() for page in held])}
        files[name] = json.dumps(pack, ensure_ascii=False, separators=(",", ":")).encode()
    return packs


def _packed(texts: list[str]) -> dict[str, object]:
    """Each page is a list of places in `parts`, so the frame that they all share is there only once."""
    split = [text.splitlines(keepends=True) for text in texts]
    shared = set(split[0]).intersection(*split)
    parts: dict[str, int] = {}
    pages = [
        [parts.setdefault("".join(run), len(parts)) for _, run in groupby(lines, shared.__contains__)]
        for lines in split
    ]
    return {"parts": [*parts], "pages": pages}


def _stamp(files: dict[str, Content], name: str, version: str, styles_version: str) -> bool:
    """Fills in any slots that a file has. True if it then names the site's version."""
    content, blank = files[name], bytes_of(files[name])
    filled = blank.replace(VERSION_SLOT.encode(), version.encode())
    filled = filled.replace(STYLES_VERSION_SLOT.encode(), styles_version.encode())
    if isinstance(content, bytes):
        files[name] = filled
    elif filled != blank:  # It stays on disk, since a big book's pages would fill the memory.
        with writing(content):
            content.write_bytes(filled)
    return VERSION_SLOT.encode() in blank


def _is_kept(name: str, content: Content) -> bool:
    if name.endswith((".html", ".js", ".css")):
        return True
    is_hidden = "/." in f"/{name}"
    size = content.stat().st_size if isinstance(content, Path) else len(content)
    return not (is_hidden or name.lower().endswith(".pdf") or size > LARGEST_KEPT_FILE)
