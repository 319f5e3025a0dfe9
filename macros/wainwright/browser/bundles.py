"""Joins the package's scripts and styles into the few files that a page loads.

Scripts are written as ES modules, so that each names what it needs. Browsers refuse modules in a page opened
from disk, so each script directly in `scripts/` is linked with its imports into one plain script.
"""

import posixpath
import re
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).parent / "scripts"
STYLES = Path(__file__).parent / "styles"

IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
WHOLE_LINE_COMMENT = re.compile(r"\n/(?:/.*|\*(?:[^*]++|\*(?!/))*+\*/)(?=\n)")


def asset_files() -> dict[str, bytes]:
    return {
        f"assets/wainwright/{path.name}": link_script(path.name).encode() for path in SCRIPTS.glob("*.js")
    }


def own_styles() -> str:
    """They follow Material's in the one stylesheet that a page loads."""
    return "".join(_compact(path) for path in sorted(STYLES.glob("*.css")))


def link_script(entry: str) -> str:
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        def link(statement: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
            if imported not in modules:
                add(imported)
            return (
                f'const {statement[1].replace(" as ", ": ")} = modules["{imported}"];' if statement[1] else ""
            )

        source = IMPORT.sub(link, _compact(SCRIPTS / name))
        exports = [match[2] for match in EXPORT.finditer(source)]
        body = EXPORT.sub(r"\1", source)
        modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {", ".join(exports)} }};\n}})();\n'

    add(entry)
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules.values())}}}\n'


@cache
def _compact(path: Path) -> str:
    """Without indents, or comments that have their lines to themselves."""
    lines = "\n".join(line.lstrip(" ") for line in path.read_text("utf-8").split("\n"))
    return WHOLE_LINE_COMMENT.sub("", f"\n{lines}")[1:]
