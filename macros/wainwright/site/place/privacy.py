"""Asks the author about whatever a private page uses, where it does not say if it is private itself.

Nothing here makes anything private. If every question is answered, the site is that of the same book with
its private pages deleted.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from pathlib import Path
from urllib.parse import unquote

from wainwright.book.drafts import ASK
from wainwright.book.model import Book, Collection, Entry, Named, NamedLink, Ruling, TableRoll, Tool
from wainwright.book.problems import Place, Problems
from wainwright.book.text.callouts import private_callouts
from wainwright.book.text.comments import blanked
from wainwright.book.text.references import CODE_OR_REFERENCE, imported_from, named_by, split
from wainwright.errors import first_few
from wainwright.site.model import Page, Site

MOST_NAMED = 3
# A Markdown link can lead to an entry too, by the path of the note that it was imported from.
ANY_LINK = re.compile(CODE_OR_REFERENCE.pattern + r"|\]\((?P<address><[^>\n]+>|[^)\s]+)")


class Shown(IntEnum):
    """How much of an entry or a tool a page shows."""

    NOTHING = 0
    PART = 1
    ALL = 2


class Questions:
    """Gathers what to ask, so that a whole collection makes one message."""

    def __init__(self) -> None:
        self.anchors: set[str] = set()
        self._asked: dict[tuple[Path, int, str, Named], list[Named]] = {}

    def about(self, named: Named, place: Place, opening: str) -> None:
        if not (named.draft or named.says_if_draft or named.anchor in self.anchors):
            self.anchors.add(named.anchor)
            holder = named.collection if isinstance(named, Entry) else named
            self._asked.setdefault((place.path, place.line(), opening, holder), []).append(named)

    def report(self, problems: Problems) -> None:
        for (path, line, opening, holder), things in self._asked.items():
            names = first_few([f"'{named.id}'" for named in things], MOST_NAMED)
            file = f"data/{holder.place.path.parent.name}/{holder.place.path.name}"
            where = "In each entry, or at the top of" if isinstance(holder, Collection) else "In its part of"
            cause = f"{opening} {names}, which no published page of yours shows"
            problems.add(Place(path), f"{cause}. {where} {file}, {ASK}", line=line)


def ask_about_uses(site: Site, private: Sequence[Page], ask: Questions) -> None:
    book = site.book.whole
    uses = [("this private page uses", *use) for page in private for use in _uses(page, book)]
    uses += [("this draft rolls on", *use) for use in _rolled_by_drafts(book)]
    public = _shown_by_published_pages(site) if uses else {}
    for opening, named, place, shown in uses:
        if public.get(named.anchor, Shown.NOTHING) < shown:
            ask.about(named, place, opening)


def check_systems(site: Site) -> None:
    """A system's name and summary are on the home page, even if it holds nothing but drafts."""
    book = site.book.whole
    things: list[Named] = [*book.entries.values(), *book.calculators.values(), *book.tables.values()]
    pages = (page for page in site.pages.values() if not page.is_plain and not page.is_private)
    in_use = {named.system_id for named in things if not named.draft} | {page.system_id for page in pages}
    for system in (book.systems[id] for id in {named.system_id for named in things} - in_use):
        if not (system.draft or system.says_if_draft):
            site.problems.add(system.place, f"all that this system holds is a draft; in this file too, {ASK}")


def check_callouts(site: Site) -> None:
    texts = [(page.markdown, page.place) for page in site.pages.values() if not page.is_private]
    texts += [(p.typed, p.place) for e in site.book.entries.values() if not e.draft for p in e.passages]
    for text, place in texts:
        for opening in private_callouts(text):
            mend = "put %% above and below it to keep it private, or make its type 'note' to publish it"
            site.problems.add(place, f"this callout looks private, but would be published; {mend}", opening)


def _shown_by_published_pages(site: Site) -> dict[str, Shown]:
    """By anchor. It counts only what the author asked for, and not what the build put there."""
    pages = [page for page in site.pages.values() if not page.is_plain and not page.is_private]
    shown: dict[str, Shown] = {}
    embedding = (page for page in pages if "![[" in page.markdown)
    embedded = (use for page in embedding for use in _references(page, site.book) if use[2] is Shown.ALL)
    for named, _, how_much in (*(each for page in pages for each in _shown_on(page)), *embedded):
        shown[named.anchor] = max(how_much, shown.get(named.anchor, Shown.NOTHING))
    tools: list[Tool] = [*site.book.calculators.values(), *site.book.tables.values()]
    for tool in tools:
        if tool.rule and shown.get(tool.rule.anchor) is Shown.ALL:
            shown.setdefault(tool.anchor, Shown.PART)
    return shown


def _shown_on(page: Page) -> Iterator[tuple[Named, Place, Shown]]:
    for embed, place in page.embeds:
        quoted = [embed.variables["shown"]] if "shown" in embed.variables else []
        yield from ((named, place, Shown.ALL) for named in (*embed.asked_for, *embed.in_full, *quoted))
        yield from ((named, place, Shown.PART) for named in (*embed.rows, *embed.variables.get("tools", ())))


def _uses(page: Page, book: Book) -> Iterator[tuple[Named, Place, Shown]]:
    yield from _shown_on(page)
    mentions = ((named, place, Shown.PART) for named, place in page.mentions)
    for named, place, shown in (*mentions, *_references(page, book)):
        match named:
            case Collection():
                yield from ((entry, place, shown) for entry in named.entries)
            case Ruling():
                yield named.entry, place, shown
            case Entry() | Tool():
                yield named, place, shown


def _rolled_by_drafts(book: Book) -> Iterator[tuple[Named, Place, Shown]]:
    """A secret generator's words are in the tables that it rolls on."""
    for passage in (passage for entry in book.entries.values() if entry.draft for passage in entry.passages):
        for target in (each.target for each in passage.segments if isinstance(each, TableRoll)):
            entries = target.entries if isinstance(target, Collection) else filter(None, [target])
            yield from ((entry, passage.place, Shown.PART) for entry in entries)


def _references(page: Page, book: Book) -> Iterator[tuple[Named, Place, Shown]]:
    """Those that were typed, at their lines, and then any others that the page's Jinja printed."""
    for text in (blanked(page.place.text), page.markdown):
        line = done = 0
        for match in ANY_LINK.finditer(text):
            line, done = line + text.count("\n", done, match.start()), match.start()
            place = Place(page.place.path, key_lines={(): 1 if text is page.markdown else line + 1})
            if match["address"]:
                path, _, part = unquote(match["address"].strip("<>")).partition("#")
                yield from (
                    (entry, place, Shown.PART) for entry in imported_from(path or page.path, part, book)
                )
            for segment in split(match[0], page.system_id, book, place, Problems(), True, page.path):
                is_whole = isinstance(segment, NamedLink) and segment.is_embed and not segment.part
                yield from (
                    (named, place, Shown.ALL if is_whole else Shown.PART) for named in named_by(segment)
                )
