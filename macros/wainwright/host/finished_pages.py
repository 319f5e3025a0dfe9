"""Reads each whole page, once the book's own templates and every other plugin have had their say."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.pages import Page

from wainwright.host.attachments import Attachments
from wainwright.host.material import MaterialTrimmer
from wainwright.html.tree import parse_document
from wainwright.site.publish.web_fonts import WebFonts


class FinishedPages(BasePlugin):  # type: ignore[type-arg]
    """It is a plugin of its own, added last, so that it runs after those of the same priority."""

    def __init__(self, trimmer: MaterialTrimmer, attachments: Attachments, fonts: WebFonts) -> None:
        self.trimmer, self.attachments, self.fonts = trimmer, attachments, fonts

    @event_priority(-100)
    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        return self.on_post_template(output, template_name=page.file.dest_uri, config=config)

    @event_priority(-100)
    def on_post_template(self, output: str, *, template_name: str, config: MkDocsConfig) -> str:
        root = parse_document(output)
        self.attachments.follow(root, template_name)
        return self.trimmer.trim(output, root)

    @event_priority(-90)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.attachments.remove_unneeded(Path(config.site_dir))
        self.trimmer.write_styles(Path(config.site_dir), self.fonts)
