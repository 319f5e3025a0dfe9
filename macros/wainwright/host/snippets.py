"""Brings in a page's pymdownx snippets before its `[[references]]` are read, so that theirs are read too."""

import re
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.text.comments import has_unclosed_comment, without_comments
from wainwright.site.model import Page, Site

EXTENSION = "pymdownx.snippets"


class Snippets:
    def __init__(self, config: MkDocsConfig, site: Site) -> None:
        """Takes the extension out of `config`, since it must run only once."""
        self.site = site
        self.options: dict[str, Any] | None = None
        if EXTENSION in config.markdown_extensions:
            config.markdown_extensions.remove(EXTENSION)
            self.options = {"check_paths": True, "base_path": "."} | config.mdx_configs.get(EXTENSION, {})

    def expand(self, markdown: str, page: Page) -> str:
        if self.options is None:
            return markdown
        # The extension itself looks only in the folder that the command was run in.
        books, typed = [place.path.parent for place in self.site.settings.configs], self.options["base_path"]
        paths = typed if isinstance(typed, list) else [typed]
        folders = [book / path for book in (*books, Path()) for path in paths]
        options = self.options | {"base_path": folders}
        step = Markdown(extensions=[EXTENSION], extension_configs={EXTENSION: options}).preprocessors[
            "snippet"
        ]
        try:
            expanded = "\n".join(step.run(without_comments(markdown).split("\n")))
        except Exception as error:  # It reads files and addresses, and has an error of its own for each.
            name = re.search("'(.+)'", str(error))
            self.site.problems.add(page.place, f"a snippet failed: {error}", near=name[1] if name else "8<")
            return markdown
        if has_unclosed_comment(expanded):
            self.site.problems.add(
                page.place, "a snippet has a comment that is not closed; end it with -->", near="8<"
            )
        return expanded
