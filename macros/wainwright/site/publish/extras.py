"""Adds to a built site everything that is not a page, in the order that its version needs."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote

from wainwright.browser.bundles import asset_files
from wainwright.search.records import card_files, make_cards
from wainwright.site.model import Site
from wainwright.site.publish.catalog import catalog_files, plain_texts
from wainwright.site.publish.home_screen import home_screen_files
from wainwright.site.publish.offline import seal
from wainwright.site.publish.permalinks import forwarding_pages, permalink_files
from wainwright.site.publish.site_folder import files_in
from wainwright.site.publish.transaction import Content, bytes_of


def complete_site(site: Site, folder: Path, pdfs: Callable[[], dict[str, bytes]]) -> dict[str, Content]:
    """Every file of the site, by its path. `folder` holds those that MkDocs has written."""
    with ThreadPoolExecutor() as other_core:
        home_screen = other_core.submit(home_screen_files, site.settings)
        texts = plain_texts(site.book)
        cards = make_cards(site, texts)
        files: dict[str, Content] = {name: folder / name for name in files_in(folder)}
        files |= asset_files() | card_files(site, cards) | home_screen.result() | pdfs()
    entry_pages = [unquote(page.url) for page in site.pages.values() if page.list_page]
    forwards = forwarding_pages(site, files.keys())
    targets = {path: site.url_of(named) for path, named in forwards.items()}
    seal(files, targets, entry_pages, site.settings.job.is_preview)
    home = bytes_of(files.get("index.html", b"")).decode()
    return files | catalog_files(site, texts) | permalink_files(site, forwards, cards, home)
