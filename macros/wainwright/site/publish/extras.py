"""Adds to a built site everything that is not a page, in the order that its version needs."""

from pathlib import Path
from urllib.parse import unquote

from wainwright.browser.bundles import asset_files
from wainwright.site.model import Site
from wainwright.site.publish.cards import card_files, make_cards
from wainwright.site.publish.catalog import catalog_files, plain_texts
from wainwright.site.publish.offline import app_manifest, seal
from wainwright.site.publish.permalinks import permalink_files, permalink_targets
from wainwright.site.publish.site_folder import write_files


def complete_site(site: Site, folder: Path, pdfs: dict[str, bytes]) -> None:
    texts = plain_texts(site.book)
    cards = make_cards(site, texts)
    write_files(
        folder, asset_files() | card_files(site, cards) | app_manifest(site.settings, site.settings.logo_url)
    )
    write_files(folder, pdfs)
    entry_pages = [unquote(page.url) for page in site.pages.values() if page.list_page]
    seal(folder, permalink_targets(cards), entry_pages, site.settings.job.is_preview)
    write_files(folder, catalog_files(site, texts) | permalink_files(site, cards))
