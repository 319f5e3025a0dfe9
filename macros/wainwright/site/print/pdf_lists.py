"""Fills in each list of PDFs, which has to wait for their page counts."""

from collections.abc import Mapping

from wainwright.html.tree import attribute
from wainwright.site.model import Site, root_from
from wainwright.site.print.pdfs import planned_pdfs
from wainwright.site.views.templating import render


def list_pdfs(site: Site, page_counts: Mapping[str, int]) -> None:
    counts = page_counts if site.settings.job.has_pdfs else {}
    planned = planned_pdfs(site) if page_counts else []
    for page in site.pages.values():
        for slot in page.tree.css("div.pdfs[data-system]"):
            system_id = attribute(slot, "data-system")
            pdfs = [pdf for pdf in planned if system_id in ("", pdf.system_id)]
            links = {"root": root_from(page.url), "counts": counts}
            slot.inner_html = str.__str__(
                render("pdfs.html", site=site, pdfs=pdfs, system_id=system_id, **links)
            )
