"""Checks what a book's own theme templates make of its pages."""

from pathlib import Path

import jinja2

from wainwright.book.problems import Place
from wainwright.site.model import Page, Site

# What a page loses if its template leaves out each of these, by the block that holds it.
ESSENTIALS = {
    "scripts": ('id="wainwright"', "search and calculators"),
    "styles": ("site.css?v=", "its styles"),
}


def check_template_exists(env: jinja2.Environment, page: Page, site: Site) -> None:
    name = str(page.meta.get("template", "main.html"))
    try:
        env.get_template(name)
    except jinja2.TemplateNotFound:
        site.problems.add(
            page.place, f"there is no template '{name}' in the theme's custom_dir", near="template"
        )
        del page.meta["template"]


def check_nothing_lost(output: str, page: Page, site: Site) -> None:
    """A template that draws a whole page of its own is left alone."""
    for block, (sign, what) in ESSENTIALS.items():
        if 'data-md-component="container"' in output and sign not in output:
            names = ("base.html", page.meta.get("template", "main.html"), "main.html")
            paths = (folder / name for name in names for folder in site.settings.custom_dirs)
            path = next(filter(Path.is_file, paths), site.settings.config.path)
            mend = f'extend "base.html" from main.html, and call {{{{ super() }}}} in the block {block}'
            site.problems.add(
                Place(path, path.read_text("utf-8")),
                f"the site would lose {what}; {mend}",
                near=f"block {block}",
            )
