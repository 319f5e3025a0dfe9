"""Refuses a file of the author's that has the address of one that the build writes."""

import re
from pathlib import Path

from mkdocs.structure.files import Files

from wainwright.book.problems import Place
from wainwright.browser.bundles import SCRIPTS
from wainwright.host.menu import ALL_PAGES
from wainwright.site.model import Site
from wainwright.site.publish.permalinks import forwarding_pages

ASSETS = "|".join(
    [*(re.escape(path.name) for path in SCRIPTS.glob("*.js")), r"(?:records|search-index|version)\.js"]
)
GENERATED = re.compile(
    r"pinned\.html|entries\.json|manifest\.webmanifest|service-worker\.js"
    rf"|assets/wainwright/(?:{ASSETS}|(?:whole-)?site\.css|icon\.png|(?:offline|pages-[0-9a-f]+)\.json)"
)


def check_addresses_free(site: Site, files: Files, has_all_pages: bool) -> None:
    built = [file for file in files if file.inclusion.is_included()]
    taken = {*forwarding_pages(site, {file.dest_uri for file in built})}
    if has_all_pages:
        taken.add(ALL_PAGES)
    folders = {*site.settings.docs_dirs, *site.settings.custom_dirs}
    for file in built:
        is_taken = file.dest_uri in taken or GENERATED.fullmatch(file.dest_uri)
        if is_taken and file.src_dir and Path(file.src_dir).resolve() in folders:
            message = f"the build writes its own {file.dest_uri}; rename this file"
            site.problems.add(Place(Path(file.src_dir, file.src_uri)), message)
