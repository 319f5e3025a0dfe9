"""Brings in a page's pymdownx snippets before its `[[references]]` are read, so that theirs are read too."""

import re
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.problems import Place, Problems
from wainwright.book.text.comments import unclosed_comment, without_comments
from wainwright.site.model import Page, Site

EXTENSION = "pymdownx.snippets"


class Snippets:
    def __init__(self, config: MkDocsConfig, site: Site) -> None:
        """Takes the extension out of `config`, since it must run only once."""
        self.options: dict[str, Any] = {}
        if EXTENSION in config.markdown_extensions:
            config.markdown_extensions.remove(EXTENSION)
            self.options = {"check_paths": True, "base_path": "."} | config.mdx_configs.get(EXTENSION, {})
            # The extension itself looks only in the folder that the command was run in.
            books, typed = [place.path.parent for place in site.settings.configs], self.options["base_path"]
            paths = typed if isinstance(typed, list) else [typed]
            self.options["base_path"] = [book / str(path) for book in (*books, Path()) for path in paths]

    def expand(self, markdown: str, page: Page, problems: Problems) -> str:
        if not self.options:
            return markdown
        converter = Markdown(extensions=[EXTENSION], extension_configs={EXTENSION: self.options})
        step: Any = converter.preprocessors["snippet"]
        find = step.get_snippet_path

        def find_and_note(name: str) -> object:
            if found := find(name):
                page.includes[Path(found).resolve()] = Place(
                    page.place.path, key_lines={(): page.place.line(name)}
                )
            return found

        step.get_snippet_path = find_and_note
        try:
            expanded = "\n".join(step.run(markdown.split("\n")))
        except Exception as error:  # It reads files and addresses, and has an error of its own for each.
            name = re.search("'(.+)'", str(error))
            problems.add(page.place, f"a snippet failed: {error}", near=name[1] if name else "8<")
            return markdown
        if unclosed := unclosed_comment(expanded):
            problems.add(page.place, f"in a snippet, {unclosed[1]}", near="8<")
        return without_comments(expanded)
