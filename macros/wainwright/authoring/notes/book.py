"""The files of a new book, from a folder of notes. The folder is only read."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from wainwright.authoring.notes.dialects import carried, edited
from wainwright.authoring.notes.folder import files_under
from wainwright.authoring.notes.links import Links
from wainwright.authoring.notes.listing import Listing
from wainwright.authoring.notes.navigation import nav_lines, setting
from wainwright.authoring.notes.note import SUFFIXES, Note, name_of, read_note
from wainwright.authoring.notes.pages import page_text
from wainwright.authoring.notes.privacy import PathRules, mark_in_note, opts_in, settings_in
from wainwright.authoring.starters import BLANK_BOOK
from wainwright.book.problems import short_path
from wainwright.book.text.comments import without_comments
from wainwright.errors import UserError
from wainwright.site.publish.transaction import Content

DRAWINGS = re.compile(r"(?i)\.(?:canvas|base|excalidraw(?:\.md)?)$")
PICTURES = r"\.(?:jpe?g|png|webp|svg)"
# The build writes these itself, or MkDocs passes over them.
RESERVED = re.compile(r"(?i)(?:404|pinned|all-pages)\.md")
TEMPLATES = re.compile(r"(?i)_?templates/")


class BookOfNotes(NamedTuple):
    files: dict[str, Content]
    report: list[str]


def book_of_notes(source: Path, target: Path, unmarked: str | None) -> BookOfNotes:
    """`unmarked` says what to do with notes that do not say `publish: true`, where others do."""
    top = source.resolve()
    if target.resolve().is_relative_to(top):
        raise UserError(f"{target} is inside {source}, which is never changed; choose a folder outside it")
    private, lost = Listing(), Listing()
    notes, others = _read(top, private, lost)
    _drop_unmarked(notes, unmarked, private)
    if not notes:
        raise UserError("\n".join([f"{source} has no Markdown note to publish", *private.lines()]))
    notes = {_page_for(name, notes, lost): note for name, note in notes.items()}

    files: dict[str, Content] = {}
    shown, links = [], Links(notes, others)
    for name, note in notes.items():
        body, losses = carried(note.body)
        edits = list(links.edits(name, body))
        losses += [edit.loss for edit in edits if edit.loss]
        text, more = page_text(note, edited(body, edits))
        files[f"docs/{name}"] = note.path if text == note.head + note.body else text.encode()
        shown.append(without_comments(text))
        for loss in losses + more:
            lost[loss].append(name)
    art = {
        key: name
        for key in ("cover", "logo")
        for name in others
        if re.fullmatch(f"(?i){key}{PICTURES}", name)
    }
    named = _folded(unquote("\n".join([*shown, *art.values()])))
    for name, path in others.items():
        if _folded(path.name) in named:
            files[f"docs/{name}"] = path
        else:
            private["Named by no published note"].append(name)
    files["mkdocs.yml"] = _config(top, notes, art).encode()
    report = [f"Made a book of {len(notes):,} {'notes' if len(notes) > 1 else 'note'}."]
    for heading, listing in (("Left out:", private), ("Not carried as it was:", lost)):
        report += [heading, *listing.lines()] if listing else []
    return BookOfNotes(files, report)


def _read(top: Path, private: Listing, lost: Listing) -> tuple[dict[str, Note], dict[str, Path]]:
    """The notes and the other files that may be published, by their paths in the folder."""
    notes, others, rules = {}, {}, PathRules(top)
    for path in files_under(top):
        name = path.relative_to(top).as_posix()
        if reason := rules.reason_for(path) or "a template" * bool(TEMPLATES.match(name)):
            private[reason[0].upper() + reason[1:]].append(name)
        elif path.is_symlink() or not path.is_file():
            lost["Links to files or folders elsewhere were not followed"].append(name)
        elif DRAWINGS.search(name):
            lost["Canvases, bases and drawings were not copied"].append(name)
        elif path.suffix.lower() not in SUFFIXES:
            others[name] = path
        elif mark := mark_in_note(note := read_note(path)):
            private[f"Marked '{mark}'"].append(name)
        else:
            notes[name] = note
    return notes, others


def _drop_unmarked(notes: dict[str, Note], unmarked: str | None, private: Listing) -> None:
    marked = next(filter(opts_in, notes.values()), None)
    silent = [name for name, note in notes.items() if not opts_in(note)]
    mark = f"'{opts_in(marked) if marked else 'publish'}: true'"
    # The Digital Garden plugin publishes nothing else, so its mark leaves no doubt.
    if unmarked == "private" or (not unmarked and marked and opts_in(marked) == "dg-publish"):
        for name in silent:
            private[f"Not marked {mark}"].append(name)
            del notes[name]
    elif marked and silent and not unmarked:
        raise UserError(
            f"{short_path(marked.path)} says {mark}, but {len(silent):,} of the notes, such as {silent[0]}, "
            "do not say, and so may be private; add --unmarked private to leave them out, or --unmarked "
            "public to publish them"
        )


def _page_for(name: str, notes: dict[str, Note], lost: Listing) -> str:
    path = Path(name).with_suffix(".md")
    page = path.with_name("index.md") if path.stem.lower() == "index" else path
    has_index = path.stem == "README" and any(
        path.with_stem(s).as_posix() in notes for s in ("index", "Index")
    )
    if has_index or RESERVED.fullmatch(name) or (page.as_posix() != name and page.as_posix() in notes):
        page = path.with_stem(f"{path.stem}-{'note' if name.endswith('.md') else Path(name).suffix[1:]}")
        lost["Notes were renamed, since another page has their address"].append(page.as_posix())
    return page.as_posix()


def _config(top: Path, notes: dict[str, Note], art: dict[str, str]) -> str:
    """The small example's, with this book's own settings."""
    theirs = settings_in(top / "_config.yml").mapping | settings_in(top / "mkdocs.yml").mapping
    home = notes.get("index.md") or notes.get("README.md")
    is_titled = home and home.title.lower() not in ("index", "readme", "home", "welcome")
    folder = top.parent if top.name in ("docs", "content") else top
    from_folder = re.sub(r"(?<!\S)[a-z]", lambda letter: letter[0].upper(), name_of(folder.name or "Notes"))
    title = (
        theirs.get("site_name") or theirs.get("title") or (home.title if home and is_titled else from_folder)
    )
    description = (
        theirs.get("site_description") or theirs.get("description") or (home and home.word("description"))
    )
    lines = {
        "site_name:": f"site_name: {setting(' '.join(str(title).split()))}",
        "site_description:": f"site_description: {setting(' '.join(str(description or '').split()))}",
        "- wainwright:": "- wainwright:\n      missing_links: text   # a dead link shows as its words",
        **{f"# {key}:": f"{key}: {setting(name)}" for key, name in art.items()},
    }
    text = (BLANK_BOOK / "mkdocs.yml").read_text("utf-8")
    for start, line in lines.items():
        before, _, after = text.partition(start)
        text = before + line + after[after.index("\n") :]
    return "\n".join([text, "nav:", *nav_lines(notes), ""])


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
