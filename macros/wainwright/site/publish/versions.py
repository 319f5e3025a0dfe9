"""Gives each file of a finished site its version, which is a digest of what it holds.

No page names the version of the whole site, so an edit changes only the files that show it.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from wainwright.site.model import VERSION_SLOT, data_script
from wainwright.site.publish.transaction import Content, bytes_of, digest, writing

ASSETS = "assets/wainwright/"
VERSION_FILE = f"{ASSETS}version.js"
OWN_ASSET = re.compile(rf"{ASSETS}[^/]+\.(?:js|css)")
# A page writes this before an asset's name, where that asset's version is to stand.
ASSET_SLOT = "wainwright-version-of-"
ASSET_SLOTS = re.compile(rf"{ASSET_SLOT}([\w-]+\.(?:js|css))".encode())
# These change with the date alone.
SITEMAPS = {"sitemap.xml", "sitemap.xml.gz"}


@dataclass(frozen=True)
class Version:
    digest: str
    is_stamped: bool = False
    """The file names its digest, so it can be recognized even after a host has added to it."""


def asset_address(path: str) -> str:
    """As a page has it, until the versions are known."""
    return f"{path}?v={ASSET_SLOT}{path.removeprefix(ASSETS)}"


def stamp_files(files: dict[str, Content]) -> dict[str, Version]:
    """Fills in every slot, and returns the version of each file."""
    versions = {}
    for name in sorted(filter(OWN_ASSET.fullmatch, files)):
        files[name], versions[name] = stamped(bytes_of(files[name]) + f"\n/* {VERSION_SLOT} */\n".encode())
    assets = {name.encode(): found.encode() for name, found in _of_assets(versions).items()}
    for name in sorted(files.keys() - versions.keys() - SITEMAPS):
        content = files[name]
        if not name.endswith(".html"):
            versions[name] = Version(short_digest(content))
            continue
        blank = bytes_of(content)
        page, versions[name] = stamped(ASSET_SLOTS.sub(lambda slot: assets.get(slot[1], slot[0]), blank))
        if isinstance(content, bytes):
            files[name] = page
        elif page != blank:  # It stays on disk, since a big book's pages would fill the memory.
            with writing(content):
                content.write_bytes(page)
    return versions


def stamped(blank: bytes) -> tuple[bytes, Version]:
    slot = VERSION_SLOT.encode()
    version = Version(short_digest(blank), slot in blank)
    return blank.replace(slot, version.digest.encode()), version


def site_version(versions: Mapping[str, Version], forwards: Mapping[str, str]) -> dict[str, object]:
    """What a page asks for as it opens: the site's version, and that of each script that it may load."""
    whole = json.dumps([{name: version.digest for name, version in versions.items()}, forwards])
    return {"version": short_digest(whole.encode()), "assets": _of_assets(versions)}


def version_file(version: Mapping[str, object]) -> dict[str, bytes]:
    return {VERSION_FILE: data_script(json.dumps(version))}


def short_digest(content: Content) -> str:
    return digest(content)[:12]


def _of_assets(versions: Mapping[str, Version]) -> dict[str, str]:
    return {
        name.removeprefix(ASSETS): each.digest for name, each in versions.items() if OWN_ASSET.fullmatch(name)
    }
