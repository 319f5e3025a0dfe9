"""Gives typed roll tables their buttons, and gives each `[[roll: name]]` its table."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from wainwright.book.entries.queries import select
from wainwright.book.entries.roll_tables import table_of_weights
from wainwright.book.model import Collection, TableRoll, anchor_of
from wainwright.book.problems import Place
from wainwright.book.schema import slugify
from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.html.dice import as_json
from wainwright.html.roll_tables import read_typed_table, results_of, take_opt_outs, title_of
from wainwright.html.tree import HEADINGS, Node, attribute, classes, parse, write
from wainwright.rules.numbers import write_exact_chance
from wainwright.rules.roll_rows import unnamed_modifier
from wainwright.site.model import VERSION_SLOT, Page, Site, data_script
from wainwright.site.render.names import Names
from wainwright.site.views.templating import inline, render

TABLES_FILE = "assets/wainwright/roll-tables.js"


def frame_typed_tables(root: Node) -> None:
    take_opt_outs(root)
    for table in root.css("table"):
        if not (typed := read_typed_table(table)):
            continue
        outcomes = sum(typed.weights.values())
        for cell, spans in typed.rows:
            ways = sum(n for total, n in typed.weights.items() if any(span.holds(total) for span in spans))
            cell.attrs["data-rolls"] = as_json(spans)
            cell.attrs["data-chance"] = write_exact_chance(Fraction(ways, outcomes))
        for cell in typed.heads:
            cell.attrs["class"] = " ".join([*classes(cell), "roll-dice"])
        modifier = typed.modifier or unnamed_modifier([spans for _, spans in typed.rows], typed.weights)
        markup = render("typed_roll_table.html", table=typed, modifier=modifier, name=title_of(table))
        box = next(parse(markup, root).iter())
        table.insert_before(box, move=True)
        box.insert_child(table, move=True)


@dataclass
class _Target:
    name: str
    page: Page | None
    anchor: str
    source: Node | Collection
    """A roll table or a generator on its page, or a collection, which need be on none."""


class RollLinks:
    """Runs once every page is rendered, and before their links are resolved."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.used: dict[str, tuple[_Target, str]] = {}
        """By the key that the browser looks up, each table and the column that is wanted of it."""
        self._targets: dict[tuple[str, Page | None], tuple[str, _Target]] = {}

    def link(self) -> None:
        for page in self.site.pages.values():
            for mark in page.tree.css("[data-roll-on]"):
                name, column = attribute(mark, "data-roll-on"), attribute(mark, "data-column")
                try:
                    key, target = self._target(name, page)
                    key += f".{column}" * bool(column)
                    if key not in self.used:
                        _check_column(target, column)
                except AlreadyReportedError:
                    continue
                except UserError as error:
                    for place, near in self._where_typed(name, column, page):
                        self.site.problems.add(place, str(error), near)
                    continue
                self.used[key] = target, column
                mark.attrs["data-roll-on"] = key
                if target.page and (link := mark.css_first("a")):
                    link.attrs["href"] = f"root:{target.page.url}#{target.anchor}"

    def files(self) -> dict[str, bytes]:
        tables = {key: self._data(*self.used[key]) for key in sorted(self.used)}
        data = as_json({"version": VERSION_SLOT, "tables": tables})
        return {TABLES_FILE: data_script(data)} if tables else {}

    def _target(self, name: str, page: Page) -> tuple[str, _Target]:
        is_on_page = not name.startswith(("entry:", "collection:"))
        if (asked := (name, page if is_on_page else None)) not in self._targets:
            kind, _, id = name.partition(":")
            if is_on_page:
                target = self._under_heading(name, page)
                name = f"page:{target.page and target.page.url}#{target.anchor}"
            else:
                target = self._of_collection(id) if kind == "collection" else self._of_entry(id)
            if isinstance(target.source, Node):
                target.source.attrs["data-table"] = name
            self._targets[asked] = name, target
        return self._targets[asked]

    def _of_entry(self, id: str) -> _Target:
        entry = self.site.book.entries[id]
        if not (home := self.site.homes.get(entry.anchor)):
            raise AlreadyReportedError  # It is shown on no page.
        section = home.tree.css_first(f'[id="{entry.anchor}"]')
        if entry.generator or entry.table:
            own = ".generator" if entry.generator else ".roll:not(.roll-typed)"
            boxes = section.css(own) if section else []
        else:
            boxes = section.css(".roll") if section else []
        if not boxes:
            raise UserError(
                f"'{entry.slug}' has no table to roll on; a table's first heading must be its dice"
            )
        if boxes[1:]:
            raise UserError(
                f"'{entry.slug}' has {len(boxes)} roll tables; give the one to roll its own entry"
            )
        return _Target(entry.name, home, entry.anchor, boxes[0])

    def _of_collection(self, name: str) -> _Target:
        """Its link leads to its roll table if a page shows one, and otherwise to its first entry."""
        id, _, test = name.partition(" ")
        collection = self.site.book.collections[id]
        collection = replace(collection, entries=select(self.site.book, collection, test))
        if not collection.entries:
            raise UserError(f"'{collection.slug}' has no published entry where {test}")
        table_of_weights(collection)  # Its weights may be past the limit.
        for page in self.site.pages.values():
            if not page.is_private and (box := page.tree.css_first(f'[data-table="collection:{id}"]')):
                box.attrs["id"] = anchor = f"roll--{anchor_of(id)}--table"
                return _Target(collection.name, page, anchor, collection)
        anchor = collection.entries[0].anchor
        return _Target(collection.name, self.site.homes.get(anchor), anchor, collection)

    def _under_heading(self, name: str, asking: Page) -> _Target:
        typed, _, words = name.partition("#")
        page = self._names.page_called(typed, asking) if typed else asking
        heading, titles = None, []
        for node in page.tree.css(f"{HEADINGS}, .roll"):
            if node.tag != "div":
                heading = node
            elif heading:
                titles.append(title := heading.text().strip().rstrip("¶# "))
                if words == heading.id or (slugify(words) or words) == (slugify(title) or title):
                    return _Target(title, page, heading.id or "", node)
        raise UserError(f"{page.path} has no roll table under a heading '{words}'{suggest(words, titles)}")

    @cached_property
    def _names(self) -> Names:
        return Names(self.site, ())

    def _where_typed(self, name: str, column: str, page: Page) -> Iterator[tuple[Place, str]]:
        book = self.site.book
        passages = [passage for entry in book.entries.values() for passage in entry.passages]
        passages += [system.summary for system in book.systems.values()]
        passages += [collection.summary for collection in book.collections.values()]
        places = [
            passage.place
            for passage in passages
            if any(isinstance(s, TableRoll) and (s.key, s.column) == (name, column) for s in passage.segments)
        ]
        near = name.partition("#")[2] or name.partition(" ")[0].rpartition("/")[2]
        return ((place, f"{near}.{column}" if column else near) for place in places or [page.place])

    def _data(self, target: _Target, column: str) -> dict[str, object]:
        """Its rows are HTML, whose links start from `base`."""
        page, source = target.page, target.source
        about: dict[str, object] = {"name": target.name, "url": f"{page.url}#{target.anchor}" if page else ""}
        if isinstance(source, Collection):
            table = table_of_weights(source)
            links = (inline("rolled_entry", e, self.site.url_of(e)) for e in source.entries)
            rows = [(row.spans, [link]) for row, link in zip(table.rows, links, strict=True)]
            return about | {"base": "", "dice": table.dice, "sum": table.roll, "again": True, "rows": rows}
        about["base"] = page and page.url
        if text := source.css_first(".generator-text"):
            return about | {"text": write(text).strip()}
        return about | {
            "dice": attribute(source, "data-roll"),
            "sum": json.loads(attribute(source, "data-sum")),
            "again": "data-again" in source.attributes,
            "modifier": attribute(source, "data-needs"),
            "rows": [
                (
                    json.loads(attribute(cell, "data-rolls")),
                    [write(each).strip() for head, each in results if not column or _is_named(head, column)],
                )
                for cell, results in results_of(source)
            ],
        }


def _check_column(target: _Target, column: str) -> None:
    if column and isinstance(box := target.source, Node):
        heads = [] if "generator" in classes(box) else [head for head, _ in next(results_of(box))[1]]
        if not any(_is_named(head, column) for head in heads):
            raise UserError(f"'{target.name}' has no column '{column}'{suggest(column, heads)}")


def _is_named(head: str, column: str) -> bool:
    return (slugify(head) or head) == (slugify(column) or column)
