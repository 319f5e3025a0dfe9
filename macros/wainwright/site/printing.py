"""Hands the finished pages to the handbook."""

from wainwright.site.model import Site


def pdf_paths(site: Site) -> set[str]:
    """The PDFs that pages may link to."""
    return set()


def pdf_files(site: Site, check_only: bool) -> dict[str, bytes]:
    return {}
