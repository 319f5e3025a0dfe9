"""Puts the entries that have pages of their own back into their list's page, so that they print as one."""

import html
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

from wainwright.html.addresses import ELSEWHERE, path_from_root
from wainwright.site.model import Page, Site, root_from

MOVED = re.compile(r'(?s)<div class="moved screen-only" data-level="(\d)">(.*?)</div>')
ADDRESS = re.compile(r"""(<\w+\s[^<>]*?\b(?:href|src)=)(["'])([^"'#]*)(#[^"']*)?\2""")
HEADING_TAG = re.compile(r"(</?h)([1-6])\b")
# The handbook's contents list every heading above this level.
HIGHEST_LEVEL = 3


def pages_as_printed(site: Site) -> dict[Page, str]:
    """The HTML of every page but the entries' own, with each link to those leading to where they print."""
    moved = {unquote(page.url): page for page in site.pages.values() if page.list_page}

    def joined(page: Page) -> str:
        def entries(match: re.Match[str]) -> str:
            homes = dict.fromkeys(site.homes[anchor] for anchor in re.findall(r' id="([^"]*)"', match[2]))
            level = max(int(match[1]), HIGHEST_LEVEL)
            return "\n".join(_lowered(_readdressed(home, page, moved), level) for home in homes)

        return MOVED.sub(entries, _readdressed(page, page, moved)) if moved else page.html

    return {page: joined(page) for page in site.pages.values() if not page.list_page}


def _readdressed(page: Page, host: Page, moved: Mapping[str, Page]) -> str:
    """The page's HTML, with its addresses as they must be within `host`."""

    def readdress(match: re.Match[str]) -> str:
        start, mark, address, anchor = match.groups("")
        if not address or ELSEWHERE.match(address):
            return match[0]
        path = path_from_root(html.unescape(address), unquote(page.url))
        if (target := moved.get(path)) and target.list_page:
            path, anchor = unquote(target.list_page.url), anchor or f"#{target.shown[0].anchor}"
        return f"{start}{mark}{root_from(host.url)}{quote(path)}{anchor}{mark}"

    return ADDRESS.sub(readdress, page.html)


def _lowered(markup: str, level: int) -> str:
    return HEADING_TAG.sub(lambda tag: f"{tag[1]}{min(int(tag[2]) + level - 1, 6)}", markup)
