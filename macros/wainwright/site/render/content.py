"""Renders a page's embeds into the HTML that Markdown has made of the rest."""

import re

from markupsafe import Markup

from wainwright.site.model import Page, Site
from wainwright.site.place.placement import ANY_PLACEHOLDER
from wainwright.site.render.prose import Prose
from wainwright.site.render.shielding import restore_html
from wainwright.site.render.templating import inline, render

HEADING_OR_PLACEHOLDER = re.compile(f"{ANY_PLACEHOLDER.pattern}|<h([1-6])[ >]")
TABLE = re.compile(r"<table[ >].*?</table>", re.DOTALL)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def render_content(site: Site, page: Page, markup: str) -> str:
    level = 2  # An embed's heading is one level below the page's last heading.

    def fill(match: re.Match[str]) -> str:
        nonlocal level
        if match[2]:
            level = min(int(match[2]) + 1, 6)
            return match[0]
        embed, _ = page.embeds[int(match[1])]
        return render(embed.template, site=site, page=page, prose=prose, level=level, **embed.variables)

    prose, markup = Prose(site.book), COMMENT.sub("", markup)
    legend = inline("legend", markup if "house-mark" in markup else "", site)
    filled = HEADING_OR_PLACEHOLDER.sub(fill, markup) + str(legend)
    return restore_html(TABLE.sub(lambda table: inline("scroller", Markup(table[0])), filled))
