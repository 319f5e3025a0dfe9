"""Joins the package's scripts and styles into the few files that a page loads.

Scripts are written as ES modules, so that each names what it needs. Browsers refuse modules in a page opened
from disk, so each script directly in `scripts/` is linked with its imports into one plain script.
"""

import json
import posixpath
import re
from functools import cache
from pathlib import Path

from wainwright.book.languages import is_english
from wainwright.words import CALL, current_words

SCRIPTS = Path(__file__).parent / "scripts"
STYLES = Path(__file__).parent / "styles"

STEMMER_SLOT = '"STEMMER_SCRIPT";'
UNLESS_ENGLISH = {"search/english.js": "search/other-language.js"}
"""Modules that take another's place, with the same exports."""

IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
INLINE_TYPE = re.compile(r"/\*\* @type \{.*?\} \*/ ")
WHOLE_LINE_COMMENT = re.compile(r"\n/(?:/.*|\*(?:[^*]++|\*(?!/))*+\*/)(?=\n)")


def asset_files(stemmer: str) -> dict[str, bytes]:
    return {
        f"assets/wainwright/{path.name}": link_script(path.name).replace(STEMMER_SLOT, stemmer).encode()
        for path in SCRIPTS.glob("*.js")
    }


def own_styles() -> str:
    """They follow Material's in the one stylesheet that a page loads."""
    return "".join(_compact(path) for path in sorted(STYLES.glob("*.css")))


def link_script(entry: str) -> str:
    modules: dict[str, str] = {}
    stand_ins = {} if is_english(current_words().language) else UNLESS_ENGLISH

    def add(name: str) -> None:
        def link(statement: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
            if imported not in modules:
                add(imported)
            return (
                f'const {statement[1].replace(" as ", ": ")} = modules["{imported}"];' if statement[1] else ""
            )

        source = IMPORT.sub(link, _compact(SCRIPTS / stand_ins.get(name, name)))
        exports = [match[2] for match in EXPORT.finditer(source)]
        body = CALL.sub(_translated, EXPORT.sub(r"\1", source))
        modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {", ".join(exports)} }};\n}})();\n'

    add(entry)
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules.values())}}}\n'


def _translated(call: re.Match[str]) -> str:
    """With the book's own words in it, a script needs no catalog. A message with no values needs no call."""
    words, function, english = current_words(), call[1], json.loads(call[2])
    if function != "trn":
        text = json.dumps(words.texts.get(english, english), ensure_ascii=False)
        return text if call[4] else f"{function}({text}"
    if forms := words.plurals.get(english):
        own = [{"language": words.language} | forms, forms["other"]]
        return f"trn({json.dumps(own, ensure_ascii=False)[1:-1]}"
    return call[0]


@cache
def _compact(path: Path) -> str:
    """Without indents, types, or comments that have their lines to themselves."""
    lines = "\n".join(line.lstrip(" ") for line in path.read_text("utf-8").split("\n"))
    return INLINE_TYPE.sub("", WHOLE_LINE_COMMENT.sub("", f"\n{lines}")[1:])
