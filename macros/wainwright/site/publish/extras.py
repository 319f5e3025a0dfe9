"""Adds to a built site everything that is not a page, in the order that its version needs."""

from pathlib import Path
from urllib.parse import unquote

from wainwright.browser.bundles import asset_files
from wainwright.site.model import Site
from wainwright.site.publish.cards import card_files, make_cards
from wainwright.site.publish.catalog import catalog_files, plain_texts
from wainwright.site.publish.home_screen import home_screen_files
from wainwright.site.publish.offline import seal
from wainwright.site.publish.permalinks import forwarding_pages, permalink_files
from wainwright.site.publish.site_folder import write_files


def complete_site(site: Site, folder: Path, pdfs: dict[str, bytes]) -> None:
    texts = plain_texts(site.book)
    cards = make_cards(site, texts)
    write_files(folder, asset_files() | card_files(site, cards) | home_screen_files(site.settings))
    write_files(folder, pdfs)
    entry_pages = [unquote(page.url) for page in site.pages.values() if page.list_page]
    forwards = forwarding_pages(site, folder)
    targets = {path: site.url_of(named) for path, named in forwards.items()}
    seal(folder, targets, entry_pages, site.settings.job.is_preview)
    write_files(folder, catalog_files(site, texts) | permalink_files(site, forwards, cards, folder))
