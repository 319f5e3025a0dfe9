"""Gives a finished site its version, and the service worker that keeps a copy on the reader's device."""

import hashlib
import json
import mimetypes
from collections.abc import Mapping
from pathlib import Path

from wainwright.browser.bundles import link_script
from wainwright.site.model import Settings
from wainwright.site.publish.site_folder import files_in, write_files

# The version is a digest of the pages, so they hold this in its place until it is known.
VERSION_SLOT = "wainwright-version-to-come"
NEVER_KEPT = (".pdf", "sitemap.xml", "sitemap.xml.gz")
LARGEST_KEPT_FILE = 2_000_000


def app_manifest(settings: Settings, logo: str) -> dict[str, bytes]:
    """What a phone needs to put the book on its home screen."""
    manifest = {
        "name": settings.title,
        "description": settings.description,
        "start_url": "./",
        "display": "standalone",
        "display_override": ["minimal-ui"],  # Keeps a Back button, where the phone can.
        "theme_color": settings.primary_color,
        "background_color": settings.primary_color,
        "icons": [{"src": logo, "sizes": "any", "type": mimetypes.guess_type(logo)[0] or ""}],
    }
    return {"manifest.webmanifest": json.dumps(manifest).encode()}


def seal(folder: Path, forwards: Mapping[str, str], is_preview: bool) -> None:
    """Call it before the permalinks are written. The worker needs only `forwards`: where each leads."""
    kept = {name: (folder / name).read_bytes() for name in sorted(files_in(folder)) if _is_kept(folder, name)}
    digest = hashlib.sha256()
    for name, content in kept.items():
        digest.update(name.encode() + content)
    version = digest.hexdigest()[:12]
    slot = VERSION_SLOT.encode()
    stamped = {name: text.replace(slot, version.encode()) for name, text in kept.items() if slot in text}
    write_files(folder, stamped)
    if not is_preview:
        plan = {"version": version, "files": [*kept], "stamped": [*stamped], "forwards": forwards}
        worker = f"self.plan = {json.dumps(plan)};\n{link_script('offline/worker.js')}"
        write_files(folder, {"service-worker.js": worker.encode()})


def _is_kept(folder: Path, name: str) -> bool:
    if name.endswith((".html", ".js", ".css")):
        return True
    is_hidden = "/." in f"/{name}"
    return not (is_hidden or name.endswith(NEVER_KEPT) or (folder / name).stat().st_size > LARGEST_KEPT_FILE)
