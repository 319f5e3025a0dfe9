"""The ways in which people and their programs say that a note is not for readers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml
from pathspec import GitIgnoreSpec

from wainwright.authoring.notes.note import LOADER, Note, name_of
from wainwright.authoring.spreadsheets.drafts import IN_BRACKETS
from wainwright.book.problems import Place, short_path
from wainwright.book.read.documents import Document
from wainwright.book.schema import slugify
from wainwright.book.text.comments import blanked
from wainwright.book.text.markdown_code import CODE
from wainwright.errors import UserError
from wainwright.host.front_matter import SECRET, hiding_in
from wainwright.rules.toggles import read_toggle

PRIVATE_WORD = re.compile(
    rf"(?:{SECRET})s?|wip|confidential|(?:gm|dm)s?-?(?:notes?|secrets?)|(?:do-not|dont|no)-?publish"
    r"|not-for-players"
)
TAG = re.compile(r"(?<!\S)#([\w-]+)|\{:? *\.([\w-]+) *\}")
SEARCH_SETTING = re.compile(r"(?m)^search:.*(?:\n +.*)*")
OPT_IN = ("publish", "dg-publish", "share", "public")
"""Where one of these is true, a program may publish only the notes that say so."""
# Any other value of these keys, such as `later`, is no leave to publish.
PUBLIC_VALUES = {"draft": False, "private": False, "publish": True, "dg-publish": True}
QUARTZ_IGNORES = re.compile(r"ignorePatterns: *(\[[^\]]*\])")


def mark_in_note(note: Note) -> str:
    """What says that the note is private, if anything does."""
    keys = "\n".join(f"{key}: {note.word(key)}" for key in note.meta)
    prose = re.sub(CODE, "", blanked(note.body))
    typed = "\n".join([SEARCH_SETTING.sub("", note.head), keys, prose.replace("::", ":")])
    if found := hiding_in(typed):
        return found[0].strip()
    for key, public in PUBLIC_VALUES.items():
        if note.meta.get(key) and read_toggle(note.word(key)) is not public:
            return f"{key}: {note.word(key)}"
    tags = [tag for each in note.words("tags") + note.words("tag") for tag in each.split()]
    for tag in tags + [tag for tag, _ in TAG.findall(prose)]:
        if PRIVATE_WORD.fullmatch(slugify(tag.partition("/")[0])):
            return f"#{tag.lstrip('#')}"
    return mark_in_name(note.path.stem) or mark_in_name(note.title)


def mark_in_name(name: str) -> str:
    """Such as the `(secret)` of `Lich (secret)`."""
    marks = [*IN_BRACKETS.findall(name), *map("".join, TAG.findall(name)), *name.split(".")[1:]]
    return next((f"({mark})" for mark in marks if PRIVATE_WORD.fullmatch(slugify(mark))), "")


def opts_in(note: Note) -> str:
    return next((key for key in OPT_IN if read_toggle(note.word(key))), "")


class Rule(NamedTuple):
    folder: Path
    patterns: GitIgnoreSpec
    reason: str


class PathRules:
    """What a folder's name, or the settings of the programs that use it, keep from readers."""

    def __init__(self, top: Path) -> None:
        """Names count from `top` down, and settings from any folder."""
        self.top = top
        self._rules: dict[Path, list[Rule]] = {}

    def reason_for(self, path: Path) -> str:
        for name in path.relative_to(self.top).parts[:-1]:
            if PRIVATE_WORD.fullmatch(slugify(name_of(name))) or mark_in_name(name):
                return f"in a folder called {name}"
        if PRIVATE_WORD.fullmatch(slugify(name_of(path.stem))) and re.search(r"(?i)^_|[gd]m|priv", path.stem):
            return f"called {path.stem}"
        for folder in path.parents:
            if folder not in self._rules:
                self._rules[folder] = list(_rules_in(folder, folder.is_relative_to(self.top)))
            for base, patterns, reason in self._rules[folder]:
                if path.is_relative_to(base) and patterns.match_file(path.relative_to(base)):
                    return reason
        return ""


def settings_in(path: Path) -> Document:
    """A program's YAML or JSON file. It has no data if there is none."""
    if not path.is_file():
        return Document(None, Place(path))
    try:
        return Document(yaml.load(path.read_bytes().replace(b"\t", b" "), LOADER), Place(path))
    except yaml.YAMLError:
        raise UserError(f"{short_path(path)} may keep notes private, but cannot be read; mend it") from None


def _rules_in(folder: Path, is_inside: bool) -> Iterator[Rule]:
    def rule(lines: list[str], reason: str, base: Path = folder) -> Rule:
        try:
            return Rule(base, GitIgnoreSpec.from_lines(lines), reason)
        except ValueError as error:
            raise UserError(f"{short_path(folder)} has a pattern that cannot be read: {error}") from None

    def paths(setting: Document) -> list[str]:
        return [
            f"/{path}" for item in setting.values() if (path := str(item.data).removeprefix("./").strip("/"))
        ]

    def text(name: str) -> str:
        return (folder / name).read_text("utf-8-sig", "replace") if (folder / name).is_file() else ""

    if (folder / "_config.yml").is_file():
        jekyll = settings_in(folder / "_config.yml")
        output = [name for name, collection in jekyll["collections"].items() if collection.is_on("output")]
        built = [f"!/_{name}/" for name in (*output, "posts", "pages")]
        yield rule(["_*", *built, *paths(jekyll["exclude"])], "left out by Jekyll's _config.yml")
        for default in jekyll["defaults"].values():
            if hiding_in("\n".join(f"{key}: {value.data}" for key, value in default["values"].items())):
                yield rule(paths(default["scope"]["path"]) or ["*"], "unpublished by Jekyll's _config.yml")
    if (mkdocs := settings_in(folder / "mkdocs.yml")).data:
        docs = folder / str(mkdocs["docs_dir"].data or "docs")
        for key in ("exclude_docs", "draft_docs"):
            yield rule(str(mkdocs[key].data or "").splitlines(), f"listed under {key}", docs)
    if hiding_in(text(".meta.yml")):
        yield rule(["*"], "kept back by .meta.yml")
    if is_inside and (ignored := text(".gitignore")):
        yield rule(ignored.splitlines(), "listed in .gitignore")
    for listed in QUARTZ_IGNORES.findall(text("quartz.config.ts")):
        yield rule(re.findall(r"""["']([^"']+)["']""", listed), "ignored by Quartz", folder / "content")
    if (obsidian := folder / ".obsidian").is_dir():
        filters = settings_in(obsidian / "app.json")["userIgnoreFilters"]
        yield rule(paths(filters) + _matching(folder, filters), "among Obsidian's excluded files")
        publish = settings_in(obsidian / "publish.json")
        yield rule(paths(publish["excluded"]), "excluded from Obsidian Publish")
        templater = settings_in(obsidian / "plugins/templater-obsidian/data.json")["templates_folder"]
        yield rule(paths(settings_in(obsidian / "templates.json")["folder"]) + paths(templater), "a template")


def _matching(folder: Path, filters: Document) -> list[str]:
    """A pattern for each file that one of Obsidian's `/regular expressions/` finds."""
    found: list[str] = []
    for typed in (str(item.data) for item in filters.values()):
        if typed.startswith("/") and typed.endswith("/"):
            names = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
            with suppress(re.error):
                found += [
                    "/" + re.sub(r"[][*?\\]", r"\\\g<0>", n) for n in names if re.search(typed[1:-1], n)
                ]
    return found
