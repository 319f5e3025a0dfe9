"""Tries a page's macros before mkdocs-macros-plugin does, which would publish an error as the page."""

import traceback
from collections.abc import Mapping

import jinja2
from jinja2 import meta, nodes

from wainwright.book.problems import Place, Problems
from wainwright.errors import suggest
from wainwright.site.macros import MACROS


def stand_in_if_faulty(
    markdown: str, env: jinja2.Environment, variables: Mapping[str, object], place: Place, problems: Problems
) -> str | None:
    """None if the page renders. Otherwise report why not, and return as much of it as does."""
    front_matter_lines = place.text.count("\n") - markdown.count("\n")
    blanks: dict[str, object] = {}

    def report(line: int, message: str) -> None:
        problems.add(place, message, line=max(1, line + front_matter_lines))

    try:
        tree = env.parse(markdown)
        known = {*variables, *env.globals}
        unknown = [node for node in tree.find_all(nodes.Name) if node.name not in known]
        undeclared = meta.find_undeclared_variables(tree) if unknown else set()
        for node in (node for node in unknown if node.name in undeclared):
            hint = suggest(node.name, [macro.__name__ for macro in MACROS])
            report(node.lineno, f"unknown macro or variable '{node.name}'{hint}")
            blanks[node.name] = lambda *_, **__: ""
        rendered = env.from_string(tree).render({**variables, **blanks})
    except jinja2.TemplateSyntaxError as error:
        report(error.lineno, f"a macro is mistyped: {error.message}")
    except Exception as error:  # A page is code, so it can raise anything.
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == "<template>"]
        report((frames and frames[-1].lineno) or 1, f"a macro failed: {type(error).__name__}: {error}")
    else:
        return rendered if blanks else None
    return markdown
