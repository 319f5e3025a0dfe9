"""Fills in each list of PDFs, which has to wait for their page counts."""

import html
import re
from collections.abc import Mapping

from wainwright.site.model import Page, Site, root_from
from wainwright.site.print.pdfs import planned_pdfs
from wainwright.site.publish.offline import VERSION_SLOT
from wainwright.site.views.templating import render

SLOT = re.compile(r'(<div class="pdfs screen-only" data-system="([^"]*)">)(?=</div>)')


def list_pdfs(site: Site, page_counts: Mapping[str, int]) -> None:
    counts = page_counts if site.settings.job.has_pdfs else {}
    planned = planned_pdfs(site) if page_counts else []

    def filled(page: Page, slot: re.Match[str]) -> str:
        system_id = html.unescape(slot[2])
        pdfs = [pdf for pdf in planned if system_id in ("", pdf.system_id)]
        links = {"root": root_from(page.url), "version": VERSION_SLOT, "counts": counts}
        return slot[1] + str(render("pdfs.html", site=site, pdfs=pdfs, system_id=system_id, **links))

    for page in site.pages.values():
        for slot in {slot[0]: slot for slot in SLOT.finditer(page.html)}.values():
            page.html = page.html.replace(slot[0], filled(page, slot))
