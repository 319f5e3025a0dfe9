"""Adds to a built site everything that is not a page, in the order that its versions need."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from wainwright.browser.bundles import asset_files
from wainwright.site.model import Site
from wainwright.site.publish.catalog import catalog_files
from wainwright.site.publish.home_screen import home_screen_files
from wainwright.site.publish.offline import offline_files
from wainwright.site.publish.permalinks import forwarding_pages, permalink_files
from wainwright.site.publish.site_folder import files_in
from wainwright.site.publish.transaction import Content, bytes_of
from wainwright.site.publish.versions import site_version, stamp_files, version_file


def complete_site(
    site: Site, folder: Path, added: Mapping[str, bytes], descriptions: Mapping[str, str]
) -> dict[str, Content]:
    """Every file of the site, by its path.

    `folder` holds the files that MkDocs has written, and `added` has search's files, roll tables and PDFs.
    `descriptions` has a line on each entry and ruling, for its permalink.
    """
    files: dict[str, Content] = {name: folder / name for name in files_in(folder)}
    files |= {**asset_files(site.settings.stemmer), **home_screen_files(site.settings), **added}
    entry_pages = [unquote(page.url) for page in site.pages.values() if page.list_page]
    forwards = forwarding_pages(site, files.keys())
    targets = {path: site.url_of(named) for path, named in forwards.items()}
    versions = stamp_files(files)
    version = site_version(versions, targets)
    files |= version_file(version)
    if not site.settings.job.is_preview:
        files |= offline_files(files, versions, version, targets, entry_pages)
    home = bytes_of(files.get("index.html", b"")).decode()
    return files | catalog_files(site) | permalink_files(site, forwards, descriptions, home)
